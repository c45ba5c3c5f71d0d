"""The floor plan of a place: what it is laid out from, and whose plan it is."""

from dataclasses import replace
from typing import Protocol, runtime_checkable

from zinegen.city.kinds import description_of
from zinegen.city.model import City
from zinegen.city.records import Location, Pub, Shop
from zinegen.dice import Stream
from zinegen.errors import ZinegenError
from zinegen.maps.floorplans.model import FloorPlan
from zinegen.maps.floorplans.spec import PlanSpec
from zinegen.maps.floorplans.vocabulary import kind_for, rooms_named
from zinegen.tables import Library


@runtime_checkable
class Surveyed(Protocol):
    """A place whose text gives its own rooms, links and ways in."""

    def plan_spec(self) -> PlanSpec | None:
        """Return what its floor plan is laid out from, or None if it has no plan."""


def has_plan(place: object) -> bool:
    """Return whether an entry is somewhere that has a floor plan."""
    return isinstance(place, Location) and (not isinstance(place, Surveyed) or place.plan_spec() is not None)


def plan_owner(city: City, place: Location) -> Location:
    """Return the place whose plan this one has: the first site inside it, unless the GM has listed its rooms."""
    if "rooms" in place.edited:
        return place
    inside = (site for site in city.all(Location) if getattr(site, "place", "") == place.key)
    return next((site for site in inside if has_plan(site) and "omitted" not in site.marks), place)


def lay_out_place(city: City, place: Location, library: Library) -> FloorPlan:
    """Return a place's own floor plan, which follows from the city's seed, the place's key and its rooms."""
    from zinegen.maps.floorplans.layout import lay_out

    try:
        return lay_out(_spec_of(place, library), library, Stream(city.seed).child(f"{place.key} plan"))
    except ZinegenError as error:
        raise ZinegenError(f"{place.key} {place.name}: {error.message}", error.hint, error.place) from None


def plan_basis(place: Location) -> object:
    """Return all that a GM can change to get another plan. No name of a person or a place is part of it."""
    if isinstance(place, Surveyed) and (spec := place.plan_spec()):
        rooms = [(room.kind, room.floor, room.furniture) for room in spec.rooms]
        return spec.kind, rooms, [vars(link) for link in spec.links], [vars(way) for way in spec.entrances]
    return description_of(place), getattr(place, "rooms", ())


def with_present_names(plan: FloorPlan, place: Location) -> FloorPlan:
    """Return a stored plan with its rooms called what the place's text calls them now."""
    if not (isinstance(place, Surveyed) and (spec := place.plan_spec()) and spec.rooms):
        return plan
    names = {number: room.name for number, room in enumerate(spec.rooms, 1)}
    return replace(plan, rooms=tuple(replace(room, name=names.get(room.number, room.name)) for room in plan.rooms))


def _spec_of(place: Location, library: Library) -> PlanSpec:
    """Return what a place's plan is laid out from. With no rooms, it takes the usual ones of its trade or kind."""
    if isinstance(place, Surveyed) and (spec := place.plan_spec()):
        return spec
    what = description_of(place)
    rooms = list(getattr(place, "rooms", ()))
    if not rooms and (usual := library.table("usual-rooms").by_name.get(what)):
        rooms = usual.plain("rooms").split(",")
    if isinstance(place, Pub | Shop):
        kind = "pub" if isinstance(place, Pub) else "shop"
    else:
        kind = kind_for(what, library, otherwise=kind_for(place.name, library))
    return PlanSpec(kind, rooms_named(rooms, library))

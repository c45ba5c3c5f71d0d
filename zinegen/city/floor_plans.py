"""The floor plan of any place: whose plan it is, and what it is laid out from."""

from dataclasses import replace

from zinegen.city.areas import comma_list
from zinegen.city.job_sites import JobSite
from zinegen.city.kinds import description_of
from zinegen.city.lookup import CityLookup
from zinegen.city.model import City
from zinegen.city.records import Landmark, Location, Pub, Shop
from zinegen.city.site_plans import is_drawable, lay_out_site, plan_spec
from zinegen.dice import Stream
from zinegen.errors import ZinegenError
from zinegen.maps.floorplans import FloorPlan, kind_for, lay_out, rooms_named
from zinegen.maps.floorplans.spec import PlanSpec
from zinegen.storage.codec import dump
from zinegen.tables import Library


def has_plan(place: Location) -> bool:
    """Return whether a place has a floor plan. A job's site may be a route, or have no rooms."""
    return not isinstance(place, JobSite) or (is_drawable(place) and not place.is_route)


def plan_owner(city: City, place: Location) -> Location:
    """Return the place whose plan this one has: the first job site inside it, unless the GM has listed its rooms."""
    if "rooms" in place.edited:
        return place
    inside = (site for site in city.jobs if site.inside == place.key and "omitted" not in site.marks)
    return next(filter(has_plan, inside), place)


def lay_out_place(city: City, library: Library, place: Location) -> FloorPlan:
    """Return a place's own floor plan, which follows from the city's seed, the place's key and its rooms."""
    if isinstance(place, JobSite):
        return lay_out_site(city, library, place)
    try:
        return lay_out(_spec_of(place, library), library, Stream(city.seed).child(f"{place.key} plan"))
    except ZinegenError as error:
        raise ZinegenError(f"{place.key} {place.name}: {error.message}", error.hint, error.place) from None


def plan_basis(place: Location) -> str:
    """Return all that a GM can change to get another plan. The place's name is no part of it."""
    if isinstance(place, JobSite):
        return f"{place.plan} {dump(plan_spec(place))}"
    return f"{description_of(place)}: {', '.join(_listed_rooms(place))}"


def with_room_names(plan: FloorPlan, city: City, place: Location) -> FloorPlan:
    """Return a plan with its rooms called what the place's text calls them. A site's plan is made without words."""
    if not isinstance(place, JobSite):
        return plan
    names = [CityLookup(city).plain(area.name) for area in place.areas]
    return replace(plan, rooms=tuple(replace(room, name=names[room.number - 1]) for room in plan.rooms))


def _listed_rooms(place: Location) -> tuple[str, ...]:
    lines = place.rooms if isinstance(place, Pub | Landmark) else ()
    return tuple(name for line in lines for name in comma_list(line))


def _spec_of(place: Location, library: Library) -> PlanSpec:
    """Return what a place's plan is laid out from. With no rooms, it takes the usual ones of its trade or kind."""
    what = description_of(place)
    rooms = list(_listed_rooms(place))
    if not rooms and (usual := library.table("usual-rooms").by_name.get(what)):
        rooms = usual.plain("rooms").split(",")
    if isinstance(place, Pub | Shop):
        kind = "pub" if isinstance(place, Pub) else "shop"
    else:
        kind = kind_for(what, library, otherwise=kind_for(place.name, library))
    return PlanSpec(kind, rooms_named(rooms, library))

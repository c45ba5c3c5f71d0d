"""From a site's areas to its floor plan. Whatever a GM's list of rooms leaves out is filled in here."""

from dataclasses import replace

from zinegen.city.areas import Area, Exit, Way, comma_list
from zinegen.city.job_sites import ROUTE, JobSite
from zinegen.city.model import City
from zinegen.city.records import Situation
from zinegen.dice import Stream
from zinegen.maps.floorplans import FloorPlan, default_rooms, kind_for, lay_out, rooms_named
from zinegen.maps.floorplans.program import MOST_ENTRANCES, MOST_FLOORS, MOST_NAMED_PIECES, MOST_ROOMS, program_for
from zinegen.maps.floorplans.spec import ENTRANCE_KINDS, LINK_KINDS, EntranceSpec, LinkSpec, PlanSpec, RoomSpec
from zinegen.storage.codec import LARGEST
from zinegen.tables import Library
from zinegen.text import Text

MOST_EXITS = 60


def written_areas(city: City, site: JobSite) -> tuple[Area, ...]:
    """Return a site's areas, then those in its situation's note, and then any other room that either note names."""
    situation = city.entries.get(site.situation)
    notes: list[JobSite | Situation] = [site, situation] if isinstance(situation, Situation) else [site]
    areas = [area for note in notes for area in note.areas]
    names = [name for note in notes for written in note.rooms for name in comma_list(written)]
    if len(areas) == 1 and areas[0] == Area(name=areas[0].name):  # as in "**Areas:** hall, kitchen, cellar"
        names = [*comma_list(str(areas.pop().name)), *names]
    described = {str(area.name).lower() for area in areas}
    return (*areas, *(Area(name=Text.parse(name)) for name in names if name.lower() not in described))


def completed(city: City, library: Library, site: JobSite) -> JobSite:
    """Return a site that can be drawn: every area has a room and a floor, and can be reached.

    An exit or a way that leads nowhere is left out, since `site_faults` reports it. A rolled site is already whole.
    """
    is_known_shape = site.shape == ROUTE or site.shape in library.table("plan-kinds").by_name
    shape = site.shape if is_known_shape else kind_for(f"{site.name} {site.shape}", library)
    areas = written_areas(city, site)
    if not areas and site.shape and shape != ROUTE:
        rooms = default_rooms(shape, library, _stream(city, site))
        areas = tuple(Area(name=Text.of(room.name), room=room.kind, floor=room.floor) for room in rooms)
    numbers = range(1, len(areas) + 1)
    site = replace(site, shape=shape, rooms=(), ways=tuple(_sound_way(way, numbers, shape) for way in site.ways))
    areas = tuple(_with_sound_exits(area, number, numbers) for number, area in enumerate(areas, 1))
    site = replace(site, areas=areas if site.is_route else tuple(_as_room(area, library) for area in areas))
    return site if site.reachable.issuperset(numbers) or not is_drawable(site) else _joined(city, library, site)


def is_drawable(site: JobSite) -> bool:
    """Return whether a completed site has any areas, and is within the limits of a plan."""
    floors = {area.floor for area in site.areas}
    fits = len(floors) <= MOST_FLOORS and len(site.ways) <= MOST_ENTRANCES and len(site.links) <= MOST_EXITS
    return 0 < len(site.areas) <= MOST_ROOMS and fits


def plan_spec(site: JobSite) -> PlanSpec:
    """Return what a completed site's plan is laid out from. It has none of the site's words."""
    return PlanSpec(
        kind=site.shape,
        rooms=tuple(RoomSpec(area.room, area.room, area.floor or 0, area.furniture) for area in site.areas),
        links=tuple(LinkSpec(*link) for link in site.links),
        entrances=tuple(EntranceSpec(way.to[0], way.by, letter) for letter, way in site.lettered_ways.items()),
    )


def lay_out_site(city: City, library: Library, site: JobSite) -> FloorPlan:
    """Return a completed site's floor plan. Its seed is kept small enough to be stored."""
    plan = lay_out(plan_spec(site), library, _stream(city, site).child(f"plan {site.plan}"))
    return replace(plan, seed=plan.seed % LARGEST)


def _stream(city: City, site: JobSite) -> Stream:
    return Stream(city.seed).child(f"{site.situation or site.key} rooms")


def _sound_way(way: Way, numbers: range, shape: str) -> Way:
    stops = tuple(dict.fromkeys(number for number in way.to if number in numbers)) or (1,)
    is_sound = shape == ROUTE and set(way.to) <= set(numbers)
    to = way.to if is_sound else stops[: None if shape == ROUTE else 1]
    return replace(way, to=to, by=way.by if way.by in ENTRANCE_KINDS else "door")


def _with_sound_exits(area: Area, number: int, numbers: range) -> Area:
    exits = (door for door in area.exits if door.to in numbers and door.to != number)
    return replace(area, exits=tuple(door if door.kind in LINK_KINDS else Exit(door.to) for door in exits))


def _as_room(area: Area, library: Library) -> Area:
    """Return an area with the kind of room and the floor that its words suggest, unless it gives its own."""
    (named,) = rooms_named([str(area.name)], library)
    (room,) = rooms_named([area.room], library) if area.room else (named,)
    return replace(
        area,
        name=Text.parse(named.name),
        room=area.room if area.room in library.table("plan-rooms").by_name else room.kind,
        floor=room.floor if area.floor is None else area.floor,
        furniture=area.furniture[:MOST_NAMED_PIECES],
    )


def _joined(city: City, library: Library, site: JobSite) -> JobSite:
    """Return the site with the likeliest exits that make every area reachable. A route's stops follow in order."""
    if site.is_route:
        cut_off = [number for number in range(1, len(site.areas) + 1) if number not in site.reachable]
        added = [LinkSpec(number - 1 or min(site.entrances), number, "open") for number in cut_off]
    else:
        spec = plan_spec(site)
        added = [link for link in program_for(spec, library, _stream(city, site)).links if link not in spec.links]
    areas = (
        replace(area, exits=(*area.exits, *(Exit(link.other, link.kind) for link in added if link.one == number)))
        for number, area in enumerate(site.areas, 1)
    )
    return replace(site, areas=tuple(areas))

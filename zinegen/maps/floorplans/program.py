"""The program of a plan, in the architect's sense: a spec that has been checked, completed and given sizes."""

from collections.abc import Iterable
from dataclasses import dataclass

from zinegen.dice import Stream
from zinegen.errors import ZinegenError, suggest
from zinegen.maps.floorplans.spec import ENTRANCE_KINDS, LINK_KINDS, EntranceSpec, LinkSpec, PlanSpec
from zinegen.maps.floorplans.vocabulary import (
    PieceKind,
    RoomKind,
    SiteKind,
    default_rooms,
    piece_kind,
    room_kind,
    site_kind,
)
from zinegen.tables import Library

PLAIN_ENTRANCES = ("door", "gate", "hatch", "water")
"""The ways in that anyone can see for what they are."""
MOST_ROOMS, MOST_FLOORS, MOST_LINKS, MOST_ENTRANCES, MOST_NAMED_PIECES = 20, 6, 60, 12, 12


@dataclass(frozen=True)
class RoomNeed:
    number: int
    name: str
    kind: RoomKind
    floor: int
    pieces: tuple[tuple[str, PieceKind], ...]
    """The furniture that must be drawn, with what the spec calls each piece."""
    area: float
    least_area: int
    """The squares that its doors, stairs and named furniture need."""


@dataclass(frozen=True)
class Program:
    site: SiteKind
    rooms: dict[int, RoomNeed]
    links: tuple[LinkSpec, ...]
    entrances: tuple[EntranceSpec, ...]
    levels: tuple[int, ...]
    base: int
    front: EntranceSpec | None
    """The entrance that faces the street, to the south."""
    hidden: frozenset[int]
    """The rooms that are reached only by secret ways."""

    @property
    def is_dug(self) -> bool:
        return self.site.form in ("tunnels", "cave")

    def area_on(self, level: int) -> float:
        return sum(room.area for room in self.rooms.values() if room.floor == level)

    def neighbors(self, number: int) -> list[int]:
        return [link.one + link.other - number for link in self.links if number in (link.one, link.other)]


def program_for(spec: PlanSpec, library: Library, stream: Stream) -> Program:
    site = site_kind(spec.kind, library, stream)
    rooms = dict(enumerate(spec.rooms or default_rooms(spec.kind, library, stream), 1))
    floors = {number: room.floor for number, room in rooms.items()}
    _check(spec, floors)
    kinds = {number: room_kind(room, library) for number, room in rooms.items()}
    links = _joined(spec.links, kinds, floors, site, stream)
    entrances = spec.entrances or _usual_entrances(kinds, floors)
    levels = tuple(sorted(set(floors.values())))
    base = min(levels, key=abs)

    sizes = _sizes(kinds, floors, base, site)
    needs = {}
    for number, room in rooms.items():
        pieces = tuple((name, piece_kind(name, library, kinds[number].ground)) for name in room.furniture)
        others = [link.one + link.other - number for link in links if number in (link.one, link.other)]
        ways = sum(1 if floors[other] == room.floor else 3 for other in others)
        ways += sum(entrance.room == number for entrance in entrances)
        least = 2 + round(1.3 * ways + 1.6 * sum(piece.width * piece.depth for _, piece in pieces))
        area = max(sizes[number] * stream.uniform(0.9, 1.15), least + 1)
        needs[number] = RoomNeed(number, room.name, kinds[number], room.floor, pieces, area, least)

    doors = (way for way in entrances if way.kind in ("door", "gate") and floors[way.room] == base)
    front = next(doors, None) if site.form in ("building", "ship") else None
    known = known_rooms([(way.room, way.kind) for way in entrances], links)
    return Program(site, needs, links, entrances, levels, base, front, frozenset(rooms.keys() - known))


def _usual_entrances(kinds: dict[int, RoomKind], floors: dict[int, int]) -> tuple[EntranceSpec, ...]:
    """Return a way into the first room, and into as many as two others that carts or goods must reach."""
    first = EntranceSpec(1, "drain" if kinds[1].ground == "water" else "door")
    others = [number for number, kind in kinds.items() if kind.way_in and number != 1 and floors[number] == 0]
    return first, *(EntranceSpec(number, kinds[number].way_in) for number in others[:2])


def _sizes(kinds: dict[int, RoomKind], floors: dict[int, int], base: int, site: SiteKind) -> dict[int, float]:
    """Return the size of each room. Where an upper floor would overhang, it shrinks and the ground floor grows."""
    sizes = {number: kind.size * site.scale * (site.grounds if kind.outdoors else 1) for number, kind in kinds.items()}
    bearing = [number for number in kinds if floors[number] == base and not kinds[number].outdoors]
    if site.form != "building" or not bearing:
        return sizes
    loads = (
        sum(sizes[number] for number in kinds if floors[number] == level)
        for level in set(floors.values())
        if level > base
    )
    overhang = max(1, max(loads, default=0) / sum(sizes[number] for number in bearing))
    for number in kinds:
        if number in bearing:
            sizes[number] *= min(2.5, overhang**0.6)
        elif floors[number] > base:
            sizes[number] /= min(1.4, overhang**0.4)
    return sizes


def reachable(starts: Iterable[int], links: Iterable[LinkSpec]) -> set[int]:
    reached, pairs = set(starts), [{link.one, link.other} for link in links]
    while more := [pair for pair in pairs if len(pair & reached) == 1]:
        reached.update(*more)
    return reached


def known_rooms(entrances: list[tuple[int, str]], links: Iterable[LinkSpec]) -> set[int]:
    """Return the rooms that can be reached with no secret, given the room and kind of each way in."""
    plain = [room for room, kind in entrances if kind in PLAIN_ENTRANCES]
    starts = plain or [room for room, kind in entrances if kind != "secret"][:1] or [1]
    return reachable(starts, [link for link in links if link.kind != "secret"])


def _check(spec: PlanSpec, floors: dict[int, int]) -> None:
    limits = (
        ("rooms", len(floors), MOST_ROOMS),
        ("floors", len(set(floors.values())), MOST_FLOORS),
        ("links", len(spec.links), MOST_LINKS),
        ("ways in", len(spec.entrances), MOST_ENTRANCES),
        ("named pieces in a room", max((len(room.furniture) for room in spec.rooms), default=0), MOST_NAMED_PIECES),
    )
    for things, count, most in limits:
        if count > most:
            raise ZinegenError(f"a plan cannot have {count} {things}", f"the most is {most}")
    linked = [number for link in spec.links for number in (link.one, link.other)]
    for number in (*linked, *(entrance.room for entrance in spec.entrances)):
        if number not in floors:
            raise ZinegenError(f"the plan has no room {number}", f"its rooms are numbered from 1 to {len(floors)}")
    for link in spec.links:
        if link.one == link.other:
            raise ZinegenError(f"room {link.one} is linked to itself", "a link joins two rooms")
        if link.kind not in LINK_KINDS:
            raise ZinegenError(f'rooms cannot be joined by "{link.kind}"', suggest(link.kind, LINK_KINDS))
    for entrance in spec.entrances:
        if entrance.kind not in ENTRANCE_KINDS:
            raise ZinegenError(f'"{entrance.kind}" is not a kind of way in', suggest(entrance.kind, ENTRANCE_KINDS))


def _joined(
    asked: tuple[LinkSpec, ...], kinds: dict[int, RoomKind], floors: dict[int, int], site: SiteKind, stream: Stream
) -> tuple[LinkSpec, ...]:
    """Return the links that were asked for, each once, and the likeliest others that make every room reachable."""
    links = list({(frozenset((link.one, link.other)), link.kind): link for link in asked}.values())

    def unlikeliness(pair: tuple[int, int]) -> float:
        old, new = kinds[pair[0]], kinds[pair[1]]
        climb = abs(floors[pair[0]] - floors[pair[1]])
        crowding = sum(pair[0] in (link.one, link.other) for link in links)
        belongs = new.beside == old.name or old.beside == new.name
        awkward_stair = (climb > 0) * (2 * bool(old.outdoors) + (not new.hub) - 0.6 * (old.stairs + new.stairs))
        is_across_yard = bool(old.outdoors) and not new.outdoors and not belongs
        is_across_yard = is_across_yard and site.form == "building" and site.grounds < 1.5
        cost = 4 * is_across_yard + 12 * climb**2 + 3 * awkward_stair + 0.8 * crowding - old.size / 30 + 0.15 * pair[1]
        return cost + 3 * (not old.hub) - 4 * belongs - new.hub + stream.random()

    while len(joined := reachable([1], links)) < len(kinds):
        one, other = min(((old, new) for old in sorted(joined) for new in kinds if new not in joined), key=unlikeliness)
        is_level = floors[one] == floors[other]
        links.append(LinkSpec(one, other, _usual_door(kinds[one], kinds[other], site) if is_level else "stairs"))
    return tuple(links)


def _usual_door(one: RoomKind, other: RoomKind, site: SiteKind) -> str:
    is_one_space = one.faces == other.name or other.faces == one.name or one.ground == other.ground == "water"
    if is_one_space or (one.outdoors and other.outdoors) or site.form == "cave":
        return "open"
    return other.door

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

MOST_ROOMS, MOST_FLOORS, MOST_LINKS, MOST_ENTRANCES, MOST_NAMED_PIECES = 20, 6, 60, 12, 12


@dataclass(frozen=True)
class RoomNeed:
    number: int
    name: str
    kind: RoomKind
    floor: int
    pieces: tuple[PieceKind, ...]
    """The furniture that must be drawn."""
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

    def neighbors(self, number: int) -> list[int]:
        return [link.one + link.other - number for link in self.links if number in (link.one, link.other)]


def program_for(spec: PlanSpec, library: Library, stream: Stream) -> Program:
    site = site_kind(spec.kind, library, stream)
    rooms = dict(enumerate(spec.rooms or default_rooms(spec.kind, library, stream), 1))
    floors = {number: room.floor for number, room in rooms.items()}
    _check(spec, floors)
    kinds = {number: room_kind(room, library) for number, room in rooms.items()}
    links = _joined(spec.links, kinds, floors, site, stream)
    entrances = spec.entrances or (EntranceSpec(1, "drain" if kinds[1].ground == "water" else "door"),)
    levels = tuple(sorted(set(floors.values())))
    base = min(levels, key=abs)

    needs = {}
    for number, room in rooms.items():
        pieces = tuple(piece_kind(name, library) for name in room.furniture)
        others = [link.one + link.other - number for link in links if number in (link.one, link.other)]
        ways = sum(1 if floors[other] == room.floor else 3 for other in others)
        ways += sum(entrance.room == number for entrance in entrances)
        least = 2 + round(1.3 * ways + 1.6 * sum(piece.width * piece.depth for piece in pieces))
        area = max(kinds[number].size * site.scale * stream.uniform(0.9, 1.15), least + 1)
        needs[number] = RoomNeed(number, room.name, kinds[number], room.floor, pieces, area, least)

    doors = (way for way in entrances if way.kind in ("door", "gate") and floors[way.room] == base)
    front = next(doors, None) if site.form in ("building", "ship") else None
    known = reachable([way.room for way in entrances if way.kind != "secret"] or [1], _not_secret(links))
    return Program(site, needs, links, entrances, levels, base, front, frozenset(rooms.keys() - known))


def reachable(starts: Iterable[int], links: Iterable[LinkSpec]) -> set[int]:
    reached, pairs = set(starts), [{link.one, link.other} for link in links]
    while more := [pair for pair in pairs if len(pair & reached) == 1]:
        reached.update(*more)
    return reached


def _not_secret(links: Iterable[LinkSpec]) -> list[LinkSpec]:
    return [link for link in links if link.kind != "secret"]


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
        awkward_stair = climb > 0 and bool(old.outdoors or not new.hub)
        cost = 8 * climb**2 + 3 * awkward_stair + 0.8 * crowding - old.size / 30 + 0.15 * pair[1]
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

"""The kinds of site, room and furniture, read from the tables, and how a name suggests one of them."""

import re
from dataclasses import dataclass
from functools import lru_cache

from zinegen.dice import Stream
from zinegen.errors import ZinegenError, suggest
from zinegen.maps.floorplans.model import NATURAL_GROUNDS
from zinegen.maps.floorplans.spec import LINK_KINDS, RoomSpec
from zinegen.tables import Library, Row, Table

FORMS = ("building", "tower", "ship", "tunnels", "cave")
PLACES = ("free", "wall", "corner", "heap", "middle", "head", "rows", "aisles", "tiers", "keel", "afloat")


@dataclass(frozen=True)
class SiteKind:
    name: str
    form: str
    flanks: str
    front: str
    trim: tuple[str, ...]
    wall: float
    scale: float
    grounds: float
    """`scale` multiplies the size of every room, and `grounds` that of those out of doors."""
    snug: float
    """From 0 to 1, how tightly its rooms are packed."""
    above: tuple[str, ...]
    below: tuple[str, ...]

    def floor_name(self, level: int) -> str:
        names, index = (self.above, level) if level >= 0 else (self.below, -level - 1)
        return names[min(index, len(names) - 1)]


@dataclass(frozen=True)
class RoomKind:
    name: str
    size: int
    long: float
    outdoors: str
    ground: str
    shape: str
    door: str
    way_in: str
    beside: str
    faces: str
    end: str
    hub: bool
    stairs: bool
    bay: bool
    dark: bool
    furniture: tuple[tuple[str, int], ...]
    """Each is a choice of pieces, such as `bed/cot`, and the most that the room has of it."""


@dataclass(frozen=True)
class PieceKind:
    name: str
    symbol: str
    width: int
    depth: int
    place: str
    flat: bool
    flue: bool


def site_kind(name: str, library: Library, stream: Stream) -> SiteKind:
    """Return a kind of site, with one of each of its alternatives chosen."""
    row = library.row_named("plan-kinds", name)
    sides = [choose(side, stream) for side in _listed(row, "sides", "none, street")]
    return SiteKind(
        name=name,
        form=_one_of(row, "form", FORMS),
        flanks=sides[0],
        front=sides[-1],
        trim=tuple(choose(trim, stream) for trim in _listed(row, "trim")),
        wall=row.number("wall", 24) / 100,
        scale=_within(row, "scale", 100, 50, 150) / 100,
        grounds=_within(row, "grounds", 100, 50, 200) / 100,
        snug=_within(row, "snug", 100, 0, 100) / 100,
        above=_listed(row, "above", "ground floor, upstairs, third floor, fourth floor"),
        below=_listed(row, "below", "cellar, lower cellar, deep cellar"),
    )


def room_kind(room: RoomSpec, library: Library) -> RoomKind:
    row = _room_row(room, library)
    entries = (entry.partition("*") for entry in _listed(row, "furniture"))
    return RoomKind(
        name=row.plain("name"),
        size=_within(row, "size", 12, 4, 60),
        long=_within(row, "long", 125, 100, 400) / 100,
        outdoors=_one_of(row, "outdoors", ("", "wall", "rail", "open")),
        ground=_one_of(row, "ground", ("", "boards", "flags", "earth", "grass", "cobbles", "water")),
        shape=_one_of(row, "shape", ("", "round", "octagon", "apse", "ragged")),
        door=_one_of(row, "door", LINK_KINDS),
        way_in=_one_of(row, "way-in", ("", "door", "gate")),
        beside=row.plain("beside", ""),
        faces=row.plain("faces", ""),
        end=_one_of(row, "end", ("", "west", "east")),
        hub=_is_set(row, "hub"),
        stairs=_is_set(row, "stairs"),
        bay=_is_set(row, "bay"),
        dark=_is_set(row, "dark"),
        furniture=tuple((names, int(most) if most.isdecimal() else 1) for names, _, most in entries),
    )


def piece_kind(name: str, library: Library, ground: str = "") -> PieceKind:
    """Return the piece with this name, or the one that its words suggest, or else a plain object."""
    table = library.table("plan-furniture")
    row = table.by_name.get(name) or _suggested(name, table) or library.row_named("plan-furniture", "object")
    if ground in NATURAL_GROUNDS:
        row = library.row_named("plan-furniture", row.plain("natural", row.plain("name")))
    width, _, depth = _one_of(row, "size", ("1x1", "2x1", "1x2", "2x2", "3x1", "3x2", "3x3")).partition("x")
    name = row.plain("name")
    place = _one_of(row, "place", PLACES)
    return PieceKind(
        name, row.plain("symbol", name), int(width), int(depth), place, _is_set(row, "flat"), _is_set(row, "flue")
    )


def kind_for(name: str, library: Library, otherwise: str = "town-house") -> str:
    """Return the kind of plan that a building's name suggests."""
    row = _suggested(name, library.table("plan-kinds"))
    return row.plain("name") if row else otherwise


def rooms_named(names: list[str], library: Library) -> tuple[RoomSpec, ...]:
    """Return rooms on the floors that are usual for them. A name that ends in `+1` or `-1` gives its own floor."""
    rooms = []
    for written in names:
        name, floor = _split_floor(written)
        row = _room_row(RoomSpec(name), library)
        rooms.append(RoomSpec(name, row.plain("name"), row.number("floor", 0) if floor is None else floor))
    return tuple(rooms)


def default_rooms(kind: str, library: Library, stream: Stream) -> tuple[RoomSpec, ...]:
    """Return one of the lists of rooms that a kind of site has by default."""
    row = library.row_named("plan-kinds", kind)
    lists = row.fields.get("rooms")
    chosen = stream.choice(lists).plain() if isinstance(lists, tuple) and lists else row.plain("rooms")
    return rooms_named(chosen.split(","), library)


def choose(alternatives: str, stream: Stream) -> str:
    """Return one of the words in `this/that`."""
    return stream.choice(alternatives.split("/"))


def _split_floor(written: str) -> tuple[str, int | None]:
    name, _, last = written.strip().rpartition(" ")
    return (name, int(last)) if name and re.fullmatch(r"[+-]\d", last) else (written.strip(), None)


def _room_row(room: RoomSpec, library: Library) -> Row:
    if room.kind:
        return library.row_named("plan-rooms", room.kind)
    return _suggested(room.name, library.table("plan-rooms")) or library.row_named("plan-rooms", "room")


def _suggested(name: str, table: Table) -> Row | None:
    """Return the row whose `name` or `words` come last in a name, since English puts the noun last.

    What comes before "of" is tried first. A row's `hints` count only if no row's words do.
    """
    words = _words(name)
    head = words[: words.index("of")] if "of" in words else words
    for field, searched in (("words", head), ("words", words), ("hints", head), ("hints", words)):
        index = _index(table, field)
        for end in range(len(searched), 0, -1):
            for start in range(max(0, end - 3), end):
                if row := index.get(searched[start:end]) or index.get(_singular(searched[start:end])):
                    return row
    return None


@lru_cache(maxsize=16)
def _index(table: Table, field: str) -> dict[tuple[str, ...], Row]:
    index = {_words(phrase): row for row in table.rows for phrase in _listed(row, field)}
    if field == "words":
        index |= {_words(name): row for name, row in table.by_name.items() if not _is_set(row, "vague")}
    return {_singular(words): row for words, row in index.items()} | index


def _words(text: str) -> tuple[str, ...]:
    """Return the words of a text in lower case, without possessives."""
    return tuple(re.findall(r"[^\W\d_]+", re.sub(r"['’]s\b", "", text.lower())))


def _singular(words: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(re.sub("ie$", "y", word.removesuffix("s")) for word in words)


def _listed(row: Row, field: str, default: str = "") -> tuple[str, ...]:
    return tuple(item.strip() for item in (row.plain(field, "") or default).split(",") if item.strip())


def _is_set(row: Row, field: str) -> bool:
    return row.plain(field, "no").lower() in ("yes", "true")


def _one_of(row: Row, field: str, known: tuple[str, ...]) -> str:
    """Return a field that must be one of the `known` values. The first of them is its default."""
    value = row.plain(field, known[0])
    if value not in known:
        raise ZinegenError(f'"{field}" cannot be "{value}"', suggest(value, filter(None, known)), row.place)
    return value


def _within(row: Row, field: str, default: int, least: int, most: int) -> int:
    value = row.number(field, default)
    if not least <= value <= most:
        raise ZinegenError(f'"{field}" cannot be {value}', f"give a number from {least} to {most}", row.place)
    return value

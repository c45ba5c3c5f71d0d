"""Dealing encounters. The first cards of a deck are the same however many follow them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count, cycle

from zinegen.city.lookup import CityLookup
from zinegen.city.model import City
from zinegen.city.records import Entry, Scene, Ward
from zinegen.options import SYSTEMS
from zinegen.prep.draws import Draw, Drawer, classic_encounter, from_table, watches_encounter
from zinegen.prep.picks import OVER
from zinegen.tables import Roller

CRAWL, QUIET = "crawl-encounters", "crawl-quiet"
MOST_RETELLINGS = 6
LOCAL_SHARE = 3
"""In a deck for one ward, one card in this many is from the ward's own table."""

_DRAWERS: dict[str, tuple[str, Drawer]] = {
    "crawl": ("", from_table(CRAWL)),
    "classic": ("c", classic_encounter),
    "improv": ("i", from_table("improv-encounters")),
    "daily": ("d", from_table("daily-encounters")),
    "watches": ("w", watches_encounter),
}
"""For each system, the letter that ends its keys, and how it draws."""


@dataclass(frozen=True, kw_only=True)
class Encounter(Entry):
    scene: Scene
    kind: str
    system: str
    die: str
    roll: int
    limits: tuple[str, ...] = ()
    """The ward and the time of day that it was dealt for."""


@dataclass(frozen=True)
class Deal:
    """Which encounters are wanted."""

    system: str = "crawl"
    table: str | None = None
    """A table to deal from in place of the system's own."""
    letter: str = "t"
    """What ends the keys of those from `table`."""
    time: str | None = None
    ward: Ward | None = None


def deal(city: City, roller: Roller, wanted: Deal) -> Iterator[Encounter]:
    """Encounters without end, in the table's own proportions."""
    if wanted.system == "mixed":
        told = set[object]()
        return map(
            next, cycle([_Dealer(city, roller, replace(wanted, system=it), told).encounters() for it in SYSTEMS])
        )
    return _Dealer(city, roller, wanted, set()).encounters()


def rekeyed(cards: Iterator[Encounter], after: int) -> Iterator[Encounter]:
    """Numbered on from a key that is taken. In a mixed deck they count as one run."""
    return (
        replace(card, key=f"E{number:02}{card.key.lstrip('E0123456789')}")
        for number, card in zip(count(after + 1), cards, strict=False)
    )


class _Dealer:
    def __init__(self, city: City, roller: Roller, wanted: Deal, told: set[object]) -> None:
        """`told` are the tellings that the deck has had."""
        self.wanted, ward, time = wanted, wanted.ward, wanted.time
        letter, self.drawer = (wanted.letter, from_table(wanted.table)) if wanted.table else _DRAWERS[wanted.system]
        # Other limits give other cards, so they give other keys too.
        self.ending = "-".join([letter, *filter(None, [ward.key if ward else "", time])])
        self.limits = tuple(filter(None, [ward.name if ward else "", time]))
        self.lookup = CityLookup(city, frozenset(filter(None, [time, *(ward.traits if ward else ())])))
        self.roller = replace(roller.dealing(f"encounters {wanted.table} {self.ending}"), lookup=self.lookup)
        self.hooks = [
            (it.name, it.street, it.situations) for it in city.situations if it.street and not it.marks & OVER
        ]
        self.hooks += [(theme, scene, ()) for theme, scene in city.signs if scene.text]
        self.faces: list[int] = []
        self.told = told

    def encounters(self) -> Iterator[Encounter]:
        for number in count(1):
            key = f"E{number:02}{self.ending}"
            roller, situations = self.roller.on(key), tuple[str, ...]()
            draw = self._next(number, roller)
            if draw.source == QUIET and self.hooks:  # the first quiet streets show what is going on in town
                kind, scene, situations = self.hooks.pop(0)
                draw = replace(draw, kind=kind, scene=scene)
            scene = draw.scene if self.wanted.system == "classic" else _with_pocket(draw.scene, roller.on("loot"))
            yield Encounter(
                key=key,
                name=self.lookup.plain(scene.title),
                scene=scene,
                kind=draw.kind,
                system=self.wanted.system,
                die=roller.library.table(draw.table).die_name,
                roll=draw.face,
                limits=self.limits,
                tags=scene.tags,
                situations=situations,
            )

    def _next(self, number: int, roller: Roller) -> Draw:
        library, ward = roller.library, self.wanted.ward
        if ward and number % LOCAL_SHARE == 0 and (local := f"ward-{ward.sort}-encounters") in library:
            draws = (from_table(local)(roller.on(str(n)), None) for n in range(len(library.table(local).rows)))
            if draw := next((draw for draw in draws if draw.telling not in self.told), None):
                self.told.add(draw.telling)
                return draw
        if self.wanted.system == "improv" and not self.wanted.table:
            return self._next_improvised(roller)
        return self._untold(self.drawer, roller)

    def _next_improvised(self, roller: Roller) -> Draw:
        """Each face of the d20 once; then, since a used row is crossed off, replacements for them in the same order."""
        table, spares = (roller.library.table(f"improv-{name}") for name in ("encounters", "replacements"))
        faces, used = list(table.by_face), len(self.faces)
        if used % (len(faces) + len(spares.rows)) < len(faces):
            self.faces.append(faces[roller.deal("faces", len(faces)) or 0])
            return self._untold(self.drawer, roller, self.faces[-1])
        self.faces.append(self.faces[used - len(faces)])
        return replace(self._untold(from_table(spares.id), roller), table=table.id, face=self.faces[-1])

    def _untold(self, drawer: Drawer, roller: Roller, face: int | None = None) -> Draw:
        """The next row, in a telling that has not been used, while it has one."""
        draw = drawer(roller, face)
        for attempt in range(MOST_RETELLINGS):
            if draw.telling not in self.told:
                break
            may_skip = self.wanted.system == "watches" and attempt  # its 2d6 is no pile, so no face is lost
            draw = drawer(roller.on(f"again {attempt}"), None if may_skip else draw.face)
        self.told.add(draw.telling)
        return draw


def _with_pocket(scene: Scene, roller: Roller) -> Scene:
    """Beside their coin, people have something in their pockets."""
    pocket = roller.beside(scene.tags).roll("pockets")
    if len(scene.foes) != 1 or not scene.foes[0].treasure:  # two lines of foes leave no room
        return scene
    return replace(scene, pocket=pocket.text, tags=scene.tags | pocket.tags)

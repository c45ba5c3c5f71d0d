"""`classic`: who is met, at what level, and what is going on. Its d100 runs from 00 to 99."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from zinegen.dice import Stream
from zinegen.errors import ZinegenError
from zinegen.tables import Library

MOST_REROLLS = 1_000


@dataclass(frozen=True)
class Calling:
    name: str
    frequency: str
    cap: int
    hit_die: int
    treasure: str
    alignment: str
    charisma: int
    armor: str
    weapon: str
    damage: str
    morale: int
    fights: str
    magic: str

    @classmethod
    def named(cls, library: Library, name: str) -> "Calling":
        row = library.row_named("classic-who", name)
        return cls(
            name=row.plain("name"),
            frequency=row.plain("frequency"),
            cap=row.number("cap"),
            hit_die=row.number("hit-die"),
            treasure=row.plain("treasure"),
            alignment=library.row_named("stat-alignments", row.plain("alignment")).plain(),
            charisma=row.number("charisma"),
            armor=row.plain("armor"),
            weapon=row.plain("weapon"),
            damage=row.plain("damage"),
            morale=row.number("morale"),
            fights=row.plain("fights"),
            magic=row.plain("magic", ""),
        )


@dataclass(frozen=True)
class Meeting:
    calling: Calling
    level: int
    situation: int
    """The face of `classic-situations`."""


def percentiles(stream: Stream) -> Iterator[int]:
    while True:
        yield stream.randrange(100)


def roll_level(library: Library, cap: int, rolls: Iterator[int]) -> int:
    """A level over the cap is rolled again, not cut down to it."""
    table = library.table("classic-level")
    for roll in islice(rolls, MOST_REROLLS):
        if (level := table.row_for(roll).number("text")) <= cap:
            return level
    raise ZinegenError(f"no level comes up that is within a cap of {cap}", "raise the calling's cap", table.place)


def meet(library: Library, rolls: Iterator[int], without: frozenset[str] = frozenset()) -> Meeting:
    """The three rolls of an encounter: who, their level, and what is happening."""
    row = library.table("classic-who").row_for(next(rolls))
    calling = Calling.named(library, (row.instead if row.instead and row.tags & without else row).plain("name"))
    return Meeting(calling, roll_level(library, calling.cap, rolls), next(rolls))

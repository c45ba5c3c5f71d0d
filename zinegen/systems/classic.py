"""`classic`: who is met, at what level, and what is going on. Its d100 runs from 00 to 99."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import cycle

from zinegen.dice import Stream
from zinegen.errors import ZinegenError
from zinegen.tables import Library

MOST_REROLLS = 1_000

Rolls = Callable[[str], int]
"""Gives a face for the table with that id."""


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
    tags: frozenset[str]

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
            tags=row.tags,
        )


@dataclass(frozen=True)
class Meeting:
    who: int
    """The face of `classic-who`."""
    calling: Calling
    level: int
    situation: int
    """The face of `classic-situations`."""


@dataclass(frozen=True)
class Hours:
    """Day, evening or night."""

    name: str
    start: int
    length: int
    minutes: int
    """Between checks."""


@dataclass(frozen=True)
class Check:
    minute: int
    """Since midnight."""
    roll: int
    result: str
    """`encounter`, `watch` or `nothing`."""

    @property
    def clock(self) -> str:
        return f"{self.minute // 60}:{self.minute % 60:02}"


def percentiles(stream: Stream) -> Rolls:
    return lambda _: stream.randrange(100)


def roll_level(library: Library, cap: int, roll: Rolls) -> int:
    """A level over the cap is rolled again, not cut down to it."""
    table = library.table("classic-level")
    for _ in range(MOST_REROLLS):
        if (level := table.row_for(roll(table.id)).number("text")) <= cap:
            return level
    raise ZinegenError(f"no level comes up that is within a cap of {cap}", "raise the calling's cap", table.place)


def meet(library: Library, roll: Rolls, without: frozenset[str] = frozenset()) -> Meeting:
    """The three rolls of an encounter: who, their level, and what is happening."""
    who = roll("classic-who")
    row = library.table("classic-who").row_for(who)
    calling = Calling.named(library, (row.instead if row.instead and row.tags & without else row).plain("name"))
    return Meeting(who, calling, roll_level(library, calling.cap, roll), roll("classic-situations"))


def hours(library: Library) -> list[Hours]:
    return [
        Hours(name, row.number("from"), row.number("until") - row.number("from"), row.number("minutes"))
        for name, row in library.table("classic-hours").by_name.items()
    ]


def checks(library: Library, time: Hours, stream: Stream) -> Iterator[Check]:
    """Every check of that time of day, day after day."""
    table = library.table(f"classic-check-{time.name}")
    for minute in cycle(range(time.start * 60, (time.start + time.length) * 60, time.minutes)):
        roll = table.die.roll(stream)
        yield Check(minute, roll, table.row_for(roll).plain())


def expected(library: Library, time: Hours, result: str) -> Fraction:
    """How many checks give that result, in the whole of one day, evening or night."""
    return library.table(f"classic-check-{time.name}").chance_of(result) * time.length * 60 / time.minutes

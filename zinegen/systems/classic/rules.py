"""`classic`: who is met, at what level, and what is going on. Its d100 runs from 00 to 99."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import cycle

from zinegen.dice import Stream
from zinegen.prep.system import WAKING_HOURS
from zinegen.rulesets.callings import Calling, FaceRoller, roll_level
from zinegen.tables import Library


@dataclass(frozen=True)
class Meeting:
    """The results of an encounter's three rolls."""

    who: int
    """The face of `classic-who`."""
    calling: Calling
    level: int
    situation: int
    """The face of `classic-situations`."""


@dataclass(frozen=True)
class Hours:
    """The day, the evening or the night. Its `start` and `length` are in hours."""

    name: str
    start: int
    length: int
    minutes: int
    """The time between checks."""


@dataclass(frozen=True)
class StreetCheck:
    """One roll to see whether the party meets anyone."""

    minute: int
    """Since midnight."""
    roll: int
    result: str
    """`encounter`, `watch` or `nothing`."""

    @property
    def clock(self) -> str:
        return f"{self.minute // 60}:{self.minute % 60:02}"


def meet(library: Library, roll: FaceRoller, without: frozenset[str] = frozenset()) -> Meeting:
    """Make an encounter's three rolls: who, their level, and what is happening. `without` is the barred tags."""
    who = roll("classic-who")
    row = library.table("classic-who").row_for(who)
    if row.instead and row.tags & without:
        row = row.instead
    calling = Calling.named(library, row.plain("name"))
    level = roll_level(library, calling.cap, roll)
    return Meeting(who, calling, level, situation=roll("classic-situations"))


def hours(library: Library) -> list[Hours]:
    """Return the day, the evening and the night."""
    return [
        Hours(name, row.number("from"), row.number("until") - row.number("from"), row.number("minutes"))
        for name, row in library.table("classic-hours").by_name.items()
    ]


def checks(library: Library, time: Hours, stream: Stream) -> Iterator[StreetCheck]:
    """Yield every check of that time of day, day after day."""
    table = library.table(f"classic-check-{time.name}")
    for minute in cycle(range(time.start * 60, (time.start + time.length) * 60, time.minutes)):
        roll = table.die.roll(stream)
        yield StreetCheck(minute, roll, table.row_for(roll).plain())


def expected(library: Library, time: Hours, result: str) -> Fraction:
    """Return the mean number of checks that give this result in one whole day, evening or night."""
    return library.table(f"classic-check-{time.name}").chance_of(result) * time.length * 60 / time.minutes


def encounters_per_day(library: Library) -> Fraction:
    """Return the mean number of encounters in a waking day: all the daylight, and the rest in the evening."""
    day, evening, _night = hours(library)
    per_evening_hour = expected(library, evening, "encounter") / evening.length
    return expected(library, day, "encounter") + per_evening_hour * (WAKING_HOURS - day.length)

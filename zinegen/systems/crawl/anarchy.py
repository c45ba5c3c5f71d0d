"""The Anarchy Index of `crawl`, and the disruptions that it brings."""

from dataclasses import dataclass, replace
from fractions import Fraction

from zinegen.dice import parse_dice
from zinegen.tables import Library, Roller
from zinegen.text import Text

DRIFT = parse_dice("1d4-2")
WEEK = 7
MOST_REROLLS = 200


@dataclass(frozen=True)
class Scale:
    name: str
    step: int
    collapse: int

    @classmethod
    def named(cls, library: Library, name: str) -> "Scale":
        row = library.row_named("crawl-scales", name)
        return cls(name, row.number("step"), row.number("collapse"))

    @property
    def thresholds(self) -> range:
        return range(self.step, self.collapse, self.step)

    def disruptions_at(self, index: int) -> int:
        """How many must be running. "Over" is strict."""
        return sum(index > threshold for threshold in self.thresholds)


@dataclass(frozen=True)
class Disruption:
    """Rolled to its end, as it goes if the party does nothing."""

    face: int
    name: str
    text: Text
    days: int
    at_once: int = 0
    each_day: int = 0
    each_week: tuple[int, ...] = ()
    """The changes after the weeks that it goes unchecked, which are its last."""
    at_end: int = 0
    days_run: int = 0

    def change_on(self, day: int) -> int:
        weeks_left, odd_days = divmod(self.days - day, WEEK)
        weekly = self.each_week[-weeks_left] if not odd_days and 0 < weeks_left <= len(self.each_week) else 0
        return self.each_day + weekly + (self.at_end if day == self.days else 0)


@dataclass(frozen=True)
class Anarchy:
    index: int = 0
    running: tuple[Disruption, ...] = ()
    collapsed: bool = False
    """Only the GM ends a collapse."""
    drift: int = 0
    """The last day's."""


def roll_disruption(roller: Roller) -> Disruption:
    row, stream = roller.roll("crawl-disruptions"), roller.stream
    days, weeks = int(row["days"]), list[int]()
    if ends := row.get("weekly-end"):
        while not stream.chance(int(ends), 6):
            again = roller.roll("crawl-disruptions", face=row.throws[0].face)  # or its stand-in
            weeks.append(int(again.get("each-week") or row["each-week"]))
        days += WEEK * (len(weeks) + 1)
    at_once, each_day, at_end = (int(row[name]) if row.get(name) else 0 for name in ("at-once", "each-day", "at-end"))
    return Disruption(row.throws[0].face, str(row["name"]), row.text, days, at_once, each_day, tuple(weeks), at_end)


def next_day(state: Anarchy, scale: Scale, roller: Roller, deeds: int = 0, present: bool = True) -> Anarchy:
    """`deeds` is the sum of what the party did yesterday. While they are away the index just falls."""
    drift = DRIFT.roll(roller.stream) if present else -1
    running = [replace(event, days_run=event.days_run + 1) for event in state.running]
    index = max(0, state.index + drift + deeds + sum(event.change_on(event.days_run) for event in running))
    running = [event for event in running if event.days_run < event.days]  # they run on when the index falls
    collapsed = state.collapsed or index > scale.collapse
    wanted = 0 if collapsed else scale.disruptions_at(index)
    for _ in range(MOST_REROLLS):
        if len(running) >= wanted:
            break
        event = roll_disruption(roller)
        if all(event.face != other.face for other in running):
            running.append(event)
            index = max(0, index + event.at_once)
    return Anarchy(index, tuple(running), collapsed or index > scale.collapse, drift)


def mean_days_to_pass(threshold: int) -> Fraction:
    """From 0, with an idle party: one equation for each index, solved by elimination."""
    size = threshold + 1
    rows = [[Fraction(column == index) for column in range(size)] + [Fraction(1)] for index in range(size)]
    for index, row in enumerate(rows):
        for drift, chance in DRIFT.odds.items():
            if (after := max(0, index + drift)) < size:
                row[after] -= chance
    for pivot in reversed(range(1, size)):
        for row in rows[:pivot]:
            share = row[pivot] / rows[pivot][pivot]
            row[:] = [own - share * other for own, other in zip(row, rows[pivot], strict=True)]
    return rows[0][-1] / rows[0][0]

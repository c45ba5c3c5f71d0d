"""`daily`: life in town, a day at a time. A check is 3d6, at or under a score."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from zinegen.dice import Stream, parse_dice
from zinegen.tables import Library, Row
from zinegen.text import COINS, Money

THREE_DICE = parse_dice("3d6")
ENCOUNTER_ON = 9
TIMES = ("morning", "afternoon", "evening", "night")
"""The night's check is only for those outdoors, or homeless at the lowest status."""
LOWEST_STATUS = -2
CUTPURSE = 17
"""A cutpurse's skill."""
FEVER_CYCLES = 6


@dataclass(frozen=True)
class Check:
    """A roll of 3d6 against a score. A 3 or 4 always passes, and a 17 or 18 always fails."""

    roll: int
    score: int

    @property
    def critical(self) -> bool:
        return self.roll <= 4 or self.roll >= 17

    @property
    def passed(self) -> bool:
        return self.roll <= 4 if self.critical else self.roll <= self.score

    @property
    def margin(self) -> int:
        return self.score - self.roll


@dataclass(frozen=True)
class Fever:
    """A course of bedbug fever."""

    delay: int
    """In days."""
    cycles: tuple[int, ...]
    """The Health lost in each twelve hours that it is not resisted."""


@dataclass(frozen=True)
class Night:
    """What befalls a sleeper: a cutpurse's attempt, if one comes, and bedbugs."""

    cutpurse: Check | None
    bitten: bool


@dataclass(frozen=True)
class Layoff:
    """How a long stay in town ends."""

    robbed: bool
    health_lost: int


def check(score: int, stream: Stream) -> Check:
    return Check(THREE_DICE.roll(stream), score)


def chance_of(score: int) -> Fraction:
    """Return the chance that 3d6 is at or under a score."""
    return sum((chance for total, chance in THREE_DICE.odds.items() if total <= score), Fraction())


def _turns_up(score: int, stream: Stream) -> bool:
    """Roll whether something turns up. That is no test of skill, so it has no criticals."""
    return THREE_DICE.roll(stream) <= score


def encounter_check(stream: Stream) -> Check:
    return check(ENCOUNTER_ON, stream)


def lodge(lodging: Row, stream: Stream) -> Night:
    """Roll a night in a row of `daily-lodgings`. The sleeper keeps their purse by matching the cutpurse's margin."""
    cutpurse = check(CUTPURSE, stream) if _turns_up(lodging.number("rob"), stream) else None
    return Night(cutpurse, _turns_up(lodging.number("bite"), stream))


def lay_off(status: Row, stream: Stream) -> Layoff:
    """Roll a long stay at a row of `daily-layoffs`."""
    robbed = _turns_up(status.number("rob"), stream)
    falls_ill = _turns_up(status.number("disease"), stream)
    return Layoff(robbed, health_lost=stream.die(6) if falls_ill else 0)


def roll_fever(stream: Stream) -> Fever:
    delay = max(0, stream.die(6) - 2)
    return Fever(delay, cycles=tuple(max(0, stream.die(6) - 4) for _ in range(FEVER_CYCLES)))


def hunger(status: int, stream: Stream) -> int:
    """Roll the fatigue lost by failing to find enough to eat."""
    return 1 if status == -1 else ceil(stream.die(6) / 2)


def feed(library: Library, size: int) -> float:
    """Return the cost in dollars of a day's feed for an animal, which doubles with each step of size."""
    base = library.table("daily-animals").shared.number("day")
    return base * 2.0**size


def wage(work: Row, outcome: Check) -> int:
    """Return a day's pay in dollars, for a row of `daily-wages`."""
    return work.number("critical" if outcome.critical else "success") if outcome.passed else 0


def in_change(library: Library, dollars: float) -> tuple[Money, ...]:
    """Return a sum as it would be counted out, in at most two kinds of coin: over 1 gp, to the nearest silver."""
    copper = in_coin(library, dollars).copper
    if copper > COINS["gp"]:
        copper = (copper + COINS["sp"] // 2) // COINS["sp"] * COINS["sp"]
    gold, rest = divmod(copper, COINS["gp"])
    silver, coppers = divmod(rest, COINS["sp"])
    return tuple(Money(count, coin) for count, coin in ((gold, "gp"), (silver, "sp"), (coppers, "cp")) if count)


def in_coin(library: Library, dollars: float) -> Money:
    """Return a sum, to the nearest copper, in the largest common coin that gives it exactly."""
    copper = max(1, round(dollars * library.row_named("daily-rates", "dollar").number("copper")))
    coin = next(coin for coin in ("gp", "sp", "cp") if copper % COINS[coin] == 0)
    return Money(copper // COINS[coin], coin)


def encounters_per_day(_library: Library) -> Fraction:
    """Return the mean number of encounters in a waking day, which has every check but the night's."""
    return (len(TIMES) - 1) * chance_of(ENCOUNTER_ON)

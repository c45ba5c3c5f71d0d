"""`watches`: six watches a day, and an event die at the end of each."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from zinegen.dice import Stream, parse_dice
from zinegen.prep.system import WAKING_HOURS
from zinegen.tables import Library, Result, Roller
from zinegen.text import Money, Text

WATCHES = ("morning", "midday", "afternoon", "evening", "midnight", "small hours")
HOURS_IN_A_WATCH = 4
COIN = "sp"
FELT_ASLEEP = ("depletion", "shift")
SEASONS = ("warm", "cold")
PERISHABLES = 8
"""How many of the party's perishable things a depletion is rolled for."""


@dataclass(frozen=True)
class Guards:
    count: int
    rounds: int


@dataclass(frozen=True)
class Pockets:
    coins: Money
    things: tuple[Text, ...]


@dataclass(frozen=True)
class Heard:
    face: int
    """Of `watches-rumors`: its kind."""
    true: bool


def roll_event(roller: Roller, asleep: bool = False) -> str:
    event = str(roller.fresh().roll("watches-event"))
    return "free" if asleep and event not in FELT_ASLEEP else event


def spoiled(stream: Stream) -> tuple[int, ...]:
    """Which of the perishable things, counting down the party's list, have gone bad."""
    return tuple(thing for thing in range(1, PERISHABLES + 1) if stream.die(6) == 1)


def roll_shift(roller: Roller, season: str = "") -> Result:
    return roll_weather(roller, season) if roller.stream.choice((True, False)) else roller.roll("watches-city-events")


def roll_weather(roller: Roller, season: str = "") -> Result:
    """Given one of `SEASONS`, the other's weather is rolled again."""
    for _ in roller.library.table("watches-weather").rows:
        weather = roller.roll("watches-weather")
        if not season or str(weather.get("season")) in ("", season):
            break
    return weather


def call_guards(stream: Stream) -> Guards:
    return Guards(parse_dice("3d6").roll(stream), stream.die(6))


def pick_pockets(roller: Roller) -> Pockets:
    coins, things = roller.stream.die(20), roller.stream.die(2)
    return Pockets(Money(coins, COIN), tuple(roller.roll("pockets").text for _ in range(things)))


def rumor_price(stream: Stream) -> Money:
    return Money(stream.die(6) * 10, COIN)


def question_leaks(stream: Stream) -> bool:
    """Whether asking about something becomes a rumor itself."""
    return stream.chance(4, 6)


def hear(library: Library, stream: Stream, but: Collection[str] = ()) -> list[Heard]:
    """One roll for rumors, which gives none, one or two. The kinds in `but` are rolled again."""
    kinds = _kinds(library)
    face = stream.choice([face for face, kind in kinds.items() if kind not in but])
    match kinds[face]:
        case "none":
            return []
        case "false":
            return [Heard(hear(library, stream, ("false", "none", "twice"))[0].face, true=False)]
        case "twice":
            return [rumor for _ in range(2) for rumor in hear(library, stream, (*but, "twice"))]
    return [Heard(face, true=True)]


def rumor_odds(library: Library) -> dict[int, Fraction]:
    """The chance that one roll gives none, one and two."""
    kinds = list(_kinds(library).values())
    single = [kind != "none" for kind in kinds if kind != "twice"]
    ways = Counter({count: len(single) ** 2 * single.count(bool(count)) for count in (0, 1)})
    ways.update(a + b for a, b in product(single, repeat=2) for _ in range(kinds.count("twice")))
    return {count: Fraction(ways[count], ways.total()) for count in range(3)}


def _kinds(library: Library) -> dict[int, str]:
    return {face: row.plain("kind") for face, row in library.table("watches-rumors").by_face.items()}


def encounters_per_day(library: Library) -> Fraction:
    """Return the mean number of encounters in the watches of a waking day."""
    return WAKING_HOURS // HOURS_IN_A_WATCH * library.table("watches-event").chance_of("encounter")

"""`watches`: six watches a day, and an event die at the end of each."""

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
class CalledGuards:
    """How many guards answer a call, and how many rounds they take to come."""

    count: int
    rounds: int


@dataclass(frozen=True)
class Pockets:
    coins: Money
    things: tuple[Text, ...]


@dataclass(frozen=True)
class Heard:
    """A rumor's kind and truth, before it has words."""

    face: int
    """The face of `watches-rumors` that gives its kind."""
    true: bool


def roll_event(roller: Roller, asleep: bool = False) -> str:
    """Roll the event die. A party that is safely asleep notices only some results."""
    event = str(roller.fresh().roll("watches-event"))
    return "free" if asleep and event not in FELT_ASLEEP else event


def spoiled(stream: Stream) -> tuple[int, ...]:
    """Roll which of the party's perishable things have gone bad, by their places on its list."""
    return tuple(thing for thing in range(1, PERISHABLES + 1) if stream.die(6) == 1)


def roll_shift(roller: Roller, season: str = "") -> Result:
    """Roll a shift: at even odds, a change of weather or an event in the city."""
    is_weather = roller.stream.choice((True, False))
    return roll_weather(roller, season) if is_weather else roller.roll("watches-city-events")


def roll_weather(roller: Roller, season: str = "") -> Result:
    """Roll the weather. Given one of `SEASONS`, the other's weather is rolled again."""
    for _ in roller.library.table("watches-weather").rows:
        weather = roller.roll("watches-weather")
        if not season or str(weather.get("season")) in ("", season):
            break
    return weather


def call_guards(stream: Stream) -> CalledGuards:
    return CalledGuards(parse_dice("3d6").roll(stream), stream.die(6))


def pick_pockets(roller: Roller) -> Pockets:
    """Roll what someone carries: a few coins, and one or two things."""
    coins = roller.stream.die(20)
    things = roller.stream.die(2)
    return Pockets(Money(coins, COIN), tuple(roller.roll("pockets").text for _ in range(things)))


def rumor_price(stream: Stream) -> Money:
    return Money(stream.die(6) * 10, COIN)


def question_leaks(stream: Stream) -> bool:
    """Roll whether asking about something becomes a rumor itself."""
    return stream.chance(4, 6)


def hear(library: Library, stream: Stream, but: Collection[str] = ()) -> list[Heard]:
    """Make one roll for rumors, which gives none, one or two. The kinds in `but` are rolled again."""
    kinds = _rumor_kinds(library)
    face = stream.choice([face for face, kind in kinds.items() if kind not in but])
    match kinds[face]:
        case "none":
            return []
        case "false":
            [subject] = hear(library, stream, but=("false", "none", "twice"))
            return [Heard(subject.face, true=False)]
        case "twice":
            return [rumor for _ in range(2) for rumor in hear(library, stream, (*but, "twice"))]
    return [Heard(face, true=True)]


def rumor_odds(library: Library) -> dict[int, Fraction]:
    """Return the chances that one roll gives no rumor, one and two."""
    kinds = list(_rumor_kinds(library).values())
    singles = [0 if kind == "none" else 1 for kind in kinds if kind != "twice"]
    pairs = [first + second for first, second in product(singles, repeat=2)]
    odds = dict.fromkeys(range(3), Fraction())
    for heard in singles:
        odds[heard] += Fraction(1, len(kinds))
    for heard in pairs:
        odds[heard] += Fraction(kinds.count("twice"), len(kinds) * len(pairs))
    return odds


def _rumor_kinds(library: Library) -> dict[int, str]:
    return {face: row.plain("kind") for face, row in library.table("watches-rumors").by_face.items()}


def encounters_per_day(library: Library) -> Fraction:
    """Return the mean number of encounters in the watches of a waking day."""
    return WAKING_HOURS // HOURS_IN_A_WATCH * library.table("watches-event").chance_of("encounter")

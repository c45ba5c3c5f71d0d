"""`crawl`: a journey is a Distance Die that wears down."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, prod

from zinegen.dice import Stream
from zinegen.prep.system import WAKING_HOURS
from zinegen.tables import Library

DICE = (4, 6, 8, 10, 12, 20)
STEPS_DOWN_ON = 2
"""A usage die steps down on this or less."""
ENCOUNTER = Fraction(1, 6)
MINUTES_IN_A_TURN = 10
FARTHEST_IN_TOWN = 12
_SCALES = {"city": 1, "town": 2 / 3, "village": 1 / 3}


@dataclass(frozen=True)
class Turn:
    die: int | None
    """None for the turn spent asking the way."""
    roll: int | None
    encounter: bool


@dataclass(frozen=True)
class Journey:
    die: int
    directions: bool
    turns: tuple[Turn, ...]

    @property
    def minutes(self) -> int:
        return len(self.turns) * MINUTES_IN_A_TURN

    @property
    def encounters(self) -> int:
        return sum(turn.encounter for turn in self.turns)

    @property
    def encounter_minutes(self) -> tuple[int, ...]:
        """How long after setting out each encounter comes."""
        return tuple(number * MINUTES_IN_A_TURN for number, turn in enumerate(self.turns, 1) if turn.encounter)


def distance_die(wards_crossed: int, settlement: str) -> int:
    """A d4 within a ward, and a step up for each ward line crossed. Smaller places have smaller wards."""
    steps = ceil(wards_crossed * _SCALES[settlement])
    return DICE[min(steps, DICE.index(FARTHEST_IN_TOWN))]


def distance_chart(crossings: Callable[[int], Mapping[int, int]], wards: int, settlement: str) -> list[list[int]]:
    """The die from each ward to each. `crossings` gives the ward lines between one and all."""
    return [
        [distance_die(crossed, settlement) for _, crossed in sorted(crossings(start).items())] for start in range(wards)
    ]


def journey(die: int, stream: Stream, directions: bool = False, known: bool = False) -> Journey:
    """A detour is a journey on a d4. A `known` route starts one step down, but never below d4."""
    start = DICE[max(0, DICE.index(die) - known)]
    asking = [Turn(None, None, _meets(stream))] if directions else []
    return Journey(start, directions, (*asking, *_turns(start, stream, directions)))


def _turns(start: int, stream: Stream, directions: bool) -> Iterator[Turn]:
    for die in _chain(start):
        roll = die
        while roll > STEPS_DOWN_ON:
            roll = min(stream.die(die) for _ in range(1 + directions))
            yield Turn(die, roll, _meets(stream))


def _meets(stream: Stream) -> bool:
    return stream.chance(ENCOUNTER.numerator, ENCOUNTER.denominator)


def times_stepping_in(stream: Stream) -> int:
    """How often a friend or enemy turns up before their d4 gives out."""
    return len(journey(4, stream).turns)


def mean_rolls(start: int, directions: bool = False) -> Fraction:
    return sum((1 / _steps_down(die, directions) for die in _chain(start)), Fraction())


def mean_encounters(start: int) -> Fraction:
    return mean_rolls(start) * ENCOUNTER


def chance_of_no_encounter(start: int) -> Fraction:
    quiet, steps = 1 - ENCOUNTER, (_steps_down(die, directions=False) for die in _chain(start))
    return prod((quiet * step / (1 - quiet * (1 - step)) for step in steps), start=Fraction(1))


def _steps_down(die: int, directions: bool) -> Fraction:
    return 1 - (1 - Fraction(STEPS_DOWN_ON, die)) ** (1 + directions)


def _chain(start: int) -> tuple[int, ...]:
    return DICE[DICE.index(start) :: -1]


def encounters_per_day(_library: Library) -> Fraction:
    """Return the mean number of encounters in a waking day spent traveling."""
    return WAKING_HOURS * 60 // MINUTES_IN_A_TURN * ENCOUNTER

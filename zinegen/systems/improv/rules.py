"""`improv`: a city made up as it is walked through."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from zinegen.dice import Dice, Stream
from zinegen.tables import Roller
from zinegen.text import Text

WORST_FAILURE = 6
FAILURES = range(1, WORST_FAILURE + 1)
"""The margins by which asking the way can fail."""


@dataclass(frozen=True)
class Building:
    kind: str
    detail: Text
    rooms: tuple[str, ...]
    """The rooms of its ground floor: as many as the pips of a d6, and laid out like them."""
    floors: int


def failed_by(roll: int, charisma: int) -> int:
    """Return the margin by which a d20 fails against Charisma, when asking the way. Success is 0."""
    return min(max(0, roll - charisma), WORST_FAILURE)


def asking_odds(charisma: int) -> dict[int, Fraction]:
    """Return the chance of each margin of failure, and of success at 0."""
    margins = Counter(failed_by(roll, charisma) for roll in range(1, 21))
    return {margin: Fraction(margins[margin], 20) for margin in range(WORST_FAILURE + 1)}


def street_numeral(stream: Stream) -> int:
    """Roll the numeral that the streets ahead are shaped like. A rolled 10 draws as 0."""
    return stream.die(10) % 10


def roll_building(roller: Roller, floors: Dice) -> Building:
    """Roll a building picked at random, whose height is rolled on `floors`."""
    pips = roller.stream.die(6)
    height = max(1, floors.roll(roller.stream))
    kind = roller.roll("improv-buildings")
    detail = roller.roll("building-details")
    rooms = tuple(str(roller.roll("improv-rooms")) for _ in range(pips))
    return Building(str(kind), detail.text, rooms, height)

"""The quick drawings of `improv`: streets shaped like a numeral, and floors laid out like a die's pips."""

from dataclasses import dataclass
from math import pi

from zinegen.dice import Stream
from zinegen.maps.plan import Path, Point
from zinegen.maps.shapes import toward

SIDE = 100
"""Both are drawn in a square of this side."""

Room = tuple[int, int, int, int]
"""Left, top, right, bottom."""


@dataclass(frozen=True)
class PipFloor:
    """A floor plan whose rooms lie like the pips of a die."""

    rooms: tuple[Room, ...]
    """The first has the street door, and the rest lead back from it."""
    doors: tuple[Point, ...]
    """The first is the street door."""
    passages: tuple[int, ...] = ()
    """The numbers of the rooms, besides the first, that lead to others."""


_CORNERS = ((6, 50, 50, 94), (50, 50, 94, 94), (6, 6, 50, 50), (50, 6, 94, 50))
FLOORS = {
    1: PipFloor(((14, 14, 86, 86),), ((50, 86),)),
    2: PipFloor(((6, 50, 62, 94), (38, 6, 94, 50)), ((28, 94), (50, 50))),
    3: PipFloor(((6, 65, 50, 94), (28, 35, 72, 65), (50, 6, 94, 35)), ((24, 94), (39, 65), (61, 35)), (2,)),
    4: PipFloor(_CORNERS, ((28, 94), (50, 72), (28, 50), (50, 28)), (3,)),
    5: PipFloor(
        ((6, 65, 45, 94), (24, 35, 76, 65), (55, 65, 94, 94), (6, 6, 45, 35), (55, 6, 94, 35)),
        ((20, 94), (35, 65), (65, 65), (35, 35), (65, 35)),
        (2,),
    ),
    6: PipFloor(
        tuple((left, top, left + 44, bottom) for top, bottom in ((65, 94), (35, 65), (6, 35)) for left in (6, 50)),
        ((28, 94), (50, 80), (28, 65), (50, 50), (72, 35), (28, 35)),
        (3, 4),
    ),
}
FEWEST_ROOMS = 2
"""Of a keyed place. A plan of one room would tell nothing."""


def decoys(stream: Stream) -> tuple[Path, ...]:
    """Return streets to draw over a numeral so that nobody sees it: some across, some down, each with a bend."""
    streets = []
    for heading, spots in ((0, (24, 74)), (pi / 2, (30, 72)), (stream.choice((pi / 4, -pi / 4)), (50,))):
        for spot in spots:
            middle = toward((SIDE / 2, SIDE / 2), heading + pi / 2, spot - SIDE / 2 + stream.uniform(-9, 9))
            bend = toward(middle, heading, stream.uniform(-20, 20))
            ends = [toward(bend, heading + turn + stream.uniform(-0.3, 0.3), SIDE) for turn in (0, pi)]
            streets.append(tuple((round(x, 1), round(y, 1)) for x, y in (ends[0], bend, ends[1])))
    return tuple(streets)


def sample_decoys(numeral: int) -> tuple[Path, ...]:
    """Return the same decoys every time for a numeral, for the rules to show."""
    return decoys(Stream(f"decoys {numeral}"))

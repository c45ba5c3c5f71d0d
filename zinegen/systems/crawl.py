"""`crawl`: a journey is a Distance Die that wears down."""

from math import ceil

DICE = (4, 6, 8, 10, 12, 20)
FARTHEST_IN_TOWN = 12
_SCALES = {"city": 1, "town": 2 / 3, "village": 1 / 3}


def distance_die(wards_crossed: int, settlement: str) -> int:
    """A d4 within a ward, and a step up for each ward line crossed. Smaller places have smaller wards."""
    steps = ceil(wards_crossed * _SCALES[settlement])
    return DICE[min(steps, DICE.index(FARTHEST_IN_TOWN))]

"""Drawing without replacement."""

from collections.abc import Callable, Collection, Sequence
from itertools import count
from math import gcd

from zinegen.dice import Stream

GOLDEN = 0.618


class Piles:
    """A shuffled pile for each table. A pile is dealt to its end before anything in it comes again."""

    def __init__(self, stream: Stream, from_bottom: bool = False) -> None:
        self._stream = stream
        self._from_bottom = from_bottom
        self._left: dict[str, list[int]] = {}
        self._shuffles: dict[str, int] = {}

    def bottoms(self) -> "Piles":
        """Return the same piles dealt from the other end, which leaves these undisturbed and seldom meets them."""
        return Piles(self._stream, from_bottom=True)

    def draw(
        self, name: str, groups: Sequence[Sequence[int]], fits: Callable[[int], bool], top: Collection[int] = ()
    ) -> int | None:
        """The next number that fits, if any does. The numbers of one group are spread evenly through the pile.

        Those in `top` lie on top of the first pile.
        """
        if top and name not in self._left and not self._from_bottom:
            self._left[name] = sorted(self._shuffled(name, groups), key=top.__contains__)
        left = self._left.setdefault(name, [])
        for index in reversed(range(len(left))):
            if fits(left[index]):
                return left.pop(index)
        fresh = self._shuffled(name, groups)
        drawn = next(filter(fits, reversed(fresh)), None)
        if drawn is not None:
            waiting = {drawn, *left}
            left[:0] = [number for number in fresh if number not in waiting]
        return drawn

    def _shuffled(self, name: str, groups: Sequence[Sequence[int]]) -> list[int]:
        """Lay the groups round a circle, and stride round it by the golden ratio from anywhere.

        Every draw then has the table's true odds, and any run of draws is a fair sample of them.
        """
        self._shuffles[name] = self._shuffles.get(name, 0) + 1
        stream = self._stream.child(f"{name} {self._shuffles[name]}")
        circle = [number for group in stream.sample(groups, len(groups)) for number in group]
        if not (size := len(circle)):
            return []
        stride = next(step for step in count(round(size * GOLDEN)) if gcd(step, size) == 1)
        start = stream.randrange(size)
        pile = [circle[(start + step * stride) % size] for step in range(size)]
        return pile[::-1] if self._from_bottom else pile

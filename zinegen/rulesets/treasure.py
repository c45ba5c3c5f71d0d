"""What someone is worth, by the treasure classes of `classic`."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from zinegen.dice import Dice, Stream, parse_dice
from zinegen.tables import Library, Roller, Row
from zinegen.text import COINS, Money, Text

VALUABLES = {"gems": "gems", "jewelry": "jewelry", "magic": "magic-items"}
"""The columns that are not coin, and the table that describes each."""


@dataclass(frozen=True)
class Treasure:
    """The coins and valuables that someone has."""

    grade: str
    """Its class, from C1 to C8, or empty if it is pooled."""
    coins: tuple[Money, ...] = ()
    gems: tuple[Text, ...] = ()
    jewelry: tuple[Text, ...] = ()
    magic: tuple[Text, ...] = ()
    tags: frozenset[str] = frozenset()

    def count(self, coin: str) -> int:
        """Return how many it has of one kind of coin."""
        return sum(money.amount for money in self.coins if money.coin == coin)


@dataclass(frozen=True)
class _Cell:
    """One cell of the table: `2d6`, or `60% 1d2`."""

    percent: int
    dice: Dice

    @classmethod
    def read(cls, row: Row, column: str) -> "_Cell":
        percent, _, dice = row.plain(column, "0").rpartition("% ")
        return cls(int(percent or 100), parse_dice(dice))

    def roll(self, stream: Stream) -> int:
        return self.dice.roll(stream) if stream.chance(self.percent, 100) else 0


def roll_treasure(grade: str, roller: Roller, people: int = 1) -> Treasure:
    """Roll the treasure of so many people of one class, all together."""
    row = roller.library.row_named("classic-treasure", grade)
    cells = {column: _Cell.read(row, column) for column in (*COINS, *VALUABLES)}
    counts = {column: sum(cell.roll(roller.stream) for _ in range(people)) for column, cell in cells.items()}
    found = {column: [roller.roll(table) for _ in range(counts[column])] for column, table in VALUABLES.items()}

    def dearest_first(column: str) -> tuple[Text, ...]:
        return tuple(sorted((valuable.text for valuable in found[column]), key=worth, reverse=True))

    return Treasure(
        grade=grade,
        coins=tuple(Money(counts[coin], coin) for coin in COINS if counts[coin]),
        gems=dearest_first("gems"),
        jewelry=dearest_first("jewelry"),
        magic=dearest_first("magic"),
        tags=frozenset(tag for valuables in found.values() for valuable in valuables for tag in valuable.tags),
    )


def mean_coin(library: Library, grade: str) -> Fraction:
    """Return the exact mean worth of a class's coins, in gold."""
    cells = {coin: _Cell.read(library.row_named("classic-treasure", grade), coin) for coin in COINS}
    copper = sum((cell.dice.mean * cell.percent / 100 * COINS[coin] for coin, cell in cells.items()), Fraction())
    return copper / COINS["gp"]


def worth(valuable: Text) -> int:
    """Return a valuable's worth in copper: the last sum that its description names."""
    return next((span.copper for span in reversed(valuable.spans) if isinstance(span, Money)), 0)


def total_worth(valuables: Iterable[Text]) -> Money:
    """Return what some valuables are worth together, in whole gold pieces."""
    return Money(sum(map(worth, valuables)) // COINS["gp"])


def pooled(treasures: Iterable[Treasure]) -> Treasure:
    """Return several people's treasure in one heap."""
    heap = list(treasures)
    counts = {coin: sum(treasure.count(coin) for treasure in heap) for coin in COINS}
    return Treasure(
        grade="",
        coins=tuple(Money(amount, coin) for coin, amount in counts.items() if amount),
        gems=tuple(gem for treasure in heap for gem in treasure.gems),
        jewelry=tuple(piece for treasure in heap for piece in treasure.jewelry),
        magic=tuple(item for treasure in heap for item in treasure.magic),
    )

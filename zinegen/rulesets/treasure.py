"""What someone is worth, by the treasure classes of `classic`."""

import re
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
    grade: str
    coins: tuple[Money, ...] = ()
    gems: tuple[Text, ...] = ()
    jewelry: tuple[Text, ...] = ()
    magic: tuple[Text, ...] = ()
    tags: frozenset[str] = frozenset()

    def count(self, coin: str) -> int:
        return sum(money.amount for money in self.coins if money.coin == coin)


@dataclass(frozen=True)
class _Cell:
    """One cell of the table: `2d6`, or `60% 1d2`."""

    percent: int
    dice: Dice

    @classmethod
    def read(cls, row: Row, column: str) -> "_Cell":
        percent, dice = re.sub(r"^(?!\d+% )", "100% ", row.plain(column, "0")).split("% ", 1)
        return cls(int(percent), parse_dice(dice))

    def roll(self, stream: Stream) -> int:
        return self.dice.roll(stream) if stream.chance(self.percent, 100) else 0


def roll_treasure(grade: str, roller: Roller, people: int = 1) -> Treasure:
    row = roller.library.row_named("classic-treasure", grade)
    cells = {column: _Cell.read(row, column) for column in (*COINS, *VALUABLES)}
    counts = {column: sum(cell.roll(roller.stream) for _ in range(people)) for column, cell in cells.items()}
    found = [[roller.roll(table) for _ in range(counts[column])] for column, table in VALUABLES.items()]
    gems, jewelry, magic = (tuple(sorted((r.text for r in results), key=worth, reverse=True)) for results in found)
    coins = tuple(Money(counts[coin], coin) for coin in COINS if counts[coin])
    return Treasure(grade, coins, gems, jewelry, magic, frozenset().union(*(r.tags for rs in found for r in rs)))


def mean_coin(library: Library, grade: str) -> Fraction:
    """The exact mean worth of a class's coins, in gold."""
    cells = {coin: _Cell.read(library.row_named("classic-treasure", grade), coin) for coin in COINS}
    copper = sum((cell.dice.mean * cell.percent / 100 * COINS[coin] for coin, cell in cells.items()), Fraction())
    return copper / COINS["gp"]


def worth(valuable: Text) -> int:
    """In copper: the last sum that its description names."""
    return next((span.copper for span in reversed(valuable.spans) if isinstance(span, Money)), 0)


def total_worth(valuables: Iterable[Text]) -> Money:
    return Money(sum(map(worth, valuables)) // COINS["gp"])


def pooled(treasures: Iterable[Treasure]) -> Treasure:
    """Several people's treasure in one heap."""
    heap = list(treasures)
    counts = {coin: sum(treasure.count(coin) for treasure in heap) for coin in COINS}
    return Treasure(
        grade="",
        coins=tuple(Money(amount, coin) for coin, amount in counts.items() if amount),
        gems=tuple(gem for treasure in heap for gem in treasure.gems),
        jewelry=tuple(piece for treasure in heap for piece in treasure.jewelry),
        magic=tuple(item for treasure in heap for item in treasure.magic),
    )

"""Dividing a person's treasure between their pockets and their strongbox."""

from dataclasses import replace

from zinegen.rulesets.treasure import VALUABLES, Treasure, worth
from zinegen.text import COINS, Money, Text

COINS_IN_A_POUND = 10
NOTORIOUS = 5
"""A hoard worth more than this many times a job's pay is well known, and is hunted if it is taken."""


def split_treasure(treasure: Treasure, limit: Money) -> tuple[Treasure, Treasure]:
    """Return what its owner carries, which is worth no more than `limit`, and the rest, which they keep guarded.

    An owner who is over the limit carries the same share of each kind of coin, up to half of the limit, and then the
    cheapest valuables that fit.
    """
    if copper_in(treasure) <= limit.copper:
        return treasure, Treasure(treasure.grade)
    in_coin = sum(money.copper for money in treasure.coins)
    purse = min(in_coin, limit.copper // 2)
    shares = [(money, money.amount * purse // in_coin) for money in treasure.coins if money.amount]
    carried = replace(treasure, coins=tuple(Money(share, money.coin) for money, share in shares if share))
    left_over = tuple(Money(money.amount - share, money.coin) for money, share in shares if share < money.amount)
    room = limit.copper - sum(money.copper for money in carried.coins)
    worn: dict[str, tuple[Text, ...]] = dict.fromkeys(VALUABLES, ())
    stored = dict(worn)
    for kind in VALUABLES:
        for valuable in sorted(getattr(treasure, kind), key=worth):
            fits = worth(valuable) <= room
            room -= worth(valuable) if fits else 0
            heap = worn if fits else stored
            heap[kind] = (valuable, *heap[kind])
    return (
        replace(carried, gems=worn["gems"], jewelry=worn["jewelry"], magic=worn["magic"]),
        replace(treasure, coins=left_over, gems=stored["gems"], jewelry=stored["jewelry"], magic=stored["magic"]),
    )


def copper_in(treasure: Treasure) -> int:
    """Return the worth of a whole treasure, in copper."""
    valuables = (valuable for kind in VALUABLES for valuable in getattr(treasure, kind))
    return sum(money.copper for money in treasure.coins) + sum(map(worth, valuables))


def pounds_in(treasure: Treasure) -> int:
    """Return the weight of a treasure's coins."""
    return sum(treasure.count(coin) for coin in COINS) // COINS_IN_A_POUND

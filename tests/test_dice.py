from collections import Counter
from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from icepool import d

from zinegen.dice import Stream, parse_dice
from zinegen.errors import UsageError

AS_TYPED = {
    "d8": d(8),
    "2D6": 2 @ d(6),
    "1d6 + 1": d(6) + 1,
    "1D6–2": d(6) - 2,
    "1d6+1d4": d(6) + d(4),
    "3d6 × 10": (3 @ d(6)) * 10,
    "2d10x10": (2 @ d(10)) * 10,
    "2d6 × 1,000": (2 @ d(6)) * 1000,
    "(1d4+1)×5": (d(4) + 1) * 5,
    "1d6/2": d(3),
    "d%": d(100),
    "d66": d(6) * 10 + d(6),
    "d666": d(6) * 100 + d(6) * 10 + d(6),
    "4d6kh3": d(6).highest(4, 3),
    "2d20kl1": d(20).lowest(2, 1),
    "4d6dl1": d(6).highest(4, 3),
    "3d": 3 @ d(6),
    "1d-2": d(6) - 2,
}


def exact(die):
    return {total: Fraction(ways, die.denominator()) for total, ways in die.items()}


@pytest.mark.parametrize("written", AS_TYPED)
def test_odds_are_icepools(written):
    assert parse_dice(written).odds == exact(AS_TYPED[written])


@given(st.integers(1, 5), st.integers(1, 12), st.integers(1, 5), st.booleans(), st.integers(0, 9), st.integers(1, 9))
def test_odds_of_any_pool_are_icepools(count, sides, keep, highest, bonus, times):
    keep = min(keep, count)
    pool = d(sides).highest(count, keep) if highest else d(sides).lowest(count, keep)
    written = f"({count}d{sides}k{'h' if highest else 'l'}{keep} - {bonus}) x {times}"
    assert parse_dice(written).odds == exact((pool - bonus) * times)


@pytest.mark.parametrize("written", ["2d6", "4d6dl1", "2d20kl1", "d66", "1d6/2"])
def test_rolls_follow_the_odds(written):
    dice, stream, times = parse_dice(written), Stream("odds"), 20_000
    rolled = Counter(dice.roll(stream) for _ in range(times))
    assert rolled.keys() <= dice.odds.keys()
    assert all(abs(rolled[total] / times - chance) < 0.012 for total, chance in dice.odds.items())


@pytest.mark.parametrize("written", ["", "d", "2d0", "0d6", "2d6+", "(2d6", "2d6)", "1d6/0", "3d6kh4", "9999d6", "two"])
def test_a_wrong_formula_is_refused_with_examples(written):
    with pytest.raises(UsageError, match=r"(?s)cannot roll.*hint: write dice like"):
        parse_dice(written)


def test_odds_too_costly_to_work_out_are_refused():
    with pytest.raises(UsageError, match="too many outcomes"):
        parse_dice("1000d1000").odds  # noqa: B018


@given(st.text("0123456789dDkhl+-x×*/()%, ", max_size=14))
def test_any_formula_rolls_the_same_twice_or_is_refused(written):
    with suppress(UsageError):
        assert parse_dice(written).roll(Stream("a")) == parse_dice(written).roll(Stream("a"))


def test_a_stream_depends_on_its_name_alone():
    used = Stream("seed")
    used.random()
    assert used.child("pubs").random() == Stream("seed").child("pubs").random() != used.child("shops").random()

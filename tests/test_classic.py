from fractions import Fraction
from statistics import mean

import pytest
from reading import city_and_roller

from zinegen.systems.classic import Calling, meet
from zinegen.systems.stats import person_stats
from zinegen.systems.treasure import mean_coin, roll_treasure, worth

MEAN_COIN = {
    "C1": "3/40",
    "C2": "77/100",
    "C3": "369/100",
    "C4": "83/4",
    "C5": "421/10",
    "C6": "161/2",
    "C7": "1823/4",
    "C8": "12217/4",
}


@pytest.mark.parametrize(
    ("rolls", "calling", "level", "hit_dice", "situation"),
    [
        ([16, 52, 93, 24, 68], "ruffian", 2, "2d4", 68),
        ([28, 68, 88], "magic-user", 7, "7d4", 88),
        ([10, 93, 97, 27, 8], "tradesman", 2, "2d3", 8),
    ],
)
def test_the_worked_examples_replay(library, rolls, calling, level, hit_dice, situation):
    left = iter(rolls)
    met = meet(library, lambda _: next(left))
    assert (met.calling.name, met.level, met.situation, list(left)) == (calling, level, situation, [])
    assert person_stats(met.calling, met.level, city_and_roller()[1]).hit_dice == hit_dice


def test_the_lost_tables_agree_with_what_the_article_says_of_them(library):
    who, levels = library.table("classic-who"), library.table("classic-level")
    caps = {name: Calling.named(library, name).cap for name in who.by_name}
    names = [row.plain("name") for row in who.by_face.values()]
    by_face = [levels.row_for(face).number("text") for face in range(100)]
    assert len(who.rows) >= 40
    assert by_face == sorted(by_face)
    assert names.count("beggar") > names.count("tradesman")
    assert caps["ruffian"] == 3
    assert Calling.named(library, "streetwalker").hit_die == 3
    for name, level in {"beggar": 7, "tradesman": 4, "merchant": 10, "noble": 12, "streetwalker": 4}.items():
        assert level <= caps[name]
        assert level in by_face


@pytest.mark.parametrize("grade", MEAN_COIN)
def test_treasure_has_its_exact_mean_and_rolls_near_it(library, grade):
    roller = city_and_roller()[1].on(grade)
    rolled = mean(sum(coin.copper for coin in roll_treasure(grade, roller).coins) for _ in range(600)) / 100
    assert mean_coin(library, grade) == Fraction(MEAN_COIN[grade])
    assert rolled == pytest.approx(float(Fraction(MEAN_COIN[grade])), rel=0.08)


def test_valuables_come_in_the_tables_numbers_each_with_a_worth():
    roller = city_and_roller()[1].on("valuables")
    hoards = [roll_treasure("C7", roller) for _ in range(400)]
    assert mean(len(hoard.gems) for hoard in hoards) == pytest.approx(7, abs=0.4)
    assert mean(len(hoard.jewelry) for hoard in hoards) == pytest.approx(3.5, abs=0.3)
    assert mean(len(hoard.magic) for hoard in hoards) == pytest.approx(0.2, abs=0.06)
    assert all(worth(each) for hoard in hoards for each in (*hoard.gems, *hoard.jewelry, *hoard.magic))


def test_level_0_has_a_d4_and_casters_have_spells(library):
    roller = city_and_roller()[1].on("stats")
    assert {hp for _ in range(40) for hp in person_stats(Calling.named(library, "fighter"), 0, roller, 4).hp} == {
        1,
        2,
        3,
        4,
    }
    spells = person_stats(Calling.named(library, "magic-user"), 7, roller).spells
    assert [spell.level for spell in spells] == [2, 3, 4]
    assert all(spell.effect for spell in spells)

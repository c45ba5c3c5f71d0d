from collections import Counter
from fractions import Fraction
from itertools import islice
from statistics import mean

import pytest
from reading import city_and_roller

from zinegen.dice import Stream
from zinegen.rulesets.callings import Calling, percentiles, roll_level
from zinegen.rulesets.foes import person_stats
from zinegen.rulesets.treasure import mean_coin, roll_treasure, worth
from zinegen.systems.classic.rules import checks, expected, hours, meet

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


@pytest.mark.parametrize(
    ("name", "span", "encounter", "watch"),
    [("day", (6, 18), 32, 16), ("evening", (18, 24), 35, 15), ("night", (0, 6), 39, 21)],
)
def test_each_time_of_day_has_its_hours_and_its_odds(library, name, span, encounter, watch):
    time = next(time for time in hours(library) if time.name == name)
    made = list(islice(checks(library, time, Stream(name)), 2000))
    by_roll = ["encounter"] * encounter + ["watch"] * watch + ["nothing"] * (100 - encounter - watch)
    assert {check.roll: check.result for check in made} == dict(enumerate(by_roll))
    minutes = sorted({check.minute for check in made})
    assert minutes == list(range(span[0] * 60, span[1] * 60, {"day": 60, "evening": 30, "night": 20}[name]))
    assert expected(library, time, "encounter") == Fraction(encounter, 100) * len(minutes)


def test_a_level_over_the_cap_is_rolled_again_and_not_cut_down(library):
    roll, table = percentiles(Stream("levels")), library.table("classic-level")
    levels = Counter(roll_level(library, 3, roll) for _ in range(3000))
    chances = {level: table.chance_of(str(level)) for level in (1, 2, 3)}
    assert levels == pytest.approx({n: float(3000 * c / sum(chances.values())) for n, c in chances.items()}, abs=90)


def test_the_situations_that_the_article_names_are_where_it_puts_them(library):
    table = library.table("classic-situations")
    names = [table.row_for(face).plain("name") for face in (0, 8, 68, 88)]
    assert names == ["The GM’s choice", "A pocket picked", "A plot overheard", "A mugging"]
    assert table.by_name.keys() >= {"A chase", "A fight", "An ambush discovered"}
    assert len(table.rows) >= 30


def test_the_watch_is_3d6_strong_with_even_odds_of_a_shakedown():
    roller = city_and_roller()[1].on("patrols").fresh()
    patrols = [roller.roll("classic-patrols") for _ in range(600)]
    assert mean(str(patrol["name"]) == "A shakedown" for patrol in patrols) == pytest.approx(0.5, abs=0.07)
    assert mean(int(patrol["men"]) for patrol in patrols) == pytest.approx(10.5, abs=0.4)


def test_hit_points_are_one_hit_die_a_level(library):
    roller, tradesman = city_and_roller()[1].on("hit points"), Calling.named(library, "tradesman")
    assert {hp for _ in range(200) for hp in person_stats(tradesman, 4, roller, 4).hp} == set(range(4, 13))


def test_every_cell_of_the_treasure_table_is_as_reconstructed(library):
    columns = ("cp", "sp", "ep", "gp", "pp", "gems", "jewelry", "magic")
    assert [
        ",".join(row.plain(column, "") for column in columns) for row in library.table("classic-treasure").rows
    ] == [
        "1d4,50% 1,,,,,,",
        "2d6,1d4,60% 1d2,,,,,",
        "4d6,3d6,1d6,50% 1d2,,,,",
        ",5d6,2d6,1d10,1d3,,,",
        ",6d6,4d6,3d6,1d8,1d3,,",
        ",,6d6,5d6,3d6,1d3,,10% 1",
        ",,1d600,1d400,6d6,2d6,1d6,20% 1",
        ",,3d600,2d600,1d800,3d6,2d6,40% 1",
    ]

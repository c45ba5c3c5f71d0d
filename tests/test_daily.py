from fractions import Fraction
from itertools import islice
from statistics import mean

import pytest
from reading import city_and_roller

import zinegen
from zinegen.dice import Stream
from zinegen.prep.encounters import Deal, deal
from zinegen.prep.system import Game
from zinegen.systems.daily import SYSTEM
from zinegen.systems.daily import rules as daily
from zinegen.systems.daily.play import roll_play
from zinegen.systems.daily.rules import Check
from zinegen.systems.registry import rules_for

AT_MOST = {3: "1/216", 6: "5/54", 9: "3/8", 12: "20/27", 15: "103/108"}
TIMES = 5000


def near(score):
    """The share of rolls at or under a score, within three and a half standard errors."""
    chance = float(Fraction(AT_MOST[score])) if score else 0
    return pytest.approx(chance, abs=3.5 * (chance * (1 - chance) / TIMES) ** 0.5)


@pytest.fixture
def stream():
    return Stream("daily")


@pytest.mark.parametrize("score", AT_MOST)
def test_3d6_has_its_exact_odds_and_rolls_near_them(stream, score):
    assert daily.chance_of(score) == Fraction(AT_MOST[score])
    assert mean(daily.check(score, stream).margin >= 0 for _ in range(TIMES)) == near(score)


def test_3_and_4_always_succeed_and_17_and_18_always_fail():
    rolls = range(3, 19)
    assert [roll for roll in rolls if Check(roll, 10).critical] == [3, 4, 17, 18]
    assert [max(roll for roll in rolls if Check(roll, score).passed) for score in (1, 10, 20)] == [4, 10, 16]


def test_an_encounter_comes_on_9_or_less(stream):
    assert mean(daily.encounter_check(stream).passed for _ in range(TIMES)) == near(9)


def test_living_costs_what_it_should_by_status_and_compulsion(library):
    statuses, compulsions = (library.table(f"daily-{name}").by_name for name in ("statuses", "compulsions"))
    assert [row.number("day") for row in statuses.values()] == [100, 20, 10, 4]
    assert [statuses[name].number("week") for name in ("decent", "poor", "destitute")] == [150, 75, 30]
    assert {name: row.number("day") for name, row in compulsions.items()} == {"6": 16, "9": 12, "12": 8, "15": 4}


def test_an_animals_feed_doubles_with_each_size(library):
    assert [daily.feed(library, size) for size in range(-2, 3)] == [2.5, 5, 10, 20, 40]


def test_20_dollars_are_a_gold_piece(library):
    assert [str(daily.in_coin(library, dollars)) for dollars in (20, 4, 1, 1000)] == ["1 gp", "2 sp", "5 cp", "50 gp"]


@pytest.mark.parametrize(("name", "rob", "bite"), [("inn", 3, 0), ("tavern", 6, 0), ("dive", 9, 3), ("street", 12, 6)])
def test_each_lodging_has_its_odds_of_a_cutpurse_and_of_bedbugs(library, stream, name, rob, bite):
    nights = [daily.lodge(library.row_named("daily-lodgings", name), stream) for _ in range(TIMES)]
    assert mean(bool(night.cutpurse) for night in nights) == near(rob)
    assert mean(night.bitten for night in nights) == near(bite)
    assert {night.cutpurse.score for night in nights if night.cutpurse} == {17}


@pytest.mark.parametrize(("name", "rob", "disease"), [("decent", 0, 0), ("poor", 12, 6), ("destitute", 15, 9)])
def test_each_layoff_has_its_odds_of_robbery_and_of_disease(library, stream, name, rob, disease):
    layoffs = [daily.lay_off(library.row_named("daily-layoffs", name), stream) for _ in range(TIMES)]
    assert mean(layoff.robbed for layoff in layoffs) == near(rob)
    assert mean(bool(layoff.health_lost) for layoff in layoffs) == near(disease)
    assert {layoff.health_lost for layoff in layoffs} == set(range(7 if disease else 1))


def test_six_unresisted_cycles_of_fever_cost_3_on_average_and_no_die_goes_below_0(stream):
    fevers = [daily.roll_fever(stream) for _ in range(TIMES)]
    assert {fever.delay for fever in fevers} == {0, 1, 2, 3, 4}
    assert {len(fever.cycles) for fever in fevers} == {6}
    assert {lost for fever in fevers for lost in fever.cycles} == {0, 1, 2}
    assert mean(sum(fever.cycles) for fever in fevers) == pytest.approx(3, abs=0.1)


def test_hunger_costs_1_fatigue_or_half_a_d6_rounded_up(stream):
    assert [{daily.hunger(status, stream) for _ in range(100)} for status in (-1, -2)] == [{1}, {1, 2, 3}]


@pytest.mark.parametrize(("work", "wages"), [("skilled", [60, 30, 0, 0]), ("unskilled", [30, 15, 0, 0])])
def test_work_pays_on_a_success_and_double_on_a_critical_one(library, work, wages):
    assert [daily.wage(library.row_named("daily-wages", work), Check(roll, 12)) for roll in (4, 12, 13, 17)] == wages


def test_only_a_laborer_is_hurt_by_a_critical_failure():
    for work, hurt in (("skilled", False), ("unskilled", True)):
        lines = zinegen.roll(f"daily-work-{work}", seed="a", count=300)
        assert {"damage" in line for line in lines if "critical failure" in line} == {hurt}


def test_a_week_gives_each_encounter_once_and_at_an_hour_that_suits_it(library):
    (city, roller), table, limited = city_and_roller(), library.table("daily-encounters"), 0
    for week in range(8):
        own = roller.dealing(f"week {week}")
        met = {encounter.key: encounter for encounter in islice(deal(city, own, Deal(SYSTEM)), 12)}
        days = roll_play(Game(city, own, rules_for("city", "daily")), list(met.values()), []).days
        for day in days:
            for hour, (check, key) in zip(("day", "day", "evening", "night"), day.checks, strict=True):
                if key:
                    when = table.row_for(met.pop(key).roll).when
                    assert check.roll <= 9
                    assert when.suits(frozenset({hour}))
                    limited += bool(when.clauses)
    assert limited >= 8


def test_every_check_that_passes_has_an_encounter_when_the_packets_run_out():
    city, roller = city_and_roller()
    days = roll_play(Game(city, roller.dealing("bare week"), rules_for("city", "daily")), [], []).days
    titles = [str(scene.title) for day in days for _, scene in day.besides]
    assert len(set(titles)) == sum(check.passed for day in days for check, _ in day.checks) > 0


def test_sums_are_counted_out_in_two_kinds_of_coin_at_most(library):
    sums = [" ".join(map(str, daily.in_change(library, dollars))) for dollars in (75, 150, 15, 20, 1)]
    assert sums == ["3 gp 8 sp", "7 gp 5 sp", "7 sp 5 cp", "1 gp", "5 cp"]

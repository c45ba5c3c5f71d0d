import re
from collections import Counter
from fractions import Fraction
from statistics import mean

import pytest
from reading import city_and_roller

from zinegen.city.furnishing import unique_buildings
from zinegen.dice import Stream, parse_dice
from zinegen.prep.system import Game
from zinegen.systems.improv import rules as improv
from zinegen.systems.improv.play import ask, roll_play
from zinegen.systems.registry import rules_for

ANCESTRIES = r"\((?:a dwarf|an elf|a half-orc|devil-blooded|a half-elf)\)"


@pytest.fixture
def roller():
    return city_and_roller()[1].on("improv").fresh()


def test_23_unique_buildings_of_15_kinds_are_each_placed_by_a_d10(library):
    cities = [unique_buildings(library, 10, Stream(str(seed))) for seed in range(100)]
    assert [len(wards) for wards in cities[0].values()] == [1, 2, 1, 1, 3, 1, 1, 1, 2, 1, 2, 1, 1, 1, 4]
    placed = Counter(ward for city in cities for wards in city.values() for ward in wards)
    assert placed == pytest.approx(dict.fromkeys(range(1, 11), 230), abs=50)


def test_a_citys_unique_buildings_stay_where_they_were_found(roller):
    city = city_and_roller()[0]
    first, again = (roll_play(Game(city, roller.on(day), rules_for("city", "improv")), [], []).unique for day in "ab")
    assert first == again
    assert sum(map(len, first.values())) == 23


def test_asking_succeeds_at_or_under_charisma_and_is_at_worst_a_failure_by_6():
    assert [improv.failed_by(roll, 9) for roll in (1, 9, 10, 14, 15, 20)] == [0, 0, 1, 5, 6, 6]
    assert list(improv.asking_odds(10).values()) == [Fraction(twentieths, 20) for twentieths in (10, 1, 1, 1, 1, 1, 5)]
    assert (improv.asking_odds(14)[6], improv.asking_odds(15)[6]) == (Fraction(1, 20), 0)


@pytest.mark.parametrize(("margin", "foes"), [(1, {0}), (2, {1}), (3, {2, 3, 4, 5}), (4, {0}), (5, {0}), (6, {1})])
def test_each_failure_brings_its_own_number_of_foes(roller, margin, foes):
    assert {sum(group.count for group in ask(roller.on(str(n)), margin).outcome.foes) for n in range(30)} == foes


def test_a_street_is_a_numeral_from_0_to_9():
    stream = Stream("streets")
    assert {improv.street_numeral(stream) for _ in range(200)} == set(range(10))


def test_a_building_is_a_private_house_23_times_in_100_and_a_tavern_4(library, roller):
    table, kinds = library.table("improv-buildings"), Counter(str(roller.roll("improv-buildings")) for _ in range(3000))
    assert (table.chance_of("private house"), table.chance_of("tavern")) == (Fraction(23, 100), Fraction(4, 100))
    assert kinds["private house"] / 3000 == pytest.approx(0.23, abs=0.025)
    assert kinds["tavern"] / 3000 == pytest.approx(0.04, abs=0.012)


@pytest.mark.parametrize(("dice", "heights", "usual"), [("2d6", range(2, 13), 7), ("d4", range(1, 5), 2.5)])
def test_a_building_has_a_d6_of_rooms_and_the_chosen_dice_of_floors(roller, dice, heights, usual):
    buildings = [improv.roll_building(roller, parse_dice(dice)) for _ in range(300)]
    assert {len(building.rooms) for building in buildings} == set(range(1, 7))
    assert {building.floors for building in buildings} == set(heights)
    assert mean(building.floors for building in buildings) == pytest.approx(usual, abs=0.4)


def test_the_passers_by_that_roll_again_are_the_right_ones(library):
    rows = library.table("improv-passers-by").by_face
    again = {face: times for face, row in rows.items() if (times := row.plain().count("$improv-passers-by"))}
    assert again == dict.fromkeys((61, 62, 63, 64, 65, 85, 86, 99), 1) | {92: 2}
    assert [face for face, row in rows.items() if "$improv-encounters" in row.plain()] == [66]


@pytest.mark.parametrize(("face", "mark"), [(61, ANCESTRIES), (85, "too close"), (86, "one leg"), (99, "shapeshifter")])
def test_a_passer_by_has_one_ancestry_and_each_modifier_once(roller, face, mark):
    assert {len(re.findall(mark, str(roller.roll("improv-passers-by", face=face)))) for _ in range(300)} == {1}


@pytest.mark.parametrize("face", [14, 16])
def test_a_pursuer_is_never_14_16_19_or_20(roller, face):
    pursuers = {roller.roll("improv-encounters", face=face)["chaser"].throws[0].face for _ in range(150)}
    assert set(range(1, 21)) - pursuers == {14, 16, 19, 20} | ({10} if face == 14 else set())  # 14 is a child


@pytest.mark.parametrize("face", [3, 5, 6, 7, 13, 15, 17, 20])
def test_every_blank_is_filled_from_a_table(roller, face):
    for _ in range(20):
        met = roller.roll("improv-encounters", face=face)
        told = " ".join(map(str, [met, *met.get("notes").fields.values()])).lower()
        for blank in ("offer", "terms") if face == 7 else ("blank",):
            assert met[blank].throws[0].table.startswith("improv-blank-")
            assert str(met[blank]).lower() in told


def test_the_replacements_start_with_the_players_and_the_chase(library):
    assert list(library.table("improv-replacements").by_name)[:2] == ["Traveling players", "A chase"]

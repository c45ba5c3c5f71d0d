"""Job sites: their rows, their rolling, their hoards and their pages."""

from dataclasses import replace
from functools import cache, partial

import pytest
from zinegen.documents.desk import Desk
from zinegen.documents.look import Look
from zinegen.systems.hoards import copper_in, split_treasure
from zinegen.systems.treasure import roll_treasure

from zinegen.city.addresses import addressed, survey_city
from zinegen.city.ground import Charter, city_roller, roll_ground
from zinegen.city.job_checks import site_faults
from zinegen.city.job_sites import Area, Exit, JobSite, Way
from zinegen.city.jobs import SITUATION_FIELDS, lay_out_site, roll_job_site
from zinegen.city.recall import recall_names
from zinegen.city.situations import Lot, cast, tell
from zinegen.documents.jobs import LEAST_PLAN, Grounds, jobs_document
from zinegen.manuscript import TRIMS
from zinegen.press.typeset import set_leaves
from zinegen.storage import codec
from zinegen.tables import Library
from zinegen.tables.numbering import die_for, number_rows
from zinegen.tables.remarks import Remarks
from zinegen.text import COINS, Money, Text

LIBRARY = Library.load()
CHARTER = Charter("jobs", water="river")
EXAMPLES = ("Blood Money", "The Gentle Hangman", "What the Starlings Say")


@cache
def ground():
    return roll_ground(CHARTER, LIBRARY)


def city_with(name):
    """Return a city whose one situation has this name, and its roller."""
    rows = number_rows([(LIBRARY.row_named("situations", name), 1)])
    library = Library([replace(LIBRARY.table("situations"), rows=rows, die=die_for(rows), extends=False)], Remarks())
    city = ground()
    roller = city_roller(CHARTER, library, city).dealing(name)
    lot = Lot("P1", "M1", "N3", "N4", *roller.stream.sample(city.wards, 2), "S1", ("N1", "N2"))
    casting = cast(city, roller, lot, [])
    city = city.updated(casting.pub, casting.shop, *casting.people.values())
    city, rumors = tell(city, roller, casting, casting.row)
    city = city.updated(*(replace(rumor, key=f"R{number}") for number, rumor in enumerate(rumors, 1)))
    return addressed(city), roller


def job_named(name):
    city, roller = city_with(name)
    return city, roll_job_site(city, roller, city.situations[0], "J1")


def document_of(name, theme="almanac"):
    city, site = job_named(name)
    grounds = Grounds(partial(survey_city, city), partial(lay_out_site, city, LIBRARY))
    return jobs_document(Desk(Look(theme), LIBRARY), city, [site], grounds, TRIMS["a5"])


@pytest.mark.parametrize("name", LIBRARY.table("jobs").by_name)
def test_every_job_has_a_sound_site_with_a_way_in_by_talking(name):
    city, site = job_named(name)
    assert list(site_faults(site)) == []
    assert site.is_route or len(lay_out_site(city, LIBRARY, site).rooms) == len(site.areas)
    assert 4 <= len(site.areas) <= 9
    assert len(site.ways) == len(site.trouble) == 3
    assert any(way.talking for way in site.ways)


@pytest.mark.slow
def test_every_name_that_a_situation_rolls_is_read_back_from_its_stored_text():
    for name, row in LIBRARY.table("situations").by_name.items():
        if names := row.fields.keys() - SITUATION_FIELDS:
            city, _ = city_with(name)
            recalled = recall_names(city, city.situations[0], row, names)
            assert recalled.keys() == names, name
            for word, result in recalled.items():
                assert city.entries[result.text.keys[0]].sort in row.plain(word), name


def test_a_job_names_the_faction_that_its_situation_names_even_if_another_would_be_rolled():
    city, roller = city_with("What the Starlings Say")
    situation = city.situations[0]
    guild = next(key for key in situation.truth.keys if key.startswith("F"))
    other = next(faction.key for faction in city.factions if faction.sort != "guild")
    situation = replace(situation, truth=Text.parse(str(situation.truth).replace(guild, other)))
    site = roll_job_site(city.updated(situation), roller, situation, "J1")
    assert other in site.success.keys


def test_a_name_whose_every_line_was_rewritten_is_rolled_again():
    city, roller = city_with("What the Starlings Say")
    situation = replace(city.situations[0], truth=Text.of("My own words."))
    site = roll_job_site(replace(city, rumors=()).updated(situation), roller, situation, "J1")
    assert [city.entries[key].sort for key in site.success.keys if key.startswith("F")] == ["guild"]


def test_a_situation_that_is_renamed_or_has_lost_a_role_gets_no_site():
    city, roller = city_with("Blood Money")
    situation = city.situations[0]
    assert roll_job_site(city, roller, replace(situation, name="My Own"), "J1") is None
    assert roll_job_site(city, roller, replace(situation, cast=situation.cast[1:]), "J1") is None


def test_a_home_is_in_its_owners_ward_and_a_site_outside_is_by_a_gate():
    city, house = job_named("Blood Money")
    assert house.ward == city.entries[city.situations[0].people[0]].ward
    city, quarry = job_named("The Gentle Hangman")
    assert quarry.outside
    assert city.entries[quarry.ward].number - 1 in {gate.plot for gate in city.plan.gates}


def test_an_exit_leads_both_ways_and_a_route_joins_its_stops():
    _, house = job_named("Blood Money")
    assert (house.exits_of(1), house.exits_of(5)) == ((2, 3, 4), (4,))
    _, road = job_named("What the Starlings Say")
    assert (road.exits_of(3), road.entrances) == ((2, 4, 5), {1, 4})


def test_a_number_that_leads_nowhere_and_an_area_that_is_cut_off_are_faults():
    name = Text.of("Room")
    areas = (Area(name=name, seen=Text.of("See [7]."), exits=(Exit(2),)), Area(name=name), Area(name=name))
    site = JobSite(key="J1", name="", ways=(Way(name=name),), areas=areas)
    assert list(site_faults(site)) == ["[7] is not on the plan", "area 3 cannot be reached from any way in"]


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_site_is_the_same_after_it_is_stored(name):
    _, site = job_named(name)
    assert codec.load(codec.dump(site), JobSite) == site


def test_players_learn_only_a_sites_name_and_where_it_is():
    _, site = job_named("Blood Money")
    assert site.for_players() == JobSite(key="J1", name=site.name, ward=site.ward, address=site.address)


@pytest.mark.parametrize("grade", ["C1", "C4", "C5", "C6", "C7", "C8"])
def test_nobody_carries_more_than_the_pay_and_no_treasure_is_lost(grade):
    roller, pay = city_roller(CHARTER, LIBRARY, ground()), Money(60)
    for number in range(20):
        whole = roll_treasure(grade, roller.on(str(number)))
        carried, guarded = split_treasure(whole, pay)
        assert copper_in(carried) <= pay.copper
        assert all(carried.count(coin) + guarded.count(coin) == whole.count(coin) for coin in COINS)
        for kind in ("gems", "jewelry", "magic"):
            parts = getattr(carried, kind) + getattr(guarded, kind)
            assert sorted(map(str, parts)) == sorted(map(str, getattr(whole, kind)))


def test_a_great_hoard_prints_with_its_weight_and_who_comes_after_it():
    city, site = job_named("What the Starlings Say")
    owner = city.entries[site.hoard_owner]
    city = city.updated(replace(owner, treasure=replace(owner.treasure, coins=(Money(5000),), gems=())))
    page = Desk(Look(), LIBRARY).holding(city, [site]).entry(site).striptags()
    kept = 5000 - city.situations[0].pay.amount // 2
    assert f"{kept:,} gp" in page
    assert f"weighs {kept // 10}" in page
    assert "hunters" in page


def test_markdown_has_the_areas_with_bold_references_and_the_figures():
    markdown = document_of("Blood Money").markdown()
    assert "**2** **Guardroom.**" in markdown
    assert "rings a bell in **2**" in markdown
    assert "| **Mastiff** | 2 |" in markdown


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["almanac", "photocopy", "plain"])
@pytest.mark.parametrize("name", EXAMPLES)
def test_a_job_fills_one_page_and_leaves_room_for_its_plan(name, theme):
    manuscript = document_of(name, theme).manuscript(18)
    (leaf,), complaints = set_leaves(manuscript.setting, manuscript.leaves)
    (page,) = leaf.pages
    assert not complaints and not leaf.faults
    assert page.anchors["map-J1"][3] - page.anchors["map-J1"][1] >= LEAST_PLAN - 1
    assert page.anchors["J1"][3] > page.size.height - manuscript.setting.margins.foot - 4

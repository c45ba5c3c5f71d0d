import json
import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from reading import pages, text
from vault import append, edit, markdown, note

import zinegen
from zinegen.city.furnishing import furnish
from zinegen.city.ground import CitySpec, city_roller
from zinegen.city.growth import roll_city
from zinegen.city.law import roll_law
from zinegen.options import SYSTEMS
from zinegen.text import Money, Text

FROZEN = Path(__file__).parent / "campaigns" / "format-1"
SPEC = CitySpec("eel-lantern")


@pytest.fixture(scope="module")
def city(library):
    bare = roll_city(SPEC, library)
    return furnish(bare, city_roller(SPEC, library, bare))


@pytest.fixture
def old_town(z, tmp_path):
    os.chdir(shutil.copytree(FROZEN, tmp_path / "old"))


def laws(city, library, times):
    roller = city_roller(SPEC, library, city)
    return [roll_law(city, roller.dealing(str(number))) for number in range(times)]


def law_text(z, *command):
    """The page's words, or nothing if the document lacks it."""
    whole = json.loads(z(*command, "--format", "json", "-o", "-").out)
    return "".join(law["text"] for law in whole.get("law", ()))


def test_a_bribe_is_less_than_the_fine_and_each_obstacle_is_in_one_of_the_citys_streets(city, library):
    streets = {street for ward in city.wards for street in ward.streets}
    for law in laws(city, library, 60):
        assert all(crime.bribe.copper < crime.fine.copper for crime in law.crimes if crime.bribe)
        assert len(set(law.oddities)) == 2
        assert len(law.chase) == 6
        assert {str(obstacle).split("**")[1].rstrip(".") for obstacle in law.chase} <= streets


def test_the_jail_is_the_prison_of_the_book(city, library):
    (prison,) = (landmark for landmark in city.landmarks if landmark.label == "prison")
    assert laws(city, library, 1)[0].jail.keys == (prison.key, prison.ward)


def test_a_fine_that_the_weapons_law_or_a_custom_sets_is_kept(city, library):
    weapons = Text.parse("No law, only a tariff. A cut is 5 gp, a limb 50, a life 300.")
    custom = Text.parse("Spells cast in the street must be announced beforehand.")
    city = city.updated(replace(city.overview, weapons=weapons, customs=(custom,)))
    for law in laws(city, library, 20):
        fines = {crime.name: crime.fine for crime in law.crimes}
        assert (fines["Killing"], fines["Surprise spell"]) == (Money(300), Money(10))


def test_every_precedent_names_something_that_a_city_can_have(library):
    tables = ("arrival-toll", "arrival-weapons", "city-rulers", "city-customs")
    lore = " ".join(row.plain() for table in tables for row in library.table(table).rows)
    for row in library.table("law-precedents").rows:
        if court := row.plain("court", ""):
            assert court in library.table("unique-law-court").by_name
        else:
            assert row.plain("quotes") in lore


def test_a_seed_and_its_campaign_have_one_law(town, z):
    stored = law_text(z, "packet")
    os.chdir(town.parent)
    assert "Magistrate" in stored
    assert stored == law_text(z, "packet", "--seed", "eel-lantern")


@pytest.mark.parametrize(
    ("system", "words"), [("watches", "3d6 guards come in 1d6 rounds"), ("classic", "always 3d6"), ("daily", "13+")]
)
def test_the_page_follows_the_system(z, system, words):
    assert words in law_text(z, "packet", "--seed", "eel-lantern", "--system", system)


@pytest.mark.slow
def test_an_older_campaign_prints_the_page_that_next_then_stores(old_town, z):
    before = law_text(z, "packet")
    assert "Magistrate" in before
    assert not list(Path().glob("*Trouble*"))
    z("next")
    assert note("T1").exists()
    assert law_text(z, "packet") == before


def test_a_deleted_page_does_not_come_back(town, z):
    note("T1").unlink()
    z("next")
    assert not law_text(z, "packet")


@pytest.mark.slow
def test_the_gms_edits_and_notes_are_printed_and_outlive_a_reroll_of_the_jailer(town, z):
    edit(note("T1"), r"name: Brawling", "name: Scrapping")
    append(note("T1"), "The watch wears green.")
    before = law_text(z, "packet")
    z("reroll", "T1", "--field", "jailer")
    after = law_text(z, "packet")
    assert after != before
    assert after.partition("Jailer")[0] == before.partition("Jailer")[0]
    for document in ("packet", "supplement"):
        words = markdown(document)
        assert "Scrapping" in words
        assert words.count("The watch wears green.") == 1


@pytest.mark.slow
@pytest.mark.parametrize("system", SYSTEMS)
def test_a_packet_has_the_page_within_twenty(system):
    packet = zinegen.make("packet", seed="eel-lantern", system=system, layout="pages", strict=True)
    printed = list(map(text, pages(packet.data)))
    assert len(printed) <= 20
    assert sum("Trouble with the Law" in page for page in printed) == 1

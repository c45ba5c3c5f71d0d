"""`zinegen plan`: which place it finds, what it writes, and that a campaign's plans stay as they are."""

import io
import json
from base64 import b64decode
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image
from reading import pages, text

import zinegen
from zinegen.app.build import prepare
from zinegen.art.plans.sheet import floor_frame
from zinegen.art.plans.tiles import floor_tiles
from zinegen.city.floor_plans import has_plan, lay_out_place, plan_owner
from zinegen.city.ground import CitySpec
from zinegen.errors import UsageError
from zinegen.maps.floorplans import rooms_named
from zinegen.options import read_options
from zinegen.prep.source import Seed
from zinegen.systems.registry import rules_for
from zinegen.tables import Library

SEED = "eel-lantern"
TWO_FLOORS = "taproom, kitchen, loft +1"

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def city():
    return Seed(CitySpec(seed=SEED), Library(), rules_for("city")).whole()


def drawn(place, **options):
    return zinegen.make("plan", place=place, format="svg", **options).files


def test_a_plan_keys_each_room_of_its_place(city):
    pub = next(pub for pub in city.pubs if plan_owner(city, pub) is pub)
    built = zinegen.make("plan", place=pub.key, seed=SEED, strict=True)
    assert built.pages == 1
    for number, room in enumerate(pub.rooms, 1):
        assert f"{number} {room}".lower() in " ".join(text(pages(built.data)[0]).lower().split())


def test_a_place_is_found_by_its_key_or_its_name(city):
    pictures = [list(drawn(asked, seed=SEED).values()) for asked in ("L2", "l02", city.entries["L2"].name.upper())]
    assert pictures[0] == pictures[1] == pictures[2]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "a plan needs a place"),
        ({"place": "N1"}, "is a person, which has no floor plan"),
        ({"place": "the Zqx"}, "has no place called"),
        ({"place": "P1", "tiles": True, "format": "png"}, "--tiles is for paper"),
    ],
)
def test_what_has_no_plan_is_refused_with_the_reason(options, message):
    with pytest.raises(UsageError, match=message):
        zinegen.make("plan", seed=SEED, **options)


def test_a_place_with_no_rooms_takes_the_usual_ones(city, library):
    for place in (*city.shops[:6], *(place for place in city.landmarks if place.label == "law court")):
        assert len(lay_out_place(city, library, place).rooms) >= 4


def test_every_usual_room_is_of_a_known_kind(library):
    names = {name for row in library.table("usual-rooms").rows for name in row.plain("rooms").split(",")}
    assert [room.name for room in rooms_named(sorted(names), library) if room.kind == "room"] == []


def test_a_place_with_a_job_inside_it_has_the_plan_of_that_job(city):
    site = next(site for site in city.jobs if site.inside and has_plan(site))
    assert plan_owner(city, city.entries[site.inside]) is site


def test_a_players_plan_of_a_job_has_no_name_key_or_seed(city):
    site = next(site for site in city.jobs if has_plan(site))
    built = zinegen.make("plan", place=site.key, seed=SEED, players=True, strict=True)
    printed = text(pages(built.data)[0]).lower() + built.filename
    assert "a floor plan" in printed
    assert SEED not in printed
    assert site.name.lower() not in printed
    assert not any(f"{number} {area.name}".lower() in printed for number, area in enumerate(site.areas, 1))


def test_a_hidden_place_has_no_handout(city):
    hidden = next(place for place in city.landmarks if place.hidden)
    with pytest.raises(UsageError, match="hidden from the players"):
        zinegen.make("plan", place=hidden.key, seed=SEED, players=True)


def test_tiles_cover_every_square_of_every_room_once(city, library):
    plan = lay_out_place(city, library, city.entries["U1"])
    for level in plan.levels:
        left, top, _, _ = floor_frame(plan, level)
        tiles = floor_tiles(plan, level, 7, 10)
        for x, y in (cell for area in plan.areas_on(level) for cell in area.cells):
            assert sum(0 <= x - left - tile.left < 7 and 0 <= y - top - tile.top < 10 for tile in tiles) == 1


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_tile_is_whole_inches_within_the_printable_area(paper):
    built = zinegen.make("plan", place="M1", seed=SEED, tiles=True, paper=paper, strict=True)
    assert f"Tile 1 of {built.pages - 1}" in text(pages(built.data)[1])
    sheet = pypdfium2.PdfDocument(built.data)[1].render(scale=2).to_pil().convert("L")
    left, top, right, bottom = (edge / 144 for edge in sheet.point(lambda gray: gray < 250).getbbox())
    assert min(left, top, sheet.width / 144 - right, sheet.height / 144 - bottom) >= 0.25
    marks = 2 * 16 / 72
    assert (right - left - marks, bottom - top - marks) == pytest.approx((7, 10), abs=0.02)


def test_the_walls_of_a_virtual_tabletop_lie_on_those_of_its_picture():
    files = zinegen.make("plan", place="M1", seed=SEED, format="uvtt").files
    for data in map(json.loads, files.values()):
        picture, size = Image.open(io.BytesIO(b64decode(data["image"]))).convert("L"), data["resolution"]["map_size"]
        assert picture.size == (100 * size["x"], 100 * size["y"])
        corners = [point for wall in data["line_of_sight"] for point in wall[1:-1]]
        dark = [picture.getpixel((round(100 * point["x"]), round(100 * point["y"]))) < 100 for point in corners]
        assert sum(dark) >= 0.9 * len(corners) > 0


@pytest.mark.parametrize("ending", ["svg", "uvtt"])
def test_each_floor_is_a_file_and_a_floor_that_is_gone_is_removed(town, z, ending):
    z("set", "P1", "rooms", TWO_FLOORS)
    z("plan", "P1", "--out", f"output/pub.{ending}")
    assert {file.name for file in Path("output").iterdir()} == {f"pub.{ending}", f"pub-up-1.{ending}"}
    z("set", "P1", "rooms", "taproom, kitchen")
    z("plan", "P1", "--out", f"output/pub.{ending}")
    assert [file.name for file in Path("output").iterdir()] == [f"pub.{ending}"]


def test_a_picture_stands_alone_with_its_fonts():
    svg = next(iter(drawn("P1", seed=SEED).values()))
    assert ElementTree.fromstring(svg).tag.endswith("svg")
    assert b'font-family: "Map Keys"; src: url("data:' in svg


def test_a_stored_plan_outlasts_new_tables(town, z):
    before = drawn("M1", city=town)
    (town / "tables").mkdir(exist_ok=True)
    trade = prepare("map", read_options({"city": town})).document.context.city.entries["M1"].trade
    table = f'usual-rooms:\n  rows:\n    - {{name: {trade}, rooms: "shop, privy"}}\n'
    (town / "tables" / "rooms.yaml").write_text(table, encoding="utf-8")
    z("set", "P1", "rooms", TWO_FLOORS)
    assert drawn("M1", city=town) == before


def test_too_many_rooms_stop_the_plan_and_nothing_else(town, z):
    z("set", "P1", "rooms", ", ".join(["snug"] * 21))
    assert "a plan cannot have 21 rooms" in z("plan", "P1", code=1).err


def test_the_book_numbers_each_pubs_rooms_as_its_plan_does(city):
    leaves = prepare("supplement", read_options({"seed": SEED})).document.leaves
    book = "".join(leaf.html for leaf in leaves)
    for place in (*city.pubs, *(place for place in city.landmarks if place.rooms)):
        assert f'id="map-plan-{place.key}"' in book
        if plan_owner(city, place) is place:
            assert f"<b>{len(place.rooms)}</b>&nbsp;{place.rooms[-1]}" in book

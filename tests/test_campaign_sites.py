"""A site in a campaign: its note, its stored plan, and a GM's own rooms."""

import re
import shutil
from base64 import b64decode
from pathlib import Path

import pytest
from vault import append, changed, edit, files, listed, markdown, note, printed, write

import zinegen
from zinegen.city.areas import Area, Exit
from zinegen.text import Text

FROZEN = Path(__file__).parent / "campaigns" / "format-1"

pytestmark = pytest.mark.slow


@pytest.fixture
def site(town):
    """The key of a site in the first game that has a floor plan."""
    return next(key for key in ("J1", "J2", "J3") if Path(f"data/plans/{key}.json").exists())


def drawing(key):
    (page,) = zinegen.make("jobs", city=Path(), only=[key], format="html").files.values()
    svg = b64decode(re.search(rb'<img src="[^",]+,([^"]+)" alt="A plan', page)[1])
    return re.sub(rb"\.0\b", b"", svg)  # a stored 3 is read back as 3.0


def areas(key):
    return printed("jobs", "--only", key)[key]["areas"]


@pytest.mark.parametrize(
    "line",
    [
        "**Hall.** Pegs. *Hidden:* A key. (exits: 2, 3 locked)",
        "Hall: Pegs. Hidden: A key. (exits: 2, 3 locked)",
        "**Hall** (Exits: 2, [3] locked) Pegs. **Hidden:** A key.",
        "Hall - Pegs. (exits: 2, 3 Locked) _hidden_: A key.",
    ],
)
def test_an_area_is_read_as_a_gm_would_type_it(line):
    name, seen, hidden = map(Text.of, ("Hall", "Pegs.", "A key."))
    assert Area.parse(line) == Area(name=name, seen=seen, hidden=hidden, exits=(Exit(2), Exit(3, "locked")))


def test_a_new_campaign_has_a_note_for_each_site_with_its_areas_as_a_numbered_list(site):
    text = note(site).read_text(encoding="utf-8")
    assert note(site).parent.name == "sites"
    assert re.search(r"\*\*Areas:\*\*\n1\. \*\*.*\n2\. \*\*", text)
    assert {row["origin"] for row in listed("sites").values()} == {"rolled"}


def test_words_and_names_do_not_move_a_plan_and_a_new_room_does(site, z):
    stored = Path(f"data/plans/{site}.json").read_bytes()
    edit(note(site), r"^1\. \*\*[^*]+\*\*", "1. **Crypt of eels.** It drips.")
    z("rename", site, "the eel house")
    edit(Path("city.yaml"), "eel-lantern", "another-seed")
    z("next")
    assert Path(f"data/plans/{site}.json").read_bytes() == stored
    assert areas(site)[0]["name"] == "Crypt of eels"
    count = len(areas(site))
    edit(
        note(site),
        rf"^(?<=\n){count}\. .*",
        re.search(rf"(?m)^{count}\. .*", note(site).read_text("utf-8"))[0] + f"\n{count + 1}. Privy (exits: 1)",
    )
    before = drawing(site)
    z("set", site, "pinned", "true")
    assert Path(f"data/plans/{site}.json").read_bytes() != stored
    assert drawing(site) == before


def test_a_plan_can_be_rerolled_alone_and_the_words_stay(site, z):
    before, text = files(), printed("packet")[site]["text"]
    z("reroll", site, "--field", "plan")
    assert f"data/plans/{site}.json" in changed(before)
    assert printed("packet")[site]["text"] == text


def test_a_situation_brings_its_site_when_it_is_added_and_changes_it_when_it_is_rerolled(town, z):
    z("add", "situation")
    assert printed("jobs", "--only", "S10")["S10"]["site"]["id"] == "J10"
    before = printed("packet")["S1"]["site"]
    z("reroll", "S1")
    after = printed("packet")["S1"]["site"]
    assert after["id"] == before["id"] and after["name"] != before["name"]
    assert "no faults" in z("check").out


@pytest.mark.parametrize(
    "path, text",
    [
        ("sites/Old Mill.md", "**Areas:**\n- Hall\n- Kitchen\n- Cellar\n"),
        ("sites/Old Mill.md", "**Areas:**\nHall\nKitchen\nCellar\n"),
        ("sites/Old Mill.md", "**Areas:** Hall, Kitchen, Cellar\n"),
        ("sites/Old Mill.md", "**Areas:**\n1. Hall\n\t- It is cold.\n2. Kitchen\n3. Cellar\n"),
        ("sites/Old Mill.md", "---\nrooms: [hall, kitchen, cellar]\n---\n"),
        ("situations/Flour.md", "---\nrooms: [hall, kitchen, cellar]\n---\nThe miller is a ghost.\n"),
        ("situations/Flour.md", "The miller is a ghost.\n\n**Areas:**\n- Hall\n- Kitchen\n- Cellar\n"),
    ],
)
def test_a_gms_own_list_of_rooms_gets_a_plan_and_a_page(town, z, path, text):
    write(path, text)
    own = printed("packet")["J10"]["areas"]
    assert [area["name"] for area in own] == ["Hall", "Kitchen", "Cellar"]
    assert all(area["exits"] for area in own)
    assert "no faults" in z("check").out
    before = drawing("J10")
    z("set", "P1", "pinned", "true")
    assert Path("data/plans/J10.json").exists()
    assert drawing("J10") == before


def test_check_gives_the_line_of_a_stray_number_an_unknown_exit_and_an_area_that_is_cut_off(town, z):
    write("sites/Mill.md", "**Areas:**\n1. Hall (exits: 2)\n2. Loft (exits: 9)\n3. Pit\n\n**Twist:** See [7].\n")
    done = z("check", code=1)
    said = done.out + done.err
    assert 'Mill.md:3: area 2 cannot have an exit to "9"' in said
    assert "Mill.md:4: area 3 cannot be reached" in said
    assert "Mill.md:6: [7] is not on the plan" in said
    assert drawing("J10")


def test_the_dead_leave_a_site_but_its_areas_keep_their_numbers(site, z):
    before = printed("packet")[site]
    dead = next(key for key in before["links"] if key.startswith("N"))
    name = listed()[dead]["name"]
    z("set", dead, "dead", "true")
    assert [area["name"] for area in areas(site)] == [area["name"] for area in before["areas"]]
    assert f"| **{name}**" not in markdown("jobs", "--only", site)


def test_a_site_goes_with_its_situation_when_that_is_omitted_or_solved(town, z):
    z("set", "S1", "omitted", "true")
    z("next", "--solved", "S2")
    assert {"J1", "J2"}.isdisjoint(printed("packet"))
    assert "J1" not in printed("map")


def test_an_older_campaign_gains_sites_at_next_and_a_deleted_one_stays_away(z, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(FROZEN, tmp_path / "old"))
    before, earlier = files(), markdown("packet", "--game", 1)
    assert not listed("sites")
    z("next")
    packet = printed("packet")
    rolled = [one for key, one in packet.items() if key[0] == "S" and one["origin"] != "own"]
    assert rolled and all(one["site"]["id"] in packet for one in rolled)
    rewritten = {path.split("/")[0] for path in changed(before) if path in before and path.endswith(".md")}
    assert rewritten <= {"factions", "situations", "About Saltmere.md"}  # a faction wins that week
    assert markdown("packet", "--game", 1) == earlier
    note(rolled[0]["site"]["id"]).unlink()
    z("next")
    assert printed("packet")[rolled[0]["id"]]["site"] is None


def test_a_long_edit_flows_on_and_loses_nothing(site):
    from reading import pages, text

    edit(note(site), r"^2\. \*\*[^*]+\*\*", "2. **Loft.** " + "Sacks and more sacks. " * 250 + "Zqxinside.")
    append(note(site), "Zqxlast.")
    (pdf,) = zinegen.make("jobs", city=Path(), only=[site], layout="pages", strict=True).files.values()
    words = "".join(text(page) for page in pages(pdf))
    assert "Zqxinside" in words and "Zqxlast" in words

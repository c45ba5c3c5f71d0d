"""The city answers the party: in the packet's news, in its cards and rumors, and in the players' broadsheet."""

import json
import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from jobs import LIBRARY
from vault import append, edit, listed, markdown, note, printed, write

from zinegen.app import campaigns
from zinegen.campaign.links import folded
from zinegen.campaign.report import Deed, Report
from zinegen.campaign.repute import next_warrant, warrant_news
from zinegen.city.records import parts_of
from zinegen.options import Options
from zinegen.resources import TABLES
from zinegen.text import Text


def packet(z, *options):
    return json.loads(z("packet", *options, "--format", "json", "-o", "-").out)


def linking(items, key):
    return [item for item in items if key in item["links"]]


def test_a_seed_has_no_news_and_a_full_broadsheet(z):
    assert packet(z, "--seed", "eel-lantern")["news"] == []
    sheet = markdown("news", "--seed", "eel-lantern")
    assert "Hands Wanted" in sheet
    assert len(sheet.split()) > 700
    assert "eel-lantern" not in sheet


def test_friends_and_enemies_act_in_the_news_and_on_cards_and_head_their_table(town, z):
    z("next", "--enemy", "N1", "--friend", "the harbor master")
    made = packet(z)
    assert len(linking(made["news"], "N1")) >= 2  # that they are an enemy, and their move
    assert linking(made["encounters"], "N1")
    assert [card for card in made["encounters"] if "harbor master" in card["text"]]
    table = markdown("packet").partition("Friends and Enemies")[2]
    assert table.index("the party’s enemy") < table.index("the party’s friend") < 900


@pytest.mark.slow
def test_a_bad_deed_comes_back_as_a_rumor_a_price_and_a_growing_bounty(town, z):
    z("next", "--deed", '+2 we "borrowed" $pub (GM: Zqx paid them)')
    made, quoted = packet(z), "“we ‘borrowed’ $pub”"
    assert [rumor for rumor in made["rumors"] if quoted in rumor["text"]]
    assert len([line for line in made["news"] if quoted in line["text"]]) == 2
    poster = markdown("news")
    assert "50 gp" in poster
    assert "Zqx" not in poster + z("check", "--players").out
    assert "still at large, so the bounty has risen from 50 gp to 60 gp" in " ".join(z("next").err.split())
    assert "is withdrawn" in z("next", "--deed", "-5 saved the mayor").err


def test_after_amends_the_bounty_rises_only_with_a_new_offense():
    wanted = next_warrant(None, [Deed(8, "burned the crane")], game=2, level=1, days=7)
    forgiven = next_warrant(wanted, [Deed(-1, "paid for it")], game=3, level=1, days=7)
    later = next_warrant(forgiven, [], game=4, level=1, days=7)
    charged = next_warrant(later, [Deed(2, "burned it again")], game=5, level=1, days=7)
    assert later.bounty == forgiven.bounty
    assert "has fallen" in str(next(warrant_news(wanted, forgiven, None)).text)
    assert "new charge" in str(next(warrant_news(later, charged, None)).text)
    assert next_warrant(charged, [], game=6, level=1, days=7).bounty.copper > charged.bounty.copper


def test_the_news_says_whom_the_party_helped_and_hindered(town, z):
    z("next", "--helped", "F1", "--helped", "F1", "--hindered", "F2")
    news = packet(z)["news"]
    assert sum("Helped" in line["text"] for line in linking(news, "F1")) == 1
    assert sum("Worked against" in line["text"] for line in linking(news, "F2")) == 1


def test_no_rumor_or_card_is_set_in_a_place_whose_keeper_has_died(town, z):
    source = campaigns.latest_game(Options(city=town)).result
    pinned = source.city.entries[source.picks.rumors[0]]
    pub = source.city.entries[pinned.teller.keys[0]]
    edit(note(pinned.key), "pinned: false", "pinned: true")
    z("next", "--dead", pub.host)
    _, made = campaigns.latest_game(Options(city=town)).result.packet()
    assert pinned.key in [rumor.key for rumor in made.rumors]
    assert not [rumor for rumor in made.rumors if pub.key in rumor.teller.keys]
    assert not [card for card in made.encounters if pub.key in card.mentions]


def test_rows_set_a_deed_after_a_colon_and_a_want_in_a_note_of_its_own():
    rows = "".join(path.read_text(encoding="utf-8") for path in (TABLES / "news").glob("*.yaml"))
    assert set(re.findall(r"(..)\$deed\b(?!`)(.)", rows)) == {(": ", ".")}
    assert set(re.findall(r"(\S+) \$want\b", rows)) == {"Wants:"}


def test_no_move_claims_to_be_the_first_or_to_take_all_that_someone_has():
    for row in (*LIBRARY.table("friend-moves").rows, *LIBRARY.table("enemy-moves").rows):
        assert not re.search(r"first time|stopped sending|(sold|mortgaged|pledged) everything", row.plain("news"))


def test_rumors_that_may_be_kept_for_weeks_name_no_day():
    for path in (TABLES / "rumors").glob("*.yaml"):
        assert not re.findall(r"(?i)tomorrow|tonight|this week", path.read_text(encoding="utf-8")), path.name


@pytest.mark.slow
def test_the_broadsheet_tells_no_secret_deed_and_names_nothing_hidden(town, z):
    write("pubs/Zqx Cellar.md", "---\nhidden: true\n---\nA cellar.")
    z("next", "--deed", "+3 secretly poisoned Zqx", "--deed", "+1 burned the Zqx Cellar")
    assert "Zqx" not in markdown("news") + z("check", "--players").out


def test_the_gms_own_entries_are_in_the_rumors_and_cards_of_each_later_packet(town, z):
    z("add", "person", "Odile Marsh", "--text", "Tall.")
    key = next(key for key, row in listed().items() if row["origin"] == "own")
    for _ in range(2):
        z("next", "--days", "7")
        made = packet(z)
        assert linking(made["rumors"], key)
        assert linking(made["encounters"], key)


def test_rumors_written_in_any_note_join_the_sheet_and_leave_it_with_their_words(town, z):
    append(note("W1"), "**Rumors:**\n- The ferry is sinking. (GM: it is not)")
    assert "The ferry is sinking." in str(printed("rumors"))
    assert "it is not" not in markdown("rumors", "--slips")
    z("next", "--days", "7")
    edit(note("W1"), "ferry is sinking", "bridge is sold")
    sheet = str(printed("rumors"))
    assert "The bridge is sold." in sheet
    assert "ferry is sinking" not in sheet


def test_what_the_gm_adds_leaves_no_clue_or_rumor_pointing_at_something_unprinted(town, z):
    write("situations/My Plot.md", "---\npub: '[[P9]]'\n---\n[[N30]] did it.")
    for name in ("One", "Two", "Three"):
        write(f"pubs/Pub {name}.md", "Mine.")
        write(f"people/Person {name}.md", "Mine.")
    source = campaigns.latest_game(Options(city=town)).result
    city, made = source.packet()
    for situation in made.situations:
        guests = {key for key in situation.people if not city.entries[key].place}
        assert {situation.pub, situation.shop, *guests} - {""} <= set(source.picks.keys)
    for entry in (*made.rumors, *made.encounters):
        assert set(entry.situations) <= set(source.picks.situations)


def varied_report(source, rng, week):
    picks, news = source.picks, source.prep.news
    living = [key for key in picks.people if not any(key in who.keys for who in (*news.friends, *news.enemies))]
    dead, friend, enemy = rng.sample(living, 3)
    return Report(
        everything=week % 5 == 4,
        used=rng.sample(picks.rumors, 3),
        dead=[dead] if week % 3 == 1 else [],
        solved=picks.situations[:1] if week % 3 == 0 else [],
        deeds=rng.sample(["+2 burned the mill", "-1 saved a carter", "+1", "sang badly"], rng.randrange(3)),
        friends={0: [friend, "the ferrymen"], 6: [friend]}.get(week, []),
        enemies={0: [enemy, "F1"], 3: ["Old Tom"]}.get(week, []),
        failed=picks.situations[1:2] if week % 7 == 2 else [],
        held=picks.situations[2:3] if week % 4 == 1 else [],
        hindered=["F2"] if week % 4 == 2 else [],
        days=rng.choice([0, 3, 7, 7, 7, 14]),
    )


@pytest.mark.slow
def test_thirty_weeks_have_no_dead_actor_dangling_key_repeated_news_or_doubled_name(town, z):
    options, rng, told = Options(city=Path()), Random(15), Counter()
    for week in range(30):
        source = campaigns.latest_game(options).result
        game = campaigns.next_game(options, varied_report(source, rng, week)).result
        city, news = game.city, game.prep.news
        told.update(str(line.text) for line in news.lines)
        texts = [part for part in parts_of((game.prep, game.cards)) if isinstance(part, Text)]
        assert {key for text in texts for key in text.keys} | set(game.prep.picks.keys) <= city.entries.keys()
        dead = {person.key for person in city.people if "dead" in person.marks}
        rumors = [city.entries[key].text for key in game.prep.picks.rumors]
        moves = [line for line in news.lines if line.card]
        acting = [part for part in parts_of((game.cards, game.prep.ready, rumors, moves)) if isinstance(part, Text)]
        assert not dead & {*game.prep.picks.people, *(key for text in acting for key in text.keys)}, week
    assert [line for line, times in told.items() if times > 1] == []
    names = Counter(re.sub("^the ", "", folded(entry.name)) for entry in city.entries.values())
    assert [name for name, times in names.items() if times > 1] == []
    z("check")

import re
from collections import Counter

import pytest
from pace import slow_after
from prose import seams, words
from reading import data, items, made

from zinegen.tables import CONTENT_TAGS

SEEDS = [f"sweep-{number}" for number in range(10)]


def test_a_packet_holds_one_games_worth():
    packet = data("packet")
    counts = {kind: len(packet[kind]) for kind in ("pubs", "merchants", "situations", "npcs", "rumors", "encounters")}
    assert counts == {"pubs": 4, "merchants": 4, "situations": 3, "npcs": 8, "rumors": 12, "encounters": 12}
    assert (packet["format"], packet["seed"]) == (1, "eel-lantern")


def test_json_has_its_promised_fields():
    packet, common = data("packet"), {"id", "name", "text", "tags", "links", "situations"}
    assert all(item.keys() >= common for item in items("packet").values())
    assert packet["encounters"][0].keys() >= {"system", "roll"}
    assert packet["npcs"][0].keys() >= {"calling", "level", "hit_die", "hp", "treasure"}
    assert packet["npcs"][0]["treasure"].keys() == {"class", "cp", "sp", "ep", "gp", "pp", "gems", "jewelry", "magic"}
    assert {rumor["truth"] for rumor in packet["rumors"]} == {"true", "partly", "false"}


@pytest.mark.parametrize(
    ("document", "count"), [("pubs", 9), ("merchants", 9), ("npcs", 20), ("rumors", 30), ("deck", 20)]
)
def test_every_command_speaks_of_the_same_city(document, count):
    alone, packet = items(document, count=count), items("packet")
    shared = alone.keys() & packet.keys()
    assert len(alone) == count
    assert len(shared) >= 4
    assert all(alone[key]["name"] == packet[key]["name"] for key in shared)


def test_paper_and_layout_change_no_word():
    assert data("packet") == data("packet", paper="a4", layout="booklet")
    assert data("deck") == data("deck", card_size="tarot", layout="fronts")


@pytest.mark.parametrize("seed", slow_after(3, SEEDS))
def test_a_sweep_finds_no_unfilled_slot_or_seam(seed):
    options = {"seed": seed, "family": seed[-1] in "147", "settlement": ("city", "town", "village")[int(seed[-1]) % 3]}
    texts = [item["text"] for document in ("packet", "deck") for item in items(document, **options).values()]
    assert [seam for text in texts for seam in seams(text)] == []


@pytest.mark.parametrize("seed", slow_after(3, SEEDS))
def test_every_key_in_a_packet_leads_to_its_entry(seed):
    html = made("packet", seed=seed, format="html").data.decode()
    targets = set(re.findall(r'href="#([^"]+)"', html))
    assert len(targets) > 25
    assert targets <= set(re.findall(r' id="([^"]+)"', html))


@pytest.mark.parametrize("seed", slow_after(3, SEEDS))
def test_a_deck_is_a_fair_sample_of_different_cards_of_50_to_90_words(seed):
    cards = data("deck", seed=seed)["encounters"]
    assert len({card["roll"] for card in cards}) == len({card["name"] for card in cards}) == 54
    assert 4 <= sum(card["roll"] <= 10 for card in cards) <= 7
    assert [card["name"] for card in cards if not 50 <= len(words(f"{card['name']} {card['text']}")) <= 90] == []
    assert all("If ignored" in card["text"] for card in cards)


@pytest.mark.slow
def test_a_long_deck_has_the_d100s_own_odds():
    rolls = Counter(card["roll"] for card in data("deck", count=500)["encounters"])
    assert rolls.keys() == set(range(1, 101))
    assert max(rolls.values()) <= 6


def test_a_card_has_no_keys_or_bold_names_in_its_text():
    assert 'class="ref"' not in made("deck", format="html").data.decode()


def test_a_filter_leaves_untagged_cards_alone():
    whole, family = items("deck"), items("deck", without=CONTENT_TAGS)
    untagged = [key for key, card in whole.items() if not set(card["tags"]) & set(CONTENT_TAGS)]
    assert 30 < len(untagged) < 54
    assert [family[key]["name"] for key in untagged] == [whole[key]["name"] for key in untagged]
    assert not {tag for card in family.values() for tag in card["tags"]} & set(CONTENT_TAGS)


@pytest.mark.parametrize("form", ["json", "md", "html"])
def test_slips_give_nothing_away(form):
    slips = made("rumors", slips=True, format=form).data.decode()
    for rumor in data("rumors", cards=True)["rumors"]:
        behind = re.split(r" (?:True|Partly true|False): ", rumor["text"], maxsplit=1)[1]
        assert behind not in slips
    assert not re.search(r'\bPartly true|"truth"|\bS\d\b(?<!base64)', re.sub(r"base64,[^\"]+", "", slips))


@pytest.mark.parametrize("form", ["html", "md"])
def test_a_users_text_stays_text(form):
    printed = made("packet", name="<b>{{ 7*7 }} & [red]", format=form).data.decode()
    assert ("&lt;b&gt;{{ 7*7 }} &amp; [red]" if form == "html" else r"\<b\>{{ 7\*7 }} \& \[red\]") in printed
    assert "<b>{{" not in printed


def test_html_is_one_file():
    html = made("packet", format="html").data.decode()
    assert {url[:5] for url in re.findall(r'(?:src=|url\()"([^"]+)', html)} == {"data:"}
    assert "<link" not in html
    assert "&lt;" not in html


def test_markdown_has_every_entry():
    markdown = made("packet", format="md").data.decode()
    assert all(key in markdown for key in items("packet"))
    assert "<" not in markdown

import logging

import pytest
from reading import data, fonts, fullness, ink, items, letters, made, pages, sizes, text, type_sizes

import zinegen
from zinegen.manuscript import CARDS, PAPERS
from zinegen.press.sheets import card_sides, page_sides

LETTER, A4 = (612, 792), (595.3, 841.9)
PACKET = {"layout": "pages"}


@pytest.mark.xdist_group("packet")
class TestPacket:
    def test_it_is_twelve_half_pages_each_with_its_topic(self):
        packet = made("packet", **PACKET)
        topics = ["At the Gate", "Four Pubs", "Four Merchants", "The Wards", "What Is Going On", "People", "People"]
        topics += ["Encounters", "Encounters", "Rumors", "Spares", "Getting About"]
        assert sizes(packet.data) == [(396, 612)] * 12
        assert all(topic in text(page) for topic, page in zip(topics, pages(packet.data), strict=True))
        assert packet.warnings == ()

    def test_it_loses_no_entry(self):
        printed = letters("".join(map(text, pages(made("packet", **PACKET).data))))
        assert [key for key, item in items("packet").items() if letters(item["text"])[-40:] not in printed] == []

    def test_its_pages_are_full_legible_and_light_on_ink(self):
        for page in pages(made("packet", **PACKET).data):
            assert fullness(page) > 0.8
            assert min(type_sizes(page)) >= 8
            assert ink(page) < 0.12

    def test_its_fonts_are_its_own_and_embedded(self):
        used = fonts(made("packet", **PACKET).data)
        assert len(used) >= 5
        assert all(embedded and ("Alegreya" in name or "Grenze" in name) for name, embedded in used.items())


def test_a_booklet_on_a4_folds_into_order_and_logs_nothing(caplog):
    with caplog.at_level(logging.WARNING):
        booklet = zinegen.make("packet", seed="fold", paper="a4", layout="booklet")
    halves = [text(page, (left, 0, left + 420, 34)) for page in pages(booklet.data) for left in (0, 421)]
    folios = [int(next(word for word in half.split() if word.isdigit())) for half in halves]
    assert sizes(booklet.data) == [A4[::-1]] * 6
    assert folios == [12, 1, 2, 11, 10, 3, 4, 9, 8, 5, 6, 7]
    assert booklet.advice.startswith("3 sheets, both sides, flip on the short edge")
    assert caplog.messages == []


def test_spreads_keep_facing_pages_and_the_covers_together():
    sides = page_sides("spreads", 12, PAPERS["letter"].halved, covers=True)
    assert [[at.page + 1 for at in side.placements] for side in sides] == [
        [12, 1],
        [2, 3],
        [4, 5],
        [6, 7],
        [8, 9],
        [10, 11],
    ]


@pytest.mark.xdist_group("deck")
class TestDeck:
    def test_it_is_nine_whole_cards_to_a_sheet_with_backs_behind(self):
        deck = made("deck")
        sides = pages(deck.data)
        assert sizes(deck.data) == [LETTER] * 12
        assert deck.warnings == ()
        for index, card in enumerate(data("deck")["encounters"]):
            left, top = 36 + index % 3 * 180, 774 - index % 9 // 3 * 252
            front = text(sides[index // 9 * 2], (left + 9, top - 243, left + 171, top - 9))
            assert card["id"] in front
            assert letters(card["text"]) in letters(front)
            assert deck.city in text(sides[index // 9 * 2 + 1], (432 - left, top - 252, 612 - left, top))

    def test_no_type_is_under_8_points(self):
        assert min(size for page in pages(made("deck").data) for size in type_sizes(page)) >= 8


@pytest.mark.parametrize("paper", PAPERS)
def test_a_part_filled_sheet_has_a_back_behind_each_card_and_no_others(paper):
    *_, fronts, backs = card_sides("duplex", 10, CARDS["poker"], PAPERS[paper])
    assert [(PAPERS[paper].width - at.x, at.y) for at in fronts.placements] == [(at.x, at.y) for at in backs.placements]
    assert [at.page for at in fronts.placements] == [9]


def test_a_gms_long_card_runs_on_and_loses_no_word(table_file):
    written = [f"word{number}" for number in range(200)]
    deck = zinegen.make("deck", tables=table_file(f"mine:\n- {' '.join(written)}"), count=1, layout="pages")
    fronts = pages(deck.data)[::2]
    assert [word for page in fronts for word in text(page).split() if word.startswith("word")] == written
    assert ["continued" in text(page) for page in fronts] == [False, True]
    assert min(size for page in fronts for size in type_sizes(page)) == 8
    assert deck.warnings == ("card E01t is too long for one, and runs on",)


@pytest.mark.parametrize(
    ("document", "options", "size"),
    [
        ("pubs", {"count": 1}, LETTER[::-1]),
        ("merchants", {"cards": True, "paper": "a4"}, A4),
        ("npcs", {"cards": True, "layout": "fold"}, LETTER),
        ("npcs", {"full": True, "count": 2}, LETTER[::-1]),
        ("rumors", {"slips": True}, LETTER),
    ],
)
def test_a_sheet_prints_alone(document, options, size):
    sheet = made(document, **options)
    printed = "".join(map(text, pages(sheet.data)))
    assert set(sizes(sheet.data)) == {size}
    assert all(key in printed for key in items(document, **options))
    assert sheet.warnings == ()

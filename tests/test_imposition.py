"""Real PDFs, of pages that say only what they are."""

import io
from functools import cache

import pypdfium2
import pytest
from PIL import Image
from reading import made, pages, placed, sizes, text

from zinegen.app.planning import plan_job
from zinegen.documents.theme import Theme
from zinegen.errors import UsageError
from zinegen.manuscript import MM, PAPERS, RULER, Leaf, Manuscript, Margins, Setting, Size
from zinegen.options import read_options
from zinegen.press.pool import TypesetPool
from zinegen.press.run import run
from zinegen.press.sheets import signatures, wraparound

pytestmark = pytest.mark.xdist_group("imposition")


class RememberingCrew(TypesetPool):
    """A hundred booklets share the setting of their pages."""

    def __init__(self):
        super().__init__()
        self.done = {}

    def set(self, setting, leaves):
        if missing := [leaf for leaf in leaves if (setting, leaf) not in self.done]:
            self.done |= {(setting, leaf): it for leaf, it in super().set(setting, missing).items()}
        return {leaf: self.done[setting, leaf] for leaf in leaves}


CREW = RememberingCrew()


@cache
def pressed(what, count, covers=0, **options):
    job = plan_job(what, read_options(options))

    def leaf(name, bare=None):
        return Leaf(name, name, f'<p style="text-align: center">{name}</p>', 9, bare=bare)

    setting = Setting("<body>", Theme().css("press"), Theme().folders, job.page, Margins(30, 20, 30), 0)
    extras = (Leaf("back", "", '<p style="padding: 40pt">back</p>', 9, bare=job.page), leaf("ruler", RULER))
    leaves = tuple(leaf(f"p{number}") for number in range(1, count + 1))
    return run(
        Manuscript(title="", setting=setting, leaves=leaves, spares=(leaf("spare"),), extras=extras, covers=covers),
        job,
        CREW,
    )


def cards_on(side):
    return [card for card in side if card[0] != "ruler"]


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(
    ("size", "inches", "to_a_sheet"),
    [("poker", (2.5, 3.5), 9), ("bridge", (2.25, 3.5), 9), ("tarot", (2.75, 4.75), 4), ("index", (3, 5), 4)],
)
def test_cards_are_their_size_to_a_tenth_of_a_millimeter_on_the_paper_asked_for(paper, size, inches, to_a_sheet):
    pdf = pressed("deck", 10, card_size=size, paper=paper).files[""]
    fronts = placed(pdf)[0]
    assert set(sizes(pdf)) == {{"letter": (612, 792), "a4": (595.3, 841.9)}[paper]}
    assert len(cards_on(fronts)) == to_a_sheet
    for _, (left, bottom, right, top), _ in cards_on(fronts):
        assert ((right - left) / MM, (top - bottom) / MM) == pytest.approx([side * 25.4 for side in inches], abs=0.1)
    assert (
        min(
            edge
            for _, box, _ in fronts
            for edge in (*box[:2], PAPERS[paper].width - box[2], PAPERS[paper].height - box[3])
        )
        >= 17.99
    )


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("count", [1, 8, 9, 10, 54])
def test_a_back_lies_behind_each_face_the_same_way_up(flip, count):
    sides, paper = placed(pressed("deck", count, flip=flip).files[""]), PAPERS["letter"]
    assert [card[0] for side in sides[::2] for card in cards_on(side)] == [f"p{n}" for n in range(1, count + 1)]
    for fronts, backs in zip(sides[::2], sides[1::2], strict=True):
        for (_, (left, bottom, right, top), _), (words, box, turn) in zip(cards_on(fronts), backs, strict=True):
            behind = (
                (paper.width - right, bottom, paper.width - left, top)
                if flip == "long"
                else (left, paper.height - top, right, paper.height - bottom)
            )
            assert (words, box, turn) == ("back", pytest.approx(behind), 0 if flip == "long" else 180)


def test_an_offset_moves_the_backs_alone():
    (front, back), (same, moved) = (placed(pressed("deck", 1, offset=offset).files[""]) for offset in ("0,0", "1.5,-2"))
    assert front == same
    assert [b - a for a, b in zip(back[0][1], moved[0][1], strict=True)] == pytest.approx(
        [1.5 * MM, 2 * MM] * 2, abs=0.01
    )


def test_folded_cards_meet_their_backs_at_the_fold():
    front, back = placed(pressed("deck", 5, layout="fold").files[""])[1][:2]
    assert (front[0], front[2], back[0], back[2]) == ("p5", 90, "back", 270)
    assert front[1][2] == back[1][0] == 306


def test_single_cards_have_bleed_outside_their_trim():
    page = pages(pressed("deck", 1, layout="pages").files[""])[0]
    assert (page.get_mediabox(), page.get_trimbox()) == ((0, 0, 198, 270), (9, 9, 189, 261))


def folded(sides, gatherings):
    """The pages as a reader meets them, once the sheets are folded and stacked."""
    sheets, read = list(zip(sides[::2], sides[1::2], strict=True)), []
    for count in gatherings:
        own, sheets = sheets[:count], sheets[count:]
        read += [page for front, back in own for page in (front[1], back[0])]
        read += [page for front, back in reversed(own) for page in (back[1], front[0])]
    return [words for words, _, _ in read]


def test_booklets_of_1_to_100_pages_fold_into_order_with_padding_before_the_back_cover():
    for count in range(100, 0, -1):
        booklet = pressed("packet", count, covers=1, layout="booklet")
        spare = -count % 4
        gatherings = signatures(count + spare)
        expected = [f"p{n}" for n in range(1, count)] + ["spare"] * spare + [f"p{count}"]
        assert folded(placed(booklet.files[""]), gatherings) == expected
        assert max(gatherings) - min(gatherings) <= 1 and (len(gatherings) > 1) == (count > 48)


def test_spreads_keep_the_covers_together_and_hold_the_same_pages():
    spreads, single = (
        placed(pressed("packet", 5, covers=1, layout=layout).files[""]) for layout in ("spreads", "pages")
    )
    assert [[page[0] for page in side] for side in spreads] == [["p5", "p1"], ["p2", "p3"], ["p4", "spare"]]
    assert [side[0][0] for side in single] == ["p1", "p2", "p3", "p4", "spare", "p5"]


def labels(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [document.get_page_label(index) for index in range(len(document))]


TWO_SHEETS = ["Sheet 1 front", "Sheet 1 back", "Sheet 2 front", "Sheet 2 back"]


@pytest.mark.parametrize(
    ("what", "count", "options", "expected"),
    [
        ("packet", 4, {"covers": 1, "layout": "pages"}, ["Front cover", "2", "3", "Back cover"]),
        ("packet", 5, {"covers": 1, "layout": "spreads"}, ["Covers", "2–3", "4–5"]),
        ("pubs", 3, {"layout": "spreads"}, ["1–2", "3"]),
        ("packet", 8, {"covers": 1, "layout": "booklet"}, TWO_SHEETS),
        ("deck", 10, {}, TWO_SHEETS),
        ("deck", 10, {"layout": "fronts"}, ["Sheet 1", "Sheet 2"]),
        ("deck", 1, {"layout": "pages"}, ["Card 1 front", "Card 1 back"]),
    ],
)
def test_a_viewer_names_each_side_as_it_is_printed(what, count, options, expected):
    assert labels(pressed(what, count, **options).files[""]) == expected


def test_split_files_keep_the_labels_of_their_sides():
    files = pressed("packet", 8, layout="booklet", split=True).files
    assert (labels(files["fronts"]), labels(files["backs"])) == (TWO_SHEETS[::2], TWO_SHEETS[1::2])


def test_a_print_services_interior_is_labeled_from_1_and_its_cover_as_covers():
    files = pressed("supplement", 4, covers=1, printer="lulu").files
    assert (labels(files[""]), labels(files["cover"])) == (["1", "2"], ["Covers"])


def test_a_booklet_flipped_on_the_long_edge_has_its_backs_turned():
    _, back = placed(pressed("packet", 4, layout="booklet", flip="long").files[""])
    assert [(words, box[0], turn) for words, box, turn in back] == [("p2", 396, 180), ("p3", 0, 180)]


def test_without_duplex_there_are_two_files_and_how_to_reload():
    split = pressed("packet", 8, layout="booklet", split=True)
    assert {name: [text(page) for page in pages(pdf)] for name, pdf in split.files.items()} == {
        "fronts": ["p8 p1", "p6 p3"],
        "backs": ["p2 p7", "p4 p5"],
    }
    assert "back in the tray" in split.advice


@pytest.mark.parametrize(
    ("options", "pixels"),
    [
        ({"format": "png"}, (750, 1050)),
        ({"printer": "gamecrafter"}, (825, 1125)),
        ({"printer": "mpc"}, (822, 1122)),
        ({"printer": "mpc", "card_size": "tarot"}, (897, 1497)),
    ],
)
def test_pictures_of_cards_are_their_exact_size(options, pixels):
    printed = pressed("deck", 2, **options)
    pictures = [Image.open(io.BytesIO(data)) for data in printed.files.values()]
    assert (list(printed.files), printed.faults) == (["p1", "p2", "back"], ())
    assert {(it.size, it.mode, round(it.info["dpi"][0])) for it in pictures} == {(pixels, "RGB", 300)}


def test_lulus_cover_is_as_wide_as_its_formula_says_and_has_spine_text_only_when_thick():
    job = plan_job("supplement", read_options({"printer": "lulu", "trim": "6x9"}))
    thin, thick = (wraparound(job.page, count, job.printer) for count in (64, 148))
    assert thin.size == Size(pytest.approx(12.4541 * 72, abs=0.01), 9.25 * 72)
    assert [len(cover.placements) for cover in (thin, thick)] == [2, 3]


def test_lost_cards_and_blank_ones_print_alone_with_a_ruler_and_backs_that_name_the_deck():
    deck = made("deck", system="daily", time="night", only="E7,e31", blank=1)
    fronts, backs = placed(deck.data)
    assert [[word for word in card[0].split() if word.startswith(("E07", "E31"))] for card in fronts[:3]] == [
        ["E07d-night"],
        ["E31d-night"],
        [],
    ]
    assert "2 inches" in fronts[3][0]
    assert ["daily · night" in back[0] for back in backs] == [True] * 3


@pytest.mark.parametrize(
    ("what", "options", "message"),
    [
        ("deck", {"card_size": "index", "layout": "fold"}, "larger than this paper"),
        ("rules", {"trim": "6x9", "layout": "booklet"}, "larger than this paper"),
        ("supplement", {"layout": "duplex"}, "not for supplement"),
        ("deck", {"layout": "booklet"}, "not for deck"),
        ("packet", {"format": "png"}, "not for packet"),
        ("deck", {"printer": "lulu"}, "prints books"),
        ("deck", {"printer": "mpc", "card_size": "index"}, "has no index cards"),
        ("deck", {"printer": "lullu"}, 'did you mean "lulu"'),
        ("packet", {"split": True}, "both sides"),
        ("deck", {"offset": "30,0"}, "within 10"),
    ],
)
def test_an_impossible_request_is_refused(what, options, message):
    with pytest.raises(UsageError, match=message):
        plan_job(what, read_options(options))

"""Nothing falls off the page, and nothing prints as a blank or in a substitute face."""

import io
import logging
import os
import re
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from reading import letters, pages, text
from vault import append, edit, markdown, note, write

import zinegen
from zinegen.app.planning import plan_job
from zinegen.errors import ZinegenError
from zinegen.manuscript import INCH
from zinegen.options import read_options
from zinegen.press.sheets import wraparound
from zinegen.resources import STYLES

UNDRAWN = "\U00012f90"
"""A Cypro-Minoan sign, which few machines have a font for."""
GOOD_FONT = (STYLES / "fonts" / "Anton-Regular.ttf").read_bytes()

pytestmark = pytest.mark.slow


def table(columns, word="cell"):
    rows = [[f"{name}{word}{column}z" for column in range(columns)] for name in ("head", "first", "second")]
    lines = [rows[0], ["--"] * columns, *rows[1:]]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines), [cell for row in rows for cell in row]


def on_paper(made):
    """The letters that lie on the pages, of which preflight finds none near an edge and none too small."""
    assert [warning for warning in made.warnings if "runs on" not in warning] == []
    return letters(" ".join(map(text, pages(made.data))))


def only_chapter(words):
    write("chapters/mine.md", f"# Mine\n\n{words}")
    write("city.yaml", Path("city.yaml").read_text(encoding="utf-8").split("chapters: ")[0] + "chapters: [mine]")


@pytest.mark.parametrize(("columns", "word"), [(12, ""), (20, "unquestionable"), (40, "")])
@pytest.mark.parametrize("form", [{"layout": "pages"}, {"cards": True, "layout": "pages"}], ids=["page", "card"])
def test_every_cell_of_a_wide_table_is_on_the_paper(town, columns, word, form):
    source, cells = table(columns, word)
    append(note("P1"), source)
    printed = on_paper(zinegen.make("pubs", city=town, only="P1", **form))
    assert [cell for cell in cells if cell not in printed] == []


@pytest.mark.parametrize("theme", ["almanac", "photocopy", "plain"])
def test_a_chapters_wide_table_starts_under_its_title_and_loses_no_cell(town, theme):
    source, cells = table(40)
    only_chapter(source)
    book = zinegen.make("supplement", city=town, theme=theme)
    printed = on_paper(book)
    assert [cell for cell in cells if cell not in printed] == []
    assert "mine" in next(page for page in map(letters, map(text, pages(book.data))) if "headcell1z" in page)


def test_a_wide_table_is_split_in_html_with_its_first_column_repeated_and_is_whole_in_markdown(town):
    source, cells = table(12)
    append(note("P1"), source)
    html = zinegen.make("pubs", city=town, only="P1", format="html").data.decode()
    parts = re.findall(r'<table class="written.*?</table>', html, re.S)
    assert len(parts) > 1
    assert all("firstcell0z" in part for part in parts)
    assert all(cell in "".join(parts) for cell in cells)
    assert " | ".join(cells[:12]) in markdown("pubs", "--only", "P1")


def test_a_table_file_of_many_columns_prints_whole(z, table_file):
    source, cells = table(40)
    z("tables", "show", table_file(source, "wide.md"), "-o", "wide.pdf", "--strict")
    printed = letters(" ".join(map(text, pages(Path("wide.pdf").read_bytes()))))
    assert [cell for cell in cells[40:] if cell not in printed] == []


def test_long_addresses_code_deep_lists_and_tall_rows_stay_on_a_card(town):
    awkward = [
        f"https://example.invalid/{'path' * 40}endaddress",
        f"```\n{'x' * 200}endcode\n```",
        "".join(f"{'   ' * depth}1. level{depth}\n" for depth in range(14)),
        f"{'>' * 25} endquote",
        f"| topleft | b |\n|--|--|\n| c | {'many words ' * 150}endrow |",
    ]
    append(note("P1"), "\n\n".join(awkward))
    printed = on_paper(zinegen.make("pubs", city=town, only="P1", cards=True, layout="fronts"))
    ends = ("endaddress", "endcode", "level13", "endquote", "topleft", "endrow")
    assert [end for end in ends if end not in printed] == []


@pytest.mark.parametrize("length", [25, 35, 120])
def test_a_long_name_that_is_tied_to_a_label_stays_on_a_card(town, length):
    name = "W" + "um" * (length // 2)
    edit(note("P1"), "^name:.*", f"name: {name}")
    edit(note("P1"), r"^\*\*Tonight:.*", f"**Tonight:** {name} sings.")
    printed = on_paper(zinegen.make("pubs", city=town, only="P1", cards=True, layout="fronts"))
    assert printed.count(name.lower()) == 2


def test_a_panel_that_is_too_long_runs_on_to_another_sheet(table_file):
    own = table_file("<p>{{ 'word ' * 400 if number == 3 }}end{{ number }}</p>", "templates/zine.html").parent
    zine = zinegen.make("minizine", seed="a", templates=own)
    front, _, more, back = map(text, pages(zine.data))
    assert ("end4" in front, "end3" in more, back) == (True, True, "")


def test_a_blurb_that_passes_the_foot_of_the_cover_stops_the_pdf(town):
    only_chapter("Words.")
    edit(Path("city.yaml"), "^blurb:.*", f"blurb: {'It goes on. ' * 400}")
    with pytest.raises(ZinegenError, match="the back page has more text than fits"):
        zinegen.make("supplement", city=town)


@pytest.mark.parametrize("out", [("-o", "deck.pdf"), ("--format", "png", "-o", "cards")])
def test_a_letter_that_no_font_has_stops_the_file_and_names_its_place(z, table_file, tmp_path, out):
    done = z("deck", "-n", 1, "--tables", table_file(f"mine: [The sign says {UNDRAWN} in red.]"), *out, code=1)
    assert f"card E01t: no font on this machine can draw {UNDRAWN} (U+12F90), in " in done.err
    assert f"sign says {UNDRAWN} in red" in done.err
    assert "hint: install a font" in done.err
    assert [file.name for file in tmp_path.iterdir()] == ["mine.yaml"]


@pytest.mark.parametrize(
    ("document", "place"), [("map", r"\(page 1\)"), ("pubs", r"\(page 1\)"), ("deck", "the card back")]
)
def test_a_missing_letter_is_found_in_a_map_a_running_foot_or_a_card_back(document, place):
    with pytest.raises(ZinegenError, match=rf"{place}: .*U\+12F90.*Port"):
        zinegen.make(document, seed="a", name=f"Port {UNDRAWN}", **({} if document == "map" else {"count": 1}))


def test_a_missing_letter_is_found_when_the_caller_has_silenced_weasyprint(caplog):
    caplog.set_level(logging.CRITICAL, logger="weasyprint")
    with pytest.raises(ZinegenError, match="U\\+12F90"):
        zinegen.make("deck", seed="a", count=1, name=UNDRAWN)


def test_with_no_system_fonts_nested_lists_print_and_a_letter_drawn_in_parts_is_placed(run, town, table_file):
    config = table_file("<fontconfig><cachedir>cache</cachedir></fontconfig>", "fonts.conf")
    bare, card = os.environ | {"FONTCONFIG_FILE": str(config)}, ("pubs", "--city", town, "--cards", "--only", "P1")
    append(note("P1"), "- one\n  - two\n    - three")
    assert run(*card, env=bare).returncode == 0
    append(note("P1"), "น้ำ")
    assert "card P1: no font on this machine can draw" in run(*card, env=bare).stderr


def test_a_letter_that_only_a_system_font_has_is_no_fault(run, table_file, tmp_path):
    font = TTFont(io.BytesIO(GOOD_FONT))
    for subtable in font["cmap"].tables:
        if subtable.isUnicode():
            subtable.cmap[0x9F8D] = "A"
    (tmp_path / "fonts").mkdir()
    font.save(tmp_path / "fonts" / "system.ttf")
    folders = f"<dir>{tmp_path / 'fonts'}</dir><cachedir>{tmp_path / 'cache'}</cachedir>"
    config = table_file(f"<fontconfig>{folders}</fontconfig>", "fonts.conf")
    options = ("deck", "-n", 1, "--tables", table_file("mine: [The sign says 龍.]"), "--strict", "-o", "deck.pdf")
    assert run(*options, env=os.environ | {"FONTCONFIG_FILE": str(config)}).returncode == 0
    assert "龍" in text(pages((tmp_path / "deck.pdf").read_bytes())[0])


@pytest.mark.parametrize(
    "data", [b"junk", b"", b"wOF2junk", GOOD_FONT[:5_000], GOOD_FONT[:-5_000]], ids=lambda data: str(len(data))
)
def test_a_font_that_fails_to_load_stops_the_pdf_until_it_is_mended(z, table_file, data):
    css = table_file("p { font-family: Mine }\n@font-face { font-family: Mine; src: url(mine.ttf) }", "s/custom.css")
    (font := css.with_name("mine.ttf")).write_bytes(data)
    options = ("deck", "-n", 1, "--styles", "s", "-o", "deck.pdf")
    assert f'{css}:2: the font "Mine" cannot be loaded from {font}\n  hint: ' in z(*options, code=1).err
    assert not Path("deck.pdf").exists()
    font.write_bytes(GOOD_FONT)
    z(*options)


def test_a_font_that_is_not_on_the_machine_stops_the_pdf(table_file):
    css = table_file('@font-face { font-family: Mine; src: local("No Such Face") }', "s/custom.css")
    with pytest.raises(ZinegenError, match='the font "Mine" cannot be loaded'):
        zinegen.make("deck", count=1, styles=css.parent)


def test_doctor_fails_if_its_test_card_has_a_warning(z, monkeypatch):
    monkeypatch.setattr("zinegen.press.preflight.SMALLEST_TYPE", 20)
    done = z("doctor", code=1)
    assert "the test card has faults:\ncard E01" in done.err
    assert "test card" not in done.out


@pytest.mark.parametrize(("count", "lettered"), [(82, False), (146, False), (148, True)])
def test_a_spine_is_lettered_only_with_an_eighth_of_an_inch_clear_on_each_side(count, lettered):
    job = plan_job("supplement", read_options({"printer": "lulu"}))
    placed = [placement.page for placement in wraparound(job.page, count, job.printer).placements]
    assert ("spine" in placed) == lettered == ((job.printer.spine(count) - 10) / 2 >= INCH / 8)


@pytest.mark.parametrize(("over", "first"), [(80, 130), (200, 201)])
def test_a_profile_with_a_least_number_of_pages_for_lettering_still_needs_the_room(table_file, over, first):
    profile = f"mine: {{name: Mine, bleed: 0.125, safe: 0.5, pages-to-an-inch: 333, spine-text-over: {over}}}"
    styles = table_file(profile, "s/printers.yaml").parent
    printer = plan_job("supplement", read_options({"printer": "mine"}), [styles]).printer
    assert next(filter(printer.has_spine_text, range(999))) == first

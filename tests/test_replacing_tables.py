"""What a table file may do to the city, and what of it never prints."""

import json
from html import escape
from pathlib import Path
from zipfile import ZipFile

import pytest

import zinegen
from zinegen import resources
from zinegen.city.ground import CitySpec, roll_ground
from zinegen.importers import load_library, read_tables

FOUNDRY = {"name": "Pub names", "results": [{"range": [1, 1], "text": "Eel"}, {"range": [2, 2], "text": "Pike"}]}
LISTS = {
    "a.md": "# Pub names\n\n- Eel\n- Pike\n",
    "b.txt": "Pub names:\nEel\nPike\n",
    "c.csv": "Pub names\nd2,Result\n1,Eel\n2,Pike\n",
    "d.yaml": "Pub names: [Eel, Pike]",
    "e.json": '{"pub-names": ["Eel", "Pike"]}',
    "f.json": json.dumps(FOUNDRY),
    "g.yaml": "pub: {names: [Eel, Pike]}",
    "h.yaml": "pub-names: [{roll: 1, result: Eel}, {roll: 2, result: Pike}]",
    "i.yaml": "pub-names: {replace: no, rows: [Eel, Pike]}",
    "j.md": "# Pub\n\n| d2 | Names | Sign |\n|-|-|-|\n| 1 | Eel | red |\n| 2 | Pike | blue |\n",
    "pub-names.yaml": "[Eel, Pike]",
    "pub-names.txt": "Eel\nPike\n",
}
REPLACEMENTS = {
    "a.md": "# Pub names (replace)\n\n- Eel\n- Pike\n",
    "b.txt": "pub-names (Replace)\nEel\nPike\n",
    "c.yaml": "pub-names: [Eel, Pike]",
    "d.json": '{"format": 1, "pub-names": ["Eel", "Pike"]}',
    "e.json": json.dumps(FOUNDRY | {"name": "Pub names (replace)"}),
    "f.yaml": "Pub names (replace): [Eel, Pike]",
    "pub-names (replace).csv": "1,Eel\n2,Pike\n",
}


def pubs(**options):
    return json.loads(zinegen.make("pubs", seed="a", format="json", **options).data)["pubs"]


def rows_in(path):
    return [row.plain() for table in read_tables(path) for row in table.rows]


@pytest.mark.parametrize("name", LISTS)
def test_a_list_with_a_built_in_name_stays_the_users_own_even_when_imported(z, table_file, library, name):
    path = table_file(LISTS[name], name)
    z("tables", "import", path, "-o", "imported.yaml")
    for file in (path, Path("imported.yaml")):
        assert load_library([file]).table("pub-names") is library.table("pub-names")
        assert set(zinegen.roll("pub-names", tables=file, count=20, seed="a")) == {"Eel", "Pike"}


@pytest.mark.parametrize("name", REPLACEMENTS)
def test_a_table_that_says_so_replaces_even_when_imported(z, table_file, name):
    path = table_file(REPLACEMENTS[name], name)
    z("tables", "import", path, "-o", "imported.yaml")
    for file in (path, Path("imported.yaml")):
        assert [row.plain() for row in load_library([file]).table("pub-names").rows] == ["Eel", "Pike"]


def test_a_copy_of_a_built_in_file_replaces_its_tables():
    assert not [table.id for table in load_library([resources.TABLES / "city"]).own if table.namesake]


def test_a_namesake_is_shown_and_dealt_and_leaves_the_city_alone(z, table_file):
    path = table_file(LISTS["a.md"], "a.md")
    assert pubs(tables=path) == pubs()
    shown = z("tables", "show", path).out
    assert all(words in shown for words in ("(pub-names, d2)", "pub-names (extend)", "pub-names (replace)"))
    for which in ({}, {"table": "pub-names"}):
        deck = json.loads(zinegen.make("deck", tables=path, count=2, seed="a", format="json", **which).data)
        assert sorted(card["text"].strip(".") for card in deck["encounters"]) == ["Eel", "Pike"]


def test_the_users_rows_call_their_own_table_and_built_in_rows_do_not(z, table_file):
    path = table_file("# Crawl quiet\n\n- Frogs\n- Frogs\n\n# d2 Days\n\n- $crawl-quiet\n- $crawl-quiet\n", "it.md")
    assert set(zinegen.roll(str(path), count=5)) == {"Frogs"}
    assert "Frogs" in z("tables", "show", "days", "--tables", path, "--format", "md").out
    rolled = [zinegen.roll("crawl-encounters", count=30, seed="a", tables=tables) for tables in (path, None)]
    assert rolled[0] == rolled[1]


def test_replacing_an_unknown_table_is_an_error_with_a_suggestion(z, table_file):
    done = z("tables", "check", table_file("# Wether (replace)\n\n- a\n- b\n", "it.md"), code=1)
    assert 'it.md:3: there is no built-in table named "wether"' in done.err
    assert 'did you mean "weather"?' in done.err


@pytest.mark.slow
def test_a_campaign_with_a_namesake_among_its_tables_opens(z, town, table_file):
    table_file("# Weather\n\n- Frogs\n- Frogs\n", "town/tables/weather.md")
    z("check")
    assert z("roll", "weather").out == "Frogs\n"
    assert "Frogs" not in z("packet", "--format", "md", "-o", "-", "--strict").out


def test_too_few_names_never_give_two_places_one(table_file):
    path = table_file("pub-names: [Eel, Pike]\ngate-names: [Gate]\nward-market-streets: [Row]")
    names = [pub["name"] for pub in pubs(tables=path, count=8)]
    assert len(set(names)) == 8
    assert {"Eel", "Pike", "Eel II", "Pike II"} <= set(names)
    city = roll_ground(CitySpec("a"), load_library([path]))
    assert city.overview.gates[:2] == ("Gate", "Gate II")
    assert all(len(set(ward.streets)) == len(ward.streets) for ward in city.wards)


COMMENTED = {
    "list.md": "# Finds %%no%%\n\n- a %%no%%\n%%- no%%\n- b <!-- no\n- no\n-->\n- <!-- no -->c\n",
    "table.md": "|d3|Find %%no%%|\n|-|-|\n| 1 | a %%no | no%% |\n<!-- | 2 | no | -->\n| 2 | b %%no\nno%% |\n| 3 | c |",
    "callout.md": "> | d3 | Find |\n> |-|-|\n> | 1 | a |\n> %%| 2 | no |%%\n> | 2 | b |\n> | 3 | c |",
    "fenced.md": "# d3 Finds\n\n```\n1. a %%no%%\n<!-- 2. no -->\n2. b\n3. c\n```\n",
    "plain.txt": "Finds <!-- no -->:\na %%no%%\n%%\nno\n%%\nb\nc <!-- no -->\n",
    "cells.csv": 'd3,Find %%no%%\n1,a %%no, no%%\n<!-- 2,no -->\n"%%no%%",\n2,"b %%no\nno%%"\n3,c\n',
    "cells.tsv": "d3\tFind\n1\ta <!-- no -->\n%%2\tno%%\n2\tb\n3\tc\n",
    "rows.yaml": "# 50%% here\nfinds:\n  - a %%no: no%%\n  - %%no%%\n  - b <!-- no\n  - no -->\n  - c\n",
    "rows.json": '{"finds %%no%%": ["a %%no%%", "<!-- no -->", "b \\u003c!-- no --\\u003e", "c"]}',
    "foundry.json": json.dumps(
        {
            "name": "Finds %%no%%",
            "results": [
                {"range": [1, 1], "text": "<p>a %%no</p><p>no%%</p>"},
                {"range": [2, 2], "name": "b <!-- no -->"},
                {"range": [3, 3], "text": "c &lt;!-- no --&gt;"},
            ],
        }
    ),
}


@pytest.mark.parametrize("name", COMMENTED)
def test_comments_are_left_out_and_break_no_table(table_file, name):
    (table,) = read_tables(table_file(COMMENTED[name], name))
    assert [row.plain() for row in table.rows] == ["a", "b", "c"]
    assert "no" not in table.title


@pytest.mark.parametrize(("name", "line"), [("list.md", 8), ("table.md", 7), ("cells.csv", 7), ("rows.yaml", 7)])
def test_rows_after_a_comment_keep_their_line_numbers(table_file, name, line):
    assert read_tables(table_file(COMMENTED[name], name))[0].rows[-1].place.line == line


def test_a_comment_may_run_across_the_cells_of_a_workbook(tmp_path):
    rows = [("d2", "Find %%no%%"), ("1", "a %%no%%"), ("<!-- 2", "no -->"), ("2", "b")]
    cells = ("".join(f'<c t="inlineStr"><is><t>{escape(text)}</t></is></c>' for text in row) for row in rows)
    sheet = f"<worksheet><sheetData>{''.join(f'<row>{row}</row>' for row in cells)}</sheetData></worksheet>"
    with ZipFile(Path(__file__).parent / "table_files/book.xlsx") as book, ZipFile(tmp_path / "it.xlsx", "w") as new:
        for name in book.namelist():
            new.writestr(name, sheet if name.endswith("worksheets/sheet1.xml") else book.read(name))
    assert [row.plain() for row in read_tables(tmp_path / "it.xlsx")[0].rows] == ["a", "b"]


def test_marks_that_are_no_comment_print_even_when_imported(z, table_file):
    path = table_file("# Finds\n\n- `%%` a `%%`\n- d% or 50%\n- `<!-- b -->`\n", "it.md")
    z("tables", "import", path, "-o", "imported.yaml")
    assert rows_in(path) == rows_in(Path("imported.yaml")) == ["%% a %%", "d% or 50%", "<!-- b -->"]


def test_an_unclosed_comment_hides_the_rest_of_markdown_only(z, table_file):
    done = z("tables", "show", table_file("- a\n- b %% no\n- no\n", "it.md"))
    assert ("no" in done.out, "it.md:2: this comment is never closed" in done.err) == (False, True)
    assert rows_in(table_file("1,a %% b\n2,c <!-- no -->\n", "it.csv")) == ["a %% b", "c"]

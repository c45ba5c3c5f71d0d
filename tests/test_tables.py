import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from reading import city_and_roller

import zinegen
from zinegen import resources
from zinegen.errors import ZinegenError
from zinegen.importers import load_library, read_tables
from zinegen.tables.check import check_tables


def faults(path):
    library = load_library([path])
    return [str(fault).removeprefix(str(path)) for fault in check_tables(library, library.own)]


def roller_for(path, **changes):
    return replace(city_and_roller()[1], library=load_library([path]), **changes)


def test_the_built_in_tables_have_no_faults(library):
    assert [str(fault) for fault in check_tables(library, library)] == []


def test_every_icon_named_is_shipped_and_every_foe_has_statistics(library):
    rows = [row for table in library for row in table.within()]
    icons = {file.stem for file in (resources.STYLES / "icons").glob("*.svg")}
    kinds = {*library.table("classic-who").by_name, *library.table("beasts").by_name}
    named = [(field, row.plain(field)) for row in rows for field in ("icon", "as", "calling") if field in row.fields]
    assert {
        name for field, name in named if "$" not in name and name not in (icons if field == "icon" else kinds)
    } == set()


@pytest.mark.parametrize(
    ("rows", "die"),
    [
        ("[a, b, c]", "d3"),
        ("{1-3: a, 4–6: b}", "d6"),
        ("{2-7: a, 8-12: b}", "2d6"),
        ("{01-50: a, 51-00: b}", "d100"),
        ("{00-49: a, 50-99: b}", "d100"),
        ("{11-36: a, 41-66: b}", "d66"),
        ("{1-5: a, 6+: b}", "d6"),
    ],
)
def test_the_die_follows_from_the_rows(table_file, rows, die):
    path = table_file(f"it: {rows}")
    assert read_tables(path)[0].die_name == die
    assert faults(path) == []


def test_a_list_of_66_rows_can_roll_them_all(table_file):
    assert len(read_tables(table_file(f"it: {list(range(66))}"))[0].by_face) == 66


def test_values_stay_as_typed(table_file):
    table = read_tables(table_file("it:\n- no\n- 010\n- 1:30\n- null\n"))[0]
    assert [row.plain() for row in table.rows] == ["no", "010", "1:30", "null"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(tmp_path, encoding):
    path = tmp_path / "Mine.YAML"
    path.write_bytes("My Table:\r\n  - café\r\n".encode(encoding))
    assert zinegen.roll("my table", tables=path) == ["café"]


def test_check_reports_every_fault_with_its_line(table_file):
    path = table_file("""
        fish: [eel]
        docks:
          die: d8
          rows:
            1-3: $fishs
            3: ${2d6 drunk
            6: {text: wet, when: rivver}
            7-9: $someone.he
        loop: [$loop]
    """)
    assert [fault.split("\n")[0] for fault in faults(path)] == [
        ':3: "docks" has no row for 4-5',
        ":6: 3 is in two rows",
        ":8: d8 cannot roll all of this row",
        ':5: no table named "fishs"',
        ':6: "${2d6 drunk" is never closed',
        ':7: "rivver" is not a name or trait that can be tested',
        ":8: each $someone is someone new, so this pronoun is nobody's",
        ':9: a roll on "loop" can never end',
    ]
    assert 'hint: did you mean "fish"?' in faults(path)[3]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("it:\n  - a\n - b\n", r":3: this is not YAML"),
        ("it:\n  row: [a]\n  title: x\n", r'(?s):2: a table has no "row".*did you mean "rows"'),
        ("it: [a]\nit: [b]\n", r':2: "it" is here twice'),
        ("format: 2\nit: [a]\n", r"is format 2, and zinegen reads format 1"),
        ("", r"there are no tables in it"),
    ],
)
def test_a_broken_file_gets_its_place_and_cause(table_file, text, message):
    with pytest.raises(ZinegenError, match=message):
        read_tables(table_file(text))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(
        st.sampled_from(
            ["it:", "\n", "  ", "- ", "1-3: ", "rows:", "die: ", "d6", "when: ", "a", "[", "]", "$x", "0", "*a", "&a "]
        )
    )
)
def test_any_file_reads_or_gets_one_of_our_errors(table_file, pieces):
    with suppress(ZinegenError):
        assert all(table.rows for table in read_tables(table_file("".join(pieces))))


def test_a_table_replaces_or_extends_a_built_in_one(table_file, library):
    path = table_file("""
        weather: [Frogs.]
        pockets: {extend: yes, rows: [a frog]}
        crawl-encounters: {extend: yes, rows: {05: Frogs.}}
    """)
    mine = load_library([path])
    assert [row.plain() for row in mine.table("weather").rows] == ["Frogs."]
    assert len(mine.table("pockets").rows) == len(library.table("pockets").rows) + 1
    assert [mine.table("crawl-encounters").row_for(face).plain() for face in (4, 5, 6)] == [
        "$crawl-quiet",
        "Frogs.",
        "$crawl-quiet",
    ]
    assert faults(path) == []


def test_a_pile_is_dealt_out_before_anything_repeats(table_file):
    roller = roller_for(table_file("it: {1: a, 2-3: b, 4-6: c}")).dealing("test")
    for _ in range(3):
        assert Counter(str(roller.roll("it")) for _ in range(6)) == {"a": 1, "b": 2, "c": 3}


def test_the_first_card_of_a_pile_has_the_tables_odds(table_file):
    roller = roller_for(table_file("it: {1: a, 2-6: b}"))
    firsts = Counter(str(roller.dealing(str(shuffle)).roll("it")) for shuffle in range(3000))
    assert firsts["a"] == pytest.approx(500, abs=60)


def test_a_filter_changes_only_tagged_rows(table_file):
    path = table_file("""
        it: [a $thing, b $thing, c $thing, {text: d $thing, tags: gore}]
        thing: [p, q, r, {text: s, tags: gore}]
    """)
    whole, filtered = (roller_for(path, without=frozenset(tags)).dealing("test") for tags in ([], ["gore"]))
    pairs = [(str(whole.on(str(n)).roll("it")), str(filtered.on(str(n)).roll("it"))) for n in range(40)]
    assert any(re.search("[ds]", before) for before, _ in pairs)
    for before, after in pairs:
        assert not re.search("[ds]", after)
        assert after == before or re.search("[ds]", before)


def test_a_filtered_row_gives_way_to_its_own_stand_in(table_file):
    path = table_file("it: {1: {text: blood, tags: gore, instead: jam}, 2: bread}")
    assert str(roller_for(path, without=frozenset({"gore"})).roll("it", face=1)) == "jam"


def test_a_table_with_nothing_left_says_so(table_file):
    with pytest.raises(ZinegenError, match='nothing is left of "it" without gore'):
        zinegen.roll("it", tables=table_file("it: [{text: blood, tags: gore}]"), without="gore")


def test_no_roll_joins_a_minor_to_anything_tagged_sex(table_file):
    path = table_file("it: [$who and $who]\nwho: [{text: child, tags: minor}, {text: x, tags: sex}, baker]")
    assert set(zinegen.roll("it", tables=path, count=300, seed="a")) == {
        f"{a} and {b}" for a in ("child", "x", "baker") for b in ("child", "x", "baker") if {a, b} != {"child", "x"}
    }


def test_roll_again_never_comes_up_inside_itself(table_file):
    rolled = zinegen.roll("it", tables=table_file("it: [big $it, cat]"), count=50, seed="a")
    assert set(rolled) == {"cat", "big cat"}


def test_rows_that_a_gm_adds_are_dealt_first(table_file):
    path = table_file(
        "pub-names: {extend: yes, rows: [the Damp Ferret]}\nsituations: {extend: yes, rows: [{when: village, name: x}]}"
    )
    assert b"the Damp Ferret" in zinegen.make("pubs", tables=path, seed="a", format="json").data

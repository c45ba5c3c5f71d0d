import pytest
from hypothesis import given
from hypothesis import strategies as st

from zinegen.text import Mention, Money, Pronoun, Text
from zinegen.text.english import in_words, plural


def test_markdown_becomes_spans():
    assert Text.parse("[[N4]] owes 1,200 gp to [[N4|his]] aunt").spans == (
        Mention("N4"), " owes ", Money(1200), " to ", Pronoun("N4", "his"), " aunt",
    )  # fmt: skip


@given(
    st.lists(st.sampled_from(["[[N4]]", "[[N12|first]]", "[[N1|him]]", "5 gp", " ", "a", "[[", "]]", "|", "’s", "."]))
)
def test_the_markdown_form_reads_back_the_same(pieces):
    text = Text.parse("".join(pieces))
    assert Text.parse(str(text)) == text


@pytest.mark.parametrize(
    ("pieces", "joined"),
    [
        (["a ", "eel"], "an eel"),
        (["An ", "unicorn"], "A unicorn"),
        (["a ", "hour"], "an hour"),
        (["a ", "8", "-foot pole"], "an 8-foot pole"),
        (["a banana ", "in hand"], "a banana in hand"),
        (["Stop. ", "two men"], "Stop. Two men"),
        (["A swan ", "", " waits."], "A swan waits."),
        (["A swan ", "", "."], "A swan."),
        (["It rains.", ". Hard."], "It rains. Hard."),
    ],
)
def test_pieces_join_without_a_seam(pieces, joined):
    assert str(Text.join(map(Text.of, pieces))) == joined


def test_a_rolled_number_before_a_coin_is_money():
    assert Text.join([Text.of("12"), Text.of(" gp each")]).spans == (Money(12), " each")


def test_plurals_and_numbers():
    assert [plural(noun) for noun in ("drunk", "witch", "spy", "day", "watchman", "human", "thief/thieves")] == [
        "drunks", "witches", "spies", "days", "watchmen", "humans", "thieves",
    ]  # fmt: skip
    assert plural("thief/thieves", 1) == "thief"
    assert [plural(noun) for noun in ("hired knife", "wolf", "chief")] == ["hired knives", "wolves", "chiefs"]
    assert [in_words(number) for number in (1, 13, 40, 42, 1200)] == ["one", "thirteen", "forty", "forty-two", "1,200"]


def test_prices_are_rounded_as_a_shopkeeper_would():
    assert [str(Money.about(copper)) for copper in (0.4, 16, 80, 100, 150, 3750, 18_700)] == [
        "1 cp", "16 cp", "8 sp", "1 gp", "15 sp", "40 gp", "190 gp",
    ]  # fmt: skip

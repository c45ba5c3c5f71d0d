import pytest

from zinegen.text.comments import code_spans, comment_spans, without_comments


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ("a %%b%% c <!-- d --> e", "a  c  e"),
        ("a %%b\n\nc%% d", "a \n\n d"),
        ("a %%never closed\nb", "a \n"),
        ("a <!-- never closed\nb", "a \n"),
        ("a <!-- %% --> b %% <!-- %% c", "a  b  c"),
        ("a %% ` %% b `", "a  b `"),
        ("a <!--> b", "a  b"),
        ("- a ` b\n- %%c%% `", "- a ` b\n-  `"),
        ("a ` b\n\n%%c%% `", "a ` b\n\n `"),
        ("\\` %%a%% `", "\\`  `"),
        ("```\n%%\n```\r\n%%a%%", "```\n%%\n```\r\n"),
        ("> ```\n> %%\n\n%%a%%", "> ```\n> %%\n\n"),
        ("- ```\n  %%\n- %%a%%", "- ```\n  %%\n- "),
    ],
)
def test_comments_go_and_their_newlines_stay(written, kept):
    assert without_comments(written) == kept


@pytest.mark.parametrize(
    "written",
    ["d% and 50% or 60%", "`%%` a", "`` ` <!-- `` a", "~~~\n%%\n~~~\na", "````\n```\n%%\n````\na", "\\%% a", "`a\n%%`"],
)
def test_marks_in_code_and_single_percent_signs_are_text(written):
    assert without_comments(written) == written


def test_spans_include_their_marks():
    written = "a `b` %%`c`%%\n```\nd\n```\n"
    assert [written[start:end] for start, end in code_spans(written)] == ["`b`", "```\nd\n```"]
    assert [written[start:end] for start, end in comment_spans(written)] == ["%%`c`%%"]

"""Turns the GM's prose into HTML, as Markdown editors show it. Any HTML in the prose stays text."""

import re
from collections.abc import Sequence
from functools import cache
from html import escape
from typing import TYPE_CHECKING

from markupsafe import Markup

from zinegen.documents.text_renderer import TextRenderer
from zinegen.errors import ZinegenError
from zinegen.text import Text
from zinegen.text.english import ends_sentence

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

DEEPEST_NESTING = 30
_MENTION = re.compile(r"\[\[[A-Z]{1,2}\d+(?:\|\w+)?\]\](?:[’']s\b)?")
_PLACEHOLDER = re.compile("\ue002\\d+\ue002")
"""It stands for a mention while the Markdown is parsed, so that a name is never read as markup."""
_FOOTNOTE_MARK = re.compile(r"\[\^[\w-]+\]")
_UNSAFE_LINK = re.compile(r'<a href="(?!https?://|mailto:)[^>]*>(.*?)</a>', re.S)
_REMOTE_PICTURE = re.compile(r'<img (?![^>]*src="file:)[^>]*>')
_AS_PRINTED = {
    r"---": "—",
    r"--": "–",
    r"\.\.\.": "…",
    r"==(?=\S)([^=]+)==": r"<strong>\1</strong>",
    r"^\[![\w-]+\][+-]? *$": "",
    r"^\[![\w-]+\][+-]? (.+)": r"<strong>\1</strong><br>",
}
"""A typist's dashes and dots, and Obsidian's highlights and callouts."""


def written(markdown: str, say: TextRenderer, top: int = 3) -> Markup:
    """Return the GM's prose as HTML, with its mentions filled in. Its highest headings get the level `top`."""
    mentions: dict[str, Markup] = {}

    def placeholder_for(mention: re.Match[str]) -> str:
        before = markdown[max(0, mention.start() - 5) : mention.start()]
        starts_sentence = ends_sentence(before) or bool(re.search(r"(?:^|\n\n|[#>*-] )\Z", before))
        placeholder = f"\ue002{mention.start()}\ue002"
        mentions[placeholder] = say(Text.parse(mention[0]), starts_sentence)
        return placeholder

    html = _to_html(_MENTION.sub(placeholder_for, markdown))
    html = _REMOTE_PICTURE.sub("", _UNSAFE_LINK.sub(r"\1", html))
    html = re.sub(r"<[^>]*>", lambda tag: _PLACEHOLDER.sub("", tag[0]), html)  # a mention is no part of a tag
    html = _with_headings_from(top, html)
    return Markup(_PLACEHOLDER.sub(lambda placeholder: mentions.get(placeholder[0], ""), html))


def _with_headings_from(top: int, html: str) -> str:
    """Shift the levels of all the headings, so that the highest are at `top`."""
    shift = top - int(min(re.findall(r"<h(\d)>", html), default=top))
    return re.sub(r"(?<=<)(/?h)(\d)(?=>)", lambda tag: f"{tag[1]}{min(6, int(tag[2]) + shift)}", html)


def _to_html(markdown: str) -> str:
    parser = _parser()
    tokens = parser.parse(markdown)
    if any(token.level >= DEEPEST_NESTING for token in tokens):
        raise ZinegenError(f'the prose that starts "{markdown[:30]}" is nested too deeply', "flatten its lists")
    for token in tokens:
        token.attrs.pop("class", None)  # lists with tick boxes are set like any others
        if token.type == "table_open":
            token.attrSet("class", "written")  # for `wide_tables` to find
    return str(parser.renderer.render(tokens, parser.options, {}))


@cache
def _parser() -> "MarkdownIt":
    """Return a parser of CommonMark, which editors follow: lists need no blank line above, and nest by two spaces."""
    from markdown_it import MarkdownIt  # slow to import, and only campaigns have such prose
    from mdit_py_plugins.footnote.index import footnote_plugin, footnote_ref
    from mdit_py_plugins.tasklists import tasklists_plugin

    parser = MarkdownIt("js-default", {"typographer": True, "maxNesting": DEEPEST_NESTING + 1}).disable("replacements")
    parser.use(tasklists_plugin).use(footnote_plugin, inline=False, move_to_end=False)

    def footnote_mark(state: "StateInline", silent: bool) -> bool:
        """Try the plugin's rule only where it will match, since it searches far ahead from every `[^`."""
        return bool(_FOOTNOTE_MARK.match(state.src, state.pos)) and footnote_ref(state, silent, always_match=True)

    parser.inline.ruler.at("footnote_ref", footnote_mark)
    parser.validateLink = lambda url: True  # type: ignore[method-assign]  # it refuses `file:`, and `written` chooses
    parser.add_render_rule("text", _words)
    parser.add_render_rule("html_inline", _tick_box)
    parser.add_render_rule("footnote_ref", _footnote_mark)
    parser.add_render_rule("footnote_reference_open", _footnote_start)
    parser.add_render_rule("footnote_reference_close", lambda *_: "")
    return parser


def _words(renderer: object, tokens: Sequence["Token"], index: int, *_: object) -> str:
    html = escape(tokens[index].content, quote=False)
    for typed, printed in _AS_PRINTED.items():
        html = re.sub(typed, printed, html)
    return html


def _tick_box(renderer: object, tokens: Sequence["Token"], index: int, *_: object) -> str:
    """Return a printed box in place of a form's checkbox, which is the only HTML that the parser makes."""
    box = "■" if "checked" in tokens[index].content else "□"
    return f'<span class="boxes">{box}</span>'


def _footnote_mark(renderer: object, tokens: Sequence["Token"], index: int, *_: object) -> str:
    return f"<sup>{escape(tokens[index].meta['label'])}</sup>"


def _footnote_start(renderer: object, tokens: Sequence["Token"], index: int, *_: object) -> str:
    """Open a footnote where it stands, with its mark at the start of its first paragraph."""
    mark = _footnote_mark(renderer, tokens, index)
    first_block = tokens[index + 1]
    if first_block.type != "paragraph_open":
        return f"<p>{mark}</p>\n"
    first_block.hidden = True  # the paragraph is opened here instead
    return f"<p>{mark} "

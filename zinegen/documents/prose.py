"""Markdown into HTML: the project's own, and the GM's, which can hold no HTML."""

import re
from html import escape
from typing import Any

from markupsafe import Markup

from zinegen.documents.text_renderer import TextRenderer
from zinegen.errors import ZinegenError
from zinegen.text import Text
from zinegen.text.english import ends_sentence

DEEPEST = 30
_MENTION = re.compile(r"\[\[[A-Z]{1,2}\d+(?:\|\w+)?\]\](?:[’']s\b)?")
_SET_ASIDE = re.compile("\ue002\\d+\ue002")
_LINK_OUT = re.compile(r'<a href="(?!https?://|mailto:)[^>]*>(.*?)</a>', re.S)
_PICTURE_OUT = re.compile(r'<img (?![^>]*src="file:)[^>]*>')
_AS_PRINTED = {
    r"---": "—",
    r"--": "–",
    r"\.\.\.": "…",
    r"==(?=\S)([^=]+)==": r"<strong>\1</strong>",
    r"^\[ \](?= )": '<span class="boxes">□</span>',
    r"^\[[xX]\](?= )": '<span class="boxes">■</span>',
    r"^\[![\w-]+\][+-]? *$": "",
    r"^\[![\w-]+\][+-]? (.+)": r"<strong>\1</strong><br>",
    r"\[\^([\w-]+)\]:?": r"<sup>\1</sup>",
}
"""A typist's dashes; and Obsidian's highlights, tick boxes, callouts and footnotes."""


def built_in(markdown: str, prefix: str = "") -> tuple[Markup, list[Any]]:
    """As HTML, and its headings as a tree. Their ids start with `prefix`."""
    from markdown import Markdown  # only some documents have any

    naming = {"slugify": lambda words, _: prefix + re.sub(r"\W+", "-", words.lower())}
    converter = Markdown(extensions=["tables", "attr_list", "toc"], extension_configs={"toc": naming})
    return Markup(converter.convert(markdown)), converter.toc_tokens


def written(markdown: str, say: TextRenderer, top: int = 3) -> Markup:
    """The GM's own prose, with mentions by key. Its highest headings are of level `top`."""
    mentions: dict[str, Markup] = {}

    def set_aside(found: re.Match[str]) -> str:
        before = markdown[max(0, found.start() - 5) : found.start()]
        starts = ends_sentence(before) or bool(re.search(r"(?:^|\n\n|[#>*-] )\Z", before))
        mentions[mark := f"\ue002{found.start()}\ue002"] = say(Text.parse(found[0]), starts)
        return mark

    html = _as_editors_show(_MENTION.sub(set_aside, markdown))
    html = _PICTURE_OUT.sub("", _LINK_OUT.sub(r"\1", html))
    html = re.sub(r"<[^>]*>", lambda tag: _SET_ASIDE.sub("", tag[0]), html)  # a mention is no part of a tag
    highest = int(min(re.findall(r"<h(\d)>", html), default=top))
    html = re.sub(r"(?<=<)(/?h)(\d)(?=>)", lambda tag: f"{tag[1]}{min(6, int(tag[2]) - highest + top)}", html)
    return Markup(_SET_ASIDE.sub(lambda mark: mentions.get(mark[0], ""), html))


def _as_editors_show(markdown: str) -> str:
    """They follow CommonMark, whose lists need no blank line above them, and nest by two spaces."""
    from markdown_it import MarkdownIt

    parser = MarkdownIt("js-default", {"typographer": True, "maxNesting": DEEPEST + 1}).disable("replacements")
    parser.validateLink = lambda url: True  # type: ignore[method-assign]  # it refuses `file:`, and `written` chooses
    parser.add_render_rule("text", lambda _, tokens, index, *__: _printed(tokens[index].content))
    tokens = parser.parse(re.sub(r"(?m)^(?=\[\^[\w-]+\]:)", "\n\\\\", markdown))  # a footnote is no link's address
    if any(token.level >= DEEPEST for token in tokens):
        raise ZinegenError(f'the prose that starts "{markdown[:30]}" is nested too deeply', "flatten its lists")
    for token in tokens:
        if token.type == "table_open":
            token.attrSet("class", "written")  # for `wide_tables` to find
    return str(parser.renderer.render(tokens, parser.options, {}))


def _printed(words: str) -> str:
    html = escape(words, quote=False)
    for typed, printed in _AS_PRINTED.items():
        html = re.sub(typed, printed, html)
    return html

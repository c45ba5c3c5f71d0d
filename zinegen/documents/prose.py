"""Markdown into HTML: the project's own, and the GM's, which can hold no HTML."""

import re
from typing import Any

from markupsafe import Markup

from zinegen.documents.voice import Voice
from zinegen.errors import ZinegenError
from zinegen.text import Text
from zinegen.text.english import ends_sentence

_MENTION = re.compile(r"\[\[[A-Z]{1,2}\d+(?:\|\w+)?\]\](?:[’']s\b)?")
_LINK_OUT = re.compile(r'<a href="(?!https?://|mailto:)[^>]*>(.*?)</a>', re.S)
_PICTURE_OUT = re.compile(r'<img (?![^>]*src="file:)[^>]*>')


def built_in(markdown: str, prefix: str = "") -> tuple[Markup, list[Any]]:
    """As HTML, and its headings as a tree. Their ids start with `prefix`."""
    from markdown import Markdown  # only some documents have any

    naming = {"slugify": lambda words, _: prefix + re.sub(r"\W+", "-", words.lower())}
    converter = Markdown(extensions=["tables", "attr_list", "toc"], extension_configs={"toc": naming})
    return Markup(converter.convert(markdown)), converter.toc_tokens


def written(markdown: str, say: Voice, top: int = 3) -> Markup:
    """The GM's own prose, with mentions by key. Its highest headings are of level `top`."""
    from markdown import Markdown

    mentions: list[Markup] = []

    def set_aside(found: re.Match[str]) -> str:
        before = markdown[max(0, found.start() - 5) : found.start()]
        starts = ends_sentence(before) or bool(re.search(r"(?:^|\n\n|[#>*-] )\Z", before))
        mentions.append(say(Text.parse(found[0]), starts))
        return "\ue002"

    converter = Markdown(extensions=["tables", "sane_lists", "smarty", "fenced_code"])
    converter.preprocessors.deregister("html_block")
    converter.inlinePatterns.deregister("html")
    try:
        html = converter.convert(_MENTION.sub(set_aside, markdown.replace("\ue002", "")))
    except RecursionError:
        raise ZinegenError(f'the prose that starts "{markdown[:30]}" is nested too deeply') from None
    html = _PICTURE_OUT.sub("", _LINK_OUT.sub(r"\1", html))
    html = re.sub(r"<[^>]*>", lambda tag: tag[0].replace("\ue002", ""), html)  # a mention is no part of an address
    highest, left = int(min(re.findall(r"<h(\d)>", html), default=top)), iter(mentions)
    html = re.sub(r"(?<=<)(/?h)(\d)(?=>)", lambda tag: f"{tag[1]}{min(6, int(tag[2]) - highest + top)}", html)
    return Markup(re.sub("\ue002", lambda _: next(left), html))

"""Turns zinegen's own prose, such as the rules, into HTML. The GM's prose goes through `gm_prose`."""

import re
from typing import Any

from markupsafe import Markup


def built_in(markdown: str, prefix: str = "") -> tuple[Markup, list[Any]]:
    """Return some Markdown as HTML, and the tree of its headings. The headings' ids start with `prefix`."""
    from markdown import Markdown  # slow to import, and only some documents have prose

    naming = {"slugify": lambda words, _: prefix + re.sub(r"\W+", "-", words.lower())}
    converter = Markdown(extensions=["tables", "attr_list", "toc"], extension_configs={"toc": naming})
    return Markup(converter.convert(markdown)), converter.toc_tokens

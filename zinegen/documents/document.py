"""A document, whatever format it will be written in."""

import re
from base64 import b64encode
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from markupsafe import Markup

from zinegen.city.records import Entry
from zinegen.documents.context import RenderContext
from zinegen.documents.rule_tables import Shown
from zinegen.documents.wide_tables import with_tables_fitted
from zinegen.manuscript import Folio, Leaf, Manuscript, Margins, Setting, Side, Size
from zinegen.press.job import Job

PAGE_TYPE = 9.5


@dataclass(frozen=True, kw_only=True)
class Document:
    context: RenderContext
    title: str
    author: str = ""
    job: Job
    margins: Margins
    write: Callable[[], Iterable[Leaf]]
    """Called only if the format needs leaves."""
    extras: Callable[[], Iterable[Leaf]] = tuple
    drawing: Callable[[], str] = str
    """A map, as SVG."""
    covers: int = 0
    remark: str = ""
    """For the user, beside how to print it."""
    entries: tuple[Entry, ...] = ()
    tables: tuple[Shown, ...] = ()
    form: str = "page"
    """These three are for JSON: what it holds, and how its entries read. A map's `key` gives only their names."""

    @property
    def kind(self) -> str:
        """Return the name of its shape: `pages`, `book`, `cards`, `slips`, `sheet` or `zine`."""
        return self.job.kind

    @property
    def size(self) -> Size:
        return self.job.page

    @cached_property
    def leaves(self) -> tuple[Leaf, ...]:
        return tuple(leaf.scaled(self.context.theme.type_scale) for leaf in self.write())

    def manuscript(self, safe: float) -> Manuscript:
        context, paged = self.context, self.kind in ("pages", "book")
        opening = str(context.render("press.html", title=self.title, kind=self.kind))
        trackers = [("friends", "sheets/friends.html")] if self.covers and self.kind == "pages" else []
        spares = [*trackers, ("notes", "notes.html")]
        css, named_at = context.theme.css("press"), tuple(context.theme.named_at.items())
        return Manuscript(
            title=self.title,
            author=self.author,
            setting=Setting(opening, css, context.theme.folders, self.size, self.margins, safe, named_at),
            leaves=tuple(with_tables_fitted(leaf, self.size, self.margins) for leaf in self.leaves),
            spares=tuple(Leaf(name, "a spare page", context.render(file), PAGE_TYPE) for name, file in spares if paged),
            extras=tuple(self.extras()),
            covers=self.covers,
            furniture=self._furniture if paged else None,
        )

    def html(self, manuscript: Manuscript, leaves: Sequence[Leaf], sides: Sequence[Side]) -> str:
        """One file that prints from a browser, laid out as the PDF would be. With no sides, it just flows."""
        numbers = {leaf.id: number for number, leaf in enumerate(leaves, 1)} if sides else {}
        pages: dict[int | str, Leaf] = {**dict(enumerate(leaves)), **{leaf.id: leaf for leaf in manuscript.extras}}
        script = self.context.render("fit.js")

        def page(name: int | str) -> Markup:
            leaf = pages[name]
            numbered = isinstance(name, int) and sides and manuscript.furniture and not leaf.bare
            furniture = Markup(self._furniture(Folio(int(name) + 1)) if numbered else "")
            return Markup(leaf.numbered(numbers).set(leaf.size)) + furniture

        html = self.context.render(
            "browser.html",
            title=self.title,
            kind=self.kind,
            size=self.size,
            margins=self.margins,
            css=Markup(self.context.theme.css("browser").replace("</", "<\\/")),
            sides=sides,
            pages=pages,
            page=page,
            script=script,
            digest=b64encode(sha256(script.encode()).digest()).decode(),
        )
        return self.context.theme.embedded(str(html))

    def markdown(self) -> str:
        from markdownify import markdownify

        html = self.context.render(
            "markdown.html", title=self.title, body=Markup("".join(leaf.html for leaf in self.leaves))
        )
        text = re.sub(r' on page <span data-page-of="[^"]*"></span>', " on another page", html)  # it has no pages
        return markdownify(text, heading_style="atx", bullets="-", escape_misc=True, strip=["img", "a"]).strip() + "\n"

    def _furniture(self, folio: Folio) -> str:
        keys = [name for name in folio.anchors if name in self.context.printed and not name.startswith("C")]
        return self.context.render("furniture.html", folio=folio, keys=keys, kind=self.kind, margins=self.margins)

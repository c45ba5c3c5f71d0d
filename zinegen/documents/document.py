"""A document, whatever format it will be written in."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from zinegen.city.records import Entry
from zinegen.documents.desk import Desk
from zinegen.documents.rule_tables import Shown
from zinegen.manuscript import Leaf, Manuscript, Side, Size


@dataclass(frozen=True)
class Margins:
    top: float
    side: float
    foot: float


@dataclass(frozen=True, kw_only=True)
class Document:
    desk: Desk
    title: str
    kind: str
    """`pages`, `book`, `cards` or `slips`."""
    size: Size
    margins: Margins
    leaves: tuple[Leaf, ...]
    entries: tuple[Entry, ...] = ()
    tables: tuple[Shown, ...] = ()
    """These two are what it holds, for JSON."""
    form: str = "page"
    spare: Leaf | None = None
    covers: bool = False

    def manuscript(self) -> Manuscript:
        opening = self.desk.render("press.html", document=self, links=self.desk.look.links())
        return Manuscript(str(opening), self.leaves, self.size, self.margins.foot, self.spare, self.covers)

    def html(self, leaves: Sequence[Leaf], sides: Sequence[Side]) -> str:
        """One file that prints from a browser, laid out as the PDF would be."""
        return self.desk.render(
            "browser.html",
            document=self,
            css=Markup(self.desk.look.inlined()),
            sides=sides,
            leaves=[Markup(leaf.set(folio, leaf.size)) for folio, leaf in enumerate(leaves, 1)],
            back=Markup(self.spare.html if self.spare else ""),
        )

    def markdown(self) -> str:
        from markdownify import markdownify

        body = "".join(leaf.html for leaf in self.leaves)
        html = self.desk.render("markdown.html", document=self, body=Markup(body))
        return markdownify(html, heading_style="atx", bullets="-", escape_misc=True, strip=["img", "a"]).strip() + "\n"

"""Making the book's leaves: each in a size of type that should fill it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from math import ceil

from zinegen.city.records import City, Entry
from zinegen.documents.books import BOOK_TYPE
from zinegen.documents.desk import Desk, is_aside
from zinegen.documents.rule_tables import RuleTables
from zinegen.documents.rules import Reference
from zinegen.manuscript import GROWTH, Leaf, Margins, Size, bulk, type_size
from zinegen.maps.arms import Arms
from zinegen.maps.skyline import Skyline
from zinegen.maps.town import Town
from zinegen.prep.source import Book

SMALLEST_LISTED, LISTED_TYPE, LARGEST_TYPE = 8.75, 9.0, 10.5
DENSITY = 0.0178
"""The letters that fill a square point at 9 pt, as measured."""
HEADING, ENTRY, FLOOR_PLAN = 48, 80, 70
"""The height of a chapter's title; and the letters that would take the room of an entry's heading, and of a plan."""
TITLES = {
    "city": "The City",
    "factions": "Factions",
    "wards": "The Wards",
    "buildings": "Notable Buildings",
    "pubs": "Pubs",
    "merchants": "Merchants",
    "people": "People",
    "situations": "What Is Going On",
    "rumors": "Rumors",
    "rules": "Running the City",
    "index": "Index",
}


@dataclass(frozen=True, kw_only=True)
class Makings:
    """All that goes into the book but the city. The slow pictures are made only if they are printed."""

    book: Book
    system: str
    tables: RuleTables
    reference: Reference | None
    town: Callable[[], Town]
    skyline: Callable[[], Skyline]
    arms: Arms


@dataclass(frozen=True)
class Compositor:
    desk: Desk
    city: City
    makings: Makings
    held: Mapping[str, Sequence[Entry]]
    """The entries of each chapter."""
    page: Size
    margins: Margins

    @property
    def area(self) -> Size:
        """What the margins leave."""
        page, margins = self.page, self.margins
        return Size(page.width - 2 * margins.side - margins.gutter, page.height - margins.top - margins.foot)

    def bare(self, name: str, template: str, left: bool = False, **context: object) -> Leaf:
        return Leaf(name, _label(name), self._render(template, context), BOOK_TYPE, left=left, bare=self.page)

    def fitted(
        self, name: str, template: str, *, left: bool = False, taken: float = HEADING, largest: float = LARGEST_TYPE, **context: object
    ) -> Leaf:
        """`taken` is the height of its headings and pictures."""
        html = self._render(template, context)
        return Leaf(name, _label(name), html, type_size(bulk(html), self._holds(taken), largest), left=left)

    def flowing(self, name: str, template: str, size: float, **context: object) -> Leaf:
        return Leaf(name, _label(name), self._render(template, context), size, flows=True)

    def listing(self, name: str, extra: int = 0) -> list[Leaf]:
        """Entries shared evenly among the fewest pages, and `extra` more. With long notes among them, they just flow."""
        entries = [(entry, self.desk.entry(entry, "book")) for entry in self.held[name]]
        if not all(is_aside(entry.notes) for entry, _ in entries):
            return [self.flowing(name, "chapter", LISTED_TYPE, title=TITLES[name], entries=entries)]
        bulks = [bulk(html) + (ENTRY if "<header" in html else ENTRY / 2) + FLOOR_PLAN * html.count("<img") for _, html in entries]
        bulks[0] += self._holds(0) - self._holds(HEADING)
        most = self._holds(0) * (LISTED_TYPE / SMALLEST_LISTED) ** GROWTH
        fewest = next((pages for pages in range(ceil(sum(bulks) / most), len(bulks)) if max(map(sum, _shared(bulks, pages))) <= most), len(bulks))
        shares, left = _shared(bulks, min(len(bulks), fewest + extra)), iter(entries)
        size = type_size(max(map(sum, shares)), self._holds(0), BOOK_TYPE)
        pages = ({"title": "" if n else TITLES[name], "entries": [next(left) for _ in share]} for n, share in enumerate(shares))
        return [Leaf(f"{name}-{n}", f"a page of {name}", self._render("chapter", page), size) for n, page in enumerate(pages, 1)]

    def _holds(self, taken: float) -> float:
        return self.area.width * (self.area.height - taken) * DENSITY

    def _render(self, template: str, context: Mapping[str, object]) -> str:
        makings = self.makings
        shared = {"book": makings.book, "arms": makings.arms, "system": makings.system, "titles": TITLES}
        return self.desk.render(f"supplement/{template}.html", page=self.page, margins=self.margins, held=self.held, **shared, **context)


def _shared(bulks: Sequence[float], pages: int) -> list[list[float]]:
    """Each goes on the page where its middle would fall, if all were equally full."""
    middles = (end - own / 2 for end, own in zip(accumulate(bulks), bulks, strict=True))
    numbered = zip((int(middle * pages / sum(bulks)) for middle in middles), bulks, strict=True)
    return [[own for _, own in page] for _, page in groupby(numbered, lambda pair: pair[0])]


def _label(name: str) -> str:
    return f"the {name.replace('-', ' ')} page"

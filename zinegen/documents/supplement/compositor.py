"""Making the book's leaves: each in a size of type that should fill it."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from math import ceil

from zinegen.city.model import City
from zinegen.city.records import Entry
from zinegen.documents.books import BOOK_TYPE
from zinegen.documents.context import RenderContext, is_aside
from zinegen.documents.inputs import CityInputs
from zinegen.manuscript import GROWTH, WIDEST_GAP, Leaf, Margins, Size, text_length, type_size

SMALLEST_LISTED, LISTED_TYPE, LARGEST_TYPE = 8.75, 9.0, 10.5
DENSITY = 0.0186
"""The letters that fill a square point at 9 pt, as measured."""
ERROR = 0.04
"""Of a page, by which that may be out."""
UNEVEN_TYPE, UNEVEN_PADDING = 0.5, 4
"""The points by which the pages of a chapter may differ, so that the lighter ones are filled."""
HEADING = 48
"""The height of a chapter's title."""
AROUND = {"buildings": 90, "pubs": 80, "merchants": 50, "people": -60, "situations": 70, "rumors": 40}
"""The letters that would take the room of an entry's heading, rules and picture, less what it saves by running in."""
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


@dataclass(frozen=True)
class Compositor:
    context: RenderContext
    city: City
    inputs: CityInputs
    held: Mapping[str, Sequence[Entry]]
    """The entries of each chapter."""
    page: Size
    margins: Margins

    @property
    def area(self) -> Size:
        """What the margins leave."""
        page, margins = self.page, self.margins
        return Size(page.width - 2 * margins.side - margins.gutter, page.height - margins.top - margins.foot)

    def bare(self, name: str, template: str, left: bool = False, **variables: object) -> Leaf:
        return Leaf(name, _label(name), self._render(template, variables), BOOK_TYPE, left=left, bare=self.page)

    def fitted(
        self,
        name: str,
        template: str,
        *,
        left: bool = False,
        taken: float = HEADING,
        largest: float = LARGEST_TYPE,
        **variables: object,
    ) -> Leaf:
        """`taken` is the height of its headings and pictures."""
        html = self._render(template, variables)
        return Leaf(name, _label(name), html, type_size(text_length(html), self._holds(taken), largest), left=left)

    def flowing(self, name: str, template: str, size: float, **variables: object) -> Leaf:
        return Leaf(name, _label(name), self._render(template, variables), size, flows=True)

    def listing(self, name: str, extra: int = 0) -> list[Leaf]:
        """Entries shared evenly among the fewest pages, and `extra` more. With long notes, they just flow."""
        entries = [(entry, self.context.entry(entry, "book")) for entry in self.held[name]]
        if not all(is_aside(entry.notes) for entry, _ in entries):
            return [self.flowing(name, "chapter", LISTED_TYPE, title=TITLES[name], entries=entries, pad=0, flows=True)]
        text_lengths, holds = [float(text_length(html) + AROUND[name]) for _, html in entries], self._holds(0)
        text_lengths[0] += holds - self._holds(HEADING)
        fewest = len(_filled(text_lengths, holds * (LISTED_TYPE / SMALLEST_LISTED) ** GROWTH))
        shares, left = _evenly(text_lengths, fewest + extra), iter(entries)
        largest, leaves = min(BOOK_TYPE, type_size(max(map(sum, shares)), holds, BOOK_TYPE) + UNEVEN_TYPE), []
        sizes = [type_size(sum(share), holds, largest) for share in shares]
        pads = [self._padding(share, size) for share, size in zip(shares, sizes, strict=True)]
        for number, (share, size, room) in enumerate(zip(shares, sizes, pads, strict=True), 1):
            pad = min(room, min(pads) + UNEVEN_PADDING)
            variables = {"title": TITLES[name] * (number == 1), "entries": list(islice(left, len(share))), "pad": pad}
            html = self._render("chapter", {**variables, "flows": False})
            leaves.append(Leaf(f"{name}-{number}", f"a page of {name}", html, size))
        return leaves

    def _padding(self, text_lengths: Sequence[float], size: float) -> float:
        """Above and below each entry, to fill the page."""
        spare = 1 - sum(text_lengths) / self._holds(0) * (size / LISTED_TYPE) ** GROWTH - ERROR
        return float(max(0, min(WIDEST_GAP, spare * self.area.height / (2 * len(text_lengths)))))

    def _holds(self, taken: float) -> float:
        return self.area.width * (self.area.height - taken) * DENSITY

    def _render(self, template: str, variables: Mapping[str, object]) -> str:
        inputs = self.inputs
        shared = {"book": inputs.book, "arms": inputs.arms(), "system": inputs.system, "titles": TITLES}
        return self.context.render(
            f"supplement/{template}.html", page=self.page, margins=self.margins, held=self.held, **shared, **variables
        )


def _filled(text_lengths: Sequence[float], holds: float) -> list[list[float]]:
    pages: list[list[float]] = []
    for each in text_lengths:
        if not pages or sum(pages[-1]) + each > holds:
            pages.append([])
        pages[-1].append(each)
    return pages


def _evenly(text_lengths: Sequence[float], pages: int) -> list[list[float]]:
    """On no more than so many pages, with the fullest as light as it can be."""
    least = bisect_left(
        range(ceil(sum(text_lengths))), True, key=lambda holds: len(_filled(text_lengths, holds)) <= pages
    )
    return _filled(text_lengths, least)


def _label(name: str) -> str:
    return f"the {name.replace('-', ' ')} page"

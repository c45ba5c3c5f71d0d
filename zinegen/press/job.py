"""What is asked of the press."""

from dataclasses import dataclass
from enum import StrEnum

from zinegen.manuscript import INCH, SPINE_TYPE, Size
from zinegen.options import Flip, Format, Layout

UNREACHABLE = 0.25 * INCH
"""Home printers leave this much blank all round."""
DOTS_IN_AN_INCH = 300


class JobKind(StrEnum):
    """What sort of thing is printed, which decides how it can lie on paper."""

    PAGES = "pages"
    """A few half-sheet pages, such as a packet."""
    BOOK = "book"
    CARDS = "cards"
    SLIPS = "slips"
    SHEET = "sheet"
    """Pages as large as the paper."""
    ZINE = "zine"
    """Eight panels folded from one sheet, with a poster behind."""

    @property
    def is_cut_out(self) -> bool:
        """Return whether the pieces lie in a grid on each sheet, to be cut apart."""
        return self in (JobKind.CARDS, JobKind.SLIPS)


@dataclass(frozen=True, kw_only=True)
class Printer:
    """A print service. Lengths are inches, as they publish them."""

    name: str
    bleed: float
    safe: float
    cards: tuple[str, ...] = ()
    """The sizes that it makes. With none, it makes books."""
    gutter: float = 0
    least_pages: int = 1
    most_pages: int = 800
    pages_to_an_inch: float = 444
    spine_extra: float = 0
    spine_clear: float = 0.125
    """How far the spine's text keeps from each fold."""
    spine_text_over: int = 0
    """For a service that also letters no spine of this many pages or fewer."""

    def spine(self, pages: int) -> float:
        """Return the width in points of the spine of a book with so many pages."""
        return (pages / self.pages_to_an_inch + self.spine_extra) * INCH

    def has_spine_text(self, pages: int) -> bool:
        """Return whether a book of so many pages is thick enough to be lettered."""
        return pages > self.spine_text_over and self.spine(pages) >= SPINE_TYPE + 2 * self.spine_clear * INCH


@dataclass(frozen=True, kw_only=True)
class Job:
    """How one document is to be printed."""

    kind: JobKind
    format: Format = Format.PDF
    layout: Layout
    paper: Size
    page: Size
    """Or card."""
    printer: Printer | None = None
    flip: Flip | None = None
    """The edge that the printer turns the sheet on. By default, whichever keeps the backs upright."""
    offset: tuple[float, float] = (0, 0)
    """How far the backs of cards are moved."""
    split: bool = False
    """Whether fronts and backs are separate files."""

    @property
    def two_sided(self) -> bool:
        """Return whether the sheets are printed on both sides."""
        return self.layout in (Layout.DUPLEX, Layout.BOOKLET) or self.kind == JobKind.ZINE

    @property
    def upright_edge(self) -> Flip:
        """Return the edge to flip on that keeps the backs upright.

        Cards lie on an upright sheet, and pages on one turned sideways.
        """
        return Flip.LONG if self.layout == Layout.DUPLEX else Flip.SHORT

    @property
    def safe(self) -> float:
        """Return how far text must keep from the edge of a page or card, in points."""
        if self.printer:
            return self.printer.safe * INCH
        return UNREACHABLE / 2 if self.kind.is_cut_out else UNREACHABLE

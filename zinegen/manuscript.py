"""What documents hand to the press, and how it lies on paper. Lengths are points, from the top left."""

import re
from dataclasses import dataclass
from math import floor

INCH, MM = 72, 72 / 25.4
SMALLEST_TYPE, TYPE_STEP = 8.0, 0.25
WIDEST_GAP = 13
GROWTH = 1.7
"""A column of text grows about as this power of its type size: taller lines, and more of them."""
PARAGRAPH = 25
"""The letters that would fill what a paragraph leaves of its last line."""


@dataclass(frozen=True)
class Size:
    width: float
    height: float

    @property
    def turned(self) -> "Size":
        return Size(self.height, self.width)

    @property
    def halved(self) -> "Size":
        """One page, when a portrait sheet is turned and folded."""
        return Size(self.height / 2, self.width)


PAPERS = {"letter": Size(8.5 * INCH, 11 * INCH), "a4": Size(210 * MM, 297 * MM)}
CARDS = {
    "poker": Size(2.5 * INCH, 3.5 * INCH),
    "bridge": Size(2.25 * INCH, 3.5 * INCH),
    "tarot": Size(2.75 * INCH, 4.75 * INCH),
    "index": Size(3 * INCH, 5 * INCH),
}
SLIP = Size(3.75 * INCH, 1.7 * INCH)


@dataclass(frozen=True)
class Leaf:
    """What should be one page or one card. It runs on if it fits at no size."""

    id: str
    label: str
    """What to call it in a message."""
    html: str
    size: float
    """The type size to try first. If it does not fit, smaller ones are tried."""
    flows: bool = False
    """Whether it is meant to take as many pages as it needs."""

    @property
    def joints(self) -> int:
        """The places that share the room left over. Styles give them the height `--gap`; or if ruled, `--rest`."""
        return self.html.count('class="joint')

    def set(self, folio: int, size: float, slack: float = 0) -> str:
        ruled = self.html.count('class="joint ruled')
        gap = min(WIDEST_GAP, slack / max(1, self.joints))
        rest = (slack - gap * (self.joints - ruled)) / max(1, ruled)
        kind = "leaf" if size > SMALLEST_TYPE else "leaf tight"  # styles may then save room in other ways
        style = f"font-size:{size:g}pt;--gap:{gap:.2f}pt;--rest:{rest:.2f}pt;--folio:'{folio}'"
        end = f'<div id="{self.id}-end"></div>'
        return f'<section class="{kind}" id="{self.id}" style="{style}">{self.html}{end}</section>\n'


@dataclass(frozen=True)
class Manuscript:
    opening: str
    """The HTML up to the first leaf."""
    leaves: tuple[Leaf, ...]
    size: Size
    foot: float
    """The bottom margin."""
    spare: Leaf | None = None
    """The back of every card, or the page to pad a booklet with."""
    covers: bool = False
    """Whether the first and last leaves are covers."""


@dataclass(frozen=True)
class Placement:
    page: int | None
    """None is the back of a card."""
    x: float
    y: float
    """Of the page's center."""
    turn: int = 0
    """Degrees clockwise."""


@dataclass(frozen=True)
class Mark:
    """A straight line: solid to cut along, dashed to fold."""

    x1: float
    y1: float
    x2: float
    y2: float
    fold: bool = False


@dataclass(frozen=True)
class Side:
    """One side of a sheet of paper."""

    size: Size
    placements: tuple[Placement, ...]
    marks: tuple[Mark, ...] = ()


def type_size(html: str, holds: float, largest: float) -> float:
    """The size at which some text should just fill a leaf that `holds` so many letters at 9 pt.

    Laying out a page is slow, so it pays to be right the first time.
    """
    letters = len(re.sub(r"<[^>]*>|\s+", "", html)) + PARAGRAPH * html.count("</p>")
    size = floor(9 * (holds / max(1, letters)) ** (1 / GROWTH) / TYPE_STEP) * TYPE_STEP
    return float(max(SMALLEST_TYPE, min(largest, size)))

"""What the rules and the supplement share."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from zinegen.documents.context import RenderContext
from zinegen.manuscript import INCH, SPINE_TYPE, Leaf, Margins, Size
from zinegen.press.job import Job

BOOK_TYPE = 9.5
SPINE_HEIGHT = 14
CONTENTS_LINES = 32
"""The most that are set in one column."""


@dataclass(frozen=True)
class Heading:
    """A line of the contents."""

    id: str
    name: str
    children: Sequence["Heading"] = ()
    keys: str = ""


def book_margins(job: Job) -> Margins:
    """Return a book's margins. They are wide enough to keep the running head, too, inside the safe zone."""
    safe = job.safe
    gutter = job.printer.gutter * INCH if job.printer else 0
    return Margins(top=max(42, safe + 17), side=max(32, safe + 1), foot=max(34, safe + 1), gutter=gutter)


def contents_page(context: RenderContext, contents: Sequence[Heading], size: float = BOOK_TYPE) -> Leaf:
    """Return the contents page. A long one is put into two columns here, since WeasyPrint takes seconds to do so."""
    lines_so_far = list(accumulate(1 + len(chapter.children) for chapter in contents))
    columns = [contents]
    if lines_so_far and lines_so_far[-1] > CONTENTS_LINES:
        distances_from_middle = [abs(2 * lines - lines_so_far[-1]) for lines in lines_so_far]
        split = 1 + distances_from_middle.index(min(distances_from_middle))
        columns = [contents[:split], contents[split:]]
    return Leaf("contents", "the contents", context.render("book/contents.html", columns=columns), size)


def spine(context: RenderContext, page: Size, *words: str) -> Leaf:
    """Return the lettering of a book's spine, set on its side."""
    return Leaf(
        "spine",
        "the spine",
        context.render("book/spine.html", words=words),
        SPINE_TYPE,
        bare=Size(page.height, SPINE_HEIGHT),
    )

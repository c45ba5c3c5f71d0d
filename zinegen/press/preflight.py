"""What would print badly. Each fault names its card or page."""

import html
import re
from collections.abc import Iterator, Sequence
from ctypes import c_float
from math import hypot

import pypdfium2
import pypdfium2.raw as pdfium

from zinegen.errors import ZinegenError
from zinegen.manuscript import INCH, SMALLEST_TYPE, Leaf, Setting
from zinegen.press.galley import Edges, SetPage

OVERHANG = 1.5
"""An italic f may lean this far out of its line."""


def leaf_faults(setting: Setting, leaves: Sequence[Leaf], pages: Sequence[Sequence[SetPage]]) -> list[tuple[str, ...]]:
    """Return the faults of each of some leaves that were set together.

    Raise ZinegenError if one that cannot run on, such as a cover, has lost some of its text.
    """
    pdf = pypdfium2.PdfDocument(pages[0][0].pdf)
    found = []
    for leaf, leaf_pages in zip(leaves, pages, strict=True):
        if leaf.bare and f"{leaf.id}-end" not in leaf_pages[0].anchors and _is_cut_off(leaf, pdf[leaf_pages[0].index]):
            pdf.close()
            raise ZinegenError(f"{leaf.label} has more text than fits, and cannot run on", "shorten what it says")
        faults = ["is too long for one, and runs on"] if len(leaf_pages) > 1 and not leaf.flows else []
        safe = setting.safe if leaf.bare in (None, setting.size) else 0
        faults += [fault for page in leaf_pages for fault in _type_faults(pdf[page.index], page, safe)]
        found.append(tuple(dict.fromkeys(faults)))
    pdf.close()
    return found


def _is_cut_off(leaf: Leaf, drawn: pypdfium2.PdfPage) -> bool:
    """Return whether a page has fewer letters than its leaf. WeasyPrint drops what passes a fixed height."""
    written = html.unescape(re.sub(r"<[^>]*>", "", leaf.html))
    printed = drawn.get_textpage().get_text_bounded()
    return sum(map(str.isalnum, printed)) < sum(map(str.isalnum, written))


def _type_faults(drawn: pypdfium2.PdfPage, page: SetPage, safe: float) -> Iterator[str]:
    """Yield a fault for each run of type that is too small, or nearer to the edge than `safe`.

    The labels of a map, which is anything with an id like `map-…`, may be both.
    """
    maps = [box for name, box in page.anchors.items() if name.startswith("map-")]
    inside = (safe, safe, page.size.width - safe, page.size.height - safe)
    for size, box in _runs_of_type(drawn, page.size.height):
        if any(_within(box, area) for area in maps):
            continue
        if size < SMALLEST_TYPE - 0.05:
            yield f"has type of {size:.1f} pt, which is under {SMALLEST_TYPE:g}"
        if not _within(box, inside):
            yield f"has text nearer than {safe / INCH:.2g} in to its edge" if safe else "has text that runs off it"
    drawn.close()


def _runs_of_type(page: pypdfium2.PdfPage, height: float) -> Iterator[tuple[float, Edges]]:
    """Yield the size and the box of each run of text on a page of this height."""
    size = c_float()
    matrix = pdfium.FS_MATRIX()
    edges = [c_float() for _ in range(4)]
    for index in range(pdfium.FPDFPage_CountObjects(page)):
        drawn = pdfium.FPDFPage_GetObject(page, index)
        if pdfium.FPDFTextObj_GetFontSize(drawn, size):
            pdfium.FPDFPageObj_GetMatrix(drawn, matrix)
            pdfium.FPDFPageObj_GetBounds(drawn, *edges)
            left, bottom, right, top = (edge.value for edge in edges)
            if right > left:
                yield size.value * hypot(matrix.a, matrix.b), (left, height - top, right, height - bottom)


def _within(box: Edges, area: Edges) -> bool:
    """Return whether a box is inside an area, allowing for a letter's overhang."""
    return max(area[0] - box[0], area[1] - box[1], box[2] - area[2], box[3] - area[3]) <= OVERHANG

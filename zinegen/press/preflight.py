"""What would print badly. Each fault names its card or page."""

import html
import re
import unicodedata
from collections.abc import Iterator, Sequence
from ctypes import c_float
from functools import lru_cache
from math import hypot
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pypdfium2
import pypdfium2.raw as pdfium
from fontTools.ttLib import TTFont

from zinegen.manuscript import INCH, SMALLEST_TYPE, Leaf, Setting
from zinegen.press.galley import Box, SetPage

OVERHANG = 1.5
"""An italic f may lean this far out of its line."""
_FONT = re.compile(r'url\("(file:[^"]+\.(?:[ot]tf|woff2?))"\)', re.I)


def leaf_faults(setting: Setting, leaves: Sequence[Leaf], pages: Sequence[Sequence[SetPage]]) -> list[tuple[str, ...]]:
    """For each of some leaves that were set together."""
    pdf, found = pypdfium2.PdfDocument(pages[0][0].pdf), []
    for leaf, own in zip(leaves, pages, strict=True):
        faults = ["is too long for one, and runs on"] * (len(own) > 1 and not leaf.flows)
        safe = setting.safe if leaf.bare in (None, setting.size) else 0
        faults += [fault for page in own for fault in _type_faults(pdf[page.index], page, safe)]
        found.append(tuple(dict.fromkeys([*faults, *_missing_letters(leaf, setting)])))
    pdf.close()
    return found


def _type_faults(drawn: pypdfium2.PdfPage, page: SetPage, safe: float) -> Iterator[str]:
    """The labels of a map, which is anything with an id like `map-…`, may be small and near the edge."""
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


def _runs_of_type(page: pypdfium2.PdfPage, height: float) -> Iterator[tuple[float, Box]]:
    size, matrix, edges = c_float(), pdfium.FS_MATRIX(), [c_float() for _ in range(4)]
    for index in range(pdfium.FPDFPage_CountObjects(page)):
        drawn = pdfium.FPDFPage_GetObject(page, index)
        if pdfium.FPDFTextObj_GetFontSize(drawn, size):
            pdfium.FPDFPageObj_GetMatrix(drawn, matrix)
            pdfium.FPDFPageObj_GetBounds(drawn, *edges)
            left, bottom, right, top = (edge.value for edge in edges)
            if right > left:
                yield size.value * hypot(matrix.a, matrix.b), (left, height - top, right, height - bottom)


def _within(box: Box, area: Box) -> bool:
    return max(area[0] - box[0], area[1] - box[1], box[2] - area[2], box[3] - area[3]) <= OVERHANG


def _missing_letters(leaf: Leaf, setting: Setting) -> Iterator[str]:
    letters, known = set(html.unescape(re.sub(r"<[^>]*>", "", leaf.html))), _glyphs(setting.css)
    if missing := sorted(it for it in letters if ord(it) not in known and unicodedata.category(it)[0] not in "CZ"):
        yield f"has {' '.join(missing[:8])}, which none of its fonts can print"


@lru_cache(maxsize=1)
def _glyphs(css: str) -> set[int]:
    known: set[int] = set()
    for url in set(_FONT.findall(css)):
        try:
            with TTFont(url2pathname(urlsplit(url).path), lazy=True) as font:
                known.update(font.getBestCmap())
        except Exception:  # WeasyPrint reports a font that cannot be read
            continue
    return known

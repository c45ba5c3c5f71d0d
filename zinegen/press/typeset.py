"""Setting each leaf in the largest type that keeps it to one page."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from math import floor
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from weasyprint import HTML, Document, Page
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher

from zinegen.manuscript import SMALLEST_TYPE, Leaf, Manuscript

STEP = 0.25
POINTS_IN_A_PIXEL = 0.75
GROWTH = 1.7
"""A column of text grows about as this power of its type size: taller lines, and more of them."""


@dataclass(frozen=True)
class Fit:
    leaf: Leaf
    size: float
    pages: tuple[Page, ...]
    slack: float
    """The room left on its last page."""


class Typesetter:
    def __init__(self, manuscript: Manuscript, folders: Sequence[Path]) -> None:
        """Nothing outside `folders` can be read, and nothing from the network."""
        os.environ.setdefault("SOURCE_DATE_EPOCH", "0")  # or fontTools stamps each font subset with the time
        self._manuscript = manuscript
        self._fetcher = _Fetcher(folders)
        self._fonts = FontConfiguration()
        self._images: dict[str, Any] = {}
        self._document: Document | None = None

    def fit(self, leaves: Sequence[Leaf]) -> list[Fit]:
        fits: dict[str, Fit] = {}
        trying = {leaf: leaf.largest for leaf in leaves}
        while trying:
            pages = self._render("".join(leaf.set(size) for leaf, size in trying.items())).pages
            tried = [self._measure(leaf, size, pages) for leaf, size in trying.items()]
            fits |= {fit.leaf.id: fit for fit in tried}
            trying = {fit.leaf: self._smaller(fit) for fit in tried if len(fit.pages) > 1 and fit.size > SMALLEST_TYPE}
        return [fits[leaf.id] for leaf in leaves]

    def cards(self, fits: Sequence[Fit]) -> bytes:
        """The pages just as they were fitted."""
        assert self._document is not None
        return bytes(self._document.copy([page for fit in fits for page in fit.pages]).write_pdf())

    def book(self, fits: Sequence[Fit]) -> bytes:
        """Set once more, all together: for page numbers and links, and to share out each page's spare room."""
        body = (fit.leaf.set(fit.size, max(0, fit.slack - 1) / max(1, fit.leaf.joints)) for fit in fits)
        return bytes(self._render("".join(body)).write_pdf())

    def _render(self, body: str) -> Document:
        html = HTML(string=self._manuscript.opening + body, url_fetcher=self._fetcher)
        self._document = html.render(font_config=self._fonts, cache=self._images)
        return self._document

    def _measure(self, leaf: Leaf, size: float, pages: Sequence[Page]) -> Fit:
        own = tuple(page for page in pages if leaf.id in page.anchors)
        end = own[-1].anchors[f"{leaf.id}-end"][1] * POINTS_IN_A_PIXEL
        return Fit(leaf, size, own, self._manuscript.size.height - self._manuscript.foot - end)

    def _smaller(self, fit: Fit) -> float:
        """The largest size that might fit, judged by how far it ran over."""
        room = self._manuscript.size.height - 2 * self._manuscript.foot
        used = len(fit.pages) * room - fit.slack
        guess = floor(fit.size * (room / max(room, used)) ** (1 / GROWTH) / STEP + 1) * STEP
        return float(max(SMALLEST_TYPE, min(guess, fit.size - STEP)))


class _Fetcher(URLFetcher):  # type: ignore[misc]
    def __init__(self, folders: Sequence[Path]) -> None:
        super().__init__(allowed_protocols={"file", "data"})
        self._folders = [folder.resolve() for folder in folders]

    def fetch(self, url: str, headers: Any = None) -> Any:
        if (parts := urlsplit(url)).scheme == "file":
            path = Path(url2pathname(parts.path)).resolve()
            if parts.netloc or not any(map(path.is_relative_to, self._folders)):
                raise ValueError(f"{path} is outside the folders that may be read")
        return super().fetch(url, headers)

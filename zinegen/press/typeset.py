"""Setting each leaf in type that keeps it to one page."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import floor
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from weasyprint import HTML, Document, Page
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher

from zinegen.manuscript import GROWTH, SMALLEST_TYPE, TYPE_STEP, Leaf, Manuscript

POINTS_IN_A_PIXEL = 0.75
LOOSE = 18
"""A page with more points to spare than this is set again, with the room shared out."""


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

    def fit(self, leaves: Mapping[Leaf, int]) -> dict[Leaf, Fit]:
        """Set leaves, each with its page number."""
        fits: dict[Leaf, Fit] = {}
        trying = {leaf: (leaf.size, 0.0) for leaf in leaves}
        while trying:
            pages = self._render("".join(leaf.set(leaves[leaf], *setting) for leaf, setting in trying.items())).pages
            tried, trying = trying, {}
            for leaf, (size, shared) in tried.items():
                fit = fits[leaf] = self._measure(leaf, size, pages)
                if len(fit.pages) > 1 and size > SMALLEST_TYPE and not leaf.flows:
                    trying[leaf] = (self._smaller(fit), 0)
                elif leaf.joints and not shared and fit.slack > LOOSE and len(fit.pages) == 1:
                    trying[leaf] = (size, fit.slack - 1)
        return fits

    def pdf(self, fits: Iterable[Fit]) -> bytes:
        """Pages from different settings, bound as one, with their links and bookmarks."""
        assert self._document is not None
        return bytes(self._document.copy([page for fit in fits for page in fit.pages]).write_pdf())

    def _render(self, body: str) -> Document:
        # WeasyPrint breaks a line far too early if only the space before a tag overhangs, so the space goes inside.
        body = re.sub(r"\s+(<[abi](?: [^>]*)?>)", r"\1 ", body)
        html = HTML(string=self._manuscript.opening + body, url_fetcher=self._fetcher)
        self._document = html.render(font_config=self._fonts, cache=self._images)
        return self._document

    def _measure(self, leaf: Leaf, size: float, pages: Sequence[Page]) -> Fit:
        indexes = [index for index, page in enumerate(pages) if leaf.id in page.anchors]
        own = tuple(pages[indexes[0] : indexes[-1] + 1])  # with any left blank between
        end = own[-1].anchors[f"{leaf.id}-end"][1] * POINTS_IN_A_PIXEL
        return Fit(leaf, size, own, self._manuscript.size.height - self._manuscript.foot - end)

    def _smaller(self, fit: Fit) -> float:
        """The largest size that might fit, judged by how far it ran over."""
        room = self._manuscript.size.height - 2 * self._manuscript.foot
        used = len(fit.pages) * room - fit.slack
        guess = floor(fit.size * (room / max(room, used)) ** (1 / GROWTH) / TYPE_STEP + 0.5) * TYPE_STEP
        return float(max(SMALLEST_TYPE, min(guess, fit.size - TYPE_STEP)))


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

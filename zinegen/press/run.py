"""A manuscript into a PDF."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from zinegen.manuscript import Manuscript, Size
from zinegen.press.impose import impose
from zinegen.press.sheets import card_sides, padded, page_sides
from zinegen.press.typeset import Fit, Typesetter

CARDS_AT_ONCE = 270
"""Laid-out pages are large, so a big deck is set in parts."""


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    sides: int
    run_on: tuple[str, ...]
    """The labels of the leaves that took more than one page or card."""


def print_pages(manuscript: Manuscript, layout: str, folders: Sequence[Path]) -> Printed:
    setter = Typesetter(manuscript, folders)
    fitted = setter.fit({leaf: folio for folio, leaf in enumerate(manuscript.leaves, 1)})
    pages = sum(len(fit.pages) for fit in fitted.values())
    leaves = padded(manuscript.leaves, pages, layout, manuscript.spare, manuscript.covers)
    fitted |= setter.fit({leaf: 0 for leaf in leaves if leaf not in fitted})
    fits = [fitted[leaf] for leaf in leaves]
    sides = page_sides(layout, sum(len(fit.pages) for fit in fits), manuscript.size, manuscript.covers)
    pdf = setter.pdf(fits)
    return Printed(pdf if layout == "pages" else impose([pdf], sides, manuscript.size), len(sides), _run_on(fits))


def print_cards(manuscript: Manuscript, layout: str, paper: Size, folders: Sequence[Path]) -> Printed:
    setter = Typesetter(manuscript, folders)
    leaves = (*manuscript.leaves, *filter(None, [manuscript.spare]))
    parts, run_on, pages = [], list[str](), 0
    for first in range(0, len(leaves), CARDS_AT_ONCE):
        fits = list(setter.fit(dict.fromkeys(leaves[first : first + CARDS_AT_ONCE], 0)).values())
        parts.append(setter.pdf(fits))
        run_on += _run_on(fits)
        pages += sum(len(fit.pages) for fit in fits if fit.leaf is not manuscript.spare)
    sides = card_sides(layout, pages, manuscript.size, paper)
    return Printed(impose(parts, sides, manuscript.size), len(sides), tuple(run_on))


def _run_on(fits: Sequence[Fit]) -> tuple[str, ...]:
    return tuple(fit.leaf.label for fit in fits if len(fit.pages) > 1 and not fit.leaf.flows)

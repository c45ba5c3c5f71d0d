"""Where each page and card goes on the paper."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from zinegen.manuscript import INCH, Leaf, Mark, Placement, Side, Size

UNREACHABLE = 0.25 * INCH
"""Home printers leave this much blank all round."""
CROSS, TICK = 4.0, 14.0
PAGES_IN = {"pages": 1, "spreads": 2, "booklet": 4}
"""The number that a layout's page count must be a multiple of."""


def padded(leaves: Sequence[Leaf], pages: int, layout: str, spare: Leaf | None, covers: bool) -> list[Leaf]:
    """The leaves, which take so many pages, with spares to make up the number. They go before the back cover."""
    spares = [replace(spare, id=f"{spare.id}-{n}") for n in range(-pages % PAGES_IN[layout])] if spare else []
    return [*leaves[:-1], *spares, leaves[-1]] if covers else [*leaves, *spares]


def page_sides(layout: str, pages: int, page: Size, covers: bool) -> list[Side]:
    if layout == "pages":
        return [Side(page, (Placement(index, page.width / 2, page.height / 2),)) for index in range(pages)]
    order = _saddle_order(pages) if layout == "booklet" else [pages - 1, *range(pages - 1)] if covers else range(pages)
    sheet, middle = Size(page.width * 2, page.height), page.height / 2
    return [
        Side(sheet, (Placement(left, page.width / 2, middle), Placement(right, page.width * 1.5, middle)))
        for left, right in zip(order[::2], order[1::2], strict=True)
    ]


def _saddle_order(pages: int) -> list[int]:
    return [
        page
        for sheet in range(pages // 4)
        for page in (pages - 1 - 2 * sheet, 2 * sheet, 2 * sheet + 1, pages - 2 - 2 * sheet)
    ]


def card_sides(layout: str, cards: int, card: Size, paper: Size) -> list[Side]:
    if layout == "pages":
        faces = page_sides("pages", cards, card, covers=False)
        return [side for face in faces for side in (face, Side(card, (replace(face.placements[0], page=None),)))]
    if layout == "fold":
        return list(_folded(cards, card, paper))
    xs, ys = _lines(paper.width, card.width), _lines(paper.height, card.height)
    cells = [(x + card.width / 2, y + card.height / 2) for y, x in product(ys[:-1], xs[:-1])]
    sides = []
    for first in range(0, cards, len(cells)):
        fronts = tuple(Placement(first + index, *cell) for index, cell in enumerate(cells[: cards - first]))
        sides.append(Side(paper, fronts, _cut_marks(xs, ys, paper)))
        if layout == "duplex":  # flipped on the long edge, left and right change places
            sides.append(Side(paper, tuple(Placement(None, paper.width - front.x, front.y) for front in fronts)))
    return sides


def _folded(cards: int, card: Size, paper: Size) -> Iterator[Side]:
    """Each front and its back lie head to head across a fold down the middle."""
    middle, ys = paper.width / 2, _lines(paper.height, card.width)
    xs = [middle - card.height, middle + card.height]
    marks = (*_cut_marks(xs, ys, paper), Mark(middle, ys[0] - TICK, middle, ys[-1] + TICK, fold=True))
    for first in range(0, cards, len(ys) - 1):
        placements = []
        for index, y in enumerate(ys[:-1][: cards - first]):
            placements.append(Placement(first + index, middle - card.height / 2, y + card.width / 2, 90))
            placements.append(Placement(None, middle + card.height / 2, y + card.width / 2, -90))
        yield Side(paper, tuple(placements), marks)


def fits_folded(card: Size, paper: Size) -> bool:
    return 2 * card.height <= paper.width - 2 * UNREACHABLE


def _lines(paper: float, card: float) -> list[float]:
    """The cuts across one direction of a centered grid."""
    cards = int((paper - 2 * UNREACHABLE + 0.01) // card)
    return [(paper - cards * card) / 2 + index * card for index in range(cards + 1)]


def _cut_marks(xs: Sequence[float], ys: Sequence[float], paper: Size) -> tuple[Mark, ...]:
    """Ticks round the grid; and a cross at every corner, since the ticks go with the first cut."""
    marks = [Mark(x - CROSS, y, x + CROSS, y) for x, y in product(xs, ys)]
    marks += [Mark(x, y - CROSS, x, y + CROSS) for x, y in product(xs, ys)]
    marks += [Mark(edge, y, end, y) for y in ys for edge, end in ((0, xs[0]), (paper.width, xs[-1]))]
    marks += [Mark(x, edge, x, end) for x in xs for edge, end in ((0, ys[0]), (paper.height, ys[-1]))]
    return tuple(marks)


def advice(layout: str, sides: int) -> str:
    """How to print it."""
    both = {"duplex": "both sides, flip on the long edge", "booklet": "both sides, flip on the short edge"}
    after = {"booklet": "; fold and staple", "fold": "; fold on the dashes, glue, then cut"}
    if layout == "pages":
        return "print at 100%"
    sheets = sides // 2 if layout in both else sides
    return f"{sheets} sheet{'s' * (sheets != 1)}, {both.get(layout, 'one side')}, 100%{after.get(layout, '')}"

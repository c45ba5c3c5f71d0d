"""Finding room on a map. The picture is a grid of small cells, and no cell is given out twice."""

from dataclasses import dataclass
from math import ceil, floor

import numpy
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

Grid = NDArray[numpy.float64]
CELLS = 90_000
"""About this many, however large the picture."""


@dataclass(frozen=True)
class PaperBox:
    """A rectangle in points, from the top left corner of the picture."""

    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, center: complex, width: float, height: float) -> "PaperBox":
        """Return the box of this size that has this center."""
        return cls(round(center.real - width / 2, 2), round(center.imag - height / 2, 2), width, height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def center(self) -> complex:
        return complex(self.left + self.width / 2, self.top + self.height / 2)

    def grown(self, by: float) -> "PaperBox":
        """Return the box with each side moved outward."""
        return PaperBox(self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)


@dataclass(frozen=True)
class Room:
    """A free place for a label, and how bad it is."""

    box: PaperBox
    cost: float
    """In points: being this much farther from where it was wanted would be as bad."""


class Board:
    """Records which cells of a map are taken, and how much it costs to cover each of the others."""

    def __init__(self, area: PaperBox) -> None:
        self.area = area
        self._cell = max(1.0, (area.width * area.height / CELLS) ** 0.5)
        self._taken = numpy.zeros((max(1, int(area.height / self._cell)), max(1, int(area.width / self._cell))))
        self.dislike = numpy.zeros_like(self._taken)
        """What it costs to cover each cell."""

    def covered(self, shape: BaseGeometry) -> Grid:
        """Return a grid with 1 in every cell whose center is in the shape, and 0 elsewhere."""
        grid = numpy.zeros_like(self._taken)
        if shape:
            left, top, right, bottom = shape.bounds
            rows, columns = self._cells(PaperBox(left, top, right - left, bottom - top))
            xs, ys = self._centers(rows, columns, 1, 1)
            shapely.prepare(shape)
            grid[rows, columns] = shapely.contains_xy(shape, xs, ys)
        return grid

    def forbid(self, shape: BaseGeometry) -> None:
        """Mark every cell that a shape touches as taken."""
        self._taken += self.covered(shape.buffer(self._cell * 0.75, quad_segs=2))

    def take(self, box: PaperBox) -> None:
        """Mark every cell that a box touches as taken."""
        self._taken[self._cells(box)] = 1

    def shun(self, box: PaperBox, cost: float) -> None:
        """Add to the cost of covering the cells of a box."""
        self.dislike[self._cells(box)] += cost

    def is_free(self, box: PaperBox) -> bool:
        """Return whether a box is wholly on the board, and touches no taken cell."""
        area = self.area
        inside = area.left <= box.left and area.top <= box.top and box.right <= area.right and box.bottom <= area.bottom
        return inside and not self._taken[self._cells(box)].any()

    def cost(self, box: PaperBox) -> float:
        """Return the average cost of the cells that a box covers."""
        return float(self.dislike[self._cells(box)].mean())

    def find(
        self, width: float, height: float, near: complex, reach: float, dislike: Grid | None = None, lead: float = 0.5
    ) -> Room | None:
        """Return the cheapest free place of this size within `reach` of a point, or None if there is none.

        The cost is the distance from `near`, plus that of the cells covered, plus any further `dislike`. `lead` is how
        far along the box the part is that should be near.
        """
        rows, columns = self._cells(PaperBox.around(near, 2 * (width + reach), 2 * (height + reach)))
        down, across = ceil(height / self._cell), ceil(width / self._cell)
        taken = self._taken[rows, columns]
        if taken.shape[0] < down or taken.shape[1] < across:
            return None
        disliked = self.dislike[rows, columns] + (0 if dislike is None else dislike[rows, columns])
        xs, ys = self._centers(rows, columns, down, across)
        costs = numpy.hypot(xs + (lead - 0.5) * width - near.real, ys - near.imag)
        costs = numpy.round(costs + _sums(disliked, down, across) / (down * across), 3)
        costs[_sums(taken, down, across) > 0.5] = numpy.inf
        row, column = numpy.unravel_index(costs.argmin(), costs.shape)
        if numpy.isinf(costs[row, column]):
            return None
        return Room(PaperBox.around(complex(xs[0, column], ys[row, 0]), width, height), float(costs[row, column]))

    def _cells(self, box: PaperBox) -> tuple[slice, slice]:
        """Return the rows and the columns of the cells that a box touches."""

        def touched(start: float, end: float, count: int) -> slice:
            """Return which of `count` cells in a row a stretch touches."""
            first = min(count, max(0, floor(start / self._cell)))
            return slice(first, max(first, min(count, ceil(end / self._cell))))

        rows, columns = self._taken.shape
        area = self.area
        return (
            touched(box.top - area.top, box.bottom - area.top, rows),
            touched(box.left - area.left, box.right - area.left, columns),
        )

    def _centers(self, rows: slice, columns: slice, down: int, across: int) -> tuple[Grid, Grid]:
        """Return the xs and ys of the center of every box of `down` by `across` cells within these."""
        xs = (numpy.arange(columns.start, columns.stop - across + 1) + across / 2) * self._cell + self.area.left
        ys = (numpy.arange(rows.start, rows.stop - down + 1) + down / 2) * self._cell + self.area.top
        return xs[None, :], ys[:, None]


def _sums(grid: Grid, down: int, across: int) -> Grid:
    """Return the sum under every box of this size, from a table of running totals."""
    totals = numpy.zeros((grid.shape[0] + 1, grid.shape[1] + 1))
    totals[1:, 1:] = grid.cumsum(0).cumsum(1)
    bands: Grid = totals[down:] - totals[:-down]
    return bands[:, across:] - bands[:, :-across]

"""Sets of squares as the bits of one integer, which lets the layout try thousands of positions quickly."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from zinegen.maps.floorplans.model import EAST, NORTH, SIDES, SOUTH, Cell

Mask = int
COLUMNS, ROWS = 100, 72
MARGIN = 10
"""Rooms keep this far from the edge of the board, so that nothing wraps around from one row to the next."""


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def mask(self) -> Mask:
        return rectangle(*self)

    def distance(self, other: "Box") -> int:
        """Return the squares between two boxes, counted along the grid."""
        across = max(self.x - other.right, other.x - self.right, 0)
        return across + max(self.y - other.bottom, other.y - self.bottom, 0)


@cache
def _block(width: int, height: int) -> Mask:
    return sum(((1 << width) - 1) << (row * COLUMNS) for row in range(height)) if width > 0 else 0


def rectangle(x: int, y: int, width: int, height: int) -> Mask:
    left, top = max(x, 0), max(y, 0)
    return _block(min(x + width, COLUMNS) - left, y + height - top) << (top * COLUMNS + left)


BOARD = rectangle(MARGIN, MARGIN, COLUMNS - 2 * MARGIN, ROWS - 2 * MARGIN)


def bit(cell: Cell) -> Mask:
    return 1 << (cell[1] * COLUMNS + cell[0])


def mask_of(cells: Iterable[Cell]) -> Mask:
    return union(map(bit, cells))


def union(masks: Iterable[Mask]) -> Mask:
    total = 0
    for mask in masks:
        total |= mask
    return total


def cells_of(mask: Mask) -> list[Cell]:
    """Return the squares of a mask in reading order."""
    cells = []
    while mask:
        index = mask.bit_length() - 1
        cells.append((index % COLUMNS, index // COLUMNS))
        mask ^= 1 << index
    return cells[::-1]


def shifted(mask: Mask, side: int) -> Mask:
    if side % 2:
        return mask << 1 if side == EAST else mask >> 1
    return mask << COLUMNS if side == SOUTH else mask >> COLUMNS


def spread(mask: Mask) -> Mask:
    """Return the mask and every square that shares an edge with it."""
    return mask | mask << 1 | mask >> 1 | mask << COLUMNS | mask >> COLUMNS


def padded(mask: Mask) -> Mask:
    """Return the mask and every square that shares an edge or a corner with it."""
    wide = mask | mask << 1 | mask >> 1
    return wide | wide << COLUMNS | wide >> COLUMNS


def rim(mask: Mask, side: int) -> Mask:
    """Return the squares of a mask that have none of it on their `side`."""
    return mask & ~shifted(mask, (side + 2) % 4)


def origins(mask: Mask, width: int, height: int) -> Mask:
    """Return the northwest corners of all the rectangles of this size that lie within the mask."""
    for _ in range(width - 1):
        mask &= mask >> 1
    for _ in range(height - 1):
        mask &= mask >> COLUMNS
    return mask


def slivers(mask: Mask) -> Mask:
    """Return the parts of a mask that are one square wide."""
    wide = origins(mask, 2, 2)
    wide |= wide << 1
    return mask & ~(wide | wide << COLUMNS)


def corner_count(mask: Mask) -> int:
    edges = mask ^ mask << 1
    return (edges ^ edges << COLUMNS).bit_count()


def flood(start: Mask, within: Mask) -> Mask:
    reached = start & within
    while (wider := spread(reached) & within) != reached:
        reached = wider
    return reached


def parts(mask: Mask) -> Iterator[Mask]:
    while mask:
        part = flood(mask & -mask, mask)
        mask ^= part
        yield part


def is_connected(mask: Mask) -> bool:
    return mask != 0 and flood(mask & -mask, mask) == mask


def bounds(mask: Mask) -> Box:
    top, bottom = ((mask & -mask).bit_length() - 1) // COLUMNS, (mask.bit_length() - 1) // COLUMNS
    mask >>= top * COLUMNS
    columns = union(mask >> (row * COLUMNS) for row in range(bottom - top + 1)) & _block(COLUMNS, 1)
    left = (columns & -columns).bit_length() - 1
    return Box(left, top, columns.bit_length() - left, bottom - top + 1)


def ray(cell: Cell, side: int) -> Mask:
    """Return the squares from beside `cell` to the edge of the board."""
    x, y = cell
    if side % 2:
        return rectangle(x + 1, y, COLUMNS - x - 3, 1) if side == EAST else rectangle(2, y, x - 2, 1)
    return rectangle(x, 2, 1, y - 2) if side == NORTH else rectangle(x, y + 1, 1, ROWS - y - 1)


def wall_edges(mask: Mask) -> list[tuple[Cell, int]]:
    """Return every square on the edge of a mask, with the side on which the mask ends."""
    return [(cell, side) for side in SIDES for cell in cells_of(rim(mask, side))]


def shortest_path(start: Mask, goal: Mask, within: Mask, longest: int) -> Mask:
    """Return the squares of a shortest path, which turns no more than it must, or 0 if there is none."""
    fronts = [start & within]
    reached = fronts[0]
    while not fronts[-1] & goal:
        fronts.append(spread(fronts[-1]) & within & ~reached)
        reached |= fronts[-1]
        if not fronts[-1] or len(fronts) > longest:
            return 0
    ends = cells_of(fronts.pop() & goal)
    path = here = bit(ends[len(ends) // 2])
    heading = NORTH
    for front in reversed(fronts):
        heading = next(side for side in (heading, *SIDES) if shifted(here, side) & front)
        here = shifted(here, heading)
        path |= here
    return path

"""Cutting a floor into tiles of whole squares, to print it larger than a sheet."""

from dataclasses import dataclass
from math import ceil, floor

from shapely import box, union_all

from zinegen.art.plans.sheet import floor_frame
from zinegen.maps.floorplans import FloorPlan
from zinegen.maps.floorplans.geometry import outline_of


@dataclass(frozen=True)
class Tile:
    """A part of one floor. `left` and `top` are in squares from the corner of its `draw_floor`."""

    level: int
    column: int
    row: int
    left: int
    top: int


def floor_tiles(plan: FloorPlan, level: int, across: int, down: int) -> list[Tile]:
    """Return the tiles of so many squares that cover a floor's rooms, row by row."""
    frame_left, frame_top, _, _ = floor_frame(plan, level)
    rooms = union_all([outline_of(area) for area in plan.areas_on(level)])
    left, top, right, bottom = rooms.bounds
    return [
        Tile(level, column, row, x - frame_left, y - frame_top)
        for row, y in enumerate(_starts(top, bottom, down))
        for column, x in enumerate(_starts(left, right, across))
        if rooms.intersection(box(x, y, x + across, y + down)).area > 0
    ]


def _starts(low: float, high: float, step: int) -> range:
    """Return where each of the fewest steps that cover a stretch starts, with the stretch in the middle of them."""
    length = ceil(high) - floor(low)
    covered = ceil(length / step) * step
    first = floor(low) - (covered - length) // 2
    return range(first, first + covered, step)

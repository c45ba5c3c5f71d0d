"""Windows, at even intervals along the outside walls."""

from math import dist

from shapely import LineString, Polygon, union_all

from zinegen.maps.floorplans import grid
from zinegen.maps.floorplans.arranging import Space
from zinegen.maps.floorplans.geometry import ahead, angle_of, middle_of, wall_ahead
from zinegen.maps.floorplans.model import SIDES, SOUTH, Cell, Segment, Window, center, opposite
from zinegen.maps.floorplans.shaping import Shaper

WIDTH = 0.56
SPACING = 3
"""A wall has a window for about this many squares."""


def windows_of(room: Space, shaper: Shaper, doors: list[Segment]) -> list[Window]:
    """Return a room's windows, which keep clear of the `doors` of its floor and of each other."""
    if not _has_daylight(room, shaper):
        return []
    indoors: list[Polygon] = [
        outline for space, outline in shaper.outlines.items() if space.level == room.level and not space.outdoors
    ]
    openings = union_all([LineString(ends) for ends in doors])
    windows = []
    for cell, side in _spots(room, shaper):
        ends = wall_ahead(shaper.outlines[room], center(cell), side, WIDTH)
        outside = LineString([ahead(middle_of(ends), angle_of(ends, side), reach) for reach in (0.12, 0.5)])
        is_on_corner = dist(*ends) < 0.94 * WIDTH
        if not (is_on_corner or openings.dwithin(LineString(ends), 0.7) or any(outside.dwithin(indoors, 0.05))):
            windows.append(Window(room.level, cell, side, ends))
            openings = openings.union(LineString(ends))
    return windows


def _has_daylight(room: Space, shaper: Shaper) -> bool:
    """Return whether a room has windows. A hidden room has none, since they would give it away."""
    assert room.need
    program = shaper.program
    is_buried = program.is_dug or room.level < (-1 if program.site.form == "ship" else 0)
    return not (room.outdoors or room.need.kind.dark or is_buried or room.need.number in program.hidden)


def _spots(room: Space, shaper: Shaper) -> list[tuple[Cell, int]]:
    """Return evenly spaced squares along the walls that look out on open ground and belong to no neighbor."""
    arrangement = shaper.arrangement
    built = (arrangement.roofed(room.level) | (0 if room.in_shell else arrangement.above(room.level))) & ~room.squares
    extent = grid.bounds(arrangement.taken(room.level))
    spots = []
    for side in SIDES:
        shaded = grid.shifted(built | grid.shifted(built, opposite(side)), opposite(side))
        for wall in grid.parts(grid.rim(room.floor, side) & ~shaded):
            cells = grid.cells_of(wall)
            is_outermost = not extent.x + 1 < cells[0][0] < extent.right - 2
            if side in shaper.party_walls and is_outermost:
                continue
            count = (len(cells) + 1) // SPACING or int(side == SOUTH or room in shaper.apses)
            spots += [(cells[int((index + 0.5) * len(cells) / count)], side) for index in range(count)]
    return [(cell, side) for cell, side in spots if not grid.bit(cell) & room.blocked]

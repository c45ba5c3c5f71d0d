"""The courses that water takes through a wet room, and that paths take through a garden."""

from shapely import LineString, Polygon, union_all

from zinegen.maps.floorplans import grid
from zinegen.maps.floorplans.arranging import Space
from zinegen.maps.floorplans.geometry import polygons_in
from zinegen.maps.floorplans.grid import Mask
from zinegen.maps.floorplans.model import EAST, SOUTH, Cell, Segment, beside, center
from zinegen.maps.floorplans.openings import Openings
from zinegen.maps.floorplans.shells import squares_within

LEDGE = 0.9
"""The width of the dry ledge around a wet room."""


def channels_of(space: Space, openings: Openings) -> list[Segment]:
    """Return the lines along which water runs from the middle of a wet room to its wet neighbors and outfalls."""
    if not _is_wet(space, openings):
        return []
    if not space.need:
        return _steps(space.floor)
    doorways = openings.doorways_of(space)
    mouths = [
        (cell, side) for way, cell, side, far in doorways if way.kind in ("open", "bars") and _is_wet(far, openings)
    ]
    mouths += [(way.cell, way.side) for way in openings.approaches_of(space) if way.entrance.kind in ("water", "drain")]
    extent = grid.bounds(space.floor)
    x, y = middle = extent.middle
    lines = []
    if extent.long >= 2 * extent.short and openings.program.site.form == "tunnels":
        reach = extent.long / 2 - 0.6
        lines.append(((x - reach, y), (x + reach, y)) if extent.is_wide else ((x, y - reach), (x, y + reach)))
    for cell, side in mouths:
        bend = (x, center(cell)[1]) if side % 2 else (center(cell)[0], y)
        lines += [(center(beside(cell, side)), bend), (bend, middle)]
    return [line for line in lines if line[0] != line[1]]


def water_in(room: Space, outline: Polygon, openings: Openings) -> Mask:
    """Return the squares of a room that are under water."""
    if not _is_wet(room, openings):
        return 0
    runs = (LineString(line).buffer(0.55) for line in channels_of(room, openings))
    return grid.union(squares_within(part, 0) for part in polygons_in(union_all([outline.buffer(-LEDGE), *runs])))


def lay_paths(room: Space, openings: Openings) -> list[Segment]:
    """Return paths from the gates of a garden to its middle, and keep their squares clear of anything more."""
    if not room.need or room.need.kind.ground != "grass":
        return []
    gates: list[tuple[Cell, int]] = [(cell, side) for _, cell, side, _ in openings.doorways_of(room)]
    secret = [cell for way, cell, _, _ in openings.doorways_of(room) if way.kind == "secret"]
    gates = [(cell, side) for cell, side in gates if cell not in secret]
    gates += [(way.cell, way.side) for way in openings.approaches_of(room) if way.entrance.kind in ("door", "gate")]
    x, y = grid.bounds(room.floor).middle
    middle = grid.bit((int(x), int(y)))
    paths = grid.padded(grid.flood(middle, room.blocked)) & room.free or middle & room.free
    if not gates or not paths:
        return []
    for cell, _ in gates:
        paths |= grid.shortest_path(grid.bit(cell), paths, room.free, 40)
    room.kept_clear |= paths
    return _steps(paths) + [(center(beside(cell, side)), center(cell)) for cell, side in gates]


def _steps(squares: Mask) -> list[Segment]:
    """Return the lines between the centers of neighboring squares."""
    pairs = ((cell, beside(cell, side)) for cell in grid.cells_of(squares) for side in (EAST, SOUTH))
    return [(center(one), center(other)) for one, other in pairs if grid.bit(other) & squares]


def _is_wet(space: Space, openings: Openings) -> bool:
    if space.need:
        return space.need.kind.ground == "water"
    return all(other.need and _is_wet(other, openings) for _, _, _, other in openings.doorways_of(space))

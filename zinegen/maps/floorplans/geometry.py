"""Small helpers between squares, shapes and the plain points that a plan stores."""

from collections.abc import Iterable
from itertools import groupby

from shapely import LineString, Point, Polygon, box, get_coordinates, get_parts, union_all
from shapely.geometry.base import BaseGeometry

from zinegen.maps.floorplans import model
from zinegen.maps.floorplans.model import Cell, Segment, beside, center


def shape_of(cells: Iterable[Cell]) -> BaseGeometry:
    """Return the shape that some squares cover."""
    ordered = sorted(cells, key=lambda cell: cell[::-1])
    runs = [
        [cell for _, cell in run]
        for _, run in groupby(enumerate(ordered), lambda item: (item[1][1], item[1][0] - item[0]))
    ]
    return union_all([box(*run[0], run[-1][0] + 1, run[-1][1] + 1) for run in runs]).simplify(0)


def polygons_in(shape: BaseGeometry) -> list[Polygon]:
    return [part for part in get_parts(shape) if isinstance(part, Polygon) and not part.is_empty]


def largest(shape: BaseGeometry) -> Polygon:
    """Return the largest part of a shape, without its holes."""
    return Polygon(max(polygons_in(shape), key=lambda part: part.area).exterior)


def points_of(shape: Polygon) -> tuple[model.Point, ...]:
    return tuple((round(x, 2), round(y, 2)) for x, y in get_coordinates(shape.exterior).tolist()[:-1])


def outline_of(area: model.Area) -> Polygon:
    """Return an area's shape. Rounding can make a stored outline touch itself, which is mended here."""
    shape = Polygon(area.outline)
    return shape if shape.is_valid else largest(shape.buffer(0))


def gap_in(outline: Polygon, cell: Cell, side: int, width: float) -> Segment:
    """Return the ends of a gap in an outline, where one who walks from a square toward `side` would meet it."""
    start = Point(center(cell))
    ring = outline.exterior
    crossings = get_coordinates(LineString([start, center(beside(cell, side, 5))]).intersection(ring)).tolist()
    middle = ring.project(min(map(Point, crossings), key=start.distance, default=start))
    one, other = (ring.interpolate((middle + offset) % ring.length) for offset in (-width / 2, width / 2))
    return (round(one.x, 2), round(one.y, 2)), (round(other.x, 2), round(other.y, 2))

"""Between plain points and shapely."""

from math import cos, sin

from shapely import LineString, Polygon, get_parts
from shapely.geometry.base import BaseGeometry

from zinegen.maps.plan import Path, Point


def path_of(shape: Polygon | LineString) -> Path:
    """Rounded, so that a plan is the same on every machine."""
    points = shape.exterior.coords[:-1] if isinstance(shape, Polygon) else shape.coords
    return tuple((round(point[0], 1), round(point[1], 1)) for point in points)


def polygons(shape: BaseGeometry, least: float = 1) -> list[Polygon]:
    """Its separate pieces, the largest first."""
    pieces = [part for part in get_parts(shape) if isinstance(part, Polygon) and part.area >= least]
    return sorted(pieces, key=lambda piece: -piece.area)


def lines(shape: BaseGeometry, least: float = 1) -> list[LineString]:
    return [part for part in get_parts(shape) if isinstance(part, LineString) and part.length >= least]


def toward(start: Point, angle: float, distance: float) -> Point:
    return start[0] + distance * cos(angle), start[1] + distance * sin(angle)

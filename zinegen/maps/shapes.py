"""Converting between plain points and shapely's shapes."""

from collections.abc import Sequence
from math import cos, sin
from typing import Any

import numpy
import shapely
from shapely import LineString, Polygon, get_parts
from shapely.geometry.base import BaseGeometry

from zinegen.maps.plan import Path, Point


def path_of(shape: Polygon | LineString) -> Path:
    """Return the points of a line or an outline. They are rounded, so that a plan is the same on every machine."""
    points = shape.exterior.coords[:-1] if isinstance(shape, Polygon) else shape.coords
    return tuple((round(point[0], 1), round(point[1], 1)) for point in points)


def polygons(shape: BaseGeometry, least: float = 1) -> list[Polygon]:
    """Return the separate pieces of a shape that have at least this area, the largest first."""
    pieces = [part for part in get_parts(shape) if isinstance(part, Polygon) and part.area >= least]
    return sorted(pieces, key=lambda piece: -piece.area)


def polygons_of(outlines: Sequence[Path]) -> Any:
    """Return a numpy array of the outlines as polygons, made in one call."""
    if not outlines:
        return numpy.empty(0, dtype=object)
    owners = [index for index, outline in enumerate(outlines) for _ in outline]
    return shapely.polygons(shapely.linearrings([point for outline in outlines for point in outline], indices=owners))


def shrunk(shape: Polygon, by: float) -> Polygon:
    """Return the largest piece that is left when a shape's edges move inward, or the shape itself if none is."""
    return next(iter(polygons(shape.buffer(-by, join_style="mitre"))), shape)


def simplified(shape: Polygon, tolerance: float) -> Polygon:
    """Return the shape without the corners that stand out by less than `tolerance`."""
    return polygons(shape.simplify(tolerance), least=0)[0]


def lines(shape: BaseGeometry, least: float = 1) -> list[LineString]:
    """Return the separate lines of a shape that are at least this long."""
    return [part for part in get_parts(shape) if isinstance(part, LineString) and part.length >= least]


def toward(start: Point, angle: float, distance: float) -> Point:
    """Return the point at a distance from `start`, at an angle in radians."""
    return start[0] + distance * cos(angle), start[1] + distance * sin(angle)

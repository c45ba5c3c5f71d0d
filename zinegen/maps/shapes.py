"""Between plain points and shapely."""

from collections.abc import Sequence
from math import cos, sin
from typing import Any

import numpy
import shapely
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


def polygons_of(outlines: Sequence[Path]) -> Any:
    """An array of them, made in one call."""
    if not outlines:
        return numpy.empty(0, dtype=object)
    owners = [index for index, outline in enumerate(outlines) for _ in outline]
    return shapely.polygons(shapely.linearrings([point for outline in outlines for point in outline], indices=owners))


def shrunk(shape: Polygon, by: float) -> Polygon:
    """The largest piece that is left, or the shape itself if none is."""
    return next(iter(polygons(shape.buffer(-by, join_style="mitre"))), shape)


def simplified(shape: Polygon, tolerance: float) -> Polygon:
    return polygons(shape.simplify(tolerance), least=0)[0]


def lines(shape: BaseGeometry, least: float = 1) -> list[LineString]:
    return [part for part in get_parts(shape) if isinstance(part, LineString) and part.length >= least]


def toward(start: Point, angle: float, distance: float) -> Point:
    return start[0] + distance * cos(angle), start[1] + distance * sin(angle)

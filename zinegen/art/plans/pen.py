"""Shapes and strokes as SVG path data."""

from collections.abc import Iterable, Sequence
from math import ceil, floor, sin

from shapely import MultiLineString, Polygon, contains_xy, get_coordinates, get_parts, prepare
from shapely.geometry.base import BaseGeometry

from zinegen.art.plans.model import UNITS
from zinegen.dice import Stream
from zinegen.maps.floorplans.model import Point

Line = Sequence[Point]


def strokes(lines: Iterable[Line], closed: bool = False) -> str:
    """Return path data for lines that are measured in squares."""
    data = []
    for line in lines:
        points = [(round(x * UNITS * 10), round(y * UNITS * 10)) for x, y in line]
        steps = (
            f"{(x - old_x) / 10:g} {(y - old_y) / 10:g}"
            for (old_x, old_y), (x, y) in zip(points, points[1:], strict=False)
        )
        data.append(f"M{points[0][0] / 10:g} {points[0][1] / 10:g}l{' '.join(steps)}{'z' * closed}")
    return "".join(data)


def lines_of(shape: BaseGeometry) -> list[list[Point]]:
    """Return the lines of a shape, and the rings of any polygons in it."""
    lines = []
    for part in get_parts(shape):
        for line in (part.exterior, *part.interiors) if isinstance(part, Polygon) else (part,):
            if len(points := get_coordinates(line).tolist()) > 1:
                lines.append([(x, y) for x, y in points])
    return lines


def traced(shape: BaseGeometry) -> str:
    return strokes(lines_of(shape))


def by_hand(shape: BaseGeometry, tremor: float = 0.014) -> str:
    """Return a shape's path with a slight waver, which depends on position alone so that touching lines agree."""
    lines = lines_of(shape.segmentize(0.6))
    return strokes(
        [
            (
                x + tremor * (sin(2.3 * y + x) + sin(5.9 * y + 9 * x)),
                y + tremor * (sin(2.1 * x - y) + sin(6.7 * x + 8 * y)),
            )
            for x, y in line
        ]
        for line in lines
    )


def dots(points: Iterable[Point]) -> str:
    return strokes(((x, y), (x + 0.006, y)) for x, y in points)


def clipped(lines: Sequence[Line], shape: BaseGeometry) -> str:
    return traced(MultiLineString(lines).intersection(shape)) if lines and not shape.is_empty else ""


def ruled(shape: BaseGeometry, spacing: float, upright: bool = False, slant: float = 0) -> str:
    """Return parallel lines that fill a shape. Lines a whole square apart fall on the grid."""
    if shape.is_empty:
        return ""
    left, top, right, bottom = shape.bounds
    if upright:
        left, top, right, bottom = top, left, bottom, right
    drop = slant * (right - left)
    offsets = (step * spacing for step in range(floor((top - drop) / spacing), ceil(bottom / spacing) + 1))
    lines = [((left, offset), (right, offset + drop)) for offset in offsets]
    return clipped([[point[::-1] for point in line] for line in lines] if upright else lines, shape)


def scattered(shape: BaseGeometry, across: float, down: float, jitter: float, stream: Stream) -> list[Point]:
    """Return points within a shape, in staggered rows, each moved by up to `jitter` of the spacing."""
    if shape.is_empty:
        return []
    left, top, right, bottom = shape.bounds
    points = [
        (
            left + (column + row % 2 / 2 + jitter * (stream.random() - 0.5)) * across,
            top + (row + 0.5 + jitter * (stream.random() - 0.5)) * down,
        )
        for row in range(ceil((bottom - top) / down))
        for column in range(ceil((right - left) / across) + 1)
    ]
    prepare(shape)
    inside = contains_xy(shape, [x for x, _ in points], [y for _, y in points])
    return [point for point, is_inside in zip(points, inside, strict=True) if is_inside]

"""Outlines to cut, as plain points. Y grows upward, and angles are in degrees."""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, cos, degrees, dist, radians, sin

from zinegen.maps.plan import Point

Line = Sequence[Point]


def box(left: float, bottom: float, right: float, top: float) -> list[Point]:
    """Return the corners of a rectangle."""
    return [(left, bottom), (left, top), (right, top), (right, bottom)]


def arc(middle: Point, wide: float, tall: float, start: float = 0, end: float = 360, steps: int = 16) -> list[Point]:
    """Return points along an ellipse whose radii are `wide` and `tall`, from one angle to another."""
    angles = (radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(middle[0] + wide * cos(angle), middle[1] + tall * sin(angle)) for angle in angles]


def lancet(x: float, y: float, half: float, tall: float) -> list[Point]:
    """Return the outline of a pointed window or door, with its sill at `y`."""
    return turned(x, y, [(half, 0), (half, tall - half * 1.4), (half * 0.65, tall - half * 0.55), (0, tall)])


def turned(x: float, y: float, profile: Line) -> list[Point]:
    """Return the outline of something turned on a lathe. The profile is radius and height, from the bottom."""
    return [(x - radius, y + up) for radius, up in profile] + [(x + radius, y + up) for radius, up in profile[::-1]]


def between(start: Point, end: Point, part: float) -> Point:
    """Return the point that is `part` of the way from `start` to `end`."""
    return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part


def spaced(start: float, end: float, gap: float) -> list[float]:
    """Divide a range into equal parts, each about `gap` long, and return their middles."""
    count = max(1, round(abs(end - start) / gap))
    return [start + (end - start) * (index + 0.5) / count for index in range(count)]


def smooth(line: Line, times: int = 2) -> list[Point]:
    """Return a line with its corners cut off by Chaikin's method, and its ends where they were."""
    for _ in range(times):
        line = [line[0], *[between(a, b, part) for a, b in pairwise(line) for part in (0.25, 0.75)][1:-1], line[-1]]
    return list(line)


def scalloped(line: Line, bulge: float = 0.35, steps: int = 4) -> list[Point]:
    """Return a line with each stretch bowed out to its left."""
    points = [line[0]]
    for a, b in pairwise(line):
        for step in range(1, steps + 1):
            x, y = between(a, b, (1 - cos(radians(180 * step / steps))) / 2)
            out = bulge * sin(radians(180 * step / steps))
            points.append((x - (b[1] - a[1]) * out, y + (b[0] - a[0]) * out))
    return points


def embattled(start: Point, end: Point, gap: float = 11, tall: float = 6) -> list[Point]:
    """Return a line of battlements from `start` to `end`."""
    merlons = max(2, round(dist(start, end) / gap))
    points = []
    for index in range(merlons):
        for part, rises in ((0, (0, tall)), (0.6, (tall, 0))):
            x, y = between(start, end, (index + part) / (merlons - 0.4))
            points += [(x, y + rise) for rise in rises]
    return points


def slope(start: Point, end: Point) -> float:
    """Return the angle from `start` to `end`."""
    return degrees(atan2(end[1] - start[1], end[0] - start[0]))


def rotated(line: Line, angle: float, to: Point = (0, 0)) -> list[Point]:
    """Return a line turned about the origin, with the origin then moved `to` a point."""
    along, across = cos(radians(angle)), sin(radians(angle))
    return [(to[0] + x * along - y * across, to[1] + x * across + y * along) for x, y in line]

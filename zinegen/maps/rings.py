"""Small polygons in plain arithmetic, which is far quicker than shapely for thousands of lots.

A point is a complex number, so that multiplying turns it and dividing turns it back.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import tau

import shapely
from shapely import LineString, Polygon

from zinegen.maps.plan import Path

Ring = list[complex]
Edge = tuple[complex, complex]


@dataclass(frozen=True)
class Frame:
    """Axes to draw on. `axis` is one unit along x, so it holds both the heading and the scale."""

    origin: complex
    axis: complex

    @classmethod
    def along(cls, start: complex, end: complex) -> "Frame":
        """Return axes whose origin is `start`, and whose x runs toward `end`, at the plan's scale."""
        return cls(start, unit(end - start))

    def at(self, x: float, y: float) -> complex:
        """Return the point on the plan that has these coordinates in the frame."""
        return self.origin + self.axis * complex(x, y)

    def placed(self, ring: Sequence[complex]) -> Ring:
        """Convert points from the frame's coordinates to the plan's."""
        return [self.origin + self.axis * point for point in ring]

    def seen(self, ring: Sequence[complex]) -> Ring:
        """Convert points from the plan's coordinates to the frame's."""
        return [(point - self.origin) / self.axis for point in ring]

    def box(self, left: float, top: float, right: float, bottom: float) -> Ring:
        """Return the corners, on the plan, of a rectangle in the frame."""
        return [self.at(left, top), self.at(right, top), self.at(right, bottom), self.at(left, bottom)]

    def circle(self, x: float, y: float, radius: float, sides: int = 16) -> Ring:
        """Return the corners, on the plan, of a regular polygon in the frame."""
        return [self.at(x, y) + self.axis * radius * turn(tau * (side + 0.5) / sides) for side in range(sides)]


def turn(angle: float) -> complex:
    """Return the number that turns a point by this many radians when it multiplies it."""
    return complex(1j ** (angle * 4 / tau))


def unit(step: complex) -> complex:
    """Return a step of length 1 in the same direction."""
    return step / abs(step) if step else 1


def points(path: Path) -> Ring:
    """Return a path's points as complex numbers."""
    return [complex(x, y) for x, y in path]


def rounded(ring: Sequence[complex]) -> Path:
    """Return complex points as a path, to one decimal place."""
    return tuple((round(point.real, 1), round(point.imag, 1)) for point in ring)


def ring_of(shape: Polygon) -> Ring:
    """Return a polygon's corners, wound so that the inside is toward positive y from every edge."""
    ring = line_of(shape.exterior)[:-1]
    return ring if area(ring) > 0 else ring[::-1]


def line_of(shape: shapely.Geometry) -> Ring:
    """Return all the points of a shape as complex numbers."""
    return [complex(x, y) for x, y in shapely.get_coordinates(shape).tolist()]


def stations(course: LineString, distances: Iterable[float]) -> Ring:
    """Return the points that lie at these distances along a line."""
    found = shapely.line_interpolate_point(course, list(distances))
    return [complex(x, y) for x, y in shapely.get_coordinates(found).tolist()]


def polygon(ring: Sequence[complex]) -> Polygon:
    """Return a ring as a shapely polygon."""
    return Polygon([(point.real, point.imag) for point in ring])


def line(course: Sequence[complex]) -> LineString:
    """Return points as a shapely line."""
    return LineString([(point.real, point.imag) for point in course])


def spot(point: complex) -> shapely.Point:
    """Return a complex number as a shapely point."""
    return shapely.Point(point.real, point.imag)


def edges(ring: Ring) -> list[Edge]:
    """Return each side of a ring as its two ends."""
    return list(zip(ring, ring[1:] + ring[:1], strict=True))


def longest_first(ring: Ring) -> list[Edge]:
    """Return the sides of a ring, from the longest to the shortest."""
    return sorted(edges(ring), key=lambda edge: -abs(edge[1] - edge[0]))


def area(ring: Ring) -> float:
    """Return a ring's area, which is negative if it is wound against `ring_of`."""
    return sum(a.real * b.imag - a.imag * b.real for a, b in edges(ring)) / 2


def middle(ring: Ring) -> complex:
    """Return the average of a ring's corners."""
    return sum(ring) / len(ring)


def bounds(ring: Ring) -> tuple[float, float, float, float]:
    """Return a ring's left, top, right and bottom."""
    xs, ys = [point.real for point in ring], [point.imag for point in ring]
    return min(xs), min(ys), max(xs), max(ys)


def beyond(ring: Ring, through: complex, heading: complex) -> Ring:
    """Cut a ring along the line through `through` that is square to `heading`, and return the part ahead.

    If nothing lies ahead, the result is empty.
    """
    if not ring:
        return ring
    kept = []
    last = ring[-1]
    before = ((last - through) / heading).real
    for point in ring:
        ahead = ((point - through) / heading).real
        if before * ahead < -1e-9:
            kept.append(last + (point - last) * before / (before - ahead))
        if ahead > -1e-6:
            kept.append(point)
        last, before = point, ahead
    return kept if len(kept) > 2 else []


def spans(ring: Ring, y: float) -> list[tuple[float, float]]:
    """Return the left and right end of each stretch of the level line at `y` that is inside a ring."""
    crossings = sorted(
        a.real + (b.real - a.real) * (y - a.imag) / (b.imag - a.imag)
        for a, b in edges(ring)
        if (a.imag > y) != (b.imag > y)
    )
    return list(zip(crossings[::2], crossings[1::2], strict=True))


def hatched(ring: Ring, step: float, inset: float = 0) -> Iterator[Ring]:
    """Yield lines across a ring, about `step` apart, parallel to its longest side and `inset` from its edges."""
    frame = Frame.along(*longest_first(ring)[0])
    seen = frame.seen(ring)
    _, top, _, bottom = bounds(seen)
    count = max(1, round((bottom - top) / step))
    for y in (top + (bottom - top) * (row + 0.5) / count for row in range(count)):
        for left, right in spans(seen, y):
            if right - left > 3 * inset:
                yield [frame.at(left + inset, y), frame.at(right - inset, y)]


def convex_pieces(ring: Ring, cuts: int = 4) -> list[Ring]:
    """Split a ring at its inward corners, at most `cuts` times over, and return the pieces."""
    for before, corner, after in zip(ring[-1:] + ring[:-1], ring, ring[1:] + ring[:1], strict=True):
        coming, going = unit(corner - before), unit(after - corner)
        if cuts and (going / coming).imag < -0.04:
            halves = (beyond(ring, corner, side * unit(coming + going)) for side in (1, -1))
            return [piece for half in halves if half for piece in convex_pieces(half, cuts - 1)]
    return [ring]

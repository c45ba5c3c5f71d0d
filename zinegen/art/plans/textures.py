"""The marks that say what the ground is made of: cobbles, boards, grass, water, rock and roofs."""

from itertools import compress, pairwise
from math import hypot, sin

from shapely import LineString, Polygon, contains_xy, get_coordinates
from shapely import Point as ShapelyPoint
from shapely.geometry.base import BaseGeometry

from zinegen.art.plans import pen
from zinegen.art.plans.pen import Line
from zinegen.dice import Stream
from zinegen.maps.floorplans.geometry import ahead
from zinegen.maps.floorplans.model import Point


def _in_patches(points: list[Point], share: float, stream: Stream) -> list[Point]:
    """Return about `share` of the points, in drifts, as an engraver suggests a surface without filling it."""
    phase = stream.uniform(0, 9)
    return [
        (x, y)
        for x, y in points
        if 0.5 + 0.24 * (sin(1.3 * x + phase + y) + sin(1.9 * y - 0.6 * x + 2 * phase)) + 0.4 * (stream.random() - 0.5)
        < share
    ]


def cobbles(shape: BaseGeometry, share: float, stream: Stream) -> str:
    stones = []
    for x, y in _in_patches(pen.scattered(shape.buffer(-0.15, 1), 0.43, 0.29, 0.14, stream), share, stream):
        wide, high, lean = stream.uniform(0.12, 0.19), stream.uniform(0.085, 0.115), stream.uniform(-0.025, 0.025)
        upper = [(-wide, lean), (0.05 - wide, -high), (wide - 0.04, -high - lean)]
        stones.append([(x + turn * along, y + turn * down) for turn in (1, -1) for along, down in upper])
    return pen.strokes(stones, closed=True)


def flagstones(shape: BaseGeometry, stream: Stream) -> str:
    """Return patches of the joints between stones that are half a square long."""
    joints: list[Line] = []
    for x, y in _in_patches(pen.scattered(shape.buffer(-0.35, 1), 0.5, 1 / 3, 0, stream), 0.17, stream):
        joints.append(((x - 0.25, y - 1 / 6), (x - 0.25, y + 1 / 6), (x + 0.25, y + 1 / 6)))
    return pen.strokes(joints)


def earth(shape: BaseGeometry, stream: Stream) -> str:
    return pen.dots(_in_patches(pen.scattered(shape, 0.4, 0.4, 1, stream), 0.42, stream))


def grass(shape: BaseGeometry, stream: Stream) -> str:
    tufts = _in_patches(pen.scattered(shape.buffer(-0.2, 1), 0.8, 0.65, 0.9, stream), 0.55, stream)
    return pen.strokes(
        ((x + 0.045 * blade, y), (x + 0.11 * blade, y - 0.17 + 0.05 * abs(blade)))
        for x, y in tufts
        for blade in (-1, 0, 1)
    )


def waves(shape: BaseGeometry, stream: Stream) -> str:
    crests = pen.scattered(shape.buffer(-0.12, 1), 1.15, 0.3, 0.55, stream)
    lines = [
        [(x + 0.12 * step, y + 0.03 * sin(step * 1.6)) for step in range(-3, stream.randint(2, 4))] for x, y in crests
    ]
    return pen.clipped(lines, shape)


def ripples(shape: BaseGeometry, distances: tuple[float, ...], stream: Stream) -> str:
    """Return broken lines that follow a shape at some distances outside it, or inside it if they are negative."""
    lines: list[Line] = []
    for index, distance in enumerate(distances):
        for ring in pen.lines_of(shape.buffer(distance, 3).segmentize(0.25)):
            start = 0
            while start < len(ring) - 2:
                end = start + stream.randint(3, max(4, 11 - 3 * index))
                lines.append([(x + 0.025 * sin(5 * y), y + 0.025 * sin(5 * x + index)) for x, y in ring[start:end]])
                start = end + stream.randint(0, 1 + index)
    return pen.strokes(lines)


def _along(shape: BaseGeometry, spacing: float) -> list[tuple[Point, Point]]:
    """Return points at even steps around a shape, each with the direction that leads away from it."""
    found = []
    for ring in pen.lines_of(shape.normalize()):
        travelled = 0.0
        for (x, y), (next_x, next_y) in pairwise(ring):
            length = hypot(next_x - x, next_y - y)
            while travelled < length:
                way_x, way_y = (next_x - x) / length, (next_y - y) / length
                found.append(((x + way_x * travelled, y + way_y * travelled), (-way_y, way_x)))
                travelled += spacing
            travelled -= length
    return found


def rock(shape: BaseGeometry, keep_clear: BaseGeometry, stream: Stream) -> str:
    """Return bundles of three short strokes, each at its own angle: a close row around a shape, then a broken one."""
    close = [point for point, _ in _along(shape.buffer(0.15, 2), 0.4)]
    broken = _in_patches([point for point, _ in _along(shape.buffer(0.5, 2), 0.52)], 0.5, stream)
    lines, angle = [], 0.0
    for points, reach in ((close, 0.2), (broken, 0.15)):
        is_hidden = contains_xy(keep_clear, [x for x, _ in points], [y for _, y in points])
        for point in compress(points, ~is_hidden):
            angle += stream.uniform(45, 110)
            for middle in (ahead(point, angle + 90, offset) for offset in (-0.115, 0, 0.115)):
                length = reach * stream.uniform(0.8, 1.15)
                lines.append((ahead(middle, angle, length), ahead(middle, angle, -length)))
    return pen.strokes(lines)


def cliff(shape: BaseGeometry, within: BaseGeometry, stream: Stream) -> str:
    """Return hachures that climb away from a shape, and the line of the ledge above them."""
    lines = []
    for index, ((x, y), (out_x, out_y)) in enumerate(_along(shape.buffer(0.2, 2).buffer(-0.2, 2), 0.15)):
        length = (0.5 if index % 2 else 0.27) * stream.uniform(0.75, 1.2)
        lines.append(((x, y), (x + out_x * length, y + out_y * length)))
    inside = contains_xy(within, [start[0] for start, _ in lines], [start[1] for start, _ in lines])
    ledge = shape.buffer(0.62, 1).boundary.intersection(within)
    return pen.strokes(compress(lines, inside)) + pen.by_hand(ledge, 0.03)


def roof(eaves: Polygon, visible: BaseGeometry) -> tuple[str, str]:
    """Return the ridge and hips of a roof, and the shading of its south and east slopes, where they can be seen."""
    left, top, right, bottom = eaves.bounds
    reach = min(right - left, bottom - top) / 2
    start, end = (left + reach, top + reach), (right - reach, bottom - reach)
    ridge = LineString([start, (end[0] + 0.001, end[1])])
    corners = pen.lines_of(eaves.convex_hull.simplify(0.25))[0][1:]
    hips = [(corner, get_coordinates(ridge.interpolate(ridge.project(ShapelyPoint(corner))))[0]) for corner in corners]
    south = Polygon([(left, bottom), (start[0], end[1]), end, (right, bottom)])
    east = Polygon([(right, top), (end[0], start[1]), end, (right, bottom)])
    shading = pen.ruled(south.buffer(0).intersection(visible), 0.2, upright=True)
    shading += pen.ruled(east.buffer(0).intersection(visible), 0.2)
    return pen.clipped([(start, end), *hips], visible), shading

"""The marks that say what the ground is made of: cobbles, boards, grass, water, rock and roofs."""

from math import cos, hypot, pi, sin

from shapely import contains_xy, get_parts
from shapely.geometry.base import BaseGeometry

from zinegen.art.plans import pen
from zinegen.art.plans.pen import Line
from zinegen.dice import Stream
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
    """Return a few cracks."""
    cracks = []
    for x, y in pen.scattered(shape.buffer(-0.4, 1), 2.1, 1.9, 1, stream):
        turn = stream.uniform(0, 2 * pi)
        cracks.append(
            [
                (x + 0.11 * step * cos(turn + step % 2 * 0.5), y + 0.11 * step * sin(turn + step % 2 * 0.5))
                for step in range(4)
            ]
        )
    return pen.strokes(cracks)


def boards(shape: BaseGeometry, stream: Stream, upright: bool = False) -> str:
    return pen.ruled(shape, 1 / 3, upright)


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
        for (x, y), (next_x, next_y) in zip(ring, ring[1:], strict=False):
            length = hypot(next_x - x, next_y - y)
            while travelled < length:
                way_x, way_y = (next_x - x) / length, (next_y - y) / length
                found.append(((x + way_x * travelled, y + way_y * travelled), (-way_y, way_x)))
                travelled += spacing
            travelled -= length
    return found


def rock(shape: BaseGeometry, keep_clear: BaseGeometry, stream: Stream) -> str:
    """Return bundles of short strokes, each at its own angle, packed around a shape."""
    lines = []
    turn = 0.0
    for reach, spacing, half in ((0.15, 0.4, 0.2), (0.5, 0.52, 0.15)):
        for (x, y), _ in _along(shape.buffer(reach, 2), spacing):
            if reach > 0.3 and sin(1.7 * x) + sin(2.1 * y) + stream.random() < 0.45:
                continue
            turn += stream.uniform(0.8, 1.9)
            way_x, way_y = cos(turn), sin(turn)
            bundle = []
            for offset in (-0.115, 0, 0.115):
                length, middle_x, middle_y = half * stream.uniform(0.8, 1.15), x - way_y * offset, y + way_x * offset
                bundle.append(
                    (
                        (middle_x - way_x * length, middle_y - way_y * length),
                        (middle_x + way_x * length, middle_y + way_y * length),
                    )
                )
            lines.append(((x, y), bundle))
    hidden = contains_xy(keep_clear, [x for (x, _), _ in lines], [y for (_, y), _ in lines])
    return pen.strokes(
        line for (_, bundle), is_hidden in zip(lines, hidden, strict=True) if not is_hidden for line in bundle
    )


def cliff(shape: BaseGeometry, keep_clear: BaseGeometry, stream: Stream) -> str:
    """Return hachures that climb away from a shape, and the broken line of the ledge above them."""
    lines = []
    for index, ((x, y), (out_x, out_y)) in enumerate(_along(shape.buffer(0.2, 2).buffer(-0.2, 2), 0.15)):
        length = (0.5 if index % 2 else 0.27) * stream.uniform(0.75, 1.2)
        lines.append(((x, y), (x + out_x * length, y + out_y * length)))
    return pen.clipped(lines, shape.buffer(1, 1).difference(keep_clear)) + pen.by_hand(
        shape.buffer(0.68, 1).boundary.difference(keep_clear), 0.04
    )


def roof(footprint: BaseGeometry, visible: BaseGeometry) -> str:
    """Return courses of tiles that climb from the eaves of a footprint, where they can be seen."""
    courses: list[Line] = []
    for part in get_parts(footprint):
        inset = 0.3
        while not (course := part.buffer(-inset, join_style="mitre")).is_empty:
            courses += pen.lines_of(course)
            inset += 0.3
    return pen.clipped(courses, visible)

"""A woodblock. Things are cut from the back to the front, and each face hides whatever was cut before it."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise
from math import dist, pi, sin
from typing import Literal

import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from zinegen.art.woodcut.curves import Line, between, box, rotated
from zinegen.dice import Stream
from zinegen.maps.plan import HEIGHT, WIDTH, Path, Point

Tone = Literal["white", "ink", "accent"]
TONES: tuple[Tone, ...] = ("white", "ink", "accent")
Tool = Literal["fine", "firm", "bold", "gouge"]
"""A gouge leaves a white line in a solid."""

FRAME = Polygon(box(-6, -6, WIDTH + 6, HEIGHT + 6))


@dataclass(frozen=True)
class _Stance:
    """Where the figure that is being cut stands, how large it is, which way it faces and how far it leans."""

    x: float = 0
    y: float = 0
    size: float = 1
    facing: int = 1
    lean: float = 0


class Block:
    """Collects the faces and marks of a picture. Y grows upward from the bottom, until `proof` turns it over."""

    def __init__(self, stream: Stream) -> None:
        self.stream = stream
        self._stance = _Stance()
        self._faces: list[BaseGeometry] = [Polygon()]
        self._marks: list[defaultdict[str, list[BaseGeometry]]] = [defaultdict(list)]

    @contextmanager
    def figure(
        self, x: float, y: float, size: float = 1, facing: int = 1, lean: float = 0, bold: bool = True, halo: float = 0
    ) -> Iterator[None]:
        """Cut one thing about its own origin, inside a `with`. It may have a `bold` outline and a `halo` of paper."""
        outer = self._stance
        behind = len(self._faces)
        self._layer(Polygon())
        self._stance = _Stance(*self._placed([(x, y)])[0], size * outer.size, facing * outer.facing, lean)
        yield
        self._stance = outer
        if (bold or halo) and self._faces[behind + 1 :]:
            whole = shapely.union_all(self._faces[behind + 1 :])
            if halo:
                self._faces[behind] = whole.buffer(halo, quad_segs=1).simplify(0.5)
            if bold:
                self._marks[-1]["bold"].append(whole.boundary)

    def face(self, outline: Line, tone: Tone = "white", edge: Tool | None = "firm") -> None:
        """Cut a shape that hides what is behind it, filled with `tone` and outlined with `edge`."""
        shape = self._shape(outline)
        self._layer(shape)
        if tone != "white":
            self._marks[-1][tone].append(shape)
        if edge:
            self._marks[-1][edge].append(shape.boundary)

    def spot(self, outline: Line, tone: Tone = "ink") -> None:
        """Cut a solid that hides nothing."""
        self._marks[-1][tone].append(self._shape(outline))

    def line(self, line: Line, tool: Tool = "fine") -> None:
        """Cut a line of even width."""
        self._marks[-1][tool].append(LineString(self._placed(line)))

    def swell(self, line: Line, width: float, tone: Tone = "ink") -> None:
        """Cut a knife stroke, which is thick in the middle and pointed at both ends."""
        if len(line) == 2:
            line = [line[0], between(line[0], line[1], 0.4), line[1]]
        left, right = [], []
        for index, (before, (x, y), after) in enumerate(zip(line, line[1:], line[2:], strict=False), 1):
            out = width / 2 * sin(pi * index / (len(line) - 1)) / dist(before, after)
            across, up = (before[1] - after[1]) * out, (after[0] - before[0]) * out
            left.append((x + across, y + up))
            right.append((x - across, y - up))
        self.spot([line[0], *left, line[-1], *right[::-1]], tone)

    def hatch(self, outline: Line, angle: float, gap: float = 4, tool: Tool = "fine", fray: float = 0) -> None:
        """Fill an outline with parallel lines, not quite evenly apart. Each stops short by up to `fray` of itself."""
        level = rotated(outline, -angle)
        edges = list(pairwise([*level, level[0]]))
        gap /= self._stance.size**0.5
        y = min(y for _, y in level) + gap * 0.7
        top = max(y for _, y in level)
        while y < top:
            xs = sorted(between(a, b, (y - a[1]) / (b[1] - a[1]))[0] for a, b in edges if (a[1] < y) != (b[1] < y))
            for start, end in zip(xs[::2], xs[1::2], strict=True):
                short = (end - start) * fray * self.stream.random()
                self.line(rotated([(start, y), (end - short, y)], angle), tool)
            y += gap * self.stream.uniform(0.88, 1.12)

    def proof(self) -> dict[str, tuple[Path, ...]]:
        """Return what is left in sight of each tone and tool, with y growing downward."""
        seen: defaultdict[str, list[BaseGeometry]] = defaultdict(list)
        faces = shapely.STRtree(self._faces)
        for depth, marks in enumerate(self._marks):
            if not marks:
                continue
            reach = shapely.box(*shapely.total_bounds([shape for shapes in marks.values() for shape in shapes]))
            cover = shapely.union_all([self._faces[index] for index in sorted(faces.query(reach)) if index > depth])
            shapely.prepare(cover)
            for name, shapes in marks.items():
                touched, hidden = shapely.intersects(cover, shapes), shapely.contains_properly(cover, shapes)
                seen[name] += [
                    shape - cover if touches else shape
                    for shape, touches, gone in zip(shapes, touched, hidden, strict=True)
                    if not gone
                ]
        return {name: _paths(shapes) for name, shapes in seen.items()}

    def _layer(self, face: BaseGeometry) -> None:
        """Start a new layer of marks, whose face hides the layers before it."""
        self._faces.append(face)
        self._marks.append(defaultdict(list))

    def _placed(self, line: Line) -> list[Point]:
        """Convert points from the current figure's coordinates to the picture's."""
        stance = self._stance
        return [
            (stance.x + (x * stance.facing + y * stance.lean) * stance.size, stance.y + y * stance.size)
            for x, y in line
        ]

    def _shape(self, outline: Line) -> BaseGeometry:
        """Return an outline as a valid shape in the picture."""
        shape = Polygon(self._placed(outline))
        return shape if shape.is_valid else shape.buffer(0)


def _paths(shapes: list[BaseGeometry]) -> tuple[Path, ...]:
    """Return the shapes that show in the frame as rounded paths, with y growing downward.

    Solids all wind one way and their holes the other, so that they can overlap.
    """
    parts = shapely.get_parts(shapely.orient_polygons(shapes))
    parts = parts[shapely.intersects(FRAME, parts) & (shapely.length(parts) > 1.5)]
    lines = [*shapely.get_rings(parts), *parts[shapely.get_dimensions(parts) == 1]]
    points, owners = shapely.get_coordinates(lines, return_index=True)
    paths: list[list[Point]] = [[] for _ in lines]
    for (x, y), owner in zip(points.tolist(), owners.tolist(), strict=True):
        paths[owner].append((round(x, 1), round(HEIGHT - y, 1)))
    return tuple(map(tuple, paths))

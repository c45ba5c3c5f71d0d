"""Cutting a ward into blocks."""

from collections.abc import Iterator
from itertools import pairwise
from math import atan2, dist, pi

from shapely import LineString, Polygon

from zinegen.dice import Stream
from zinegen.maps.plan import Path, Plot
from zinegen.maps.shapes import path_of, polygons, toward

HIGH_STREET, LANE = 16, 5
GRAIN = {"poor": (900, 0.3), "middling": (1700, 0.14), "rich": (3200, 0.03)}
"""By wealth: the largest block, and how crooked the lanes are."""


def cut_blocks(plot: Plot, wealth: str, stream: Stream) -> tuple[Path, ...]:
    grounds = polygons(Polygon(plot.outline).buffer(-HIGH_STREET / 2, join_style="mitre"))
    return tuple(path_of(block) for ground in grounds for block in _cut(ground, *GRAIN[wealth], stream))


def _cut(ground: Polygon, largest: float, crooked: float, stream: Stream) -> Iterator[Polygon]:
    """Run a lane across the long way of the ground, and again in each part, until the parts are small."""
    if ground.area < largest * stream.uniform(0.8, 1.5):
        yield ground
        return
    corners = path_of(polygons(ground.oriented_envelope)[0])
    (x1, y1), (x2, y2) = max(pairwise(corners), key=lambda side: dist(*side))
    share = stream.uniform(0.38, 0.62)
    through = (x1 + (x2 - x1) * share, y1 + (y2 - y1) * share)
    across = atan2(y2 - y1, x2 - x1) + pi / 2 + stream.uniform(-crooked, crooked)
    lane = LineString([toward(through, across, -2000), toward(through, across, 2000)]).buffer(LANE / 2, quad_segs=1)
    for part in polygons(ground - lane, least=90):
        yield from _cut(part, largest, crooked, stream)

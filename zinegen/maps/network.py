"""Lines that join wherever they meet, and the shortest ways along them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from heapq import heapify, heappop, heappush
from itertools import pairwise
from math import dist

import shapely
from shapely import LineString

from zinegen.maps.plan import Path, Point
from zinegen.maps.shapes import lines, path_of

GRID = 0.1


@dataclass(frozen=True)
class Reach:
    """The shortest way to every point that can be reached from some starting points."""

    distance: Mapping[Point, float]
    previous: Mapping[Point, Point]

    def way_back(self, point: Point) -> Path:
        """Return the way from a point to the nearest start."""
        way = [point]
        while way[-1] in self.previous:
            way.append(self.previous[way[-1]])
        return tuple(way)


class Network:
    def __init__(self, courses: Iterable[Path] = ()) -> None:
        """The courses join only at the points that they share."""
        self.neighbors: defaultdict[Point, dict[Point, float]] = defaultdict(dict)
        for course in courses:
            self.add(course)

    @classmethod
    def joining(cls, courses: Iterable[Path]) -> "Network":
        """Return a network whose courses also join where they cross."""
        crossed = shapely.union_all([LineString(course) for course in courses], grid_size=GRID)
        return cls(path_of(part) for part in lines(crossed, least=0))

    @property
    def points(self) -> list[Point]:
        return sorted(self.neighbors)

    def add(self, course: Path) -> None:
        for one, other in pairwise(course):
            if one != other:
                self.neighbors[one][other] = self.neighbors[other][one] = round(dist(one, other), 3)

    def nearest(self, point: Point) -> Point:
        return min(self.points, key=lambda other: dist(point, other))

    def reach(self, starts: Iterable[Point]) -> Reach:
        """Return the shortest ways from these points, by Dijkstra's method."""
        distance, previous = dict.fromkeys(starts, 0.0), dict[Point, Point]()
        queue = [(0.0, start) for start in distance]
        heapify(queue)
        while queue:
            far, here = heappop(queue)
            for there, step in self.neighbors.get(here, {}).items():
                if there not in distance or far + step < distance[there]:
                    distance[there], previous[there] = far + step, here
                    heappush(queue, (far + step, there))
        return Reach(distance, previous)

    def pieces(self) -> list[list[Point]]:
        """Return the points of each part that is cut off from the others, the largest first."""
        left, pieces = set(self.neighbors), []
        while left:
            pieces.append(sorted(self.reach([min(left)]).distance))
            left.difference_update(pieces[-1])
        return sorted(pieces, key=len, reverse=True)

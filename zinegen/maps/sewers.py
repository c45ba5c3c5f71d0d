"""Lays sewers and drains under a city's streets, so that they fall to its water or to a ditch."""

from itertools import combinations, pairwise, product
from math import dist, inf

import shapely
from shapely import LineString, Polygon
from shapely.ops import nearest_points, substring

from zinegen.dice import Stream
from zinegen.maps.network import Network
from zinegen.maps.plan import Path, Point, SitePlan
from zinegen.maps.rings import points, rounded, unit
from zinegen.maps.shapes import lines, path_of, polygons
from zinegen.maps.town import Town
from zinegen.maps.tunnels import Tunnel

DRAINED_STREETS = 2
OVERSHOOT = 11
"""A street's center line stops at the curb of the next, and must be drawn on so far to meet it."""
STEP = 24
DITCH_DISTANCE = 26
OUTFALLS_APART = 300
OUTFALL_CLEARANCE = 65
"""How far an outfall keeps from the bridges, and from those on the other bank."""
LOOPS, LONGEST_LOOP, LEAST_DETOUR = 5, 170, 150


class Sewers:
    """The public tunnels, while they are being laid."""

    def __init__(self, plan: SitePlan, town: Town, stream: Stream) -> None:
        self._plan, self._town = plan, town
        self.plots = [Polygon(plot.outline) for plot in plan.plots]
        self.land = shapely.union_all(shapely.buffer(self.plots, 0.5, join_style="mitre"))
        self.tunnels: list[Tunnel] = []
        self.dug = Network()
        self.outfalls: list[Path] = []
        self.ditch: Path = () if plan.water else self._ditch(stream)
        self._streets = self._street_network()
        self._lay_mains(Polygon(plan.water) if plan.water else LineString(self.ditch))
        self._lay_drains()
        self._close_loops()

    def dig(self, sort: str, course: Path) -> None:
        """Add those stretches of a course that are not dug yet."""
        stretches: list[list[Point]] = [[]]
        for one, other in pairwise(course):
            if one == other or other in self.dug.neighbors.get(one, ()):
                stretches.append([])
            else:
                stretches[-1] += [other] if stretches[-1] else [one, other]
        self.tunnels += (Tunnel(sort, tuple(stretch)) for stretch in stretches if stretch)
        self.dug.add(course)

    def under_street(self, plot: int, street: int) -> list[Point]:
        """Return the points of the street network that lie along one of a ward's streets, in order."""
        course = LineString(self._town.wards[plot].streets[street])
        every = self._streets.points
        along = [at for at, near in zip(every, shapely.dwithin(course, shapely.points(every), 1), strict=True) if near]
        along.sort(key=lambda at: course.project(shapely.Point(at)))
        return along or [self._streets.nearest(path_of(course)[0])]

    def _ditch(self, stream: Stream) -> Path:
        """Return a stretch of ditch outside the wall, on a side that is clear of the gates."""
        ring = LineString(polygons(self.land.buffer(DITCH_DISTANCE, quad_segs=3))[0].exterior)
        twice_round = LineString([*ring.coords, *ring.coords[1:]])
        roads = shapely.multilinestrings([LineString(gate.road) for gate in self._plan.gates])
        starts = [stream.uniform(0, ring.length) for _ in range(8)]
        stretches = [lines(substring(twice_round, start, start + 1.4 * OUTFALLS_APART))[0] for start in starts]
        return path_of(max(stretches, key=lambda stretch: min(20, stretch.distance(roads))))

    def _street_network(self) -> Network:
        """Return the high streets and the named streets, all joined up on each bank."""
        streets = [_drawn_on(street) for ward in self._town.wards for street in ward.streets]
        courses = [path_of(LineString(course).segmentize(STEP)) for course in (*self._plan.borders, *streets)]
        network = Network.joining(courses)
        for bank in polygons(self.land):
            pieces = [piece for piece in network.pieces() if bank.distance(shapely.Point(piece[len(piece) // 2])) < 12]
            joined = pieces.pop(0)
            while pieces:
                piece = min(pieces, key=lambda piece: shapely.multipoints(piece).distance(shapely.multipoints(joined)))
                network.add(min(product(piece, joined), key=lambda pair: dist(*pair)))
                pieces.remove(piece)
                joined += piece
        return network

    def _lay_mains(self, sink: Polygon | LineString) -> None:
        """Run a sewer from the heart of each ward to the nearest outfall."""
        for bank in self._streets.pieces():
            taken = [end for course in (*self._plan.bridges, *self.outfalls) for end in course]
            clear = [at for at in bank if all(dist(at, end) > OUTFALL_CLEARANCE for end in taken)] or bank
            by_nearness = sorted(clear, key=lambda at: round(sink.distance(shapely.Point(at))))
            first = by_nearness[0]
            second = [at for at in by_nearness[: len(bank) // 5] if dist(at, first) > OUTFALLS_APART][:1]
            for mouth in (first, *second):
                self._streets.add(outfall := _outfall(mouth, sink))
                self.outfalls.append(outfall)
        downhill = self._streets.reach(outfall[-1] for outfall in self.outfalls)
        for index in range(len(self.plots)):
            along = self.under_street(index, 0)
            self.dig("sewer", downhill.way_back(along[len(along) // 2]))
        self.outfalls = [outfall for outfall in self.outfalls if outfall[-1] in self.dug.neighbors]

    def _lay_drains(self) -> None:
        """Put a drain under each ward's longest streets, and lead it to the nearest tunnel."""
        for index, street in product(range(len(self.plots)), range(DRAINED_STREETS)):
            along = self.under_street(index, street)
            to_tunnel = self._streets.reach(self.dug.points)
            self.dig("drain", to_tunnel.way_back(min(along, key=lambda at: to_tunnel.distance[at])))
            self.dig("drain", self._streets.reach(along[:1]).way_back(along[-1]))

    def _close_loops(self) -> None:
        """Join the sewers of each bank to one another, and then dig the short cuts that save the most."""
        for bank in self._streets.pieces():
            while len(pieces := [piece for piece in self.dug.pieces() if piece[0] in bank]) > 1:
                reach = self._streets.reach(pieces[0])
                self.dig("drain", reach.way_back(min(pieces[1], key=lambda at: reach.distance[at])))
        ends = [at for at in self.dug.points if len(self.dug.neighbors[at]) != 2]
        by_street = {at: self._streets.reach([at]) for at in ends}
        near = [pair for pair in combinations(ends, 2) if by_street[pair[0]].distance.get(pair[1], inf) < LONGEST_LOOP]
        for _ in range(LOOPS):
            by_tunnel = {at: self.dug.reach([at]).distance for at in {one for one, _ in near}}
            saved = {(one, other): by_tunnel[one][other] - by_street[one].distance[other] for one, other in near}
            near = [pair for pair in near if saved[pair] > LEAST_DETOUR]
            if near:
                one, other = max(near, key=saved.__getitem__)
                self.dig("drain", by_street[one].way_back(other))


def _drawn_on(street: Path) -> Path:
    course = points(street)
    before = course[0] + unit(course[0] - course[1]) * OVERSHOOT
    after = course[-1] + unit(course[-1] - course[-2]) * OVERSHOOT
    return rounded([before, *course[1:-1], after])


def _outfall(mouth: Point, sink: Polygon | LineString) -> Path:
    """Return the stretch from the last street to a little way into the water, or to the ditch."""
    end = nearest_points(sink if isinstance(sink, LineString) else sink.buffer(-4), shapely.Point(mouth))[0]
    return mouth, (round(end.x, 1), round(end.y, 1))

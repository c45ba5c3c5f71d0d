"""Cutting a ward into blocks: first the streets that lead somewhere, then lanes."""

from collections.abc import Sequence
from dataclasses import dataclass

from shapely import LineString, Polygon

from zinegen.dice import Stream
from zinegen.maps.rings import Frame, Ring, bounds, line, longest_first, ring_of, spot, turn
from zinegen.maps.shapes import lines, polygons

AVENUE, STREET, LANE, ALLEY = 10, 7.5, 5, 3.6
"""The width of each."""
STREETS = 5
"""So many are wide enough to bear a name."""
FAR = 500
"""A line this long crosses any ward."""
LEAST_BLOCK = 130
LEAST_DEPTH = 24


@dataclass(frozen=True)
class StreetEntrance:
    """A place where a street comes into a ward, and its heading there."""

    at: complex
    heading: complex
    needed: bool
    """A gate or a bridge must have its street. One from the next ward carries on only where that is easy."""


@dataclass(frozen=True)
class Precinct:
    """A circle that streets go round, so that the ward's great building has room."""

    center: complex
    radius: float


class Streets:
    """Cuts a ward's ground into `blocks`, and keeps the center lines of the `wide` streets, which can bear names."""

    def __init__(self, ground: Polygon, precinct: Precinct, crooked: float, stream: Stream) -> None:
        self.blocks = [ground]
        self.wide: list[LineString] = []
        self._precinct = precinct
        self._center = spot(precinct.center)
        self._crooked = crooked
        self._stream = stream

    def lead_in(self, entrances: Sequence[StreetEntrance]) -> None:
        """Open a street from each entrance, swerving round the precinct. One that is not needed may be left out."""
        for entrance in entrances:
            door = spot(entrance.at)
            if not entrance.needed and (len(self.wide) > 1 or any(door.distance(other) < 45 for other in self.wide)):
                continue
            block = min(self.blocks, key=door.distance)
            width = AVENUE if entrance.needed else STREET
            swerves = (0, 0.2, -0.2, 0.4, -0.4, 0.6, -0.6, 0.8, -0.8) if entrance.needed else (0, 0.2, -0.2)
            courses = [self._inward(entrance, swerve) for swerve in swerves]
            courses = [course for course in courses if (course & block).distance(door) < 26] or courses
            room = self._precinct.radius + width / 2 if block.contains(self._center) else 0
            course = max(courses, key=lambda course: min(room, course.distance(self._center)))
            if entrance.needed:
                self._open(block, course, width)
            elif course.distance(self._center) >= room:
                self._open(block, course, width, least=2200)

    def wall_off(self) -> Polygon:
        """Run streets close by the precinct on every side that has room for more. Remove its block, and return it."""
        for _ in range(4):
            block = min(self.blocks, key=self._center.distance)
            ring = ring_of(block)
            axis = Frame.along(*longest_first(ring)[0]).axis
            sides = [Frame(self._precinct.center, axis * quarter) for quarter in (1, 1j, -1, -1j)]
            side = max(sides, key=lambda side: bounds(side.seen(ring))[2])
            reach = self._precinct.radius + STREET / 2
            if bounds(side.seen(ring))[2] < reach + LEAST_DEPTH:
                break
            bends = [turn(self._stream.uniform(0, 0.16) * way) for way in (-1, 1)]
            through = side.at(reach, 0)
            course = [through - FAR * 1j * side.axis * bends[0], through, through + FAR * 1j * side.axis * bends[1]]
            self._open(block, line(course), STREET)
        precinct = min(self.blocks, key=self._center.distance)
        self.blocks.remove(precinct)
        return precinct

    def divide(self, grain: float) -> None:
        """Cut across the long way of the largest block, again and again, until all are about as small as `grain`."""
        done = []
        while self.blocks:
            block = max(self.blocks, key=lambda block: block.area)
            needs_street = len(self.wide) < STREETS and block.area > 500
            lane_width = LANE if block.area > 2.6 * grain or grain > 2400 else ALLEY
            width = STREET if needs_street else lane_width
            large = needs_street or block.area > grain * self._stream.uniform(1, 1.7)
            if not (large and self._open(block, self._across(ring_of(block)), width)):
                self.blocks.remove(block)
                done.append(block)
        self.blocks = done

    def _inward(self, entrance: StreetEntrance, swerve: float) -> LineString:
        """Return a course that runs in from an entrance, turns by `swerve` radians, and bends once more."""
        first = entrance.at + entrance.heading * 14
        second = first + entrance.heading * turn(swerve) * self._stream.uniform(60, 90)
        last = second + entrance.heading * turn(swerve + self._stream.uniform(-0.22, 0.22)) * FAR
        return line([entrance.at - entrance.heading * 8, first, second, last])

    def _across(self, ring: Ring) -> LineString:
        """Return a course that cuts a block across its long way, near the middle, and may bend there."""
        stream = self._stream
        frame = Frame.along(*longest_first(ring)[0])
        left, top, right, bottom = bounds(frame.seen(ring))
        share = stream.uniform(0.4, 0.6)
        through = frame.at(left + (right - left) * share, top + (bottom - top) * share)
        heading = frame.axis * (1j if right - left > 0.85 * (bottom - top) else 1)
        one, other = (heading * FAR * turn(stream.uniform(-self._crooked, self._crooked)) for _ in range(2))
        return line([through - one, through, through + (other if abs(one - other) > 0.1 * FAR else one)])

    def _open(self, block: Polygon, course: LineString, width: float, least: float = 0) -> bool:
        """Cut a street through a block, and return whether that could be done.

        With `least`, it must leave two or more parts, each of at least that area.
        """
        parts = polygons(block - course.buffer(width / 2, cap_style="flat", join_style="mitre"), LEAST_BLOCK)
        if not parts or parts[0].area > block.area - 1:
            return False
        if least and (len(parts) < 2 or parts[-1].area < least):
            return False
        self.blocks.remove(block)
        self.blocks += parts
        if width >= STREET and (inside := lines(course & block, least=12)):
            self.wide.append(max(inside, key=lambda street: street.length))
        return True

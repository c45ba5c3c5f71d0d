"""Giving rooms their outlines: apses, bays, turrets, cut corners, the curve of a shell and the ragged walls of a cave."""

from shapely import Point, Polygon, affinity, box, union_all
from shapely.geometry.base import BaseGeometry

from zinegen.dice import Stream
from zinegen.maps.floorplans import grid
from zinegen.maps.floorplans.arranging import Arrangement, Space
from zinegen.maps.floorplans.geometry import largest, shape_of
from zinegen.maps.floorplans.grid import Mask
from zinegen.maps.floorplans.model import EAST, NORTH, SIDES, SOUTH, STEPS, WEST, Cell, beside, opposite
from zinegen.maps.floorplans.openings import NoRoom, Openings
from zinegen.maps.floorplans.shells import squares_within

Corner = tuple[Cell, int, int]
"""A square at a corner, with the side to the north or south and the side to the east or west that are outside."""


class Shaper:
    """The outline of every space. Making them changes which squares can be stood in, but never those of an opening."""

    def __init__(self, arrangement: Arrangement, openings: Openings, party_walls: list[int], stream: Stream) -> None:
        self.arrangement, self.openings, self.stream = arrangement, openings, stream
        self.program, self.party_walls = arrangement.program, party_walls
        self.outlines = {space: largest(shape_of(grid.cells_of(space.squares))) for space in arrangement.spaces}
        self.plain = dict(self.outlines)
        self.apses: dict[Space, int] = {}
        """The side on which each room with an apse has it."""
        self.claimed = {level: arrangement.taken(level) | arrangement.reserved[level] for level in self.program.levels}

        if self.program.site.form == "cave":
            self._roughen()
        else:
            self._fit_shell()
            for room in arrangement.rooms.values():
                if not room.in_shell and not (arrangement.shell.is_fixed and room.level == self.program.base):
                    self._shape_room(room)
            self._trim_building()
        for space, outline in self.outlines.items():
            if outline is not self.plain[space]:
                self._settle(space, outline)

    def _settle(self, space: Space, outline: Polygon) -> None:
        others = grid.union(
            other.squares for other in self.outlines if other is not space and other.level == space.level
        )
        needed = space.kept_clear | space.blocked
        standable = space.floor if space.in_shell or not space.need else squares_within(outline) & ~others | needed
        free = grid.flood(space.kept_clear & -space.kept_clear, standable & ~space.blocked)
        if space.kept_clear & ~free:
            raise NoRoom
        space.squares = space.standable = free | space.blocked

    def _fit_shell(self) -> None:
        """Clip the rooms in a shell to it, and stretch those beside a tower until they meet its wall."""
        shell = self.arrangement.shell_outline
        if shell.is_empty:
            return
        for space, outline in self.outlines.items():
            if space.in_shell:
                if not space.floor:
                    raise NoRoom
                self.outlines[space] = largest(outline.intersection(shell))
        spare = shell.envelope.difference(shell)
        for space, outline in self.outlines.items():
            if not space.in_shell and space.level == self.program.base:
                steps = [(x * reach, y * reach) for x, y in STEPS for reach in (1, 2)]
                gained = union_all([affinity.translate(outline, *step) for step in steps]).intersection(spare)
                self.outlines[space] = largest(outline.union(gained))
                spare = spare.difference(gained)

    def _shape_room(self, room: Space) -> None:
        assert room.need
        kind = room.need.kind
        extent = grid.bounds(room.squares)
        shortest = min(extent.width, extent.height)
        if kind.shape == "round":
            self._cut_corners(room, [(corner, shortest / 2) for corner in _corners(room.squares)], 8)
        elif kind.shape == "octagon" and shortest >= 3:
            corners = _corners(room.squares)
            if room.outdoors:
                corners = [corner for corner in corners if corner in _corners(self.arrangement.taken(room.level))]
            self._cut_corners(room, [(corner, shortest * 0.29) for corner in corners], 1)
        elif kind.shape == "apse" and not self._faces_another(room):
            self._add_apse(room)
        elif kind.bay and "bays" in self.program.site.trim and room.level == self.program.base:
            self._add_bay(room)

    def _faces_another(self, room: Space) -> bool:
        assert room.need
        neighbors = self.program.neighbors(room.need.number)
        return any(self.program.rooms[other].kind.name == room.need.kind.faces for other in neighbors)

    def _cut_corners(self, room: Space, corners: list[tuple[Corner, float]], segments: int) -> None:
        """Round or bevel corners, each by less than its radius if a door or stair is in the way."""
        doors = self._door_squares(room)
        outline: BaseGeometry = self.outlines[room]
        for corner, radius in corners:
            while radius >= 0.8:
                cut = _corner_cut(corner, radius, segments)
                is_clear = (
                    not squares_within(cut, -0.6) & room.blocked
                    and not squares_within(cut, -0.2) & room.kept_clear & ~doors
                )
                if is_clear and not squares_within(cut, 0.05) & doors and _has_sides(room.squares, corner, radius):
                    outline = outline.difference(cut)
                    break
                radius -= 0.5
        self.outlines[room] = largest(outline.union(shape_of(grid.cells_of(doors))))

    def _door_squares(self, room: Space) -> Mask:
        near = (grid.mask_of(way.cells) for way in self.openings.doorways if way.one is room)
        far = (grid.shifted(grid.mask_of(way.cells), way.side) for way in self.openings.doorways if way.other is room)
        return grid.union((*near, *far))

    def _add_apse(self, room: Space) -> None:
        extent = grid.bounds(room.squares)
        ways = self._door_squares(room) or room.kept_clear
        door_x, door_y = grid.cells_of(ways)[0]
        depths = (door_y - extent.y, extent.right - 1 - door_x, extent.bottom - 1 - door_y, door_x - extent.x)
        is_long = (
            max(extent.width, extent.height) > 1.3 * min(extent.width, extent.height)
            and extent.width * extent.height > 20
        )
        sides = [side for side in SIDES if not is_long or side % 2 == (extent.width > extent.height)]
        for side in sorted(sides, key=lambda side: -depths[side]):
            wall = max(grid.parts(grid.rim(room.squares, side)), key=int.bit_count)
            length = wall.bit_count()
            radius = length / 2 if length <= 4 else length / 2 - 0.75
            if length >= 2 and self._add_bulge(room, wall, side, radius, radius, self.stream.choice((8, 8, 2))):
                self.apses[room] = side
                return

    def _add_bay(self, room: Space) -> None:
        for side in (SOUTH, *self.stream.sample((NORTH, EAST, WEST), 3)):
            walls = grid.rim(room.squares, side) & ~grid.shifted(self.claimed[room.level], opposite(side))
            wall = max(grid.parts(walls), key=int.bit_count, default=0)
            if wall.bit_count() >= 3 and side not in self.party_walls and self.stream.chance(3, 4):
                radius = 1.25 if wall.bit_count() < 5 else 1.6
                if self._add_bulge(room, wall, side, radius, 0.95, 6 if self.stream.chance(1, 2) else 0):
                    return

    def _add_bulge(self, room: Space, wall: Mask, side: int, radius: float, depth: float, segments: int) -> bool:
        """Add a half ellipse to the middle of a wall, and to the rooms straight above, if there is space for it.

        With no `segments` it has three straight sides.
        """
        x, y, width, height = grid.bounds(wall)
        middle = (x + width / 2 + STEPS[side][0] / 2, y + height / 2 + STEPS[side][1] / 2)
        whole = (
            Point(0, 0).buffer(1, segments) if segments else Polygon([(-1, 0), (-0.55, -0.85), (0.55, -0.85), (1, 0)])
        )
        half = affinity.scale(whole.intersection(box(-1, -1, 1, 0)), radius, depth, origin=(0, 0))
        bulge = affinity.translate(affinity.rotate(half, 90 * side, origin=(0, 0)), *middle).buffer(0.001, 1)
        squares = squares_within(bulge, -0.45) & ~room.squares
        if squares & (self.claimed[room.level] | self.arrangement.above(room.level)):
            return False
        chord = grid.shifted(squares, opposite(side)) & wall
        stack = [room]
        for level in range(room.level + 1, max(self.program.levels) + 1):
            over = [other for other in self.outlines if other.level == level and not chord & ~other.squares]
            if not over or squares & self.claimed[level] or room.level < self.program.base:
                break
            stack += over
        for space in stack:
            self.outlines[space] = largest(self.outlines[space].union(bulge).simplify(0.004))
            self.claimed[space.level] |= squares
        return True

    def _trim_building(self) -> None:
        """Put turrets on the outer corners of a building, or bevel one, on every floor that has the same corner."""
        program, trim = self.program, self.program.site.trim
        footprint = self.arrangement.taken(program.base)
        if program.site.form != "building" or not {"turrets", "chamfer"} & set(trim):
            return
        corners = [corner for corner in _corners(footprint) if corner[2] not in self.party_walls]
        self.stream.shuffle(corners)
        for corner in corners if "turrets" in trim else corners[:2]:
            cell, north_south, east_west = corner
            stack = [space for space in self.outlines if space.level >= program.base and space.squares & grid.bit(cell)]
            is_plain = all(space.need and not space.need.kind.shape and space.outdoors != "open" for space in stack)
            if not is_plain or not all(_has_sides(space.squares, corner, 2) for space in stack):
                continue
            if "turrets" not in trim:
                if not any(grid.padded(grid.bit(cell)) & (space.blocked | space.kept_clear) for space in stack):
                    for space in stack:
                        self._cut_corners(space, [(corner, 1.3)], 1)
                continue
            turret = Point(
                cell[0] + 0.5 + STEPS[east_west][0] * 0.4, cell[1] + 0.5 + STEPS[north_south][1] * 0.4
            ).buffer(0.85, 5)
            around = grid.padded(grid.bit(cell)) & ~stack[0].squares
            if not any(around & self.claimed[space.level] & ~space.squares for space in stack):
                for space in stack:
                    self.outlines[space] = largest(self.outlines[space].union(turret))
                    self.claimed[space.level] |= around

    def _roughen(self) -> None:
        """Wear rooms and passages into caves, keeping rock between those that are not joined."""
        stream, is_hewn = self.stream, "hewn" in self.program.site.trim
        for space in sorted(self.outlines, key=lambda space: space.need is not None):
            if is_hewn and space.need and not space.need.kind.ground:
                continue
            extent = grid.bounds(space.squares)
            if space.need:
                shortest = min(extent.width, extent.height)
                corners = [(corner, shortest * stream.uniform(0.25, 0.6)) for corner in _corners(space.squares)]
                self._cut_corners(space, corners, 1 if is_hewn else 3)
            outline = self.outlines[space]
            ring = outline.exterior
            lobes = []
            for step in range(int(ring.length / 1.3)):
                radius = stream.uniform(0.35, 1.25) if space.need else stream.uniform(0.15, 0.35)
                lobe = ring.interpolate(step * 1.3 + stream.random()).buffer(radius, 1 if is_hewn else 2)
                if stream.chance(3, 5):
                    lobes.append(affinity.rotate(lobe, stream.uniform(0, 90)))
            joined = [
                way.other if way.one is space else way.one
                for way in self.openings.doorways
                if space in (way.one, way.other)
            ]
            others = [other for other in self.outlines if other is not space and other.level == space.level]
            near = [other for other in others if other.squares & grid.padded(grid.padded(grid.padded(space.squares)))]
            rock = [self.outlines[other].buffer(0.55, 2) for other in near if space.need or other not in joined]
            grown = union_all(lobes).difference(union_all(rock)).union(outline).buffer(0.25, 2).buffer(-0.22, 2)
            self.outlines[space] = largest(grown.simplify(0.05))


def _corners(squares: Mask) -> list[Corner]:
    return [
        (cell, north_south, east_west)
        for north_south in (NORTH, SOUTH)
        for east_west in (EAST, WEST)
        for cell in grid.cells_of(grid.rim(squares, north_south) & grid.rim(squares, east_west))
    ]


def _has_sides(squares: Mask, corner: Corner, length: float) -> bool:
    """Return whether both walls run straight for `length` from a corner."""
    cell, north_south, east_west = corner
    return all(
        grid.rim(squares, side) & grid.bit(beside(cell, opposite(along), step))
        for side, along in ((north_south, east_west), (east_west, north_south))
        for step in range(int(length + 0.99))
    )


def _corner_cut(corner: Corner, radius: float, segments: int) -> Polygon:
    """Return what rounding takes off a corner. One segment makes a bevel."""
    cell, north_south, east_west = corner
    out_x, out_y = STEPS[east_west][0], STEPS[north_south][1]
    tip_x, tip_y = cell[0] + 0.5 + out_x / 2, cell[1] + 0.5 + out_y / 2
    pivot = Point(tip_x - out_x * radius, tip_y - out_y * radius)
    square = box(pivot.x, pivot.y, tip_x + out_x * 0.01, tip_y + out_y * 0.01)
    return largest(square.difference(pivot.buffer(radius, segments)))

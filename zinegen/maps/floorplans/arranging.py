"""From rectangles to a building: ways in are chosen, passages are run, and rooms grow to fill the gaps."""

from dataclasses import dataclass

from shapely import Polygon

from zinegen.dice import Stream
from zinegen.maps.floorplans import grid
from zinegen.maps.floorplans.grid import Box, Mask
from zinegen.maps.floorplans.model import EAST, NORTH, SIDES, SOUTH, WEST, Cell, beside
from zinegen.maps.floorplans.placing import PAGE_ASPECT
from zinegen.maps.floorplans.program import Program, RoomNeed
from zinegen.maps.floorplans.shells import Shell, squares_within
from zinegen.maps.floorplans.spec import EntranceSpec, LinkSpec

LONGEST_PASSAGE = 18


@dataclass(eq=False)
class Space:
    """A room or passage while it is being laid out."""

    level: int
    squares: Mask
    need: RoomNeed | None = None
    """A passage has none."""
    in_shell: bool = False
    standable: Mask = -1
    blocked: Mask = 0
    """The squares that stairs and furniture take."""
    kept_clear: Mask = 0
    """The squares that must stay free, such as those before a door."""

    @property
    def floor(self) -> Mask:
        return self.squares & self.standable

    @property
    def free(self) -> Mask:
        return self.squares & self.standable & ~self.blocked

    @property
    def outdoors(self) -> str:
        return self.need.kind.outdoors if self.need else ""


@dataclass(frozen=True)
class Approach:
    """The straight line by which an entrance is reached from outside."""

    entrance: EntranceSpec
    cell: Cell
    side: int


class Arrangement:
    """Which squares belong to which room and passage. Its `cost` says how far it falls short of a good plan."""

    def __init__(self, program: Program, shell: Shell, boxes: dict[int, Box], stream: Stream) -> None:
        self.program, self.shell, self.stream = program, shell, stream
        self.rooms = {
            number: Space(need.floor, boxes[number].mask, need, shell.holds(need), shell.floor_for(need))
            for number, need in program.rooms.items()
        }
        self.passages: dict[LinkSpec, Space] = {}
        self.approaches: list[Approach] = []
        self.reserved = dict.fromkeys(program.levels, 0)
        """The squares of the approaches, on which nothing may be built."""
        self.shell_outline: Polygon = shell.outline(grid.union(box.mask for box in boxes.values()))
        self.cost = 0.0

        for entrance in sorted(program.entrances, key=lambda entrance: entrance is not program.front):
            self._choose_approach(entrance)
        for link in program.links:
            if not self.meet(link) and not self._stretch_to_meet(link):
                self._run_passage(link)
        if shell.is_fixed:
            self._fill_shell()
        elif not program.is_dug:
            self._fill_building()
        self.cost += self._shortcomings()

    @property
    def spaces(self) -> list[Space]:
        return [*self.rooms.values(), *self.passages.values()]

    def taken(self, level: int) -> Mask:
        return grid.union(space.squares for space in self.spaces if space.level == level)

    def roofed(self, level: int) -> Mask:
        return grid.union(space.squares for space in self.spaces if space.level == level and not space.outdoors)

    def above(self, level: int) -> Mask:
        """Return the squares that stand over a level, and must be held up by it."""
        if self.program.is_dug or level < self.program.base:
            return 0
        return grid.union(space.squares for space in self.spaces if space.level > level)

    def meet(self, link: LinkSpec) -> bool:
        one, other = self.rooms[link.one], self.rooms[link.other]
        return bool((grid.spread(one.floor) if one.level == other.level else one.floor) & other.floor)

    def _vacant(self, level: int) -> Mask:
        is_upper = level > self.program.base and not self.program.is_dug and not self.shell.is_fixed
        levels = [
            other for other in self.reserved if other == level or (is_upper and self.program.base <= other < level)
        ]
        return grid.BOARD & ~self.taken(level) & ~grid.union(self.reserved[other] for other in levels)

    def _choose_approach(self, entrance: EntranceSpec) -> None:
        room = self.rooms[entrance.room]
        blocked = self.taken(room.level) & ~room.squares | (0 if self.shell.is_fixed else self.above(room.level))
        everything, extent = grid.bounds(self.taken(room.level)), grid.bounds(room.floor)
        others = [way for way in self.approaches if self.rooms[way.entrance.room].level == room.level]
        is_front = entrance is self.program.front
        is_regular = "symmetry" in self.program.site.trim or self.shell.is_fixed or self.program.is_dug
        is_wet = entrance.kind in ("water", "drain")

        def cost(edge: tuple[Cell, int]) -> float:
            (x, y), side = edge
            inset = (y - everything.y, everything.right - 1 - x, everything.bottom - 1 - y, x - everything.x)[side]
            off_center = abs(
                y + 0.5 - extent.y - extent.height / 2 if side % 2 else x + 0.5 - extent.x - extent.width / 2
            )
            is_hemmed_in = bool(grid.spread(grid.ray(beside((x, y), side, 0), side)) & blocked)
            crowding = sum(
                max(0, 4 - abs(way.cell[0] - x) - abs(way.cell[1] - y)) + (way.side == side) for way in others
            )
            total = 0.5 * inset + 3 * is_hemmed_in + 2 * crowding + off_center * (2 if is_regular else 0.3)
            if room.need and room.need.kind.ground == "water" and is_wet:
                total += 6 * ((side % 2 == 1) != (extent.width > extent.height))
            if side == SOUTH and self.program.front:
                total += -30 if is_front else 4 * (is_wet != (self.program.site.front == "quay")) - 1
            is_party_wall = side % 2 and self.program.site.flanks == "neighbor"
            return total + 2 * is_party_wall + 1.5 * self.stream.random()

        used = [(way.cell, way.side) for way in others]
        edges = [edge for edge in grid.wall_edges(room.floor) if not grid.ray(*edge) & blocked and edge not in used]
        cell, side = min(edges, key=cost)
        self.cost += 12 * (is_front and side != SOUTH) + 4 * bool(grid.spread(grid.ray(cell, side)) & blocked)
        self.approaches.append(Approach(entrance, cell, side))
        self.reserved[room.level] |= grid.ray(cell, side)

    def _strip(self, room: Space, side: int) -> Mask:
        """Return the squares that a room would gain by moving its outermost wall on one side."""
        x, y, width, height = grid.bounds(room.squares)
        line = ((x, y - 1, width, 1), (x + width, y, 1, height), (x, y + height, width, 1), (x - 1, y, 1, height))[side]
        return grid.shifted(room.squares, side) & grid.rectangle(*line)

    def _stretch_to_meet(self, link: LinkSpec) -> bool:
        if self.program.site.form == "cave":
            return False
        for room in (self.rooms[link.one], self.rooms[link.other]):
            before, vacant = room.squares, self._vacant(room.level)
            vacant &= self.shell.space_for(room.need) if room.need else 0
            for side in SIDES:
                for _ in range(2):
                    if (strip := self._strip(room, side)) & ~vacant:
                        break
                    room.squares |= strip
                    if self.meet(link):
                        return True
                room.squares = before
        return False

    def _run_passage(self, link: LinkSpec) -> None:
        """Run a passage from one room to the other's wall, or to a square over or under it, if there is a way."""
        ends = sorted((self.rooms[link.one], self.rooms[link.other]), key=lambda room: room.level)
        for start, goal in (ends, ends[::-1]):
            within = self._vacant(start.level)
            if start.need and goal.need and self.shell.is_fixed:
                within &= self.shell.floor_for(start.need)
            if self.program.site.form == "cave":
                within &= ~grid.padded(
                    self.taken(start.level) & ~start.squares & ~(goal.squares * (goal.level == start.level))
                )
            target = grid.spread(goal.floor) if goal.level == start.level else goal.floor
            first = grid.spread(start.floor) & (-1 if goal.level == start.level else ~target)
            if path := grid.shortest_path(first, target, within, LONGEST_PASSAGE):
                self.passages[link] = Space(start.level, path, in_shell=start.in_shell)
                return

    def _rooms_on(self, level: int) -> list[Space]:
        return [room for room in self.rooms.values() if room.level == level]

    def _push_walls(self, rooms: list[Space], into: Mask, most_growth: float) -> None:
        """Move whole walls outward, a square at a time, for as long as they stay within `into`."""
        moving = [(room, side) for side in (NORTH, SOUTH, EAST, WEST) for room in rooms]
        while moving:
            room, side = moving.pop(0)
            strip = self._strip(room, side)
            if room.need and not strip & ~into and (room.squares | strip).bit_count() <= room.need.area * most_growth:
                room.squares |= strip
                into &= ~strip
                moving.append((room, side))

    def _absorb(self, rooms: list[Space], squares: Mask) -> None:
        """Give each part of `squares` to the room that has the longest wall on it."""
        for part in grid.parts(squares):
            around = grid.spread(part)
            touching = [room for room in rooms if room.squares & around]
            if touching:
                max(touching, key=lambda room: (room.squares & around).bit_count()).squares |= part

    def _square_up(self, level: int) -> None:
        """Move a wall out by a square or two wherever that takes corners out of the silhouette."""
        for room in self._rooms_on(level):
            if room.need and room.need.kind.shape in ("round", "apse"):
                continue
            for side in SIDES:
                taken, vacant, before = self.taken(level), self._vacant(level), room.squares
                for _ in range(2 if before.bit_count() > 8 else 1):
                    room.squares |= self._strip(room, side)
                    gained = room.squares & ~before
                    if not gained & ~vacant and grid.corner_count(taken | gained) < grid.corner_count(taken):
                        break
                else:
                    room.squares = before

    def _fill_building(self) -> None:
        base, levels = self.program.base, self.program.levels
        for level in reversed(levels):
            indoors = [room for room in self._rooms_on(level) if not room.outdoors]
            if level <= base:
                self._square_up(level)
            self._absorb(indoors, self.above(level) & self._vacant(level))
            if level <= base:
                self._absorb(self._rooms_on(level), grid.slivers(grid.BOARD & ~self.taken(level)) & self._vacant(level))
        for lower, level in zip(levels, levels[1:], strict=False):
            if level > base:
                self._push_walls(self._rooms_on(level), self.roofed(lower) & self._vacant(level), 1.9)
                ledges = grid.slivers(self.roofed(lower) & ~self.taken(level))
                self._absorb(self._rooms_on(level), ledges & self._vacant(level))

    def _fill_shell(self) -> None:
        """Grow the rooms until they fill the shell. A deck above the main one takes only its own length of a hull."""
        covered, standable = squares_within(self.shell_outline, -0.72), squares_within(self.shell_outline)
        if self.program.site.form == "tower":
            covered &= grid.bounds(standable).mask
        for level in self.program.levels:
            rooms = [room for room in self._rooms_on(level) if room.in_shell]
            if not rooms:
                continue
            vacant = covered & ~self.taken(level)
            if self.program.site.form == "ship" and level > self.program.base:
                extent, hull = grid.bounds(self.taken(level)), grid.bounds(covered)
                aft = hull.x if extent.x - hull.x <= 3 else extent.x
                fore = hull.right if hull.right - extent.right <= 5 else extent.right
                vacant &= grid.rectangle(aft, 0, fore - aft, grid.ROWS)
            for way in self.approaches:
                if (room := self.rooms[way.entrance.room]) in rooms:
                    room.squares |= (gained := grid.ray(way.cell, way.side) & vacant)
                    vacant &= ~gained
            for sides in ((NORTH, SOUTH), (EAST, WEST)) * 2:
                while growing := [
                    (room, side) for side in sides for room in rooms if grid.shifted(room.squares, side) & vacant
                ]:
                    for room, side in growing:
                        room.squares |= (gained := grid.shifted(room.squares, side) & vacant)
                        vacant &= ~gained
        for space in self.spaces:
            if space.in_shell:
                space.standable = standable

    def _shortcomings(self) -> float:
        program = self.program
        unmet = sum(not self.meet(link) and link not in self.passages for link in program.links)
        lengths = [passage.squares.bit_count() for passage in self.passages.values()]
        cost = 70.0 * unmet + sum(2 * length + (0 if program.site.form == "cave" else 14) for length in lengths)
        extent = grid.bounds(grid.union(space.squares for space in self.spaces))
        columns = 1 if program.site.form == "ship" else len(program.levels)
        cost += 2.5 * max((extent.width + 2) * columns / PAGE_ASPECT, extent.height + 3)
        for level in program.levels:
            cost += 1.5 * (self.above(level) & ~self.roofed(level)).bit_count() * (not self.shell.is_fixed)
            cost += 0.7 * grid.corner_count(self.taken(level)) * (program.site.form == "building")
            cost += 5 * len(list(grid.parts(self.taken(level))))
        for number, room in self.rooms.items():
            need, area = program.rooms[number], room.floor.bit_count()
            cost += 1.2 * grid.slivers(room.floor).bit_count() + 6 * max(0, need.least_area - area)
            cost += 3 * max(0, area / need.area - 1.6) + 200 * (not grid.is_connected(room.floor))
            if number in program.hidden and not self.shell.is_fixed:
                outside = grid.spread(room.squares) & ~self.taken(room.level)
                cost += 6 * (not outside) + 3 * bool(room.squares & self.above(room.level))
        return cost

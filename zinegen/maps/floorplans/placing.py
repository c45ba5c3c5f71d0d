"""Placing rooms as rectangles, one at a time, each against the rooms that it is linked to."""

from math import sqrt

from zinegen.dice import Stream
from zinegen.maps.floorplans import grid
from zinegen.maps.floorplans.grid import Box, Mask, rectangle
from zinegen.maps.floorplans.model import SOUTH
from zinegen.maps.floorplans.program import Program, RoomNeed
from zinegen.maps.floorplans.shells import Shell

MOST_CANDIDATES = 44
"""How many positions are weighed for a room. They are a sample of those that touch the most linked rooms."""
PAGE_ASPECT = 2.1
"""The floors, side by side, should be about this much wider than they are tall."""


class Placer:
    """One attempt to place every room. `roominess` scales the rooms up, for a program that would not fit."""

    def __init__(self, program: Program, shell: Shell, roominess: float, stream: Stream) -> None:
        self.program, self.shell, self.roominess, self.stream = program, shell, roominess, stream
        self.boxes: dict[int, Box] = {}
        self.taken = dict.fromkeys(program.levels, 0)
        self.open_air = dict.fromkeys(program.levels, 0)
        self.approaches: dict[int, list[Mask]] = {}
        """For each room with a way in, the straight lines from its walls to the outside that are still clear."""
        self.aspect = max(0.8, PAGE_ASPECT / len(program.levels)) * stream.uniform(0.85, 1.15)
        self.street = grid.ROWS

    def place_all(self) -> dict[int, Box] | None:
        while len(self.boxes) < len(self.program.rooms):
            room = self._next_room()
            box = self._best_box(room)
            if box is None:
                return None
            self._put(room, box)
        return self.boxes

    def _next_room(self) -> RoomNeed:
        program = self.program
        if not self.boxes:
            on_base = [room for room in program.rooms.values() if room.floor == program.base]
            return program.rooms[program.front.room] if program.front else max(on_base, key=lambda room: room.area)

        def urgency(room: RoomNeed) -> float:
            neighbors = program.neighbors(room.number)
            placed = sum(other in self.boxes for other in neighbors)
            is_faced = any(program.rooms[other].kind.faces == room.kind.name for other in neighbors)
            weight = 3 * placed + 0.5 * len(neighbors) + room.area / 25 + 3 * is_faced - bool(room.kind.outdoors)
            return weight - 3 * abs(room.floor - program.base) + 2 * self.stream.random() if placed else -99

        return max((room for room in program.rooms.values() if room.number not in self.boxes), key=urgency)

    def _best_box(self, room: RoomNeed) -> Box | None:
        linked = [other for other in dict.fromkeys(self.program.neighbors(room.number)) if other in self.boxes]
        usual_gap = self.stream.choice((1, 2, 2)) if self.program.site.form == "cave" else 0
        for gap in (usual_gap, usual_gap + 1, usual_gap + 3, None):
            for candidates in self._candidates(room, linked, gap):
                sample = self.stream.sample(candidates, min(len(candidates), MOST_CANDIDATES))
                sample += [box for box in candidates if self._is_centered(box, linked)][:12]
                for box in self._ranked(room, sample, linked):
                    if self._keeps_approaches(room, box):
                        return box
        return None

    def _sizes(self, room: RoomNeed) -> list[tuple[int, int]]:
        area = room.area * self.roominess
        if fitted := self.shell.sizes_for(room, area):
            return fitted
        narrowest = 3 if room.kind.ground == "water" or area >= 11 else 2
        narrowest = 2 if room.kind.long >= 2 and room.kind.ground != "water" else narrowest
        long = 1 if room.kind.shape == "round" else room.kind.long
        short = sqrt(area / long)
        widths = {max(narrowest, int(short)), max(narrowest, round(short + 0.3))}
        sizes = {(width, max(width, round(area / width + extra))) for width in widths for extra in (-0.3, 0.5)}
        if room.kind.shape == "round":
            sizes = {(round(short + 0.4),) * 2}
        return sorted(sizes | {size[::-1] for size in sizes})

    def _candidates(self, room: RoomNeed, linked: list[int], gap: int | None) -> list[list[Box]]:
        """Return the boxes that meet the most linked rooms, then those that meet fewer. With no `gap`, any will do."""
        taken = self.taken[room.floor]
        free = self.shell.space_for(room) & ~(grid.padded(taken) if self.program.site.form == "cave" else taken)
        by_count: list[list[Box]] = [[] for _ in range(len(linked) + 1)]
        for width, height in self._sizes(room):
            at_least = [grid.origins(free, width, height)] + [0] * len(linked)
            for other in linked:
                meets = self._meeting(room, other, width, height, gap)
                for count in range(len(linked), 0, -1):
                    at_least[count] |= at_least[count - 1] & meets
            if not linked:
                at_least[0] &= self.shell.first_origins(room, width, height)
            for count in range(bool(linked), len(linked) + 1):
                by_count[count] += [Box(x, y, width, height) for x, y in grid.cells_of(at_least[count])]
        return [boxes for boxes in reversed(by_count) if boxes]

    def _meeting(self, room: RoomNeed, other: int, width: int, height: int, gap: int | None) -> Mask:
        """Return the origins at which a box shares a wall with another room, or overlaps it on another floor."""
        box, neighbor = self.boxes[other], self.program.rooms[other]
        if gap is None:
            return rectangle(box.x - width - 9, box.y - height - 9, box.width + width + 18, box.height + height + 18)

        def overlapping(by: int) -> Box:
            spare_x, spare_y = width - by, height - by
            return Box(box.x - spare_x, box.y - spare_y, box.width + spare_x - by + 1, box.height + spare_y - by + 1)

        if neighbor.floor != room.floor:
            lower = min(room, neighbor, key=lambda need: need.floor)
            return overlapping(1 if lower.kind.outdoors and not self.shell.is_fixed else 2).mask
        span = overlapping(3 if room.kind.ground == neighbor.kind.ground == "water" else 2 if gap == 0 else 1)
        north_south = (rectangle(span.x, y, span.width, 1) for y in (box.y - height - gap, box.bottom + gap))
        east_west = (rectangle(x, span.y, 1, span.height) for x in (box.x - width - gap, box.right + gap))
        return grid.union((*north_south, *east_west))

    def _is_centered(self, box: Box, linked: list[int]) -> bool:
        if not linked or "symmetry" not in self.program.site.trim:
            return False
        other = self.boxes[linked[0]]
        return box.x + box.right == other.x + other.right or box.y + box.bottom == other.y + other.bottom

    def _ranked(self, room: RoomNeed, boxes: list[Box], linked: list[int]) -> list[Box]:
        """Return the boxes in order of how well each suits the room and the building so far."""
        program, taken = self.program, self.taken[room.floor]
        placed = list(self.boxes.values()) or boxes[:1]
        xs = {x for box in placed for x in (box.x, box.right)}
        ys = {y for box in placed for y in (box.y, box.bottom)}
        left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
        walls = grid.spread(taken)
        penalties = self._penalties(room)
        unplaced = (other for other in program.neighbors(room.number) if other not in self.boxes)
        cousins = [self.boxes[far] for near in unplaced for far in program.neighbors(near) if far in self.boxes]
        snugness = -0.25 if program.site.form == "tunnels" else 0.7

        def cost(box: Box) -> float:
            x, y, width, height = box
            mask = rectangle(x, y, width, height)
            across, down = max(right, x + width) - min(left, x), max(bottom, y + height) - min(top, y)
            total = 1.1 * max(across / self.aspect, down) + 0.035 * across * down
            total -= snugness * (mask & walls).bit_count()
            total -= 0.7 * ((x in xs) + (x + width in xs) + (y in ys) + (y + height in ys))
            total += sum(weight * (mask & where).bit_count() for where, weight in penalties)
            total += sum(1.2 * max(0, box.distance(cousin) - 1) for cousin in cousins)
            return total + self._role_cost(room, box, linked) + 2 * self.stream.random()

        return sorted(boxes, key=cost)

    def _penalties(self, room: RoomNeed) -> list[tuple[Mask, float]]:
        """Return the places where a room should not be, with the cost of each square."""
        program, level = self.program, room.floor
        penalties = [(~self.shell.floor_for(room), 0.6)] if self.shell.is_fixed else []
        if program.is_dug:
            return penalties
        penalties.append((rectangle(0, self.street, grid.COLUMNS, grid.ROWS - self.street), 1.0))
        below = [other for other in program.levels if program.base <= other < level]
        above = grid.union(self.taken[other] for other in program.levels if other > level)
        if level != program.base:
            penalties.append((~self.taken[max(below, default=program.base)], 0.9 if below else 0.2))
        if not self.shell.is_fixed:
            penalties.append((grid.union(self.open_air[other] for other in below), 1.6))
        if level >= program.base:
            penalties.append((above, 1.6 if room.kind.outdoors else -0.4))
        return [(where, weight) for where, weight in penalties if where]

    def _role_cost(self, room: RoomNeed, box: Box, linked: list[int]) -> float:
        """Return the cost of a box by what the room is: a cabin belongs aft, and a sanctuary at the end of the nave."""
        cost = self.shell.cost_of(room, box)
        if not linked:
            return cost + 3 * (room.kind.long > 1.4 and (box.width < box.height) != (self.aspect < 0.75))
        is_centered = self._is_centered(box, linked)
        other, other_kind = self.boxes[linked[0]], self.program.rooms[linked[0]].kind
        if other_kind.faces == room.kind.name:
            is_east_or_west = box.x >= other.right or box.right <= other.x
            is_on_end = other.width == other.height or is_east_or_west == (other.width > other.height)
            is_broadside = is_east_or_west == (box.height >= box.width)
            cost -= 9 * is_centered + 9 * is_on_end + 4 * is_broadside
        if room.kind.ground == other_kind.ground == "water" and box.width != box.height:
            is_end_on = (box.x >= other.right or box.right <= other.x) == (box.width > box.height)
            cost -= 8 * is_end_on + 2 * is_centered
        return cost - 2.5 * is_centered

    def _ways_in(self, number: int) -> int:
        return sum(entrance.room == number for entrance in self.program.entrances)

    def _blocks(self, level: int, other_level: int) -> bool:
        """Return whether a room on `level` can stand in the way of an approach on `other_level`."""
        is_built_over = level > other_level >= self.program.base
        return level == other_level or (is_built_over and not self.program.is_dug and not self.shell.is_fixed)

    def _clear_approaches(self, room: RoomNeed, box: Box) -> list[Mask]:
        blocked = grid.union(mask for level, mask in self.taken.items() if self._blocks(level, room.floor))
        edges = grid.wall_edges(box.mask & self.shell.floor_for(room))
        if self.program.front and self.program.front.room == room.number and self._ways_in(room.number) == 1:
            edges = [(cell, side) for cell, side in edges if side == SOUTH]
        return [line for line in (grid.ray(*edge) for edge in edges) if not line & blocked]

    def _keeps_approaches(self, room: RoomNeed, box: Box) -> bool:
        mask = box.mask
        for number, lines in self.approaches.items():
            is_in_the_way = self._blocks(room.floor, self.program.rooms[number].floor)
            if is_in_the_way and sum(not line & mask for line in lines) <= self._ways_in(number):
                return False
        ways = self._ways_in(room.number)
        return not ways or len(self._clear_approaches(room, box)) > ways

    def _put(self, room: RoomNeed, box: Box) -> None:
        mask = box.mask
        for number, lines in self.approaches.items():
            if self._blocks(room.floor, self.program.rooms[number].floor):
                self.approaches[number] = [line for line in lines if not line & mask]
        if self._ways_in(room.number):
            self.approaches[room.number] = self._clear_approaches(room, box)
        if not self.boxes and self.program.front and "buttresses" not in self.program.site.trim:
            self.street = box.bottom
        self.boxes[room.number] = box
        self.taken[room.floor] |= mask
        self.open_air[room.floor] |= mask if room.kind.outdoors else 0

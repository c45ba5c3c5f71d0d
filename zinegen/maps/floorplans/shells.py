"""The outer forms that rooms must fit: none for most sites, a drum for a tower, and a hull for a ship."""

from math import ceil, cos, pi, sin, sqrt

from shapely import Polygon, contains_xy

from zinegen.dice import Stream
from zinegen.maps.floorplans import grid
from zinegen.maps.floorplans.grid import Box, Mask
from zinegen.maps.floorplans.program import Program, RoomNeed

MIDDLE = (grid.COLUMNS // 2, grid.ROWS // 2)
STANDING_ROOM = 0.24
"""A square can be stood in if its center is this far from the wall."""


def squares_within(shape: Polygon, clearance: float = STANDING_ROOM) -> Mask:
    """Return the squares whose centers lie at least `clearance` inside a shape."""
    left, top, right, bottom = shape.bounds
    cells = [(x, y) for x in range(int(left), ceil(right)) for y in range(int(top), ceil(bottom))]
    inside = contains_xy(shape.buffer(-clearance, 3), [x + 0.5 for x, _ in cells], [y + 0.5 for _, y in cells])
    return grid.mask_of(cell for cell, is_inside in zip(cells, inside, strict=True) if is_inside)


class Shell:
    """No outer form at all: the rooms make the silhouette."""

    is_fixed = False

    def holds(self, room: RoomNeed) -> bool:
        return False

    def space_for(self, room: RoomNeed) -> Mask:
        """Return where the room's rectangle may lie."""
        return grid.BOARD

    def floor_for(self, room: RoomNeed) -> Mask:
        """Return the part of that space that can be stood in."""
        return self.space_for(room)

    def sizes_for(self, room: RoomNeed, area: float) -> list[tuple[int, int]]:
        """Return the sizes of rectangle that suit the shell, or none if any will do."""
        return []

    def first_origins(self, room: RoomNeed, width: int, height: int) -> Mask:
        """Return where the first room may have its northwest corner."""
        return grid.bit((MIDDLE[0] - width // 2, MIDDLE[1] - height // 2))

    def cost_of(self, room: RoomNeed, place: Box) -> float:
        return 0

    def outline(self, rooms: Mask) -> Polygon:
        """Return the inside face of the shell around these squares."""
        return Polygon()


class Tower(Shell):
    """A round, eight-sided or square drum. Yards, cellars and any ground rooms that would crowd it lie outside."""

    is_fixed = True

    def __init__(self, program: Program, roominess: float, stream: Stream) -> None:
        indoors = [room for room in program.rooms.values() if room.floor == program.base and not room.kind.outdoors]
        upper = [room for room in program.rooms.values() if room.floor > program.base]
        climbs = {
            room.number
            for room in indoors
            if any(program.rooms[other].floor > program.base for other in program.neighbors(room.number))
        }
        indoors.sort(key=lambda room: room.number not in climbs)
        held = [*upper, *indoors[: max(2, len(climbs))]] or [program.rooms[1]]
        self.held = {room.number for room in held}
        self.count = {level: sum(room.floor == level for room in held) for level in program.levels}
        self.wanted = {level: sum(_modest(room) for room in held if room.floor == level) for level in program.levels}
        corners = stream.choice((40, 40, 40, 8, 4))
        size = max(
            5 if corners == 4 else 6,
            ceil(sqrt(max(self.wanted.values()) * roominess * (1.1 if corners == 4 else 1.35))),
        )
        self.box = Box(MIDDLE[0] - size // 2, MIDDLE[1] - size // 2, size, size)
        x, y = self.box.x + size / 2, self.box.y + size / 2
        radius = size / 2 / cos(pi / corners)
        turns = [(2 * index + 1) * pi / corners for index in range(corners)]
        self.shape = Polygon([(round(x + radius * cos(turn), 3), round(y + radius * sin(turn), 3)) for turn in turns])
        self.floor = squares_within(self.shape)
        self.base = program.base

    def holds(self, room: RoomNeed) -> bool:
        return room.number in self.held

    def space_for(self, room: RoomNeed) -> Mask:
        if self.holds(room):
            return self.box.mask
        return grid.BOARD & ~self.box.mask if room.floor == self.base else grid.BOARD

    def floor_for(self, room: RoomNeed) -> Mask:
        return self.floor if self.holds(room) else self.space_for(room)

    def sizes_for(self, room: RoomNeed, area: float) -> list[tuple[int, int]]:
        if not self.holds(room):
            return []
        size, count = self.box.width, self.count[room.floor]
        share = size * size * _modest(room) / self.wanted[room.floor]
        widths = [size] if count <= 2 else [size, size // 2, (size + 1) // 2] if count <= 4 else [3, 4, 5]
        slack = 1 if count <= 4 else 0.7
        sizes = {(width, min(size, max(2, int(share * slack / width)))) for width in widths}
        return sorted(sizes | {pair[::-1] for pair in sizes})

    def first_origins(self, room: RoomNeed, width: int, height: int) -> Mask:
        if self.holds(room):
            return self.box.mask
        return grid.bit((self.box.right, MIDDLE[1] - height // 2))

    def cost_of(self, room: RoomNeed, place: Box) -> float:
        """Return less for a room that lies against the drum, and so leaves the rest of its floor in one piece."""
        drum = self.box
        if not self.holds(room):
            return min(
                abs(place.x + place.right - drum.x - drum.right), abs(place.y + place.bottom - drum.y - drum.bottom)
            )
        return -4 * (
            (place.x == drum.x or place.right == drum.right) + (place.y == drum.y or place.bottom == drum.bottom)
        )

    def outline(self, rooms: Mask) -> Polygon:
        return self.shape


class Hull(Shell):
    """A hull with its bow to the east, as long as its rooms make it."""

    is_fixed = True

    def __init__(self, program: Program, roominess: float, stream: Stream) -> None:
        decks = [sum(room.area for room in program.rooms.values() if room.floor == level) for level in program.levels]
        self.beam = 5 + 2 * int(max(decks) * roominess / 135)
        self.top = MIDDLE[1] - self.beam // 2
        self.bow = stream.uniform(3.6, 5.2)
        self.bluffness = stream.uniform(0.62, 1.0)
        self.stern = stream.choice((0.05, 0.45, 0.9))

    def holds(self, room: RoomNeed) -> bool:
        return True

    def space_for(self, room: RoomNeed) -> Mask:
        return grid.BOARD & grid.rectangle(0, self.top, grid.COLUMNS, self.beam)

    def sizes_for(self, room: RoomNeed, area: float) -> list[tuple[int, int]]:
        widths = [self.beam] if area > self.beam * 5 else [self.beam, self.beam // 2, self.beam // 2 + 1]
        return [(max(2 if width == self.beam else 3, round(area / width)), width) for width in widths]

    def first_origins(self, room: RoomNeed, width: int, height: int) -> Mask:
        return grid.bit((MIDDLE[0] - width // 2, self.top + self.beam - height))

    def cost_of(self, room: RoomNeed, place: Box) -> float:
        is_forward = place.x + place.width / 2 > MIDDLE[0]
        is_at_wrong_end = room.kind.end == ("west" if is_forward else "east")
        is_amidships = self.top < place.y and place.bottom < self.top + self.beam
        return 14 * is_at_wrong_end + 6 * is_amidships - 1.5 * place.height

    def outline(self, rooms: Mask) -> Polygon:
        extent = grid.bounds(rooms)
        spare = max(0, round(self.beam * 2.4) - extent.width)
        aft, fore = extent.x - spare // 2, extent.right + (spare + 1) // 2 + 2.4
        shoulder, half, keel = fore - self.bow * self.beam / 5, self.beam / 2 + 0.2, self.top + self.beam / 2
        steps = [index / 10 for index in range(11)]
        side = [(aft + (shoulder - aft) * step, half - 0.42 * max(0, 1 - step * 1.7) ** 2) for step in steps[:-1]]
        side += [(shoulder + (fore - shoulder) * step, half * (1 - step**2.2) ** self.bluffness) for step in steps]
        transom = [(aft - self.stern * sin(pi * step), (half - 0.42) * cos(pi * step)) for step in steps[1:-1]]
        points = [*((x, -y) for x, y in side), *side[-2::-1], *transom]
        return Polygon([(x, keel + y) for x, y in points])


def _modest(room: RoomNeed) -> float:
    """Return a room's area within a tower, where even a great hall is small."""
    return max(min(room.area, 20), room.least_area + 2, 9)


def shell_for(program: Program, roominess: float, stream: Stream) -> Shell:
    if program.site.form == "tower":
        return Tower(program, roominess, stream)
    return Hull(program, roominess, stream) if program.site.form == "ship" else Shell()

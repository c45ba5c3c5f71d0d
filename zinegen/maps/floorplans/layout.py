"""Laying out a floor plan: many arrangements are tried, and the best one that can be finished is kept."""

from math import dist

from shapely import LineString, union_all

from zinegen.dice import Stream
from zinegen.errors import ZinegenError
from zinegen.maps.floorplans import grid
from zinegen.maps.floorplans.arranging import Arrangement, Space
from zinegen.maps.floorplans.furnishing import Furnisher, Setting
from zinegen.maps.floorplans.geometry import gap_in, points_of, polygons_in
from zinegen.maps.floorplans.grid import Mask
from zinegen.maps.floorplans.model import (
    EAST,
    NORTH,
    SIDES,
    SOUTH,
    STEPS,
    WEST,
    Area,
    Cell,
    Door,
    Entrance,
    Floor,
    FloorPlan,
    Piece,
    Segment,
    Window,
    beside,
    center,
    opposite,
)
from zinegen.maps.floorplans.openings import Doorway, NoRoom, Openings
from zinegen.maps.floorplans.placing import Placer
from zinegen.maps.floorplans.program import program_for
from zinegen.maps.floorplans.shaping import Shaper
from zinegen.maps.floorplans.shells import shell_for, squares_within
from zinegen.maps.floorplans.spec import PlanSpec
from zinegen.tables import Library

ROOMS_PLACED_A_ROUND = 70
"""A round places about this many rooms in all, so a small site gets more attempts than a large one."""
ROUNDS = 30
DOOR_WIDTH, WINDOW_WIDTH = 0.74, 0.56


def lay_out(spec: PlanSpec, library: Library, stream: Stream) -> FloorPlan:
    """Return a plan with every room, link, way in and named piece of furniture that the spec asks for."""
    program = program_for(spec, library, stream)
    attempts = min(10, max(3, ROOMS_PLACED_A_ROUND // len(program.rooms)))
    for round_number in range(ROUNDS):
        roominess = 1 + 0.12 * min(round_number, 12)
        shell = shell_for(program, roominess, stream)
        placings = (Placer(program, shell, roominess, stream).place_all() for _ in range(attempts))
        arrangements = [Arrangement(program, shell, boxes, stream) for boxes in placings if boxes]
        for arrangement in sorted(arrangements, key=lambda arrangement: arrangement.cost)[:3]:
            try:
                return _Finisher(arrangement, stream).plan(library)
            except NoRoom:
                continue
    raise ZinegenError("these rooms cannot be fitted into one plan", "give fewer rooms, links or pieces of furniture")


class _Finisher:
    """Gives an arrangement its openings, outlines, windows and furniture."""

    def __init__(self, arrangement: Arrangement, stream: Stream) -> None:
        self.arrangement, self.program, self.stream = arrangement, arrangement.program, stream
        if not all(grid.is_connected(space.floor) for space in arrangement.spaces):
            raise NoRoom
        self.openings = Openings(arrangement, stream)
        self.surroundings = self._surroundings()
        self.party_walls = [side for side in SIDES if self.surroundings[side] == "neighbor"]
        self.shaper = Shaper(arrangement, self.openings, self.party_walls, stream)
        self.outlines = self.shaper.outlines

    def plan(self, library: Library) -> FloorPlan:
        program, site = self.program, self.program.site
        entrances = self._entrances()
        channels = {space: self._channels(space) for space in self.arrangement.spaces}
        rooms: list[Area] = []
        windows: list[Window] = []
        furniture: list[Piece] = []
        for number, room in self.arrangement.rooms.items():
            own_windows = self._windows(room, entrances)
            lit = grid.mask_of(window.cell for window in own_windows)
            setting = Setting(self.outlines[room], self._facing(room), lit, self._water(room, channels[room]))
            furnisher = Furnisher(room, setting, self.stream)
            label = furnisher.furnish(library)
            need = program.rooms[number]
            cells, outline = tuple(grid.cells_of(room.floor)), points_of(self.outlines[room])
            rooms.append(
                Area(
                    number,
                    need.name,
                    need.kind.name,
                    room.level,
                    cells,
                    outline,
                    need.kind.ground,
                    room.outdoors,
                    label,
                )
            )
            windows += own_windows
            furniture += furnisher.pieces
        passages = (
            Area(
                0,
                "",
                "passage",
                space.level,
                tuple(grid.cells_of(space.floor)),
                points_of(self.outlines[space]),
                secret=link.kind == "secret",
            )
            for link, space in self.arrangement.passages.items()
        )
        floors = (
            Floor(
                level,
                site.floor_name(level - program.base * program.is_dug),
                tuple(line for space, lines in channels.items() if space.level == level for line in lines),
            )
            for level in program.levels
        )
        return FloorPlan(
            kind=site.name,
            form=site.form,
            wall=site.wall,
            trim=site.trim,
            surroundings=self.surroundings,
            base=program.base,
            floors=tuple(floors),
            rooms=tuple(rooms),
            passages=tuple(passages),
            links=program.links,
            doors=tuple(map(self._door, self.openings.doorways)),
            stairs=tuple(self.openings.stairs),
            crawlways=tuple(self.openings.crawlways),
            entrances=entrances,
            windows=tuple(windows),
            furniture=tuple(furniture),
            seed=self.stream.getrandbits(30),
        )

    def _surroundings(self) -> tuple[str, ...]:
        site = self.program.site
        sides = ["none" if site.flanks == "neighbor" else site.flanks, site.flanks, site.front, site.flanks]
        for way in self.openings.approaches:
            is_on_base = self.arrangement.rooms[way.entrance.room].level == self.program.base
            if (
                way.entrance.kind == "water"
                and is_on_base
                and sides[way.side] in ("none", "neighbor", "garden", "houses")
            ):
                sides[way.side] = "water"
            elif sides[way.side] == "neighbor" and way.entrance.kind != "roof":
                sides[way.side] = "none"
        if "wheel" in site.trim and "water" not in sides:
            used = {way.side for way in self.openings.approaches}
            sides[next((side for side in (EAST, WEST) if side not in used), NORTH)] = "water"
        return tuple(sides)

    def _entrances(self) -> tuple[Entrance, ...]:
        entrances = []
        for way in self.openings.approaches:
            room = self.arrangement.rooms[way.entrance.room]
            width = 0.94 if way.entrance.kind in ("gate", "water", "drain") else DOOR_WIDTH
            ends = gap_in(self.outlines[room], way.cell, way.side, width)
            entrances.append(Entrance(way.entrance.kind, way.entrance.letter, room.level, way.cell, way.side, ends))
        return tuple(entrances)

    def _door(self, way: Doorway) -> Door:
        if way.one.in_shell and not way.other.in_shell:
            return Door(
                way.kind,
                way.one.level,
                way.cell,
                way.side,
                gap_in(self.outlines[way.one], way.cell, way.side, DOOR_WIDTH),
            )
        step_x, step_y = STEPS[way.side]
        reach = 0.43 if way.kind in ("open", "bars", "stairs") else DOOR_WIDTH / 2
        one, other = (
            (round(x + step_x / 2 + abs(step_y) * along, 2), round(y + step_y / 2 + abs(step_x) * along, 2))
            for (x, y), along in ((center(way.cells[0]), -reach), (center(way.cells[-1]), reach))
        )
        return Door(way.kind, way.one.level, way.cell, way.side, (one, other))

    def _windows(self, room: Space, entrances: tuple[Entrance, ...]) -> list[Window]:
        """Return windows at even intervals along a room's outside walls."""
        assert room.need
        is_underground = self.program.is_dug or (room.level < 0 and self.program.site.form != "ship") or room.level < -1
        if room.outdoors or room.need.kind.dark or is_underground or room.need.number in self.program.hidden:
            return []
        built = self.arrangement.roofed(room.level) | self.arrangement.above(room.level) * (not room.in_shell)
        extent = grid.bounds(self.arrangement.taken(room.level))
        edges = (extent.y, extent.right - 1, extent.bottom - 1, extent.x)
        ways_in = [end for way in entrances if way.floor == room.level for end in way.ends]
        doors = [
            center(way.cell)
            for way in self.openings.doorways
            if room in (way.one, way.other) and (way.one.outdoors or way.other.outdoors)
        ]
        windows: list[Window] = []
        for side in SIDES:
            beyond = built & ~room.squares
            outside = grid.rim(room.floor, side) & ~grid.shifted(
                beyond | grid.shifted(beyond, opposite(side)), opposite(side)
            )
            for wall in grid.parts(outside):
                cells = grid.cells_of(wall)
                if side in self.party_walls and abs(cells[0][0] - edges[side]) <= 1:
                    continue
                count = (len(cells) + 1) // 3 or int(side == SOUTH or room in self.shaper.apses)
                for index in range(count):
                    cell = cells[int((index + 0.5) * len(cells) / count)]
                    ends = gap_in(self.outlines[room], cell, side, WINDOW_WIDTH)
                    others = (*ways_in, *(end for window in windows for end in window.ends))
                    is_clear = all(dist(ends[0], other) > 0.75 and dist(ends[1], other) > 0.75 for other in others)
                    is_clear = is_clear and all(dist(center(cell), door) > 1.2 for door in doors)
                    if is_clear and dist(*ends) > 0.94 * WINDOW_WIDTH and not grid.bit(cell) & room.blocked:
                        windows.append(Window(room.level, cell, side, ends))
        return windows

    def _doorways_of(self, space: Space) -> list[tuple[Doorway, Cell, int, Space]]:
        """Return each doorway of a space, with its square and side within that space, and the space beyond."""
        near = [(way, way.cell, way.side, way.other) for way in self.openings.doorways if way.one is space]
        far = [way for way in self.openings.doorways if way.other is space]
        return near + [(way, beside(way.cell, way.side), opposite(way.side), way.one) for way in far]

    def _facing(self, room: Space) -> int:
        """Return the side that a room looks toward: its apse, its stage, or the end that is farthest from its doors."""
        assert room.need
        for _, _, side, other in self._doorways_of(room):
            if other.need and other.need.kind.name == room.need.kind.faces:
                return side
        if room in self.shaper.apses:
            return self.shaper.apses[room]
        extent = grid.bounds(room.floor)
        ends = (EAST, WEST) if extent.width > extent.height else (NORTH, SOUTH)
        return min(ends, key=lambda side: (grid.rim(room.floor, side) & (room.kept_clear | room.blocked)).bit_count())

    def _is_wet(self, space: Space) -> bool:
        if space.need:
            return space.need.kind.ground == "water"
        return all(other.need and self._is_wet(other) for _, _, _, other in self._doorways_of(space))

    def _channels(self, space: Space) -> list[Segment]:
        """Return the lines along which water runs from the middle of a wet room to its wet neighbors and outfalls."""
        if not self._is_wet(space):
            return []
        if not space.need:
            cells = grid.cells_of(space.floor)
            steps = ((cell, beside(cell, side)) for cell in cells for side in (EAST, SOUTH))
            return [(center(one), center(other)) for one, other in steps if other in cells]
        mouths = [
            (cell, side)
            for way, cell, side, other in self._doorways_of(space)
            if way.kind in ("open", "bars") and self._is_wet(other)
        ]
        for way in self.openings.approaches:
            if way.entrance.room == space.need.number and way.entrance.kind in ("water", "drain"):
                mouths.append((way.cell, way.side))
        extent = grid.bounds(space.floor)
        middle = (extent.x + extent.width / 2, extent.y + extent.height / 2)
        lines = []
        for cell, side in mouths:
            x, y = center(cell)
            bend = (middle[0], y) if side % 2 else (x, middle[1])
            lines += [(center(beside(cell, side)), bend), (bend, middle)]
        return [line for line in lines if line[0] != line[1]]

    def _water(self, room: Space, channels: list[Segment]) -> Mask:
        if not self._is_wet(room):
            return 0
        water = union_all([self.outlines[room].buffer(-0.9), *(LineString(line).buffer(0.55) for line in channels)])
        return grid.union(squares_within(part, 0) for part in polygons_in(water))

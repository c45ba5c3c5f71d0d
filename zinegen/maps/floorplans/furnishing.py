"""Furnishing a room, so that every free square can still be reached from every door."""

from dataclasses import dataclass, replace
from math import degrees, dist, hypot, pi

from shapely import Polygon, contains_xy

from zinegen.dice import Stream
from zinegen.maps.floorplans import grid
from zinegen.maps.floorplans.arranging import Space
from zinegen.maps.floorplans.geometry import ahead, angle_of, middle_of, wall_ahead
from zinegen.maps.floorplans.grid import Box, Mask
from zinegen.maps.floorplans.model import NORTH, SIDES, STEPS, WEST, Cell, Piece, Point, center, opposite
from zinegen.maps.floorplans.openings import NoRoom
from zinegen.maps.floorplans.shells import squares_within
from zinegen.maps.floorplans.spec import RoomSpec
from zinegen.maps.floorplans.vocabulary import PieceKind, choose, piece_kind, room_kind
from zinegen.tables import Library

FULLEST = 0.5
"""A room's own furniture stops when this share of its floor is covered."""
AGAINST_WALLS = ("wall", "corner", "heap")
IN_RANKS = ("rows", "aisles", "tiers")


@dataclass(frozen=True)
class RoomSetting:
    """What a room's furniture must take account of."""

    outline: Polygon
    facing: int
    """The side that its altar, stage or throne is on."""
    faces_room: bool
    """Whether that side opens into another room, which has the altar or stage."""
    windows: Mask
    water: Mask
    masonry: Mask
    """The squares of a building whose thick wall stands out into this room, if it is a yard."""


class Furnisher:
    def __init__(self, room: Space, setting: RoomSetting, library: Library, stream: Stream) -> None:
        self.room, self.setting, self.stream = room, setting, stream
        self.wanted = self._usual_pieces(library)
        self.pieces: list[Piece] = []
        self.covered = 0
        self.by_kind: dict[str, Mask] = {}
        self.extent = grid.bounds(room.floor)
        self.middle = self.extent.middle
        self.is_square_cut = abs(setting.outline.area - room.floor.bit_count()) < 0.01
        self.whole = room.floor if self.is_square_cut else room.floor & squares_within(setting.outline, 0.45)
        self.walls = [grid.rim(room.floor, side) for side in SIDES]

    def place_main_pieces(self) -> Cell:
        """Place the named pieces and the most telling usual one, and return the square kept for the room's number."""
        assert self.room.need
        for name, piece in sorted(self.room.need.pieces, key=lambda named: -named[1].width * named[1].depth):
            if not (self._place(piece) or self._place_small(piece)):
                raise NoRoom
            self.pieces[-1] = replace(self.pieces[-1], named=name)
        if self.wanted and self.wanted[0][0].place not in IN_RANKS:
            telling, most = self.wanted[0]
            if not self._place(telling) and not self.pieces and not telling.flat:
                self._place_small(telling)
            self.wanted[0] = (telling, most - 1)
        return self._keep_label()

    def place_the_rest(self) -> None:
        for piece, most in self.wanted:
            if piece.place == "tiers":
                self._place_tiers(piece, most)
            elif piece.place in IN_RANKS:
                self._place_rows(piece, most)
        self._place_in_turn([(piece, most) for piece, most in self.wanted if piece.place not in IN_RANKS])

    def _usual_pieces(self, library: Library) -> list[tuple[PieceKind, int]]:
        """Return the pieces of the room's kind that it still lacks, and how many of each. A large room gets more."""
        need = self.room.need
        assert need
        growth = max(1, self.room.floor.bit_count() / need.kind.size)
        entries = need.kind.furniture
        is_lived_in = not need.kind.ground and not need.kind.dark and need.kind.size >= 9
        if growth > 1.5 and is_lived_in:
            entries += room_kind(RoomSpec("", "room"), library).furniture[1:4]
        wanted = []
        for names, most in entries:
            piece = piece_kind(choose(names, self.stream), library)
            count = (round(most * growth) if most > 1 else 1) - sum(named == piece for _, named in need.pieces)
            if count > 0 and not (piece.place == "head" and self.setting.faces_room):
                wanted.append((piece, count))
        return wanted

    def _place_in_turn(self, wanted: list[tuple[PieceKind, int]]) -> None:
        """Place one of each piece, then a second of each, until the room is full. Lesser ones are sometimes skipped."""
        for turn in range(max((most for _, most in wanted), default=0)):
            for index, (piece, most) in enumerate(wanted):
                is_skipped = index > 2 and self.stream.chance(1, 7)
                if turn < most and not is_skipped and (self._is_full() or not self._place(piece)):
                    wanted[index] = (piece, 0)

    def _is_full(self) -> bool:
        return self.room.blocked.bit_count() >= FULLEST * self.room.floor.bit_count()

    def _keep_label(self) -> Cell:
        room = self.room

        def cost(cell: Cell) -> float:
            square = grid.bit(cell)
            clutter = 2.5 * bool(square & room.kept_clear) + 1.2 * bool(square & self.covered)
            return dist(center(cell), self.middle) + clutter + 0.8 * sum(bool(square & wall) for wall in self.walls)

        label = min(grid.cells_of(room.free), key=cost)
        room.kept_clear |= grid.bit(label)
        return label

    def _available(self, piece: PieceKind) -> Mask:
        squares = self.room.free & ~self.covered & ~self.room.kept_clear
        squares &= -1 if piece.place in AGAINST_WALLS else self.whole
        if piece.place == "afloat" and self.setting.water:
            return squares & self.setting.water
        return squares & ~self.setting.water

    def _place_small(self, piece: PieceKind) -> bool:
        """Place a piece away from its usual spot, or failing that in one square, drawn smaller if it must be."""
        loose = replace(piece, place="free")
        small = replace(loose, width=1, depth=1)
        scale = 1 / max(piece.width, piece.depth)
        return self._place(loose) or self._place(small, scale) or self._place(small, 0.8 * scale, anywhere=True)

    def _place(self, piece: PieceKind, scale: float = 1, anywhere: bool = False) -> bool:
        available = self._available(piece)
        if anywhere:
            available = self.room.free & ~self.covered & ~self.room.kept_clear
        options: list[tuple[Box, int]] = []
        for back in self._backs(piece):
            width, height = (piece.depth, piece.width) if back % 2 else (piece.width, piece.depth)
            corners = grid.origins(available, width, height)
            if piece.place in AGAINST_WALLS:
                along = grid.origins(self.walls[back], *((1, height) if back % 2 else (width, 1)))
                corners &= along >> (0, width - 1, (height - 1) * grid.COLUMNS, 0)[back]
            options += [(Box(x, y, width, height), back) for x, y in grid.cells_of(corners)]
        if len(options) > 30 and piece.place in (*AGAINST_WALLS, "free"):
            options = self.stream.sample(options, 30)
        options.sort(key=lambda option: self._cost(piece, *option))
        return any(self._put(piece, place, back, scale) for place, back in options[:16])

    def _backs(self, piece: PieceKind) -> list[int]:
        """Return the sides to which a piece may turn its back."""
        facing, is_wide = self.setting.facing, self.extent.width >= self.extent.height
        if piece.place in AGAINST_WALLS:
            return list(SIDES)
        if piece.place == "head":
            return [facing]
        if piece.place in IN_RANKS:
            return [opposite(facing)]
        if piece.place == "free":
            return [self.stream.choice((0, 2)), self.stream.choice((1, 3))]
        return [0 if is_wide or piece.place == "keel" else 1]

    def _cost(self, piece: PieceKind, place: Box, back: int) -> float:
        mask, chance = place.mask, self.stream.random()
        off_x, off_y = place.middle[0] - self.middle[0], place.middle[1] - self.middle[1]
        walls = sum(bool(mask & wall) for wall in self.walls)
        around = grid.padded(mask)
        fellows = self.by_kind.get(piece.name, 0)
        crowding = (around & self.room.blocked & ~fellows).bit_count()
        match piece.place:
            case "wall":
                is_in_row = bool(grid.spread(mask) & fellows)
                cost = 3 * bool(mask & self.setting.windows) + 0.5 * crowding + 0.7 * walls - 1.5 * is_in_row
                return cost + 1.5 * chance
            case "corner":
                return chance - 2 * walls
            case "heap":
                return 1.5 * chance - walls - bool(around & self.room.blocked)
            case "head":
                step_x, step_y = STEPS[back]
                return 2 * abs(off_y if back % 2 else off_x) - (off_x * step_x + off_y * step_y)
            case "afloat":
                return 2 * min(abs(off_x), abs(off_y)) + 3 * chance
            case "keel":
                return 6 * abs(off_y) + 0.15 * abs(off_x) + 2 * crowding + chance
            case "free":
                return 1.3 * walls + crowding + 1.5 * (around & fellows).bit_count() + 1.5 * chance
        return hypot(off_x, off_y) + 0.5 * walls + 0.3 * crowding + 0.2 * chance

    def _place_rows(self, piece: PieceKind, most: int) -> None:
        """Place pieces in ranks across the room, on both sides of an aisle that runs toward its head."""
        facing, extent = self.setting.facing, self.extent
        breadth, length = (extent.height, extent.width) if facing % 2 else (extent.width, extent.height)
        margin = int(breadth >= 2 * piece.width + 3)
        files = list(range(margin, (breadth - 1) // 2 - piece.width + 1, piece.width))
        files = files[:1] if piece.place == "aisles" else files
        files = [*files, *(breadth - file - piece.width for file in files)] or [(breadth - piece.width) // 2]
        is_seating = piece.flat and piece.width > 1
        for rank in range(1, length - (piece.width > 1), 1 if is_seating else 2):
            along = rank if facing in (NORTH, WEST) else length - 1 - rank
            for file in files:
                x, y, width, height = (along, file, 1, piece.width) if facing % 2 else (file, along, piece.width, 1)
                place = Box(extent.x + x, extent.y + y, width, height)
                if piece.depth == 1 and not place.mask & ~self._available(piece):
                    most -= self._put(piece, place, opposite(facing), 1)
            if most <= 0:
                return

    def _place_tiers(self, piece: PieceKind, most: int) -> None:
        """Place seats in arcs about the stage, or in rings about the middle of a room that has none."""
        setting, extent = self.setting, self.extent
        length = extent.width if setting.facing % 2 else extent.height
        focus = ahead(self.middle, 90 * setting.facing, length / 2 + 0.5) if setting.faces_room else self.middle
        available, inside = self.room.free & ~self.room.kept_clear & ~self.covered, setting.outline.buffer(-0.42)
        seats = []
        for radius in (2.0 + 0.66 * tier for tier in range(length * 2)):
            for step in range(int(pi * radius / 0.9 - 0.4)):
                for hand in (-1, 1):
                    angle = 90 * opposite(setting.facing) + hand * degrees((0.8 + 0.9 * step) / radius)
                    x, y = ahead(focus, angle, radius)
                    if contains_xy(inside, x, y) and grid.bit(cell := (int(x), int(y))) & available:
                        at = (round(x, 2), round(y, 2))
                        seats.append(
                            Piece(piece.name, piece.symbol, self.room.level, (cell,), at, round(angle), flat=True)
                        )
        self.pieces += seats[:most]
        self.covered |= grid.mask_of(seat.cells[0] for seat in seats[:most])

    def _put(self, piece: PieceKind, place: Box, back: int, scale: float) -> bool:
        """Put a piece down, unless it would cut off part of the room or stand in a wall."""
        room, mask, stream = self.room, place.mask, self.stream
        if not piece.flat and not grid.is_connected(room.free & ~mask):
            return False
        at, angle = place.middle, 90.0 * back
        if piece.place in AGAINST_WALLS and not self.is_square_cut:
            if against := self._against_wall(piece, at, back):
                at, angle = against
            elif mask & ~self.whole:
                return False
        elif piece.place == "free" or (piece.flat and piece.place == "rows" and piece.width == 1):
            angle += stream.uniform(-14, 14) / piece.width**2
        for side in SIDES:
            if grid.shifted(mask, side) & self.setting.masonry:
                at = ahead(at, 90 * side, -0.2)
        room.blocked |= 0 if piece.flat else mask
        self.covered |= mask
        self.by_kind[piece.name] = self.by_kind.get(piece.name, 0) | mask
        self.pieces.append(
            Piece(
                kind=piece.name,
                symbol=piece.symbol,
                floor=room.level,
                cells=tuple(grid.cells_of(mask)),
                at=(round(at[0], 2), round(at[1], 2)),
                angle=round(angle),
                scale=round(scale, 2),
                mirrored=piece.place not in ("keel", "head") and stream.chance(1, 2),
                flat=piece.flat,
                flue=piece.flue and piece.place in AGAINST_WALLS,
            )
        )
        return True

    def _against_wall(self, piece: PieceKind, at: Point, back: int) -> tuple[Point, float] | None:
        """Return the center and angle of a piece that is turned and slid to a curved wall, if it fits there."""
        wall = wall_ahead(self.setting.outline, at, back, 0.9 * piece.width)
        angle = angle_of(wall, back)
        moved = ahead(middle_of(wall), angle, -piece.depth / 2)
        sides = (ahead(moved, angle + turn, 0.42 * piece.width) for turn in (-90, 90))
        is_inside = all(contains_xy(self.setting.outline, *side) for side in sides)
        is_apart = all(dist(moved, other.at) > 0.88 for other in self.pieces)
        is_near = dist(moved, at) < 0.85 and abs(angle - 90 * back) <= 48 / piece.depth
        covers_way = grid.bit((int(moved[0]), int(moved[1]))) & self.room.kept_clear
        return (moved, angle) if is_inside and is_apart and is_near and not covers_way else None

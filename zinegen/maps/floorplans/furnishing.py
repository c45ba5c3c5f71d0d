"""Furnishing a room, so that every free square can still be reached from every door."""

from dataclasses import dataclass, replace
from math import atan2, degrees, dist, hypot

from shapely import Point, Polygon

from zinegen.dice import Stream
from zinegen.maps.floorplans import grid
from zinegen.maps.floorplans.arranging import Space
from zinegen.maps.floorplans.grid import Box, Mask
from zinegen.maps.floorplans.model import SIDES, STEPS, Cell, Piece, center, opposite
from zinegen.maps.floorplans.openings import NoRoom
from zinegen.maps.floorplans.shells import squares_within
from zinegen.maps.floorplans.vocabulary import PieceKind, choose, piece_kind
from zinegen.tables import Library

FULLEST = 0.5
"""A room's own furniture stops when this share of its floor is covered."""
AGAINST_WALLS = ("wall", "corner", "heap")


@dataclass(frozen=True)
class Setting:
    """What a room's furniture must take account of."""

    outline: Polygon
    facing: int
    """The side that its altar, stage or throne is on."""
    windows: Mask
    water: Mask


class Furnisher:
    def __init__(self, room: Space, setting: Setting, stream: Stream) -> None:
        self.room, self.setting, self.stream = room, setting, stream
        self.pieces: list[Piece] = []
        self.covered = 0
        self.by_kind: dict[str, Mask] = {}
        self.extent = grid.bounds(room.floor)
        self.middle = (self.extent.x + self.extent.width / 2, self.extent.y + self.extent.height / 2)
        self.is_square_cut = abs(setting.outline.area - room.floor.bit_count()) < 0.01
        self.whole = room.floor if self.is_square_cut else room.floor & squares_within(setting.outline, 0.45)
        self.walls = [grid.rim(room.floor, side) for side in SIDES]

    def furnish(self, library: Library) -> Cell:
        """Place the named pieces and then the usual ones, and return the square that is left for the room's number."""
        need = self.room.need
        assert need
        for piece in sorted(need.pieces, key=lambda piece: -piece.width * piece.depth):
            if not (self._place(piece) or self._place(piece, anywhere=True) or self._place_small(piece)):
                raise NoRoom
        usual = [(piece_kind(choose(names, self.stream), library), most) for names, most in need.kind.furniture]
        growth = max(1, self.room.floor.bit_count() / need.kind.size)
        wanted = [(piece, round(most * growth) if most > 1 else 1) for piece, most in usual]
        wanted = [(piece, most - sum(named == piece for named in need.pieces)) for piece, most in wanted]
        if wanted and wanted[0][1] > 0:
            if not self._place(wanted[0][0]) and not need.pieces:
                self._place_small(wanted[0][0])
            wanted[0] = (wanted[0][0], wanted[0][1] - 1)
        label = self._keep_label()
        for piece, most in wanted:
            if piece.place in ("rows", "aisles"):
                self._place_rows(piece, most)
        wanted = [(piece, most) for piece, most in wanted if piece.place not in ("rows", "aisles")]
        for turn in range(max((most for _, most in wanted), default=0)):
            for index, (piece, most) in enumerate(wanted):
                is_left_out = index > 2 and self.stream.chance(1, 6)
                if turn < most and not is_left_out and (self._is_full() or not self._place(piece)):
                    wanted[index] = (piece, 0)
        return label

    def _is_full(self) -> bool:
        return self.room.blocked.bit_count() >= FULLEST * self.room.floor.bit_count()

    def _keep_label(self) -> Cell:
        room = self.room

        def cost(cell: Cell) -> float:
            square = grid.bit(cell)
            return (
                dist(center(cell), self.middle)
                + 2.5 * bool(square & room.kept_clear)
                + 1.2 * bool(square & self.covered)
            )

        label = min(grid.cells_of(room.free), key=cost)
        room.kept_clear |= grid.bit(label)
        return label

    def _available(self, piece: PieceKind) -> Mask:
        squares = self.room.free & ~self.covered & ~self.room.kept_clear
        is_snapped = piece.place in AGAINST_WALLS and piece.width * piece.depth == 1
        squares &= -1 if is_snapped else self.whole
        if piece.name == "boat" and self.setting.water:
            return squares & self.setting.water
        return squares & ~self.setting.water

    def _place_small(self, piece: PieceKind) -> bool:
        """Place a piece in one square, drawn smaller if it is larger than that."""
        small = replace(piece, width=1, depth=1, place="wall" if piece.place in AGAINST_WALLS else "free")
        return self._place(small, anywhere=True, scale=1 / max(piece.width, piece.depth))

    def _place(self, piece: PieceKind, anywhere: bool = False, scale: float = 1) -> bool:
        available = self._available(piece)
        if anywhere and piece.width * piece.depth == 1:
            available = self.room.free & ~self.covered & ~self.room.kept_clear
        options: list[tuple[Box, int]] = []
        for back in self._backs(piece, anywhere):
            width, height = (piece.depth, piece.width) if back % 2 else (piece.width, piece.depth)
            corners = grid.origins(available, width, height)
            if piece.place in AGAINST_WALLS and not anywhere:
                along = grid.origins(self.walls[back], *((1, height) if back % 2 else (width, 1)))
                corners &= along >> (0, width - 1, (height - 1) * grid.COLUMNS, 0)[back]
            options += [(Box(x, y, width, height), back) for x, y in grid.cells_of(corners)]
        if len(options) > 30 and piece.place in (*AGAINST_WALLS, "free"):
            options = self.stream.sample(options, 30)
        options.sort(key=lambda option: self._cost(piece, *option))
        return any(self._put(piece, place, back, scale) for place, back in options[:10])

    def _backs(self, piece: PieceKind, anywhere: bool) -> list[int]:
        """Return the sides to which a piece may turn its back."""
        facing, is_wide = self.setting.facing, self.extent.width >= self.extent.height
        if piece.place in AGAINST_WALLS or anywhere:
            return list(SIDES)
        if piece.place == "head":
            return [facing]
        if piece.place in ("rows", "aisles"):
            return [opposite(facing)]
        if piece.place == "free":
            return [self.stream.choice((0, 2)), self.stream.choice((1, 3))]
        return [0 if is_wide or piece.place == "keel" else 1]

    def _cost(self, piece: PieceKind, place: Box, back: int) -> float:
        mask, chance = place.mask, self.stream.random()
        off_x, off_y = place.x + place.width / 2 - self.middle[0], place.y + place.height / 2 - self.middle[1]
        walls = sum(bool(mask & wall) for wall in self.walls)
        around = grid.padded(mask)
        fellows = self.by_kind.get(piece.name, 0)
        crowding = (around & self.room.blocked & ~fellows).bit_count()
        match piece.place:
            case "wall":
                is_in_row = bool(grid.spread(mask) & fellows) and piece.name not in (
                    "statue",
                    "bench",
                    "couch",
                    "booth",
                )
                cost = 3 * bool(mask & self.setting.windows) + 0.5 * crowding + 0.7 * walls - 1.5 * is_in_row
                return cost + 1.5 * chance
            case "corner":
                return chance - 2 * walls
            case "heap":
                return 1.5 * chance - walls - bool(around & self.room.blocked)
            case "head":
                step_x, step_y = STEPS[back]
                return 2 * abs(off_y if back % 2 else off_x) - (off_x * step_x + off_y * step_y)
            case "keel":
                return 6 * abs(off_y) + 0.15 * abs(off_x) + 2 * crowding + chance
            case "free":
                return 1.3 * walls + crowding + 1.5 * (around & fellows).bit_count() + 1.5 * chance
        return hypot(off_x, off_y) + 0.5 * walls + 0.3 * crowding + 0.2 * chance

    def _place_rows(self, piece: PieceKind, most: int) -> None:
        """Place pieces in ranks across the room, on both sides of an aisle that runs toward its head."""
        facing, extent = self.setting.facing, self.extent
        breadth, length = (extent.height, extent.width) if facing % 2 else (extent.width, extent.height)
        is_seating = piece.name == "pew"
        margin = 1 if breadth >= 2 * piece.width + 3 or (piece.place == "aisles" and breadth >= 5) else 0
        files = list(range(margin, (breadth - 1) // 2 - piece.width + 1, piece.width + (piece.width == 1)))
        files = files[:1] if piece.place == "aisles" else files
        files = [*files, *(breadth - file - piece.width for file in files)] or [0]
        for rank in range(2 if is_seating and self.pieces else 1, length - (piece.width > 1), 1 if is_seating else 2):
            along = rank if facing in (0, 3) else length - 1 - rank
            for file in files:
                x, y, width, height = (along, file, 1, piece.width) if facing % 2 else (file, along, piece.width, 1)
                place = Box(extent.x + x, extent.y + y, width, height)
                if piece.depth == 1 and not place.mask & ~self._available(piece):
                    most -= self._put(piece, place, opposite(facing), 1)
            if most <= 0:
                return

    def _put(self, piece: PieceKind, place: Box, back: int, scale: float) -> bool:
        room, mask, stream = self.room, place.mask, self.stream
        if not piece.flat:
            if not grid.is_connected(room.free & ~mask):
                return False
            room.blocked |= mask
        self.covered |= mask
        self.by_kind[piece.name] = self.by_kind.get(piece.name, 0) | mask
        x, y, angle = place.x + place.width / 2, place.y + place.height / 2, 90.0 * back
        if piece.place in AGAINST_WALLS and not self.is_square_cut and piece.depth == 1:
            x, y, angle = self._against_wall(x, y, angle, piece.width)
        elif piece.place == "free":
            angle += stream.uniform(-14, 14) / piece.width**2
        at, cells = (round(x, 2), round(y, 2)), tuple(grid.cells_of(mask))
        is_mirrored = piece.place not in ("keel", "head") and stream.chance(1, 2)
        self.pieces.append(
            Piece(
                piece.name, piece.symbol, room.level, cells, at, round(angle), round(scale, 2), is_mirrored, piece.flat
            )
        )
        return True

    def _against_wall(self, x: float, y: float, angle: float, width: int) -> tuple[float, float, float]:
        """Return the center and angle of a piece that is turned and slid to stand against a curved wall."""
        ring = self.setting.outline.exterior
        wall = ring.interpolate(ring.project(Point(x, y)))
        reach = hypot(wall.x - x, wall.y - y)
        turn = (degrees(atan2(wall.x - x, y - wall.y)) - angle + 180) % 360 - 180
        if not 0.1 < reach < 1.1 or abs(turn) > (60 if width == 1 else 25):
            return x, y, angle
        slide = (reach - 0.5 - (0.04 * width**2 if abs(turn) > 2 else 0)) / reach
        return x + (wall.x - x) * slide, y + (wall.y - y) * slide, angle + turn

"""Choosing the squares for stairs, doors and crawlways."""

from dataclasses import dataclass

from zinegen.dice import Stream
from zinegen.maps.floorplans import grid
from zinegen.maps.floorplans.arranging import Approach, Arrangement, Space
from zinegen.maps.floorplans.grid import Box, Mask
from zinegen.maps.floorplans.model import SIDES, Cell, Crawlway, Stair, beside, opposite
from zinegen.maps.floorplans.spec import LinkSpec

STAIR_KINDS = {"ladder": "ladder", "trapdoor": "trapdoor", "secret": "secret", "bars": "trapdoor"}
"""What a link between floors is drawn as, if not as stairs."""


class NoRoom(Exception):
    """An arrangement has no room for something that was asked for, and another must be tried."""


@dataclass(frozen=True)
class Doorway:
    """A gap in the wall on the `side` of a row of squares of `one`."""

    kind: str
    one: Space
    other: Space
    cells: tuple[Cell, ...]
    side: int

    @property
    def cell(self) -> Cell:
        return self.cells[len(self.cells) // 2]


class Openings:
    """The ways between the rooms of an arrangement. Making them marks squares of its rooms as blocked or kept clear."""

    def __init__(self, arrangement: Arrangement, stream: Stream) -> None:
        self.arrangement, self.program, self.stream = arrangement, arrangement.program, stream
        self.doorways: list[Doorway] = []
        self.stairs: list[Stair] = []
        self.crawlways: list[Crawlway] = []
        self.approaches = [self._at_wall(approach) for approach in arrangement.approaches]
        joints = [joint for link in self.program.links for joint in self._joints(link)]
        for kind, one, other in sorted(joints, key=lambda joint: self._choices(*joint[1:])):
            add = self._add_doorway if one.level == other.level else self._add_stair
            if not add(kind, one, other):
                self._add_crawlway(kind, one, other)

    def _at_wall(self, approach: Approach) -> Approach:
        """Return an approach moved to where its room now ends, since the room may have grown along it."""
        room, cell = self.arrangement.rooms[approach.entrance.room], approach.cell
        line = grid.ray(beside(cell, opposite(approach.side), 3), approach.side) & room.floor
        if not line:
            raise NoRoom
        cell = grid.cells_of(line)[0 if approach.side in (0, 3) else -1]
        room.kept_clear |= grid.bit(cell)
        return Approach(approach.entrance, cell, approach.side)

    def _joints(self, link: LinkSpec) -> list[tuple[str, Space, Space]]:
        """Return the openings that make up a link: one, or one at each end of its passage."""
        one, other = self.arrangement.rooms[link.one], self.arrangement.rooms[link.other]
        passage = self.arrangement.passages.get(link)
        if passage is None:
            return [(link.kind, one, other)]
        if one.level != passage.level or (one.level == other.level and link.one in self.program.hidden):
            one, other = other, one
        if one.level != other.level:
            return [("secret" if link.kind == "secret" else "open", one, passage), (link.kind, passage, other)]
        is_secret_twice = link.kind == "secret" and passage.squares.bit_count() > 2
        return [(link.kind, one, passage), ("secret" if is_secret_twice else "open", passage, other)]

    def _choices(self, one: Space, other: Space) -> float:
        """Return about how many places there are for an opening, so that those with fewest are made first."""
        if one.level == other.level:
            return (grid.spread(one.floor) & other.floor).bit_count()
        return 2.5 + (one.floor & other.floor).bit_count() / 100

    def _add_doorway(self, kind: str, one: Space, other: Space) -> bool:
        used = grid.union(
            grid.mask_of(way.cells) | grid.shifted(grid.mask_of(way.cells), way.side)
            for way in self.doorways
            if {way.one, way.other} == {one, other}
        )
        runs = [
            (grid.cells_of(run), side)
            for side in SIDES
            for run in grid.parts(one.free & ~used & grid.shifted(other.free, opposite(side)))
        ]
        if not runs:
            return False
        run, side = max(runs, key=lambda found: len(found[0]))
        width = min(len(run), self._width(kind, one, other, len(run)))
        is_central = width > 1 or self.program.is_dug or "symmetry" in self.program.site.trim or one.in_shell

        def cost(start: int) -> float:
            near, far = grid.bit(run[start]), grid.bit(beside(run[start], side))
            clashes = bool(near & one.kept_clear) + bool(far & other.kept_clear)
            return 4 * clashes + abs(start - (len(run) - width) / 2) * is_central + self.stream.random()

        start = min(range(len(run) - width + 1), key=cost)
        cells = run[start : start + width]
        middle = grid.mask_of(cells[max(0, width // 2 - 1) : width // 2 + 2])
        one.kept_clear |= middle
        other.kept_clear |= grid.shifted(middle, side)
        is_one_larger = one.floor.bit_count() > other.floor.bit_count()
        if other.in_shell > one.in_shell or (one.in_shell == other.in_shell and other.need and not is_one_larger):
            one, other, cells, side = other, one, [beside(cell, side) for cell in cells], opposite(side)
        self.doorways.append(Doorway(kind, one, other, tuple(cells), side))
        return True

    def _width(self, kind: str, one: Space, other: Space, shared: int) -> int:
        if kind not in ("open", "bars") or not one.need or not other.need or one.in_shell != other.in_shell:
            return 1
        kinds = one.need.kind, other.need.kind
        if kinds[0].ground == kinds[1].ground == "water":
            return 3
        if kind == "open" and (kinds[0].faces == kinds[1].name or kinds[1].faces == kinds[0].name):
            return shared if shared <= 4 else shared - 2
        if kind == "open" and one.outdoors and other.outdoors:
            return shared
        return 3 if shared >= 5 or (kind == "bars" and shared == 3) else 2 if shared >= 3 or kind == "bars" else 1

    def _add_stair(self, link_kind: str, one: Space, other: Space) -> bool:
        lower, upper = sorted((one, other), key=lambda space: space.level)
        shared = lower.free & upper.free & ~lower.kept_clear & ~upper.kept_clear
        forms = [("stairs", 2, 1), ("stairs", 1, 2), ("spiral", 1, 1)]
        if link_kind in STAIR_KINDS:
            forms = [(STAIR_KINDS[link_kind], 1, 1)]
        elif self.program.site.form == "tower" and min(lower.free.bit_count(), upper.free.bit_count()) >= 17:
            forms.insert(0, ("spiral", 2, 2))
        options = [
            (kind, Box(x, y, width, height))
            for kind, width, height in forms
            for x, y in grid.cells_of(grid.origins(shared, width, height))
        ]

        def cost(option: tuple[str, Box]) -> float:
            mask = option[1].mask
            exposure = sum((grid.spread(mask) & ~mask & space.free).bit_count() for space in (lower, upper))
            return exposure - 4.5 * mask.bit_count() + 2 * self.stream.random()

        for kind, place in sorted(options, key=cost):
            mask = place.mask
            if not all(grid.is_connected(space.free & ~mask) for space in (lower, upper)):
                continue
            climbs = [side for side in SIDES if place.width == place.height or side % 2 == (place.width > place.height)]
            landings = [
                (foot[1] + head[1], climb, foot[0], head[0])
                for climb in climbs
                if (foot := _landing(lower, mask, opposite(climb))) and (head := _landing(upper, mask, climb))
            ]
            if landings:
                _, climb, foot_cell, head_cell = min(landings)
                for space, landing in ((lower, foot_cell), (upper, head_cell)):
                    space.blocked |= mask
                    space.kept_clear |= grid.bit(landing)
                cells, is_locked = tuple(grid.cells_of(mask)), link_kind in ("locked", "bars")
                self.stairs.append(Stair(kind, lower.level, upper.level, cells, climb, foot_cell, head_cell, is_locked))
                return True
        return False

    def _add_crawlway(self, kind: str, one: Space, other: Space) -> None:
        if not one.need or not other.need:
            raise NoRoom
        near, far = (grid.cells_of(space.free & ~space.kept_clear) for space in (one, other))
        if not near or not far:
            raise NoRoom
        start = min(near, key=lambda cell: _distance(cell, far[len(far) // 2]))
        end = min(far, key=lambda cell: _distance(cell, start))
        one.kept_clear |= grid.bit(start)
        other.kept_clear |= grid.bit(end)
        self.crawlways.append(Crawlway(kind, (one.level, other.level), (start, end)))


def _landing(space: Space, stair: Mask, side: int) -> tuple[Cell, int] | None:
    """Return a free square at one end of a stair, and 1 if it is to the side of that end or 0 if it is in line."""
    end = grid.rim(stair, side)
    for is_aside, squares in enumerate((grid.shifted(end, side), grid.spread(end))):
        if found := squares & space.free & ~stair:
            return grid.cells_of(found)[0], is_aside
    return None


def _distance(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])

"""What lies before the walls: a river, the sea, or fields."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise
from math import sin

from zinegen.art.woodcut import nature, travelers
from zinegen.art.woodcut.block import Block
from zinegen.art.woodcut.bridge import bridge
from zinegen.art.woodcut.curves import Line, arc, between, box, smooth, spaced, turned
from zinegen.maps.plan import WIDTH

SHORE = 178
"""The height of the foot of the wall."""


@dataclass(frozen=True)
class Outskirts:
    """What the foreground must know of the town: the x of its gate, its kinds of ward, and if it is a village."""

    gate: float
    side: int
    """The way from the gate to the middle of the picture: -1 is to the left."""
    kinds: Collection[str]
    humble: bool


def river(block: Block, way: Outskirts) -> None:
    """Cut a river with its bridge, a ship or boats, and the near bank."""
    stream, side = block.stream, way.side
    _shore(block, way)
    _ripples(block)
    with block.figure(
        way.gate - side * stream.uniform(190, 230), 100, 0.72 if "docks" in way.kinds else 0.9, bold=False, halo=3
    ):
        if "docks" in way.kinds and not way.humble:
            travelers.ship(block, furled=stream.chance(1, 3))
        else:
            travelers.boat(block)
    with block.figure(way.gate, 0, facing=side, bold=False):
        bridge(block, SHORE, way.humble)
    with block.figure(
        way.gate + side * stream.uniform(-70, 10), stream.uniform(35, 50), 1.25, side, bold=False, halo=3
    ):
        travelers.boat(block)
    _near_bank(block, way.gate + side * 420, side)
    _near_trees(block, side)


def _ripples(block: Block) -> None:
    """Cut rows of ripples, which are longer and farther apart as they come nearer."""
    stream = block.stream
    y: float = SHORE - 20
    while y > 0:
        near = 1 - y / SHORE
        x = stream.uniform(-90, 0)
        while x < WIDTH:
            long = stream.uniform(50, 130) * (1 + near)
            ripple = [
                (along, y + sin(along / (13 + near * 12) + y / 9) * (1 + near * 2)) for along in spaced(x, x + long, 13)
            ]
            block.swell(ripple, stream.uniform(1.3, 2.2) + near)
            x += long + stream.uniform(-16, 50) * min(1, near * 2)
        y -= 5 + near * 6


def _near_bank(block: Block, end: float, side: int) -> None:
    """Cut the grassy bank on which the bridge lands, at x = `end`."""
    stream = block.stream
    bank = smooth(
        [
            (end - side * 230, -10),
            (end - side * 120, 30),
            (end - side * 20, 84),
            (end + side * 90, 108),
            (end + side * 500, 70),
        ],
        3,
    )
    _land(block, bank)
    for x, y in bank[2:22:2]:
        nature.tuft(block, x + stream.uniform(-9, 9), y - stream.uniform(4, 12), 20)
        nature.tuft(block, x + side * stream.uniform(30, 170), y * stream.uniform(0.1, 0.7), 11)


def coast(block: Block, way: Outskirts) -> None:
    """Cut the sea from the back to the front, with water stairs at the gate and vessels among the waves."""
    stream, side = block.stream, way.side
    _shore(block, way)
    with block.figure(way.gate, SHORE - 2):
        for step in range(4):
            block.face(box(-24 - step * 6, -7 * step - 7, 24 + step * 6, -7 * step))
    # Each vessel is its x, its waterline and its size. One of size 0 is a rowing boat.
    fleet = [(way.gate + side * stream.uniform(260, 340), 42.0, 0.85 if way.humble else 1.35)]
    fleet += [(way.gate - side * stream.uniform(200, 250), 70, 0.85), (way.gate + side * stream.uniform(20, 70), 62, 0)]
    if "docks" in way.kinds:
        fleet += [(way.gate + side * stream.uniform(490, 550), 140, 0.62), (way.gate + side * 130, 142, 0.5)]
    y: float = SHORE - 26
    heading = stream.choice((-1, 1))
    while y > -14:
        near = 1 - y / SHORE
        _waves(block, y, near)
        y -= 5.5 + near * 12
        for x, line, size in [vessel for vessel in fleet if vessel[1] > y + 12]:
            fleet.remove((x, line, size))
            small = not size or (way.humble and size < 0.8)
            with block.figure(x, line, 1.3 - line / 260 if small else size, heading, bold=False, halo=3):
                if small:
                    travelers.boat(block)
                else:
                    travelers.ship(block, furled=line > 120)


def _waves(block: Block, y: float, near: float) -> None:
    """Cut one row of waves. `near` runs from 0 at the shore to 1 at the foot of the picture."""
    stream = block.stream
    long = 22 + near * 48
    x = stream.uniform(-long, 0)
    while x < WIDTH:
        wide = long * stream.uniform(0.8, 1.25)
        lift = y + sin(x / 70 + y) * 3 * near
        trough = arc((x + wide / 2, lift + wide / 5), wide * 0.58, wide / 4, 205, 335, 5 + round(near * 4))
        block.swell(trough, 1.3 + near * 2.4)
        if stream.random() < near:
            block.swell(arc((x + wide * 0.6, lift + wide / 5 - 5), wide * 0.5, wide / 4, 265, 335, 4), 1.5)
        x += wide + (long * 0.7 if stream.chance(1, 7) else 0)


def fields(block: Block, way: Outskirts) -> None:
    """Cut rolling fields with hedges, and a road to the gate with travelers on it."""
    stream, side = block.stream, way.side
    brows = [_brow(stream.uniform(0, 6), y, sway) for y, sway in ((SHORE - 2, 2), (140, 13), (76, 22))]
    bend = stream.uniform(90, 170)
    road = smooth(
        [(0, SHORE - 2), (0, 150), (side * bend, 105), (side * (bend + 30), 55), (side * (bend - 90), -20)], 3
    )
    road = [(way.gate + x, y) for x, y in road]
    _land(block, brows[0], shaded=False)
    for x in spaced(0, WIDTH, 45):
        nature.tuft(block, x + stream.uniform(-20, 20), stream.uniform(152, 168), 6)
    for near, brow in enumerate(brows[1:]):
        _land(block, brow, shaded=False)
        posts = [0, *range(stream.randint(3, 8), len(brow) - 3, 8 + near * 3), len(brow) - 1]
        crops = stream.sample(("plowed", "wheat", "plowed", "hay"), 4)
        for index, (start, end) in enumerate(pairwise(posts)):
            _field(block, brow[start : end + 1], crops[index % 4], 1 + near * 0.5)
        for x, y in (brow[post] for post in posts):
            for step in range(stream.randint(2, 4)):
                nature.foliage(block, (x + step * 13, y + stream.uniform(0, 5)), 8 + near * 3, stream.chance(1, 2))
    _road(block, road, side)
    if "caravans" in way.kinds:
        for along, y in ((130, 160), (185, 152)):
            with block.figure(way.gate - side * along, y):
                travelers.tent(block)
    _near_trees(block, side)


def _road(block: Block, road: Line, side: int) -> None:
    """Cut a rutted road that widens as it comes nearer, with two walkers and a wagon."""
    verges = [[(x + hand * (16 + (SHORE - y) * 0.55), y) for x, y in road] for hand in (-1, 1)]
    block.face(verges[0] + verges[1][::-1])
    for part in (0.33, 0.66):
        rut = [between(left, right, part) for left, right in zip(*verges, strict=True)]
        for start in range(2, len(rut) - 5, 7):
            block.swell(rut[start : start + 7], 1.7)
    x, y = road[len(road) // 3]
    with block.figure(x, y - 4, 0.9, -side, bold=False, halo=2):
        travelers.walker(block, "ink")
    x, y = road[len(road) * 3 // 4]
    with block.figure(x + side * 6, y + 30, 1.1, side, bold=False, halo=3):
        travelers.walker(block, "accent")
    with block.figure(x + side * 16, y - 28, 1.25, -side, bold=False, halo=3):
        travelers.wagon(block)


def _near_trees(block: Block, side: int) -> None:
    """Cut a great tree or two cypresses at one edge, to push the city back."""
    stream = block.stream
    x = WIDTH / 2 + side * stream.uniform(435, 475)
    if stream.chance(2, 3):
        with block.figure(x, 20, stream.uniform(1, 1.3), side, bold=False, halo=3):
            nature.great_tree(block)
        return
    for shift, y, size in ((26, 40, 2.1), (-12, 28, 1.6)):
        with block.figure(x + side * shift, y, size, bold=False, halo=3):
            nature.cypress(block)
    for shift in (30, -36, -4):
        nature.foliage(block, (x + side * shift, stream.uniform(14, 26)), 19)


def _brow(phase: float, y: float, sway: float) -> Line:
    """Return the wavy top of a rise of land, right across the picture."""
    return [(x, y + sway * sin(phase + x / 130)) for x in range(-25, WIDTH + 26, 25)]


def _field(block: Block, brow: Line, crop: str, size: float) -> None:
    """Cut one field below a stretch of brow. `crop` is `plowed`, `wheat` or `hay`."""
    stream = block.stream
    hedge = [brow[0], (brow[0][0] + (brow[0][0] - WIDTH / 2) * 0.35 - 20, -10)]
    block.face([*brow, (WIDTH + 300, brow[-1][1] - 400), hedge[1]], edge=None)
    block.line(hedge, "firm")
    block.line(brow, "firm")
    spread = [(x, y, (x - WIDTH / 2) * 0.35 - 20) for a, b in pairwise(brow) for x, y in (a, between(a, b, 0.5))]
    for index, (x, y, drift) in enumerate(spread[1:]):
        if crop == "plowed":
            block.swell(smooth([(x, y - 1), (x + drift * 0.35 + 16, y * 0.7), (x + drift, -30)]), 2.2 * size)
        elif crop == "wheat":
            for down in spaced(12 * size, 90, 12 * size):
                for shift in (0, 6):
                    foot = (x + drift * down / (y + 10) + shift + stream.uniform(-1, 1), y - down)
                    block.swell([foot, (foot[0] + 2, foot[1] + stream.uniform(7, 10) * size)], 1.6)
        elif index % 2:
            nature.tuft(block, x + drift * 0.3, y - stream.uniform(14, 60), 6 * size)
    if crop == "hay":
        for x, y, drift in spread[3:-2:5]:
            with block.figure(x + drift * 0.2, y - stream.uniform(30, 38) * size, size):
                block.face(turned(0, 0, smooth([(15, 0), (13, 13), (6, 25), (0, 28)])))
                for up, half in ((1, 13), (9, 11), (17, 7)):
                    for across in spaced(-half * 0.5, half, 3.2):
                        block.swell([(across, up + stream.uniform(0, 2)), (across * 0.78, up + 8)], 1.3)


def _land(block: Block, brow: Line, shaded: bool = True) -> None:
    """Cut the ground from a brow down to the foot of the picture."""
    block.face([(brow[0][0], -20), *brow, (brow[-1][0], -20)], edge="bold" if shaded else "firm")
    if shaded:
        block.hatch([*brow, *((x, y - 16) for x, y in brow[::-1])], 240, 4.5, fray=0.7)


def _shore(block: Block, way: Outskirts) -> None:
    """Cut the water's edge under the wall, with a crane if the town has docks."""
    stream = block.stream
    block.face(box(-20, -20, WIDTH + 20, SHORE - 2))
    edge = [(x, SHORE - 12 + stream.uniform(-5, 4)) for x in range(-40, WIDTH + 60, 36)]
    block.line(smooth(edge, 1), "firm")
    block.hatch([*edge, *((x, y - 7) for x, y in edge[::-1])], 250, 3, "firm", fray=0.5)
    if "docks" in way.kinds and not way.humble:
        with block.figure(way.gate - way.side * 100, SHORE - 12, 0.85, -way.side, halo=3):
            travelers.crane(block)

"""Trees, rocks and smoke."""

from math import sin

from zinegen.art.woodcut.block import Block
from zinegen.art.woodcut.curves import Line, arc, between, rotated, scalloped, smooth, spaced, turned
from zinegen.maps.plan import WIDTH, Point


def tree(block: Block, dark: bool = False) -> None:
    """Cut a small tree of three clumps."""
    block.face(turned(0, 0, smooth([(5, -3), (1.6, 4), (2, 26)], 1)), "ink", None)
    for x, y, radius in ((1, 47, 14), (-12, 32, 13), (12, 30, 13)):
        foliage(block, (x + block.stream.uniform(-3, 3), y + block.stream.uniform(-3, 3)), radius, dark)


def great_tree(block: Block) -> None:
    """Cut a tree that is near enough to show its boughs."""
    stream = block.stream
    boughs = [(-44, 112), (38, 120), (-8, 160)]
    for x, y in boughs:
        block.swell(smooth([(0, 10), (-3, 62), (x * 0.5, y * 0.75), (x, y + 10)]), 8)
    left, right = smooth([(-24, -40), (-7, -4), (-13, 45), (-5, 84)]), smooth([(3, 84), (3, 45), (9, -4), (26, -40)])
    block.face(left + right, "ink")
    for x in (-5, -2, 1):
        block.line(smooth([(x * 2.4, -30), (x, 6), (x - 3, 40), (x * 0.5 - 1, stream.uniform(48, 70))], 1), "gouge")
    clumps = ((-6, 176), (26, 160), (-36, 154), (52, 130), (0, 142), (-58, 122), (28, 112), (-28, 112), (56, 102))
    for index, (x, y) in enumerate(clumps):
        foliage(block, (x + stream.uniform(-5, 5), y + stream.uniform(-5, 5)), stream.uniform(20, 25), index in (3, 4))


def foliage(block: Block, middle: Point, radius: float, dark: bool = False) -> None:
    """Cut one round clump of leaves: dark with highlights at the upper left, or light with shade at the lower right."""
    stream = block.stream
    ring = arc(middle, radius * 1.1, radius * 0.9, 360, 0, round(5 + radius * 0.4))[:-1]
    ring = [(x + stream.uniform(-1.6, 1.6), y + stream.uniform(-1.6, 1.6)) for x, y in ring]
    block.face(scalloped([*ring, ring[0]]), "ink" if dark else "white")
    for reach in spaced(radius * 0.2, radius * 0.95, 5.5):
        for angle in spaced(*((40, 220) if dark else (-150, 30)), 400 / reach):
            x, y = rotated([(reach, 0)], angle + stream.uniform(-9, 9), middle)[0]
            if dark:
                block.line([(x - 2, y * 0.9 + middle[1] * 0.1 - 1), (x, y), (x + 2.2, y - 1.2)], "gouge")
            else:
                block.swell(arc((x - 0.5, y * 0.85 + middle[1] * 0.15 + 1), 2.8, 2.6, -170, 10, 3), 1.7)


def cypress(block: Block) -> None:
    """Cut a tall, dark, pointed tree."""
    block.face(turned(0, 0, smooth([(1.5, -4), (2, 3), (11, 12), (8, 42), (0, 72)])), "ink", None)
    for up in spaced(12, 56, 4.5):
        for across in (-1, -0.2):
            x = across * (6 - abs(up - 24) / 8) + block.stream.uniform(-0.8, 0.8)
            block.line([(x + 1, up + across), (x, up + across + 3.5)], "gouge")


def tuft(block: Block, x: float, y: float, tall: float = 9) -> None:
    """Cut four blades of grass."""
    for lean in (-0.6, -0.15, 0.25, 0.7):
        long = tall * block.stream.uniform(0.6, 1.2)
        block.swell(
            [(x + lean * 4, y), (x + lean * (4 + long * 0.3), y + long * 0.5), (x + lean * (4 + long), y + long)], 1.7
        )


def crag(block: Block, half: float, tall: float) -> None:
    """Cut a cliff whose brow is at the origin: one mass, and lesser rocks that lean on it."""
    stream = block.stream
    rocks = [(0.0, 0.0, half)]
    for drop, spread in ((0.16, 0.95), (0.42, 1.15)):
        for x in stream.sample(spaced(-half * spread, half * spread, half * spread / 2.5), 4):
            rocks.append(
                (x + stream.uniform(-9, 9), -tall * (drop + stream.uniform(-0.1, 0.14)), stream.uniform(9, 20))
            )
    for x, y, wide in rocks:
        out, tilt = x * 0.12, stream.uniform(-4, 4) if y else 0
        left = _jagged(block, (x - wide, y + tilt), (x - wide - 22 + out, -tall), 4)
        right = _jagged(block, (x + wide, y - tilt - 4), (x + wide + 24 + out, -tall), 4)
        cleft = _jagged(block, (x + wide * 0.25, y + 3), (x + wide * 0.3 + out, -tall), 5)
        block.face([*left[::-1], cleft[0], *right], edge="bold")
        block.hatch([*cleft, *right[::-1]], 240, 3.4, fray=0.2)
        block.swell(cleft, 3.6)
        for along in spaced(x - wide, x + wide * 0.2, 14):
            top = y - stream.uniform(6, 30)
            block.swell(_jagged(block, (along, top), (along - 6, top - stream.uniform(18, 36)), 1.5), 1.8)
        if y and stream.chance(1, 3):
            foliage(block, (x, y + 3), 8, dark=True)


def mountains(block: Block, foot: float, tall: float) -> None:
    """Cut a range of peaks across the picture, shaded on the right."""
    stream = block.stream
    for x in stream.sample(spaced(-60, WIDTH + 60, 130), 9):
        high = tall * stream.uniform(0.55, 1)
        peak, half = (x + stream.uniform(-30, 30), foot + high), stream.uniform(130, 190)
        left, spine, right = (_jagged(block, peak, (x + half * side, foot)) for side in (-1, 0.1, 1))
        block.face([*left[::-1], *right[1:]])
        block.hatch([*spine, *right[:0:-1]], 55, 4.6, fray=0.1)
        block.line(spine[:5])


def _jagged(block: Block, start: Point, end: Point, rough: float = 8) -> Line:
    """Return a line from `start` to about `end`, which strays sideways by up to `rough`."""
    steps = (between(start, end, step / 7) for step in range(1, 8))
    return [start, *((x + block.stream.uniform(-rough, rough), y + block.stream.uniform(-3, 3)) for x, y in steps)]


def smoke(block: Block, x: float, y: float, size: float = 1) -> None:
    """Cut three strands of smoke that rise from a point and drift to the right."""
    phase = block.stream.uniform(0, 6)
    for strand in (-1, 0, 1):
        rises = [step / 16 for step in range(17 - 3 * abs(strand))]
        drift = [(46 * up * up + sin(phase + up * 9) * 11 * up + strand * (2 + 9 * up), up * 92) for up in rises]
        block.swell([(x + across * size, y + up * size) for across, up in drift], 3.4 * size)

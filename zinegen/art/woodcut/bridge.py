"""The bridge over the river."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import pi, sin

from zinegen.art.woodcut import travelers
from zinegen.art.woodcut.block import Block
from zinegen.art.woodcut.curves import arc, between, box, turned
from zinegen.maps.plan import Point

STEPS = [step / 16 for step in range(17)]
"""The shares of a bridge's length at which its curve is drawn."""


def bridge(block: Block, shore: float, timber: bool) -> None:
    """Cut a bridge with people on it, from the gate at x = 0 to the near bank, larger as it comes."""

    def at(along: float, up: float) -> Point:
        """Return a point on the bridge's near side. `along` runs from 0 to 1, and `up` from the water to the deck."""
        water = shore - 36 - along * 140
        deck = shore - 4 - along * 100 + sin(along * pi) * 20
        return -22 + along * 450, water + (deck - water) * up

    near = [at(along, 1) for along in STEPS]
    far = [(x + 40, y + 4 + along * 8) for along, (x, y) in zip(STEPS, near, strict=True)]
    block.face(near + far[::-1])
    block.line([(x, y + 5) for x, y in far], "firm")
    for x, y in far:
        block.line([(x, y), (x, y + 5)], "firm")
    for along in block.stream.sample((0.2, 0.34, 0.5, 0.62, 0.78), 3):
        x, y = at(along, 1)
        with block.figure(x + 14, y + 1, 0.8 + along / 2, block.stream.choice((-1, 1)), bold=False, halo=2):
            travelers.walker(block, block.stream.choice(("ink", "accent")))
    arches = block.stream.randint(4, 5)
    piers = [(index / arches) ** 1.2 for index in range(arches + 1)]
    cut_side = _trestles if timber else _arches
    cut_side(block, at, piers)


def _trestles(block: Block, at: Callable[[float, float], Point], piers: Sequence[float]) -> None:
    """Cut the side of a timber bridge: braces, a pair of posts at each pier, and the beam."""
    for start, end in pairwise(piers):
        block.line([at(start, 0.4), at((start + end) / 2, 0.9), at(end, 0.4)], "bold")
        for along in (end - 0.012, end + 0.02):
            block.face([at(along, 0), at(along, 1.15), at(along + 0.016, 1.15), at(along + 0.016, 0)], "ink")
    beam = [at(along, 1) for along in STEPS] + [at(along, 0.85) for along in STEPS[::-1]]
    block.face(beam, edge="bold")
    block.hatch(beam, 90, 6)


def _arches(block: Block, at: Callable[[float, float], Point], piers: Sequence[float]) -> None:
    """Cut the side of a stone bridge: its wall, an arch between each two piers, and their cutwaters."""
    near = [at(along, 1) for along in STEPS]
    block.face(near + [at(along, 0) for along in STEPS[::-1]], edge="bold")
    block.hatch(near + [at(along, 0.88) for along in STEPS[::-1]], 90, 4)
    block.line([at(along, 0.88) for along in STEPS], "firm")
    for start, end in pairwise(piers):
        middle = ((start + end) / 2, 0.0)
        half = (end - start) / 2
        inner, outer = (
            [at(*point) for point in arc(middle, half * a, b, 180, 0, 14)] for a, b in ((0.7, 0.64), (0.86, 0.78))
        )
        block.line(outer)
        for joint in zip(inner, outer, strict=True):
            block.line(joint)
        block.spot(inner)
        block.hatch(
            [inner[0], inner[3], between(inner[7], between(inner[0], inner[-1], 0.5), 0.5), inner[-4], inner[-1]],
            0,
            4.5,
            "gouge",
            0.4,
        )
        x, y = at(end, 0)
        wide = 4 + end * 4
        block.face(turned(x, y, [(wide, -4), (wide, wide * 3), (0, wide * 4.6)]))
        block.hatch(box(x, y - 4, x + wide, y + wide * 3), 90, 2.4)

"""Temples, each cut about its own origin."""

from zinegen.art.woodcut.block import TONES, Block
from zinegen.art.woodcut.curves import arc, box, lancet, rotated, smooth, spaced, turned
from zinegen.art.woodcut.houses import FOOT, house, roof
from zinegen.art.woodcut.towers import arcade, cap, shaft, tower


def minster(block: Block) -> None:
    """Cut a Gothic church with a buttressed nave, and one spire or two."""
    stream = block.stream
    cap(block, 44, 108, 8, "spire", "ink")
    block.face(box(-30, FOOT, 92, 74))
    for x in spaced(-8, 92, 20):
        block.spot(lancet(x - 1, 30, 4.6, 35))
        block.line([(x - 1, 31), (x - 1, 60)], "gouge")
    roof(block, (-40, 116), (76, 116), (96, 73), (-40, 73), stream.choice(("accent", "accent", "white")))
    for x in spaced(2, 102, 20):
        block.face(turned(x, 0, [(3.5, FOOT), (2.4, 76), (3.6, 77), (0, 94)]))
    twin, tall, tone = stream.chance(3, 5), stream.uniform(125, 145), stream.choice(TONES)
    if twin:
        block.face(turned(-44, 0, [(24, FOOT), (24, 92), (0, 128)]))
        _rose_window(block, -44, 76, 12)
        block.spot(lancet(-44, FOOT, 8, 62))
    for x, half in ((-76, 15), (-12, 15)) if twin else ((-40, 21),):
        cap(block, x, tall, half * 0.92, "spire", tone)
        shaft(block, x, half, FOOT, tall)
        for up in (tall - 36, tall - 76, tall - 116):
            block.line([(x - half - 2, up), (x + half + 2, up)], "bold")
            for light in (-0.42, 0.2):
                block.spot(lancet(x + light * half, up + 7, half / 6, 23))
        for corner in (x - half, x + half):
            block.face(turned(corner, tall, [(0, -9), (3.2, -4), (3.2, 6), (0, 26)]))


def basilica(block: Block) -> None:
    """Cut a domed church with a pediment and two side towers."""
    shape, tone = block.stream.choice(("dome", "dome", "onion")), block.stream.choice(TONES)
    half = 43 if shape == "dome" else 33
    if shape == "dome":
        tower(block, 0, 7, 176, "helm", "ink", 150)
    cap(block, 0, 108, half, shape, "accent")
    arcade(block, half - 2, 66, 108)
    for x in (-66, 66):
        tower(block, x, 13, 88, shape, tone)
    arcade(block, 52, FOOT, 62)
    block.spot(lancet(0, FOOT, 8, 34))
    block.face([(-58, 62), (0, 86), (58, 62)])
    block.spot(arc((0, 72), 4.5, 4.5, steps=10))


def pagoda(block: Block) -> None:
    """Cut a tower of three or four tiers with upturned eaves."""
    tiers = block.stream.randint(3, 4)
    cap(block, 0, tiers * 38 + 14, 7, "spire", "ink")
    for tier in reversed(range(tiers)):
        half, top = 42 - tier * 7, tier * 38 + 38
        arcade(block, half, top - 38 if tier else FOOT, top)
        eaves = turned(0, top - 5, [(half + 6, 0), *smooth([(half + 20, 9), (half, 6), (half - 9, 19)])])
        block.face(eaves, "accent")
        for part in spaced(-1, 1, 7 / half):
            block.line([(part * (half - 9), top + 11), (part * (half + 6), top - 3)], "gouge")


def minarets(block: Block) -> None:
    """Cut an onion-domed hall with a minaret."""
    cap(block, 10, 66, 22, "onion", "accent")
    arcade(block, 30, FOOT, 66)
    tower(block, -32, 6, 150, "onion", "ink", 100)
    tower(block, -32, 9, 112, "battlements", "white")


def chapel(block: Block) -> None:
    """Cut a small church with one tower."""
    with block.figure(4, 0, bold=False):
        house(block, 17, 34, 44, "accent", "plain")
    tower(block, -16, 14, 84, block.stream.choice(("spire", "onion", "cone")), "ink")


def _rose_window(block: Block, x: float, y: float, radius: float) -> None:
    """Cut a rose window."""
    block.spot(arc((x, y), radius, radius))
    block.line(arc((x, y), radius * 0.4, radius * 0.4, steps=8), "gouge")
    for angle in range(0, 180, 30):
        block.line(rotated([(-radius + 1, 0), (radius - 1, 0)], angle, (x, y)), "gouge")

"""Castles and palaces, each cut about its own origin."""

from zinegen.art.woodcut.block import Block
from zinegen.art.woodcut.curves import box, embattled, lancet, turned
from zinegen.art.woodcut.houses import FOOT, house, roof
from zinegen.art.woodcut.towers import arcade, cap, curtain, pennant, tower


def keep(block: Block) -> None:
    """Cut a castle: a great tower, a hall, and a wall with a tower at each end."""
    stream = block.stream
    top, side = stream.choice(("cone", "cone", "helm", "battlements")), stream.choice((-1, 1))
    pennant(block, -side * 38, tower(block, -side * 38, 12, stream.uniform(105, 150), "cone", "accent"), 26)
    x, half, tall = side * stream.uniform(0, 14), stream.uniform(24, 33), stream.uniform(115, 145)
    if stream.chance(1, 2):
        pennant(block, x, tower(block, x, 14, tall + 34, top, "accent", tall), 48)
    else:
        roof(block, (x - 7, tall + 58), (x + 7, tall + 58), (x + half, tall), (x - half, tall), "accent")
        pennant(block, x, tall + 58, 48)
    tower(block, x, half, tall, "battlements", "white")
    if stream.chance(2, 3):
        for corner in (x - half - 2, x + half + 2):
            block.face(turned(corner, tall, [(0, -28), (6.5, -17), (6.5, 10)]))
            block.spot(lancet(corner, tall - 7, 1.6, 10))
            cap(block, corner, tall + 10, 7.5, "cone", "ink")
    with block.figure(side * 14 - 16, 20, bold=False):
        house(block, 16, 50, 38, "accent", "stepped")
    curtain(block, (-78, FOOT), (78, FOOT), 54)
    block.spot(lancet(-side * 20, FOOT, 8, 32))
    for x in (-78, 78):
        tower(block, x, 15, stream.uniform(56, 92), top, "accent")


def needles(block: Block) -> None:
    """Cut a palace of thin towers, each higher than the one before it."""
    stream = block.stream
    top, side = stream.choice(("spire", "onion", "helm")), stream.choice((-1, 1))
    for x, tall, half in ((16, 182, 11), (-14, 140, 13), (44, 122, 10), (-46, 98, 12)):
        tip = tower(block, x * side, half, tall + stream.uniform(-12, 6), top, "accent")
        if tall > 130:
            pennant(block, x * side, tip - 6)
    roof(block, (-20, 98), (20, 98), (38, 66), (-38, 66), "ink")
    arcade(block, 34, 20, 66)
    curtain(block, (-68, FOOT), (68, FOOT), 42)
    for x in (-68, 68):
        tower(block, x, 12, stream.uniform(44, 64), top, "accent")


def bastion(block: Block) -> None:
    """Cut a squat fortress in tiers."""
    shift = block.stream.uniform(-22, 22)
    pennant(block, shift, tower(block, shift, 26, 168, "battlements", "white"), 60)
    for half, foot, tall in ((50, 30, 104), (92, FOOT, 46)):
        curtain(block, (-half, foot), (half, foot), tall - foot - 8)
        for x in (-half / 3, half / 3):
            block.face(turned(x, tall - 44, [(0, 7), (6, 0), (6, 34)]), "accent")
        for x in (-half, half):
            pennant(block, x, tower(block, x, 18, tall + 16, "battlements", "white", foot), 26)


def motte(block: Block) -> None:
    """Cut one tower inside a low wall."""
    top = block.stream.choice(("cone", "battlements"))
    pennant(block, 0, tower(block, 0, 22, 92, top, "accent"), 42)
    block.face([(-40, FOOT), *embattled((-38, 24), (38, 24)), (40, FOOT)])
    block.hatch(box(16, FOOT, 38, 24), 195, 3.3, fray=0.6)
    block.spot(lancet(-8, FOOT, 6, 30))


def palace(block: Block) -> None:
    """Cut a great house of two arcades, with dormers and a turret at each end."""
    roof(block, (-38, 104), (38, 104), (54, 68), (-54, 68), "ink")
    arcade(block, 50, FOOT, 38)
    arcade(block, 50, 38, 68)
    for x in (-26, 0, 26):
        block.face(turned(x, 68, [(7, 0), (7, 13), (0, 24)]))
        block.spot(lancet(x, 72, 2.2, 10))
    for x in (-56, 56):
        tower(block, x, 10, 84, "helm", "accent")

"""Whatever is on its way to the city, and the quay that it comes to."""

from collections.abc import Collection

from zinegen.art.woodcut.block import Block, Tone
from zinegen.art.woodcut.curves import arc, between, box, embattled, rotated, smooth, spaced, turned
from zinegen.art.woodcut.houses import roof
from zinegen.art.woodcut.towers import pennant


def ship(block: Block, furled: bool = False) -> None:
    """Cut a ship of one to three masts, bound to the right before the wind."""
    masts = block.stream.choice((((0, 1),), ((-40, 0.66), (4, 1)), ((-42, 0.6), (46, 0.68), (2, 1))))
    block.line([(60, 34), (104, 56)], "bold")
    block.line([(-66, 44), (2, 142), (102, 55)])
    cloths = block.stream.choice(((1, 3, 5), (0, 2, 4, 6), (2, 3, 4), range(7)))
    for step, size in masts:
        with block.figure(step, 12, size, bold=False, halo=2):
            _mast(block, furled, cloths if size == 1 else ())
    sheer = smooth([(-68, 36), (-34, 16), (32, 14), (72, 40)])
    keel = smooth([(72, 40), (66, 12), (46, -4)]) + smooth([(-48, -4), (-64, 10), (-68, 36)])
    for left, right, top in ((-72, -36, 42), (48, 76, 43)):
        block.face([(left + 4, 16), *embattled((left, top), (right, top), 8, 4), (right - 6, 16)])
        block.hatch(box(left + 3, 24, right - 3, top - 4), 90, 4)
    block.face(sheer + keel, "ink")
    for down in (0.16, 0.42, 0.68):
        block.line([(x * (0.98 - down * 0.16), y * (1 - down) - 3 * down) for x, y in sheer], "gouge")
    for x in spaced(-84, 84, 28):
        crest = smooth([(x + 18, -2), (x + 8, -1), (x, 6), (x - 8, -1), (x - 18, -2)], 1)
        block.face([*crest, (x - 18, -8), (x + 18, -8)], edge=None)
        block.line(crest, "firm")


def _mast(block: Block, furled: bool, dyed: Collection[int]) -> None:
    """Cut a mast with its rigging and sail. `dyed` says which of the sail's seven cloths are colored."""
    block.face(turned(0, 0, [(1.6, 0), (0.9, 138)]), "ink", None)
    for foot in (-24, -14, 20):
        block.line([(foot, 4), (0, 118)])
    block.face(turned(0, 118, [(4, 0), (8, 9)]))
    pennant(block, 0, 130, 46)
    if furled:
        block.swell([(-40, 98), (-14, 100), (14, 104), (40, 110)], 7)
        return
    heads = [(between((-36, 106), (38, 112), cloth / 7), between((-34, 32), (42, 36), cloth / 7)) for cloth in range(8)]
    seams = [
        smooth([head, (head[0] + 17, 88), (foot[0] + 17, 58), (foot[0], foot[1] + index * (7 - index) * 0.8)])
        for index, (head, foot) in enumerate(heads)
    ]
    block.face([*seams[0], *(seam[-1] for seam in seams[1:-1]), *seams[-1][::-1]])
    for index in range(7):
        block.line(seams[index], "gouge" if index in dyed and index - 1 in dyed else "fine")
        if index in dyed:
            block.spot(seams[index] + seams[index + 1][::-1], "accent")
    block.line([(-41, 105.5), (43, 112.5)], "bold")


def boat(block: Block) -> None:
    """Cut a small boat that is sailed or poled."""
    if block.stream.chance(1, 2):
        block.face([(-22, 16), *smooth([(20, 66), (26, 38), (18, 14)])], block.stream.choice(("white", "accent")))
        block.line([(4, 4), (4, 52)], "firm")
        block.line([(-27, 10), (23, 70)], "bold")
    else:
        with block.figure(-10, 0, 0.9, bold=False):
            walker(block, "accent")
        block.line([(4, 36), (-14, -8)], "firm")
        block.face(arc((11, 6), 9, 8, 0, 180, 6))
    block.face(
        smooth([(-36, 14), (-18, 5), (18, 5), (38, 15)]) + smooth([(38, 15), (26, -4), (-26, -4), (-36, 14)]), "ink"
    )
    block.line(smooth([(-28, 7), (-16, 2), (16, 2), (29, 7)]), "gouge")


def walker(block: Block, cloak: Tone) -> None:
    """Cut someone in a cloak and hat, with a staff."""
    block.line([(-4, 0), (-1, 10), (2, 10), (4, 0), (6.5, 0)], "bold")
    block.face([(-6.5, 7), (-3.5, 19), (0, 23), (3.5, 19), (5, 8)], cloak, "fine")
    block.face(arc((1, 25), 3, 3, steps=8))
    block.spot([(-4.5, 25.5), (0, 32.5), (6.5, 27)])
    block.line([(9, 0), (10.5, 30)])
    block.line([(2, 18), (10, 16)], "firm")


def wagon(block: Block) -> None:
    """Cut a covered wagon and its horse."""
    for hip, knee, hoof in ((27, 25, 23), (30, 31, 30), (44, 43, 41), (46, 50, 49)):
        block.line([(hip, 16), (knee, 7), (hoof, 0)], "bold")
    horse = [
        (24, 13),
        (23, 24),
        (34, 22),
        (43, 23),
        (49, 33),
        (53, 35),
        (61, 24),
        (57, 22),
        (52, 26),
        (48, 12),
        (24, 13),
    ]
    block.face(smooth(horse, 1), "ink", None)
    block.swell([(24, 22), (20, 18), (19, 9)], 3)
    block.line([(12, 15), (30, 18)], "firm")
    block.face(smooth([(-24, 19), (-28, 44), (-4, 41), (19, 44), (15, 19)]))
    for x in (-15, -5, 5):
        block.line([(x, 19), (x - 1, 41)])
    block.face(box(-26, 11, 17, 20), "accent")
    for x in (-16, 8):
        block.face(arc((x, 8), 8, 8, steps=12))
        for angle in (0, 60, 120):
            block.line(rotated([(-8, 0), (8, 0)], angle, (x, 8)))


def tent(block: Block) -> None:
    """Cut a striped tent with a pennant."""
    block.face(turned(0, 0, [(25, 0), (21, 22), (23, 22), (8, 33), (0, 46)]))
    for x in (-17, -3, 11):
        block.spot([(0, 44), (x, 22), (x + 7, 22)], "accent")
    block.line([(-22, 22), (22, 22)], "firm")
    block.spot([(-9, 0), (-2, 20), (5, 0)])
    block.hatch([(11, 0), (10, 22), (21, 22), (25, 0)], 95, 3)
    pennant(block, 0, 40, 18)


def crane(block: Block) -> None:
    """Cut a treadwheel crane that is lifting a barrel."""
    block.face([(6, 40), (58, 92), (61, 88), (12, 34)], "ink")
    block.line([(0, 68), (59, 90), (59, 48)])
    block.face(turned(59, 32, [(5, 0), (7, 8), (5, 16)]))
    block.hatch(box(53, 35, 65, 46), 0, 5)
    block.face(box(-18, 0, 18, 48))
    block.hatch(box(-18, 0, 18, 48), 90, 5)
    roof(block, (-4, 72), (4, 72), (23, 47), (-23, 47), "accent")
    block.face(arc((-4, 19), 18, 18))
    block.line(arc((-4, 19), 14, 14))
    for angle in range(0, 180, 45):
        block.line(rotated([(-18, 0), (18, 0)], angle, (-4, 19)), "firm")

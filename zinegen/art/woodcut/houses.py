"""Houses, seen from a corner. The light is always from the left."""

from itertools import pairwise

from zinegen.art.woodcut.block import Block, Tone
from zinegen.art.woodcut.curves import Line, arc, between, box, lancet, scalloped, slope, smooth, spaced, turned
from zinegen.art.woodcut.nature import smoke
from zinegen.maps.plan import Point

FOOT = -16
"""Walls go on below the ground, so that nothing floats on a slope."""


def house(block: Block, half: float, tall: float, deep: float, tone: Tone, style: str, shaded: bool = False) -> None:
    """Cut a town house whose gable end is about the origin, and is `shaded` or lit.

    `style` is `plain`, `timber`, `stepped` or `bell`.
    """
    rise = half * block.stream.uniform(1.6, 2.3)
    lift = deep * 0.14
    side = [(half, FOOT), (half, tall), (half + deep, tall + lift), (half + deep, FOOT + lift)]
    block.face(side)
    if not shaded:
        block.hatch(side, 90, 3.2)
    for along in spaced(2, deep - 2, 11):
        for up in range(round(tall) - 14, 0, -15):
            block.spot(box(half + along - 1.9, up + along * 0.14, half + along + 1.9, up + 7 + along * 0.14))
    ridge = (deep - block.stream.choice((0, 0, 7)), tall + rise + lift)
    roof(block, (0, tall + rise), ridge, (half + deep + 3, tall + lift - 2), (half + 1, tall - 2), tone)
    if block.stream.chance(1, 2):
        x, y = between((0, tall + rise), ridge, block.stream.uniform(0.5, 0.85))
        chimney = turned(x, y, [(2.8, -7), (2.8, 7), (4, 7), (4, 10)])
        block.face(chimney)
    if deep > 34 and block.stream.chance(2, 3):  # dormers
        for along in spaced(4, deep - 2, 18):
            x, y = half * 0.7 + along, tall + rise * 0.2 + along * 0.14
            block.face(turned(x, y, [(4, 0), (4, 7), (0, 13)]))
            block.spot(box(x - 1.4, y + 2, x + 1.4, y + 7))
    gable = turned(0, tall, [(half, FOOT - tall), *_gable(style, half, rise)])
    block.face(gable)
    if style == "timber":
        _timbering(block, half, tall, rise)
        return
    if shaded and style == "plain":
        block.hatch(gable, 90, 3.8)
    block.spot(lancet(0, tall + rise * 0.25, 2.2, 9))
    for up in range(round(tall) - 12, 0, -15):
        for x in spaced(2 - half, half - 2, 10):
            block.spot(box(x - 1.8, up, x + 1.8, up + 7.5))


def roof(block: Block, near: Point, far: Point, far_eave: Point, eave: Point, tone: Tone) -> None:
    """Cut one slope of a roof, hatched or tiled. `near` and `far` are the two ends of its ridge."""
    middle = between(near, far, 0.5)
    outline = [near, (middle[0], middle[1] - 1), far, far_eave, eave]
    block.face(outline, tone)
    if tone != "white":
        block.hatch(outline, block.stream.choice((slope(near, eave), slope(near, far))), 5.5, "gouge")
    elif block.stream.chance(1, 2):
        block.hatch(outline, slope(near, eave), 3.8, fray=0.35)
    else:
        for down in spaced(0, 0.9, 7 / (near[1] - eave[1])):
            start, end = between(near, eave, down), between(far, far_eave, down)
            tiles = max(2, round((end[0] - start[0]) / 7))
            block.line(scalloped([between(start, end, tile / tiles) for tile in range(tiles + 1)], -0.45, 3))


def cottage(block: Block, tone: Tone, shaded: bool = False) -> None:
    """Cut a thatched, half-timbered cottage, whose chimney may smoke."""
    half, deep, tall = block.stream.uniform(15, 19), block.stream.uniform(28, 46), block.stream.uniform(18, 23)
    top = tall + half * block.stream.uniform(1.6, 2)
    side = box(half, 0, half + deep, tall + 4)
    block.face(side)
    if not shaded:
        block.hatch(side, 90, 3.2)
    block.spot(lancet(half + deep * 0.35, 0, 3.5, 13))
    block.spot(box(half + deep * 0.68, 7, half + deep * 0.68 + 5, 12))
    block.face(turned(0, 0, [(half, 0), (half, tall), (0, top)]))
    _timbering(block, half, tall, top - tall)
    if block.stream.chance(1, 4):
        smoke(block, deep * 0.6, top + 10, 0.5)
    block.face(turned(deep * 0.6, top, [(3.2, -4), (3, 8), (4, 8), (4, 10)]))
    eave = half + deep + 6
    back = smooth([(-half - 5, tall - 3), (-half * 0.6, top - 11), (-1, top + 5), (deep / 2, top), (deep + 3, top + 4)])
    back += smooth([(deep + 4, top + 3), (eave - 9, top - 12), (eave, tall)])
    block.face([*back, (half, tall - 4), (half * 0.5, tall + 11), (0, top - 8), (-half + 1, tall - 3)], tone)
    for down in (0.06, 0.38, 0.7):
        for along in spaced(3, deep + 2, 4.2):
            ends = (down + block.stream.uniform(0, 0.08), down + block.stream.uniform(0.2, 0.3))
            straw = [between((along + 2, top), (along + half + 2, tall - 3 + along * 0.08), end) for end in ends]
            block.line(straw, "fine" if tone == "white" else "gouge")


def _gable(style: str, half: float, rise: float) -> Line:
    """Return the profile of a gable in this style, as `turned` takes it."""
    if style == "stepped":
        return [(half * (1 - step / 4.7), (rise + 6) * (step + up) / 5) for step in range(5) for up in (0, 1)]
    if style == "bell":
        neck = smooth([(half + 2, 3), (half + 1, rise * 0.35), (half * 0.5, rise * 0.4), (half * 0.5, rise * 0.8)])
        return [(half, 0), *neck, *arc((0, rise * 0.8), half * 0.6, half * 0.6, 0, 90, 3)]
    return [(half, 0), (half + 2.5, -1), (0, rise + 1)]


def _timbering(block: Block, half: float, tall: float, rise: float) -> None:
    """Cut the half-timbering of a gable end, with a window on each floor."""
    posts = (-half, -half / 3, half / 3, half)
    for top in range(round(tall), 8, -16):
        low = max(top - 16, 0)
        block.line([(-half, top), (half, top)], "firm")
        for left, right in pairwise(posts):
            block.line([(right, top), (right, low)], "firm")
            if left < 0 < right:
                block.spot(box(-2.4, top - 11, 2.4, top - 3.5))
            else:
                block.line([(left, low), (right, top)] if left < 0 else [(left, top), (right, low)], "firm")
    block.line([(-half / 2, tall + rise / 2), (half / 2, tall + rise / 2)], "firm")
    block.line([(-half / 2, tall + rise / 2), (0, tall), (half / 2, tall + rise / 2)], "firm")
    block.line([(0, tall), (0, tall + rise)], "firm")

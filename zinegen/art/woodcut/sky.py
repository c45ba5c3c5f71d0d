"""What is in the sky."""

from math import cos, pi, radians, sin

from zinegen.art.woodcut.block import Block
from zinegen.art.woodcut.curves import arc, rotated, scalloped, smooth, spaced, turned
from zinegen.maps.plan import WIDTH


def haze(block: Block, foot: float, top: float) -> None:
    """Rule the sky with level strokes, which thin upward into clean paper."""
    y = foot
    phase = block.stream.uniform(0, 6)
    while y < top:
        high = (y - foot) / (top - foot)
        x = block.stream.uniform(-200, -20)
        while x < WIDTH:
            long = block.stream.uniform(90, 260) * (2 - 1.6 * high)
            if high < 0.78 + 0.22 * sin(phase + (x + long / 2) / 110):
                block.swell(
                    [(x, y), (x + long * 0.3, y + 0.5), (x + long * 0.7, y - 0.4), (x + long, y)], 1.5 - high / 2
                )
            x += long + block.stream.uniform(0, 130) * high**3 - 14
        y += 5.5 + 3 * high


def cloud(block: Block, half: float) -> None:
    """Cut a heaped cloud with a flat base. `half` is half of its width."""
    stream = block.stream
    block.face(turned(0, 0, [(half * 1.5, 0), (half, 5), (half * 0.7, 9)]), edge=None)
    for lift, spread, gap in ((20, 0.5, 36), (4, 0.95, 30)):
        for x in sorted(spaced(-half * spread, half * spread, gap), key=lambda x: -abs(x)):
            radius = stream.uniform(19, 27) * (1.08 - 0.5 * abs(x) / half)
            y = lift * stream.uniform(0.5, 1.2)
            rim = scalloped(arc((x, y), radius * 1.2, radius, 185, -5, 4), 0.26, 5)
            block.face([(rim[0][0], 0), *rim, (rim[-1][0], 0)], edge=None)
            block.line(rim, "firm")
            block.swell(arc((x + 2, y), radius * 0.8, radius * 0.68, 85, -5, 5), 1.7)
    for down, reach in ((0, 1.55), (-5, 1.1), (-10, 0.6)):
        shift = stream.uniform(-14, 14)
        block.swell([(shift - half * reach, down), (shift + half * reach, down)], 2.2)


def sun(block: Block) -> None:
    """Cut a sun with rays and flames. It usually has a face."""
    block.face(arc((0, 0), 70, 70, steps=24), edge=None)
    for index in range(24):
        if index % 2:
            block.swell(rotated([(37, 0), (66, 0)], index * 15), 2.2)
        else:
            flame = [(32 + step * 3.4, sin(step * pi / 5) * 2.6) for step in range(13)]
            block.swell(rotated(flame, index * 15), 5.6, "accent")
    block.face(arc((0, 0), 31, 31, steps=32))
    if block.stream.chance(1, 3):
        block.spot(arc((0, 0), 26.5, 26.5, steps=32), "accent")
        return
    _sun_face(block)


def _sun_face(block: Block) -> None:
    """Cut the sun's cheek, brows, nose, eyes and lips."""
    block.swell(arc((0, 0), 27, 27, 70, -110, 12), 2)
    block.swell(smooth([(-21, 9), (-12, 16), (-2, 10), (-3, 0), (-6, -7)]), 2.4)
    block.swell(smooth([(21, 9), (12, 16), (3, 10)]), 2.2)
    block.swell([(-6, -6), (-1, -9), (4, -6)], 1.8)
    for x in (-11.5, 11.5):
        block.swell(arc((x, 3), 7, 4.5, 180, 0, 6), 2)
        block.line(arc((x, 4), 5.5, 3, 200, 340, 4))
        block.spot(arc((x, 4.6), 2.4, 2.6, steps=8))
    block.swell([(-9, -14), (-3, -14), (0, -14.8), (3, -14), (9, -14)], 2.2, "accent")
    block.swell(arc((0, -16), 5, 3, 190, 350, 4), 2.2, "accent")


def comet(block: Block) -> None:
    """Cut a star of eight points, with a tail that streams to the right."""
    block.face([(-22, -16), (-10, 22), (110, 56), (122, 6)], edge=None)
    for strand in range(-3, 4):
        tail = [(12, strand * 3), (60, 4 + strand * 7), (124 - abs(strand) * 9, 32 + strand * 8)]
        block.swell(smooth(tail), 1.6 if strand % 2 else 3.4, "ink" if strand % 2 else "accent")
    block.face([rotated([((24, 9)[index % 2], 0)], index * 22.5)[0] for index in range(16)], "accent")


def moon(block: Block) -> None:
    """Cut a crescent moon inside a ring of rays."""
    block.face(arc((0, 0), 58, 58, steps=24), edge=None)
    for angle in range(0, 360, 10):
        block.swell(rotated([(41, 0), (52 if angle % 20 else 62, 0)], angle), 1.7)
    block.line(arc((0, 0), 35, 35, steps=32))
    horn = (35 * cos(radians(65)), 35 * sin(radians(65)))
    block.spot(rotated(arc((0, 0), 35, 35, 65, 295, 20) + arc((horn[0], 0), 32, horn[1], 270, 90, 16), 25), "accent")


def star(block: Block) -> None:
    """Cut a small star of eight points."""
    points = [rotated([((9, 2.2, 5, 2.2)[index % 4], 0)], index * 22.5)[0] for index in range(16)]
    block.spot(points)


def bird(block: Block) -> None:
    """Cut a distant bird as two strokes."""
    lift = block.stream.uniform(0, 6)
    for side in (-1, 1):
        block.swell(smooth([(-side * 0.6, -1), (side * 4, 6), (side * 12, lift)]), 2.6)

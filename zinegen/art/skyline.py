"""A city seen from outside its gate, as an old chronicle's woodcut would show it."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot

from zinegen.art.woodcut import foreground, nature, sky, town
from zinegen.art.woodcut.block import Block
from zinegen.art.woodcut.curves import box
from zinegen.art.woodcut.foreground import SHORE, Outskirts
from zinegen.dice import Stream
from zinegen.maps.plan import WIDTH, Path

FOREGROUNDS = {"river": foreground.river, "coast": foreground.coast, "none": foreground.fields}


@dataclass(frozen=True)
class Skyline:
    """The paths of a woodcut, in the frame of a plan and in the order of printing. Whatever is hidden is cut away."""

    accent: tuple[Path, ...]
    ink: tuple[Path, ...]
    """These two are solids, and the rest are lines."""
    gouge: tuple[Path, ...]
    fine: tuple[Path, ...]
    firm: tuple[Path, ...]
    bold: tuple[Path, ...]


def roll_skyline(water: str, settlement: str, kinds: Sequence[str], stream: Stream) -> Skyline:
    """Roll a view of a city that has these kinds of ward. `water` is `river`, `coast` or `none`.

    Kinds of ward that have no building of their own are passed over.
    """
    block = Block(stream)
    hill = town.roll_hill(settlement, stream)
    side = stream.choice((-1, 1))
    way = Outskirts(WIDTH / 2 - side * stream.uniform(60, 170), side, frozenset(kinds), settlement == "village")
    sites = town.site_landmarks(hill, settlement, kinds, stream)
    _sky(block, sites, way.humble)
    town.build(block, hill, sites, settlement)
    town.enclose(block, way)
    FOREGROUNDS[water](block, way)
    proof = block.proof()
    return Skyline(*(proof.get(name, ()) for name in ("accent", "ink", "gouge", "fine", "firm", "bold")))


def _sky(block: Block, sites: Sequence[town.MonumentSite], low: bool) -> None:
    """Cut the sky by day or by night, clear of the monuments, and the mountains under it. A village's is `low`."""
    stream = block.stream
    level = 560 if low else 610
    sky.haze(block, SHORE + 110, level - 35)

    def room(x: float, y: float) -> float:
        """Return how far it is to the nearest monument."""
        return min((hypot(max(abs(x - site.x) - site.half, 0), max(y - site.top, 0)) for site in sites), default=WIDTH)

    spots = stream.sample(range(110, WIDTH - 109, 20), 40)
    light = max(spots, key=lambda x: min(room(x, level), 100))
    night = stream.chance(1, 3)
    with block.figure(light, level + stream.uniform(0, 20), stream.uniform(0.9, 1.1), bold=False):
        (stream.choice((sky.moon, sky.moon, sky.comet)) if night else sky.sun)(block)
    clouds: list[float] = []
    for x in stream.sample(range(0, WIDTH, 25), 40):
        y = level - (stream.uniform(66, 84) if abs(x - light) < 190 else stream.uniform(-10, 90))
        if room(x, y) > 50 and all(abs(x - other) > 270 for other in clouds) and abs(x - light) > 50:
            clouds.append(x)
            with block.figure(x, y, stream.uniform(0.9, 1.2), bold=False, halo=3):
                sky.cloud(block, stream.uniform(60, 100))
    flock = next((x for x in spots if abs(x - light) > 230 and room(x, level + 50) > 50), WIDTH - light)
    for index, x in enumerate(range(40, WIDTH, 62) if night else range(flock - 70, flock + 70, 24)):
        y = level + 52 + index * 23 % 50 + stream.uniform(-8, 8)
        if abs(x - light) > 130 and room(x, y) > 12 and stream.chance(4, 5):
            with block.figure(x + stream.uniform(-12, 12), y, stream.uniform(0.6, 1.1), bold=False):
                (sky.star if night else sky.bird)(block)
    nature.mountains(block, SHORE + 90, stream.choice((110, 170, 230)))
    block.face(box(-20, 0, WIDTH + 20, SHORE + 92), edge=None)

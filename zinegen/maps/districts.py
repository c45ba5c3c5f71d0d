"""Building up one ward."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from zinegen.dice import Stream
from zinegen.maps import lots
from zinegen.maps.draft import SceneryDraft
from zinegen.maps.plan import Point
from zinegen.maps.rings import area, line_of, middle, points, ring_of, rounded, spot
from zinegen.maps.shapes import path_of, shrunk
from zinegen.maps.streets import Entrance, Precinct, Streets
from zinegen.maps.town import District, Scenery
from zinegen.maps.ward_styles import GREENS, Density, Habit, Means
from zinegen.maps.yards import Use

LEAST_STREETS, LEAST_HOUSES, ADDRESSES = 4, 14, 20
NAME = 75 + 26j
"""Half the size of a ward's name on a small map."""


@dataclass(frozen=True)
class Lie:
    """The lie of a ward's land."""

    ground: Polygon
    middle: complex
    entrances: Sequence[Entrance]
    pull: BaseGeometry | None
    """What its great building and its trade keep close to: the water, or the wall."""


def build_district(lie: Lie, habit: Habit, means: Means, density: Density, stream: Stream) -> District:
    """A ward with too few streets or houses is built again, more tightly."""
    while not (district := _attempt(lie, habit, means, density, stream)):
        habit = replace(habit, radius=habit.radius * 0.9, uses={use: n * 0.8 for use, n in habit.uses.items()})
        density = Density(max(0.6, density.size * 0.92), density.rural * 0.85, density.green * 0.5)
    return district


def _attempt(lie: Lie, habit: Habit, means: Means, density: Density, stream: Stream) -> District | None:
    draft = SceneryDraft(stream, density.size, lie.middle)
    streets = Streets(lie.ground, _precinct(lie, habit.radius, stream), means.crooked * habit.crooked, stream)
    streets.lead_in(lie.entrances)
    grounds = streets.wall_off()
    streets.divide(means.grain * habit.grain * density.size**2.2)
    if len(streets.wide) < LEAST_STREETS:
        return None
    landmark = habit.centerpiece(draft, grounds)
    near = lie.pull or grounds
    blocks = sorted(streets.blocks, key=lambda block: near.distance(block) + stream.uniform(0, 40 if lie.pull else 200))
    for block, use in zip(blocks, _uses(len(blocks), habit, means, density, stream), strict=False):
        (use if block.area > 420 else lots.houses)(draft, block)
    scenery = draft.finished(shapely.multipolygons([grounds, *blocks]).buffer(0.2, join_style="mitre"))
    addresses = _addresses(scenery, lie.middle, landmark)
    if len(addresses) < LEAST_HOUSES:
        return None
    named = sorted(streets.wide, key=lambda street: -street.length)
    return District(scenery, tuple(map(path_of, named)), rounded([landmark])[0], addresses)


def _precinct(lie: Lie, radius: float, stream: Stream) -> Precinct:
    """Against the edge of the ward, out of the way of its name and of the streets that must come in."""
    radius = min(radius, abs(lots.heart(lie.ground).axis) * 0.76)
    doors = [entrance.at + entrance.heading * 25 for entrance in lie.entrances if entrance.needed]

    def appeal(center: complex) -> float:
        blocking = sum(max(0, radius + 22 - abs(center - door)) for door in doors)
        distance = lie.pull.distance(spot(center)) if lie.pull else 0
        return min(abs((center - lie.middle).imag), 60) - 3 * blocking - distance + stream.uniform(0, 25)

    rim = shrunk(lie.ground, radius)
    return Precinct(max([*ring_of(rim), *line_of(rim.exterior.segmentize(30))], key=appeal), radius)


def _uses(blocks: int, habit: Habit, means: Means, density: Density, stream: Stream) -> Iterator[Use]:
    for use, share in habit.uses.items():
        yield from [use] * int(share * blocks * (1 - density.rural * 0.45) + stream.random())
    while True:
        if stream.random() < density.green:
            yield stream.choice(GREENS)
        else:
            yield lots.cottages if stream.random() < density.rural else means.homes


def _addresses(scenery: Scenery, name: complex, landmark: complex) -> tuple[Point, ...]:
    """Each is the house farthest from those before it. Small houses, and those under the ward's name, come last."""
    appeal: dict[complex, float] = {}
    for ring in map(points, scenery.houses):
        at = middle(ring)
        hidden = abs((at - name).real) < NAME.real and abs((at - name).imag) < NAME.imag
        appeal[at] = min(1, area(ring) / 100) * (0.3 if hidden else 1)
    # Beyond a certain distance, more is no better, or every place would be in a corner.
    room = {at: min(abs(at - landmark), 110 - abs(at - name) / 5) for at in appeal}
    chosen: list[complex] = []
    while room and len(chosen) < ADDRESSES:
        chosen.append(best := max(room, key=lambda at: room[at] * appeal[at]))
        room = {at: min(far, abs(at - best)) for at, far in room.items() if at != best}
    return rounded(chosen)

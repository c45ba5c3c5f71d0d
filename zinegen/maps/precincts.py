"""The great building of each kind of ward. Each function draws one with its grounds, and returns a spot on it."""

from collections.abc import Callable, Sequence
from math import tau

import shapely
from shapely import Polygon

from zinegen.maps import lots, yards
from zinegen.maps.draft import SceneryDraft
from zinegen.maps.rings import Frame, edges, polygon, ring_of, rounded, turn, unit
from zinegen.maps.shapes import polygons, shrunk, simplified

Centerpiece = Callable[[SceneryDraft, Polygon], complex]
Wing = tuple[float, float, float, float]
"""Left, top, right, bottom."""
Round = tuple[float, float, float]
"""The center and radius of a tower or a dome."""


def hall(draft: SceneryDraft, frame: Frame, wings: Sequence[Wing], rounds: Sequence[Round] = ()) -> complex:
    """Draw one building of roofed wings and round towers in the frame's unit circle. Return the first wing's middle."""
    towers = [polygon(frame.circle(*tower)) for tower in rounds]
    whole = shapely.union_all([*(polygon(frame.box(*wing)) for wing in wings), *towers]).buffer(0.1, join_style="mitre")
    draft.halls += [rounded(ring_of(simplified(part, 0.1))) for part in polygons(whole)]
    for left, top, right, bottom in wings:
        hip = min(right - left, bottom - top) / 2
        corners = frame.box(left, top, right, bottom)
        one, other = frame.at(left + hip, top + hip), frame.at(right - hip, bottom - hip)
        near, far = ((0, 3), (1, 2)) if right - left > bottom - top else ((0, 1), (2, 3))
        draft.line("ridge", [corners[near[0]], one, corners[near[1]]], [one, other])
        draft.line("ridge", [corners[far[0]], other, corners[far[1]]])
    for x, y, radius in rounds:
        draft.disc("dome", frame.at(x, y), radius * abs(frame.axis) * 0.72)
    left, top, right, bottom = wings[0]
    return frame.at((left + right) / 2, (top + bottom) / 2)


def keep(draft: SceneryDraft, block: Polygon) -> complex:
    """Draw a castle inside its own wall, whose gate faces the middle of the ward."""
    bailey = simplified(shrunk(block, 5), 3)
    ring = ring_of(bailey)
    start, end = min(
        edges(ring), key=lambda side: abs(sum(side) / 2 - draft.middle) + 99 * (abs(side[1] - side[0]) < 34)
    )
    gate = Frame.along((start + end) / 2, end)
    first = ring.index(end)
    draft.line("palisade" if draft.rustic else "curtain", [gate.at(5, 0), *ring[first:], *ring[:first], gate.at(-5, 0)])
    draft.outline("gatehouse", gate.box(3, -3.6, 9, 4.4), gate.box(-9, -3.6, -3, 4.4))
    for corner, following in edges(ring):
        if abs(following - corner) > 9 and not draft.rustic:
            draft.disc("tower", corner, 4.8)
    draft.outline("paving", ring)
    frame = _frame(draft, shrunk(bailey, 3))
    half = draft.stream.uniform(0.33, 0.4)
    for row in lots.rows(shrunk(bailey, 4), 7)[0]:
        for lot in list(row.lots(draft, 14))[1:-1]:
            if abs(row.frame.placed(lot)[0] - gate.origin) > 28:
                row.build(draft, lot)
    if draft.rustic or draft.stream.chance(1, 3):
        ranges = [(-0.54, -0.5, 0.12, 0.16), (0.12, -0.4, 0.56, -0.12), (0.3, -0.4, 0.56, 0.44)]
        return hall(draft, frame, ranges, [(-0.54, 0.16, 0.15)])
    turrets = [(x, y, 0.15) for x in (-half, half) for y in (-half, half)]
    return hall(draft, frame, [(-half, -half, half, half), (-0.13, -half - 0.24, 0.13, -half)], turrets)


def temple(draft: SceneryDraft, block: Polygon) -> complex:
    """Draw a temple in a paved close: a domed cross, or a long nave with aisles."""
    frame = _frame(draft, block)
    draft.outline("paving", ring_of(block))
    yards.avenue(draft, block)
    if draft.stream.chance(1, 3) and not draft.rustic:
        arms = [(-0.66, -0.2, 0.66, 0.2), (-0.2, -0.66, 0.2, 0.66)]
        chapels = [(x, y, 0.15) for x in (-0.33, 0.33) for y in (-0.33, 0.33)]
        return hall(draft, frame, arms, [*chapels, (0, 0, 0.34)])
    aisles = [(-0.68, -0.3, 0.04, -0.17), (-0.68, 0.17, 0.04, 0.3)]
    wings = [(-0.76, -0.17, 0.68, 0.17), (0.04, -0.56, 0.36, 0.56), *aisles]
    return hall(draft, frame, wings, [(0.2, 0, 0.24)])


def market(draft: SceneryDraft, block: Polygon) -> complex:
    """Draw a market hall among stalls."""
    yards.stalls(draft, block)
    return hall(draft, lots.heart(block), [(-0.42, 0.44, 0.42, 0.78), (-0.1, 0.32, 0.1, 0.52)])


def graveyard(draft: SceneryDraft, block: Polygon) -> complex:
    """Draw a chapel among graves."""
    yards.graves(draft, block)
    wings = [(-0.36, -0.13, 0.34, 0.13), (0, -0.28, 0.2, 0.28)]
    return hall(draft, _frame(draft, block), wings)


def college(draft: SceneryDraft, block: Polygon) -> complex:
    """Draw a cloister round four lawns."""
    frame = _frame(draft, block)
    yards.avenue(draft, block)
    draft.outline("lawn", *(frame.box(x, y, x + 0.32, y + 0.26) for x in (-0.36, 0.04) for y in (-0.27, 0.07)))
    return hall(draft, frame, [*_cloister(0.64, 0.6, 0.2), (-0.14, -0.84, 0.14, -0.5)])


def caravanserai(draft: SceneryDraft, block: Polygon) -> complex:
    """Draw a square inn with corner towers, and wagons in its court."""
    frame = _frame(draft, block)
    yards.wagons(draft, polygon(frame.box(-0.46, -0.42, 0.46, 0.46)))
    draft.outline("fence", ring_of(block))
    lots.cargo(draft, block, 0.05)
    return hall(draft, frame, _cloister(0.62, 0.62, 0.17), [(x, y, 0.13) for x in (-0.57, 0.57) for y in (-0.57, 0.57)])


def playhouse(draft: SceneryDraft, block: Polygon) -> complex:
    """Draw a ring of galleries round an open stage."""
    frame = _frame(draft, block)
    sides = draft.stream.choice((10, 12, 16))
    draft.outline("paving", ring_of(block))
    yards.avenue(draft, block)
    outer, inner = frame.circle(0, 0, 0.66, sides), frame.circle(0, 0, 0.38, sides)
    draft.halls.append(rounded(outer + inner[::-1]))
    draft.line("ridge", frame.circle(0, 0, 0.52, sides), *map(list, zip(outer[1:-1], inner[1:-1], strict=True)))
    draft.outline("pier", frame.box(-0.33, -0.15, -0.02, 0.15))
    return frame.at(-0.5, 0)


def palace(draft: SceneryDraft, block: Polygon) -> complex:
    """Draw a domed house with two wings, a fountain and hedged beds."""
    frame = _frame(draft, block)
    draft.outline("fence", ring_of(block))
    yards.avenue(draft, block)
    for side in (-1, 1):
        draft.outline("hedge", *(frame.box(side * 0.08, y, side * 0.42, y + 0.18) for y in (0.24, 0.5)))
    draft.disc("well", frame.at(0, 0), 0.08 * abs(frame.axis))
    wings = [(-0.6, -0.52, 0.6, -0.24), (-0.66, -0.56, -0.4, 0.12), (0.4, -0.56, 0.66, 0.12)]
    return hall(draft, frame, wings, [(0, -0.38, 0.21)])


def maze(draft: SceneryDraft, block: Polygon) -> complex:
    """Draw rings of hedge round a pavilion."""
    frame = lots.heart(block)
    draft.outline("fence", ring_of(block))
    radii = [radius / abs(frame.axis) for radius in range(11, int(abs(frame.axis) * 0.86), 5)]
    for radius in radii:
        start = draft.stream.uniform(0, tau)
        gap = 4.5 / (radius * abs(frame.axis))
        arc = [turn(start + (tau - gap) * step / 28) * radius for step in range(29)]
        spur = [arc[9], arc[9] * (1 - 5 / (radius * abs(frame.axis)))]
        draft.line("hedge", frame.placed(arc), *([frame.placed(spur)] if radius > radii[0] else []))
    places = draft.strewn(block, 7.5 + 7.5j, 0.85, 0.3)
    draft.trees(place.origin for place in places if abs(place.origin - frame.origin) > 0.86 * abs(frame.axis) + 4)
    return hall(draft, Frame(frame.origin, unit(frame.axis)), [(-4.4, -4.4, 4.4, 4.4)], [(0, 0, 5.4)])


def exchange(draft: SceneryDraft, block: Polygon) -> complex:
    """Draw a domed hall inside a colonnade."""
    frame = _frame(draft, block)
    draft.outline("paving", ring_of(block))
    draft.outline("fence", frame.box(-0.72, -0.52, 0.72, 0.52))
    for column in lots.along(frame.box(-0.62, -0.42, 0.62, 0.42), 5):
        draft.disc("column", column, 1.1)
    return hall(draft, frame, [(-0.5, -0.3, 0.5, 0.3)], [(0, 0, 0.24)])


def bazaar(draft: SceneryDraft, block: Polygon) -> complex:
    """Draw a domed hall with four spires, among tents."""
    yards.tents(draft, block)
    spires = [(x, y, 0.09) for x in (-0.34, 0.34) for y in (-0.34, 0.34)]
    return hall(draft, _frame(draft, block), [(-0.34, -0.34, 0.34, 0.34)], [*spires, (0, 0, 0.33)])


def tenement(draft: SceneryDraft, block: Polygon) -> complex:
    """Draw one great lodging house among hovels."""
    lots.warren(draft, block)
    wings = [(-0.62, -0.42, 0.56, 0.04), (0.14, -0.42, 0.56, 0.5), (-0.62, -0.42, -0.26, 0.3)]
    return hall(draft, _frame(draft, block), wings)


def guildhall(use: yards.Use) -> Centerpiece:
    """Return a centerpiece that is a guild's hall, with a working yard of this `use` before it."""

    def build(draft: SceneryDraft, block: Polygon) -> complex:
        frame = _frame(draft, block)
        draft.outline("fence", ring_of(block))
        for part in polygons(block & polygon(frame.box(-9, 0.04, 9, 9)), 60):
            use(draft, part)
        for part in polygons(block & polygon(frame.box(-9, -9, 9, -0.04)), 60):
            lots.cargo(draft, part, 0.16)
        cross = draft.stream.choice((-0.6, -0.15, 0.3))
        return hall(draft, frame, [(-0.6, -0.56, 0.6, -0.2), (cross, -0.7, cross + 0.3, -0.04)])

    return build


def moot(draft: SceneryDraft, block: Polygon) -> complex:
    """Draw a meeting hall on a square. It is for a kind of ward that has nothing of its own."""
    yards.square(draft, block)
    return hall(draft, lots.heart(block), [(-0.5, 0.34, 0.5, 0.74)], [(-0.5, 0.54, 0.24)])


CENTERPIECES: dict[str, Centerpiece] = {
    "bazaar": bazaar,
    "caravanserai": caravanserai,
    "college": college,
    "exchange": exchange,
    "graveyard": graveyard,
    "keep": keep,
    "market": market,
    "maze": maze,
    "moot": moot,
    "palace": palace,
    "playhouse": playhouse,
    "temple": temple,
    "tenement": tenement,
}
"""The great buildings, by the names that `map-wards` gives as `hall`."""


def _frame(draft: SceneryDraft, block: Polygon) -> Frame:
    """Return axes at the heart of a block, facing either way, and no larger than a building can be believed."""
    frame = lots.heart(block)
    return Frame(
        frame.origin, unit(frame.axis) * min(abs(frame.axis), 34 if draft.rustic else 48) * draft.stream.choice((1, -1))
    )


def _cloister(x: float, y: float, deep: float) -> list[Wing]:
    """Return four wings round a court, with a way in through the last."""
    return [
        (-x, -y, x, deep - y),
        (-x, -y, deep - x, y),
        (x - deep, -y, x, y),
        (-x, y - deep, -0.09, y),
        (0.09, y - deep, x, y),
    ]

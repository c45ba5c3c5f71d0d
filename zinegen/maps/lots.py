"""Ways to build on a block."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import shapely
from shapely import Polygon

from zinegen.maps.draft import SceneryDraft
from zinegen.maps.rings import (
    Frame,
    Ring,
    area,
    beyond,
    bounds,
    convex_pieces,
    edges,
    line_of,
    longest_first,
    middle,
    polygon,
    ring_of,
    spans,
    turn,
    unit,
)
from zinegen.maps.shapes import shrunk

VILLAS = (
    ((-0.62, -0.52, 0.62, -0.1), (-0.62, -0.1, -0.28, 0.36), (0.28, -0.1, 0.62, 0.36)),
    ((-0.32, -0.4, 0.32, 0.02), (-0.68, -0.56, -0.32, 0.22), (0.32, -0.56, 0.68, 0.22)),
    ((-0.62, -0.54, 0.56, -0.08), (-0.62, -0.08, -0.2, 0.48)),
    ((-0.68, -0.48, 0.68, -0.02), (-0.2, -0.02, 0.2, 0.3)),
)
"""The wings of a great house, as boxes in a circle of radius 1."""


@dataclass(frozen=True)
class Frontage:
    """A strip of a block along one street, seen from that street: x runs along it and y goes in."""

    frame: Frame
    ring: Ring
    depth: float

    def lots(self, draft: SceneryDraft, frontage: float, skew: float = 0) -> Iterator[Ring]:
        """Cut the strip into lots about `frontage` wide, whose sides lean by up to `skew` radians."""
        # Measuring some way in takes the tip off a sharp corner.
        for left, right in spans(self.ring, self.depth * 0.45)[:1]:
            widths = [draft.stream.uniform(0.7, 1.3) for _ in range(max(1, round((right - left) / frontage)))]
            rest = beyond(beyond(self.ring, left, 1), right, -1)
            reached = left
            for width in widths[:-1]:
                reached += width * (right - left) / sum(widths)
                through = complex(reached, self.depth / 2)
                heading = turn(draft.stream.uniform(-skew, skew))
                if lot := beyond(rest, through, -heading):
                    yield lot
                rest = beyond(rest, through, heading)
            if rest:
                yield rest

    def build(self, draft: SceneryDraft, house: Ring) -> None:
        """Add a house whose outline is in the strip's coordinates, unless it is too small, thin or pointed."""
        if house and area(house) > 18 * draft.size**2:
            left, top, right, bottom = bounds(house)
            if min(right - left, bottom - top) > 3.6 and area(house) > 0.52 * (right - left) * (bottom - top):
                draft.house(self.frame.placed(house))


def rows(block: Polygon, depth: float, most: int = 99) -> tuple[list[Frontage], list[Ring]]:
    """Return a strip along each of at most `most` streets, the longest first, and the yards left behind them."""
    found: list[Frontage] = []
    yards = []
    fronts = [Frame.along(*edge) for edge in edges(ring_of(block))]
    for piece in convex_pieces(ring_of(block)):
        for start, end in longest_first(piece):
            frame = Frame.along(start, end)
            on_street = any(abs(sum(front.seen((start, end))).imag) < 0.01 for front in fronts)
            seen = frame.seen(piece)
            if not on_street or len(found) >= most or sum(right - left for left, right in spans(seen, 0.5)) < 5:
                continue
            deep = _strip_depth(depth, room=bounds(seen)[3])
            found.append(Frontage(frame, beyond(seen, deep * 1j, -1j), deep))
            piece = frame.placed(beyond(seen, deep * 1j, 1j))
        if piece and area(piece) > 40:
            yards.append(piece)
    return found, yards


def _strip_depth(wanted: float, room: float) -> float:
    """Return how deep a strip is. A narrow block is shared with the strip behind, and a narrower one is taken whole."""
    if room > 2 * wanted:
        return wanted
    return room / 2 if room > 1.4 * wanted else room


def heart(block: Polygon) -> Frame:
    """Return axes whose unit circle is the largest that the block holds, square to its longest side."""
    center, rim = line_of(shapely.maximum_inscribed_circle(block, 1))
    start, end = longest_first(ring_of(block))[0]
    return Frame(center, unit(end - start) * abs(rim - center))


def terrace(draft: SceneryDraft, block: Polygon, frontage: float, depth: float, most: int = 99) -> list[Ring]:
    """Build houses shoulder to shoulder on the street, and return the yards behind them."""
    strips, yards = rows(block, depth * draft.size, most)
    for row in strips:
        for lot in row.lots(draft, frontage * draft.size):
            if draft.stream.random() > 0.04 * draft.size**4:
                back = row.depth * draft.stream.choice((1, 1, 0.88, 0.76, 0.66))
                row.build(draft, beyond(lot, max(back, 7) * 1j, -1j))
    return yards


def houses(draft: SceneryDraft, block: Polygon, frontage: float = 8.6, depth: float = 12) -> None:
    """Build terraced houses, with a tree in some of their yards."""
    for yard in terrace(draft, block, frontage, depth):
        if area(yard) > 110 and draft.stream.chance(1, 2):
            draft.trees([middle(yard)])


def narrow_houses(draft: SceneryDraft, block: Polygon) -> None:
    """Build the small terraced houses of the poor."""
    houses(draft, block, frontage=7.4, depth=10.5)


def courts(draft: SceneryDraft, block: Polygon) -> None:
    """Build broad houses round a planted court."""
    for yard in terrace(draft, block, frontage=12.5, depth=12.5):
        draft.grove(polygon(yard), 0.5)


def warren(draft: SceneryDraft, block: Polygon) -> None:
    """Build hovels at all angles, with more of them in the yards."""
    stream = draft.stream
    if draft.rustic:
        draft.outline("fence", ring_of(block))
    strips, yards = rows(block, 9.5 * draft.size)
    for row in strips:
        for lot in row.lots(draft, 7.2 * draft.size, skew=0.16):
            center = middle(lot)
            shift = turn(stream.uniform(-0.14, 0.14))
            lot = beyond(lot, complex(center.real, stream.uniform(-0.4, 1.3)), 1j * shift)
            lot = beyond(lot, complex(center.real, row.depth * stream.uniform(0.75, 1.05)), -1j * shift)
            if stream.random() > 0.05 * draft.size**4.6:
                row.build(draft, lot)
    for yard in yards:
        ground = polygon(yard)
        if ground.is_valid and (inner := shrunk(ground, 1.6)) is not ground and inner.area > 40 * draft.size**6:
            warren(draft, inner)


def cottages(draft: SceneryDraft, block: Polygon) -> None:
    """Build cottages that stand apart, with beds and fruit trees behind."""
    stream = draft.stream
    size = draft.size
    draft.outline("fence", ring_of(block))
    strips, yards = rows(block, 11 * size)
    for row in strips:
        for lot in row.lots(draft, 15 * size):
            left, _, right, _ = bounds(lot)
            wide, deep = stream.choice(((10.5, 6.4), (9, 6), (6.2, 9)))
            x, y = (left + right) / 2 + stream.uniform(-1.5, 1.5), stream.uniform(1.2, 2.6)
            home = Frame(complex(x, y), turn(stream.uniform(-0.07, 0.07)) * size).box(-wide / 2, 0.3, wide / 2, deep)
            fits = all(any(a < at.real < b for a, b in spans(lot, at.imag)) for at in home)
            if fits and stream.chance(5, 6):
                row.build(draft, home)
            elif stream.chance(1, 2):
                draft.trees([row.frame.placed([middle(lot)])[0]])
    for yard in yards:
        if area(yard) > 120 and stream.chance(2, 3):
            draft.outline("bed", ring_of(shrunk(polygon(yard), 1.5)))
        else:
            draft.grove(polygon(yard), 0.6)


def warehouses(draft: SceneryDraft, block: Polygon) -> None:
    """Build long sheds with their gables to the street, and leave cargo behind them."""
    strips, yards = rows(block, 25, most=2)
    for row in strips:
        for lot in row.lots(draft, 13):
            lot = beyond(lot, bounds(lot)[0] + 1.6 * draft.size**2, 1)
            row.build(draft, beyond(lot, row.depth * draft.stream.uniform(0.8, 0.97) * 1j, -1j))
    for yard in yards:
        cargo(draft, polygon(yard))


def cargo(draft: SceneryDraft, ground: Polygon, share: float = 0.4) -> None:
    """Scatter crates and barrels over some ground."""
    for place in draft.strewn(ground, 5 + 5j, share):
        if draft.stream.chance(1, 2):
            draft.outline("crate", place.box(-1.7, -1.7, 1.7, 1.7))
        else:
            draft.disc("crate", place.origin, 1.4)


def quadrangle(draft: SceneryDraft, block: Polygon) -> None:
    """Build one long roof to each side, with a way in and grass within. A small block gets `courts`."""
    if abs(heart(block).axis) < 15 * draft.size:
        return courts(draft, block)
    for number, row in enumerate(rows(block, 9 * draft.size)[0]):
        for index, lot in enumerate(row.lots(draft, 30)):
            row.build(draft, beyond(lot, bounds(lot)[0] + 4, 1) if (number, index) == (0, 1) else lot)
    draft.outline("lawn", ring_of(shrunk(block, 9 * draft.size + 2.4)))
    return None


def villa(draft: SceneryDraft, block: Polygon) -> None:
    """Build a great house in a walled garden. A small block gets `courts`."""
    frame = heart(block)
    if abs(frame.axis) < 14:
        return courts(draft, block)
    frame = Frame(frame.origin, unit(frame.axis) * min(abs(frame.axis), 24 * draft.size) * -1)
    draft.house(*(frame.box(*wing) for wing in draft.stream.choice(VILLAS)))
    draft.outline("fence", ring_of(block))
    draft.disc("well", frame.at(0.05, 0.6), 1.9)
    garden = ring_of(shrunk(block, 4.5))
    draft.trees(at for at in along(garden, 8) if abs(at - frame.at(0, 0.7)) > 11 and draft.stream.chance(2, 3))
    return None


def along(ring: Ring, step: float) -> Iterator[complex]:
    """Yield points about `step` apart round a ring, its corners among them."""
    for start, end in pairwise([*ring, ring[0]]):
        count = round(abs(end - start) / step)
        yield from (start + (end - start) * index / count for index in range(count))

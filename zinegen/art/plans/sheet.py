"""Arranging the floors of a plan in a box, or one floor at an exact scale."""

from dataclasses import dataclass, replace
from math import ceil, floor

from shapely import Point, box, union_all

from zinegen.art.plans.marks import inner_marks, letter_marks, reach_of
from zinegen.art.plans.model import FloorPanel, PlanDrawing, PlanMark, ScaleBar
from zinegen.art.plans.panel import FloorDrawer, beyond
from zinegen.art.plans.scenery import Bounds, PlanScenery, margins_of
from zinegen.art.plans.structure import Structure
from zinegen.dice import Stream
from zinegen.errors import ZinegenError
from zinegen.maps.floorplans import FloorPlan
from zinegen.maps.floorplans.model import SOUTH

LARGEST_SQUARE = 34.0
SMALLEST_SQUARE_WITH_NOTES = 9.5
LINE = 1.35
"""The height of a line of captions, as a share of their size."""
GUTTER = 0.45
"""The least space between two floors, in squares."""
ITALIC_WIDTH, SPACED_CAPITAL_WIDTH = 0.42, 0.72
"""The average width of a letter, as a share of its size."""


@dataclass(frozen=True)
class _Fit:
    """One way to set the floors in rows, and the size of square that it allows."""

    square: float
    rows: list[list[int]]
    frames: dict[int, Bounds]
    aside: float
    """The width that is kept for captions to the right of the floors, or 0 if they go underneath."""


def draw_plan(plan: FloorPlan, width: float, height: float, street: str = "") -> PlanDrawing:
    """Return all the floors of a plan, as large as they can be in a box that is measured in points."""
    if min(width, height) < 50:
        raise ZinegenError(f"a plan cannot be drawn in {width:g} by {height:g} points", "give it at least 50 each way")
    structures = {level: Structure(plan, level) for level in plan.levels}
    text_size = min(10.0, max(6.5, 4.6 + min(width / 2, height) / 55))
    first_guess = _best_fit(structures, width, height, text_size, 12.0).square
    fit = _best_fit(structures, width, height, text_size, 0.93 * first_guess)
    square, radius = fit.square, _mark_radius(fit.square)

    panels: list[FloorPanel] = []
    marks: list[PlanMark] = []
    captions: list[PlanMark] = []
    origins = _origins(fit, width - fit.aside, height, 0 if fit.aside else LINE * text_size)
    right = max(x + square * fit.frames[level][2] for level, (x, _, _) in origins.items())
    for level, (x, y, baseline) in origins.items():
        frame, walls = fit.frames[level], structures[level].silhouette.bounds
        name = _street_name(structures[level], frame, street, text_size / square, radius / square)
        panel, own_marks = _panel(structures, level, frame, square, radius, name)
        panels.append(replace(panel, x=round(x, 2), y=round(y, 2)))
        marks += [_moved(mark, x, y, square) for mark in own_marks]
        caption = next(floor.name for floor in plan.floors if floor.level == level) if len(structures) > 1 else ""
        if fit.aside:
            captions.append(PlanMark("caption", right + 3, y + square * walls[1] + text_size, caption))
        else:
            latest = x + square * frame[2] - len(caption) * ITALIC_WIDTH * text_size
            start = max(min(x + square * walls[0], latest), x + square * frame[0])
            captions.append(PlanMark("caption", start, baseline, caption))

    bottom = max(baseline for _, _, baseline in origins.values())
    taken = [(0.0, right)] if fit.aside else []
    taken += [(mark.x, mark.x + len(mark.text) * ITALIC_WIDTH * text_size) for mark in captions if mark.y == bottom]
    bar = _scale_bar(taken, min(width - 1, right + fit.aside), width - 1, bottom - bool(fit.aside), square, text_size)
    marks += [caption for caption in captions if caption.text]
    return PlanDrawing(
        width, height, round(square, 3), round(radius, 2), round(text_size, 1), tuple(panels), tuple(marks), bar
    )


def draw_floor(plan: FloorPlan, level: int, square: float) -> PlanDrawing:
    """Return one floor with `square` points to a square. It fills `floor_frame`, so the grid starts at its corner."""
    left, top, right, bottom = frame = floor_frame(plan, level)
    structures = {other: Structure(plan, other) for other in plan.levels}
    radius = 0.3 * square
    panel, marks = _panel(structures, level, frame, square, radius, None)
    x, y = -left * square, -top * square
    moved = tuple(_moved(mark, x, y, square) for mark in marks)
    size = ((right - left) * square, (bottom - top) * square)
    return PlanDrawing(*size, square, radius, 0.36 * square, (replace(panel, x=x, y=y),), moved, None)


def floor_frame(plan: FloorPlan, level: int) -> tuple[int, int, int, int]:
    """Return the left, top, right and bottom of the whole squares that `draw_floor` shows."""
    if level not in plan.levels:
        raise ZinegenError(f"this plan has no floor {level}", f"choose from {', '.join(map(str, plan.levels))}")
    left, top, right, bottom = _frame(Structure(plan, level), [], 0.3)
    return floor(left), floor(top), ceil(right), ceil(bottom)


def _mark_radius(square: float) -> float:
    return min(8.5, max(3.9, 2.0 + 0.27 * square))


def _moved(mark: PlanMark, x: float, y: float, square: float) -> PlanMark:
    return replace(mark, x=round(x + mark.x * square, 2), y=round(y + mark.y * square, 2))


def _frame(structure: Structure, others: list[Structure], radius: float) -> Bounds:
    """Return the bounds of a floor with its scenery and letters, and of the walls of some other floors."""
    left, top, right, bottom = structure.silhouette.bounds
    north, east, south, west = margins_of(structure)
    boxes = [(left - west, top - north, right + east, bottom + south)]
    spots = [(mark.x, mark.y, 1.05 * radius) for mark in letter_marks(structure, radius)]
    spots += [(*beyond(way, reach_of(structure, way)), 0.15) for way in structure.entrances]
    boxes += [(x - reach, y - reach, x + reach, y + reach) for x, y, reach in spots]
    boxes += [other.mass.buffer(0.1, 1).bounds for other in others if not other.mass.is_empty]
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _below(structures: dict[int, Structure], level: int) -> list[Structure]:
    """Return the floors whose roofs can be seen from a level."""
    return [other for other in structures.values() if other.plan.base <= other.level < level and not other.is_buried]


def _above(structures: dict[int, Structure], level: int) -> list[Structure]:
    """Return the floors that stand on a level."""
    return [other for other in structures.values() if other.level > level >= other.plan.base and not other.is_buried]


def _best_fit(structures: dict[int, Structure], width: float, height: float, text_size: float, guess: float) -> _Fit:
    """Return the rows that allow the largest scale. Room is left for letters by a `guess` at that scale.

    The roofs below an upper floor are shown whole if that costs little.
    """
    plan = next(iter(structures.values())).plan
    order = sorted(structures, key=lambda level: (level < plan.base, abs(level - plan.base)))
    stacked = [[level] for level in sorted(order, reverse=True)]
    layouts = [(stacked, 0.0), (stacked, 6.2 * text_size)]
    for columns in range(2, len(order) + 1):
        layouts.append(([order[start : start + columns] for start in range(0, len(order), columns)], 0))
    radius = _mark_radius(guess) / guess
    fits = []
    for with_roofs in (True, False):
        frames = {
            level: _frame(structure, _above(structures, level) + _below(structures, level) * with_roofs, radius)
            for level, structure in structures.items()
        }
        for rows, aside in layouts:
            across = max(sum(frames[level][2] - frames[level][0] + GUTTER for level in row) - GUTTER for row in rows)
            down = sum(max(frames[level][3] - frames[level][1] for level in row) for row in rows)
            captions = 0 if aside else LINE * text_size * len(rows)
            square = max(0.1, min(LARGEST_SQUARE, (width - 1 - aside) / across, (height - 1 - captions) / down))
            fits.append((square * (1.1 if with_roofs else 1), _Fit(square, rows, frames, aside)))
    return max(fits, key=lambda scored: scored[0])[1]


def _origins(fit: _Fit, width: float, height: float, line: float) -> dict[int, tuple[float, float, float]]:
    """Return where the grid of each floor starts, and the baseline of its caption. Floors line up where they can."""
    square, frames = fit.square, fit.frames
    heights = [square * max(frames[level][3] - frames[level][1] for level in row) for row in fit.rows]
    spare = min((height - sum(heights) - line * len(heights)) / len(heights), 1.5 * square)
    top = (height - sum(heights) - (line + spare) * len(heights) + spare) / 2
    widest = max(frames.values(), key=lambda frame: frame[2] - frame[0])
    origins = {}
    for row, row_height in zip(fit.rows, heights, strict=True):
        widths = [square * (frames[level][2] - frames[level][0]) for level in row]
        gutter = min(
            (width - sum(widths)) / max(1, len(row) - 1),
            max(GUTTER * square, (width - sum(widths)) / (len(row) + 1)),
            2 * square,
        )
        left = (width - sum(widths) - gutter * (len(row) - 1)) / 2
        tallest = max((frames[level] for level in row), key=lambda frame: frame[3] - frame[1])
        for level, own_width in zip(row, widths, strict=True):
            frame = frames[level]
            if len(fit.rows[0]) == 1:
                left = min(max(0, width / 2 + square * (frame[0] - (widest[0] + widest[2]) / 2)), width - own_width)
            drop = min(max(0, square * (frame[1] - tallest[1])), row_height - square * (frame[3] - frame[1]))
            origins[level] = (left - square * frame[0], top + drop - square * frame[1], top + row_height + 0.76 * line)
            left += own_width + gutter
        top += row_height + line + spare
    return origins


def _street_name(
    structure: Structure, frame: Bounds, street: str, size: float, radius: float
) -> tuple[PlanMark, Bounds] | None:
    """Return the street's name and the space it takes, in the widest gap between the front doors, if it fits there."""
    plan = structure.plan
    if not street or structure.level != plan.base or plan.surroundings[SOUTH] not in ("street", "quay"):
        return None
    length = len(street) * SPACED_CAPITAL_WIDTH * 0.8 * size
    doors = sorted(beyond(way, 1)[0] for way in structure.entrances if way.side == SOUTH)
    clearance = max(radius + 0.15, 0.9 if "portico" in plan.trim else 0.5)
    starts, ends = [frame[0], *(x + clearance for x in doors)], [*(x - clearance for x in doors), frame[2]]
    start, end = max(zip(starts, ends, strict=True), key=lambda gap: gap[1] - gap[0])
    if end - start < length:
        return None
    x = (start + end - length) / 2
    y = structure.silhouette.bounds[3] + 0.52 if plan.surroundings[SOUTH] == "quay" else frame[3] - 0.55 * size
    return PlanMark("street", x, y, street), (x - 0.15, y - 0.5 * size, x + length + 0.1, y + 0.6 * size)


def _scale_bar(
    taken: list[tuple[float, float]], right: float, limit: float, y: float, square: float, size: float
) -> ScaleBar | None:
    """Return the longest bar that fits on a line, after the stretches that are `taken` or else between them."""
    ends = [start - 3.5 * size for start, _ in taken[1:]] + [limit]
    gaps = [(end_of_text, end) for (_, end_of_text), end in zip(taken, ends, strict=True)]
    for squares in (4, 2, 1):
        length = squares * square + 2.8 * size
        for start, end in reversed(gaps):
            if start + length <= end and squares * square < 110:
                return ScaleBar(round(max(min(end, right), start + length), 1), round(y, 1), squares)
    return None


def _panel(
    structures: dict[int, Structure],
    level: int,
    frame: Bounds,
    square: float,
    radius: float,
    street: tuple[PlanMark, Bounds] | None,
) -> tuple[FloorPanel, list[PlanMark]]:
    """Return a floor and its marks, which are still placed in squares."""
    structure = structures[level]
    stream = Stream(f"{structure.plan.seed} {level}")
    letters = letter_marks(structure, radius / square)
    clearings = [Point(mark.x, mark.y).buffer(radius / square * (1.35 if mark.text else 0.5), 2) for mark in letters]
    if street:
        clearings.append(box(*street[1]))
    scenery = PlanScenery(structure, frame, union_all(clearings), stream)
    scenery.surround(_below(structures, level), _above(structures, level))
    drawer = FloorDrawer(structure, scenery, stream)
    marks = [*inner_marks(structure, square >= SMALLEST_SQUARE_WITH_NOTES), *letters, *([street[0]] if street else [])]
    paths = {name: path for name, path in drawer.paths.items() if path}
    return FloorPanel(0, 0, paths, tuple(drawer.furniture), tuple(drawer.fittings)), marks

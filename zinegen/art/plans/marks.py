"""The numbers, letters, locks and notes of one floor, placed in squares."""

from zinegen.art.plans.model import Mark
from zinegen.art.plans.panel import angle_of, beyond, entrance_symbol, middle_of, stair_middle
from zinegen.art.plans.structure import Structure
from zinegen.maps.floorplans.model import Entrance, center

REACH_OUTSIDE = {
    "gangplank": 0.85,
    "stoop": 0.5,
    "portico": 0.8,
    "awning": 0.5,
    "hatch": 0.6,
    "drain": 0.5,
    "climb": 0.3,
}
"""How far the symbols of some ways in stand out from their wall."""
ARROW_AND_BADGE = 2.0
"""The middle of a letter's badge lies this many mark radii behind the point of its arrow."""


def reach_of(structure: Structure, way: Entrance) -> float:
    """Return how far a way in reaches beyond its room."""
    depth = structure.depth_at(structure.plan.area_at(way.floor, way.cell))
    return depth + REACH_OUTSIDE.get(entrance_symbol(structure, way), 0.05)


def letter_marks(structure: Structure, radius: float) -> list[Mark]:
    """Return the badge and arrow of each lettered way in. `radius` is that of a mark, in squares."""
    marks = []
    for way in structure.entrances:
        if way.letter:
            reach = reach_of(structure, way) + 0.5 * radius * (way.kind == "secret")
            marks.append(Mark("arrow", *beyond(way, reach), angle=round(angle_of(way.ends, way.side))))
            marks.append(Mark("letter", *beyond(way, reach + ARROW_AND_BADGE * radius), way.letter))
    return marks


def inner_marks(structure: Structure, with_notes: bool) -> list[Mark]:
    """Return the room numbers, the marks of secret and locked ways, and `with_notes`, where each stair leads."""
    plan, level = structure.plan, structure.level
    ways = [(way.kind, middle_of(way.ends)) for way in (*structure.doors, *structure.entrances)]
    marks = []
    for stair in plan.stairs:
        if level in (stair.lower, stair.upper):
            x, y = stair_middle(stair)
            is_foot = level == stair.lower
            landing = center(stair.foot if is_foot else stair.head)
            ways.append(("locked", middle_of(((x, y), landing))) if stair.locked else (stair.kind, (x, y)))
            far_end = plan.area_at(stair.upper, stair.head) if is_foot else plan.area_at(stair.lower, stair.foot)
            if with_notes:
                marks.append(
                    Mark(
                        "up" if is_foot else "down", *landing, str(far_end.number if far_end and far_end.number else "")
                    )
                )
    for crawlway in plan.crawlways:
        ends = list(zip(crawlway.floors, crawlway.cells, strict=True))
        for (floor, cell), far in zip(ends, ends[::-1], strict=True):
            if floor == level:
                x, y = center(cell)
                ways.append((crawlway.kind, (x, y)))
                if (far_end := plan.area_at(*far)) and far_end.number and far[0] != level:
                    marks.append(Mark("to", x, y + 0.65, str(far_end.number)))
    marks += [Mark(kind, *at) for kind, at in ways if kind in ("secret", "locked")]
    numbered = (area for area in structure.outlines if area.label)
    return marks + [Mark("number", *center(area.label), str(area.number)) for area in numbered if area.label]

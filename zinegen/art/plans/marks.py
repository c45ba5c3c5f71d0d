"""The numbers, letters, locks and notes of one floor, placed in squares."""

from zinegen.art.plans.model import PlanMark
from zinegen.art.plans.panel import beyond, entrance_symbol, stair_middle
from zinegen.art.plans.structure import Structure
from zinegen.maps.floorplans.geometry import ahead, angle_of, middle_of
from zinegen.maps.floorplans.model import NORTH, SOUTH, Entrance, center

REACH_OUTSIDE = {
    "gangplank": 0.85,
    "stoop": 0.5,
    "portico": 0.8,
    "awning": 0.5,
    "hatch": 0.6,
    "drain": 0.5,
    "water": 0.8,
    "climb": 0.3,
}
"""How far the symbols of some ways in stand out from their wall."""
ARROW_AND_BADGE = 2.0
"""The middle of a letter's badge lies this many mark radii behind the point of its arrow."""


def reach_of(structure: Structure, way: Entrance) -> float:
    """Return how far a way in reaches beyond its room."""
    depth = structure.depth_at(structure.plan.area_at(way.floor, way.cell))
    return depth + REACH_OUTSIDE.get(entrance_symbol(structure, way), 0.05)


def letter_marks(structure: Structure, radius: float) -> list[PlanMark]:
    """Return the badge and arrow of each lettered way in. `radius` is that of a mark, in squares."""
    marks = []
    for way in structure.entrances:
        if way.letter:
            tip = beyond(way, reach_of(structure, way) + 0.5 * radius * (way.kind == "secret"))
            angle = angle_of(way.ends, way.side)
            if structure.plan.form == "cave":
                angle = 90 * way.side
            if structure.plan.form == "ship" and way.side in (NORTH, SOUTH):  # beside it, since decks are stacked
                angle += 65
                tip = ahead(beyond(way, structure.thickness + 0.5 * radius), angle, 0.35)
            marks.append(PlanMark("arrow", *tip, angle=round(angle)))
            marks.append(PlanMark("letter", *ahead(tip, angle, ARROW_AND_BADGE * radius), way.letter))
    return marks


def inner_marks(structure: Structure, with_notes: bool) -> list[PlanMark]:
    """Return the room numbers, the marks of secret and locked ways, and `with_notes`, which way each stair goes."""
    plan, level = structure.plan, structure.level
    ways = [(way.kind, middle_of(way.ends)) for way in structure.ways]
    notes = []
    for stair in plan.stairs:
        for floor, landing, direction in ((stair.lower, stair.foot, "up"), (stair.upper, stair.head, "down")):
            if floor == level:
                ways.append(("locked" if stair.locked else stair.kind, stair_middle(stair)))
                notes += [PlanMark(direction, *center(landing))] if with_notes else []
    for crawlway in plan.crawlways:
        ends = list(zip(crawlway.floors, crawlway.cells, strict=True))
        for (floor, cell), far in zip(ends, reversed(ends), strict=True):
            if floor == level:
                ways.append((crawlway.kind, center(cell)))
                if (far_room := plan.area_at(*far)) and far_room.number and far_room.floor != level:
                    notes.append(PlanMark("to", *ahead(center(cell), 180, 0.65), str(far_room.number)))
    signs = [PlanMark(kind, *at) for kind, at in ways if kind in ("secret", "locked")]
    numbers = [PlanMark("number", *center(area.label), str(area.number)) for area in structure.outlines if area.label]
    return notes + signs + numbers

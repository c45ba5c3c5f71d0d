"""One floor in the Universal VTT format, whose lengths are in squares."""

from base64 import b64encode
from math import atan2

from shapely import line_merge

from zinegen.art.plans import pen
from zinegen.art.plans.panel import middle_of
from zinegen.art.plans.sheet import floor_frame
from zinegen.art.plans.structure import Structure
from zinegen.maps.floorplans import FloorPlan
from zinegen.maps.floorplans.model import Point, Segment

CLOSED = ("door", "locked", "secret", "trapdoor", "gate", "hatch")
SEEN_THROUGH = ("bars", "window", "drain")


def uvtt(plan: FloorPlan, level: int, png: bytes, pixels_per_square: int = 100) -> dict[str, object]:
    """Return a floor's walls and doors as data for JSON. `png` is its `draw_floor`, at `pixels_per_square`."""
    left, top, right, bottom = floor_frame(plan, level)
    structure = Structure(plan, level)

    def placed(point: Point) -> dict[str, float]:
        return {"x": round(point[0] - left, 3), "y": round(point[1] - top, 3)}

    def portal(ends: Segment, closed: bool) -> dict[str, object]:
        return {
            "position": placed(middle_of(ends)),
            "bounds": [placed(end) for end in ends],
            "rotation": round(atan2(ends[1][1] - ends[0][1], ends[1][0] - ends[0][0]), 6),
            "closed": closed,
            "freestanding": False,
        }

    ways = [(way.kind, way.ends) for way in (*structure.doors, *structure.entrances)]
    ways += [("window", window.ends) for window in structure.windows]
    walls = pen.lines_of(line_merge(structure.sight_lines()).simplify(0.02))
    return {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": right - left, "y": bottom - top},
            "pixels_per_grid": pixels_per_square,
        },
        "line_of_sight": [[placed(point) for point in wall] for wall in walls],
        "objects_line_of_sight": [],
        "portals": [portal(ends, kind in CLOSED) for kind, ends in ways if kind in CLOSED + SEEN_THROUGH],
        "environment": {"baked_lighting": False, "ambient_light": "ffffffff"},
        "lights": [],
        "image": b64encode(png).decode("ascii"),
    }

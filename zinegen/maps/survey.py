"""From a site plan to every street and house on it."""

from collections.abc import Sequence

import shapely
from shapely import LineString, Polygon

from zinegen.dice import Stream
from zinegen.maps.country import settle
from zinegen.maps.districts import Lie, build_district
from zinegen.maps.draft import SceneryDraft
from zinegen.maps.plan import SitePlan
from zinegen.maps.rings import points, spot, unit
from zinegen.maps.shapes import polygons
from zinegen.maps.streets import Entrance
from zinegen.maps.town import Town
from zinegen.maps.ward_styles import DENSITIES, KINDS, ORDINARY, WEALTHS
from zinegen.maps.works import fortify, gateway, moor, span

HIGH_STREET = 15
QUAY = 13


def survey(plan: SitePlan, wards: Sequence[tuple[str, str]], settlement: str, stream: Stream) -> Town:
    """`wards` has the kind and wealth of each plot."""
    density = DENSITIES[settlement]
    works = SceneryDraft(stream.child("works"), density.size)
    defenses = fortify(works, plan)
    span(works, plan)
    water, walls = Polygon(plan.water), shapely.multilinestrings([LineString(wall) for wall in plan.walls])
    if plan.water:
        moor(works, plan, {index for index, (kind, _) in enumerate(wards) if kind == "docks"})
    districts = []
    for index, (plot, (kind, wealth)) in enumerate(zip(plan.plots, wards, strict=True)):
        ground = Polygon(plot.outline).buffer(-HIGH_STREET / 2, join_style="mitre").simplify(1.5)
        if kind == "docks" and plan.water:
            ground = (ground - water.buffer(QUAY, quad_segs=1)).simplify(1.5)
        pull = {"docks": water, "citadel": walls, "graves": walls}.get(kind)
        lie = Lie(polygons(ground - defenses)[0], complex(*plot.middle), _entrances(plan, index), pull or None)
        habit, means = KINDS.get(kind, ORDINARY), WEALTHS.get(wealth, WEALTHS["middling"])
        districts.append(build_district(lie, habit, means, density, stream.child(f"ward {index}")))
    return Town(tuple(districts), works.finished(), settle(SceneryDraft(stream.child("country"), density.size), plan))


def _entrances(plan: SitePlan, index: int) -> list[Entrance]:
    """Gates and bridges; then the middle of each border, so that a street may run on from one ward into the next."""
    ward = Polygon(plan.plots[index].outline)
    gates = [gateway(plan, gate) for gate in plan.gates if gate.plot == index]
    entrances = [Entrance(gate.origin, gate.axis * 1j, needed=True) for gate in gates]
    for start, end in map(points, plan.bridges):
        for here, there in ((start, end), (end, start)):
            if ward.contains(spot(here)):
                # Straight on from a bridge in a corner would be into the wall.
                straight = ward.buffer(-HIGH_STREET).contains(spot(here + unit(here - there) * 30))
                heading = here - there if straight else complex(*plan.plots[index].middle) - here
                entrances.append(Entrance(here, unit(heading), needed=True))
    for border in sorted(map(points, plan.borders), key=lambda border: -abs(border[-1] - border[0])):
        at, across = (border[0] + border[-1]) / 2, unit(border[-1] - border[0]) * 1j
        if abs(border[-1] - border[0]) > 80 and ward.exterior.distance(spot(at)) < 1:
            entrances.append(Entrance(at, across if ward.contains(spot(at + across * 5)) else -across, needed=False))
    return entrances

"""The map of a city, or of one ward, at the size at which it will be printed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import shapely
from shapely import LineString, Polygon

from zinegen.city.model import City
from zinegen.city.records import Landmark, Pub, Shop
from zinegen.documents.atlas.board import Box
from zinegen.documents.atlas.engraving import Plate
from zinegen.documents.atlas.letterer import Letterer, Pin
from zinegen.documents.atlas.lettering import embedded, tidy
from zinegen.documents.atlas.view import View
from zinegen.documents.context import RenderContext
from zinegen.documents.theme import data_uri
from zinegen.maps.plan import Path, Point
from zinegen.maps.rings import middle, points
from zinegen.maps.shapes import polygons_of
from zinegen.maps.town import District, Town

__all__ = ["Box", "Drawn", "Landmark", "Pin", "Pub", "Shop", "draw_map"]


@dataclass(frozen=True)
class Drawn:
    svg: str
    boxes: Mapping[str, Box]
    """Where each ward's label and each pin is, by key."""

    @property
    def uri(self) -> str:
        return data_uri(self.svg.encode(), ".svg")


def draw_map(
    context: RenderContext,
    city: City,
    town: Town,
    pins: Sequence[Pin],
    width: float,
    height: float,
    ward: int | None = None,
    *,
    title: bool = False,
    captions: bool | None = None,
    gutter: float = 0,
    embed_fonts: bool = False,
) -> Drawn:
    """The whole city, or the ward with this index and its own pins alone. Sizes are in points.

    `title` puts the city's or the ward's name in a cartouche. `captions` writes each pin's name beside it where there
    is room, and is on by default for a ward. `gutter` is the width of a band down the middle that is kept free of
    type. `embed_fonts` is for a browser, where a picture cannot see the page's fonts.
    """
    view = View.of(_subject(city, town, ward), 44 if ward is None else 22, width, height)
    pins = [pin for pin in pins if ward in (None, pin.ward_index)]
    spots = [_spot(town.wards[pin.ward_index], pin.address) for pin in pins]
    letterer = Letterer(city, town, view, ward, [view.at(spot) for spot in spots], gutter)
    cartouche = letterer.cartouche(city.name if ward is None else city.wards[ward].name) if title else None
    compass = letterer.compass()
    streets = letterer.streets() if ward is not None else []
    keyed = letterer.wards()
    gates = letterer.gates()
    keyed |= letterer.pins(pins, ward is not None if captions is None else captions)
    labels = [*keyed.values(), *gates, *streets]
    lines = [line for label in (*labels, cartouche, compass) if label for line in label.lines]
    lines += [label.badge.key for label in labels if label.badge]
    svg = context.render(
        "pictures/map.svg",
        name=tidy(city.name if ward is None else city.wards[ward].name),
        width=width,
        height=height,
        view=view,
        layers=_engraved(city, town, view, ward, pins, spots),
        labels=labels,
        cartouche=cartouche,
        compass=compass,
        fonts=embedded(line.words for line in lines) if embed_fonts else {},
    )
    return Drawn(str(svg), {key: label.box for key, label in keyed.items()})


def _subject(city: City, town: Town, ward: int | None) -> Path:
    """What must be inside the frame. A ward's piers are part of it."""
    if ward is None:
        return tuple(point for plot in city.plan.plots for point in plot.outline)
    outline = city.plan.plots[ward].outline
    piers = [pier for feature in town.works.features if feature.kind == "pier" for pier in feature.outlines]
    return outline + tuple(point for pier in piers if Polygon(pier).intersects(Polygon(outline)) for point in pier)


def _spot(district: District, address: int | None) -> Point:
    if address is None:
        return district.landmark
    if address < len(district.addresses):
        return district.addresses[address]
    centers = [middle(points(house)) for house in district.scenery.houses]
    spare = [at for at in centers if all(abs(at - complex(*used)) > 1 for used in district.addresses)] or centers
    at = spare[(address - len(district.addresses)) * 7919 % len(spare)]  # a prime stride visits them all, scattered
    return at.real, at.imag


def _engraved(
    city: City, town: Town, view: View, ward: int | None, pins: Sequence[Pin], spots: Sequence[Point]
) -> dict[str, str]:
    plate, plan = Plate(view), city.plan
    if plan.water:
        plate.flood(plan.water, sea=not plan.bridges)
    for index, district in enumerate(town.wards):
        (plate.engrave if ward in (None, index) else plate.sketch)(district.scenery)
    plate.engrave(town.works)
    plate.engrave(town.country)
    borders: Sequence[Path] = plan.borders
    if ward is not None:
        rim = Polygon(plan.plots[ward].outline).buffer(1)
        own = [border for border in borders if rim.contains(LineString(border))]
        plate.lines("far border", plate.visible(border for border in borders if border not in own))
        borders = own
    plate.lines("border", plate.visible(borders))
    for pin, spot in zip(pins, spots, strict=True):
        houses = town.wards[pin.ward_index].scenery.houses if pin.address is not None else ()
        found = shapely.contains_xy(polygons_of(houses), *spot) if houses else ()
        plate.outlines("keyed", (points(house) for house, here in zip(houses, found, strict=True) if here))
    return plate.layers()

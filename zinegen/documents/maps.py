"""The map as a document, and the players' guide that has it on its back."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from zinegen.city.records import Location, Ward
from zinegen.documents.atlas import Drawn, draw_map
from zinegen.documents.atlas.ground import pin_for
from zinegen.documents.context import RenderContext
from zinegen.documents.document import Document
from zinegen.documents.inputs import CityInputs
from zinegen.documents.undercity import below_document
from zinegen.manuscript import Leaf, Margins, Size, text_length, type_size
from zinegen.maps.town import Town
from zinegen.text.phrases import phrase

MARGIN = 32
POSTER_MARGIN = 24
LEGEND_LINE = 10.3
LEGEND_COLUMNS = 3
MOST_SITES_ON_ONE_SHEET = 60
PANELS = ("cover", "welcome", "gate", "customs", "sights", "pubs", "shops", "talk")
PANEL_LETTERS = 900
"""How many fill a panel at 9 pt."""
MOST_LISTED = 4
"""The guide has room for so many pubs, and as many shops and rumors."""


def map_of(
    context: RenderContext,
    town: Town,
    sites: Sequence[Location],
    width: float,
    height: float,
    ward: Ward | None = None,
    **style: Any,
) -> Drawn:
    """Draw the city, or one ward, with these sites pinned. Only the pins of printed entries become links."""
    assert context.city
    pins = [pin_for(context.city, site) for site in sites]
    drawn = draw_map(
        context,
        context.city,
        town,
        pins,
        width,
        height,
        ward.number - 1 if ward else None,
        **{"embed_fonts": context.browser, **style},
    )
    return replace(drawn, boxes={key: box for key, box in drawn.boxes.items() if key in context.printed})


def map_document(inputs: CityInputs) -> Document:
    """Compose the map of the city, or of one ward, with its legend below it."""
    if inputs.options.below:
        return below_document(inputs)
    city, ward, paper = inputs.city, inputs.ward, inputs.job.paper
    wards = [ward] if ward else list(city.wards)
    sites = [site for site in city.sites if "omitted" not in site.marks and (not ward or site.ward == ward.key)]
    context = inputs.context.holding(city, (*wards, *sites))
    legend_lines = (len(sites) + 1.6 * len(wards)) / LEGEND_COLUMNS + 3
    width = paper.width - 2 * MARGIN
    height_left = paper.height - 2 * MARGIN - 12 - legend_lines * LEGEND_LINE
    height = min(width * 1.05, max(width * 0.72, height_left))

    def write() -> Iterator[Leaf]:
        drawn = map_of(context, inputs.town(), sites, width, height, ward, title=True)
        html = context.render("map.html", drawn=drawn, wards=wards, sites=sites, players=inputs.options.players)
        yield Leaf("sheet", "the map", html, 8.5, flows=len(sites) > MOST_SITES_ON_ONE_SHEET)

    def drawing() -> str:
        return map_of(context, inputs.town(), sites, 1000, 760, ward, title=True, captions=True, embed_fonts=True).svg

    return Document(
        context=context,
        title=phrase("title-map", city=city.name),
        job=inputs.job,
        margins=Margins(MARGIN, MARGIN, MARGIN),
        write=write,
        drawing=drawing,
        entries=(*wards, *sites),
        form="key" if inputs.options.players else "page",
    )


def zine_document(inputs: CityInputs) -> Document:
    """Compose the players' guide: eight panels, and a map for the other side of the sheet."""
    city, panel = inputs.city, inputs.job.page
    context = inputs.context.holding(city)
    listed = city.only([entry.key for entry in inputs.entries if "omitted" not in entry.marks])
    pubs, shops, rumors = listed.pubs[:MOST_LISTED], listed.shops[:MOST_LISTED], listed.rumors[:MOST_LISTED]
    sights = [landmark for landmark in city.landmarks if not landmark.label and "omitted" not in landmark.marks]

    def write() -> Iterator[Leaf]:
        variables = {"arms": inputs.arms(), "pubs": pubs, "shops": shops, "rumors": rumors, "sights": sights}
        for number, name in enumerate(PANELS, 1):
            html = context.render("zine.html", panel=name, number=number, **variables)
            yield Leaf(f"panel-{number}", f"panel {number}", html, type_size(text_length(html), PANEL_LETTERS, 10))

    def poster() -> Iterator[Leaf]:
        sheet = Size(4 * panel.width, 2 * panel.height)
        width, height = sheet.width - 2 * POSTER_MARGIN, sheet.height - 2 * POSTER_MARGIN
        drawn = map_of(context, inputs.town(), [*sights, *pubs, *shops], width, height, title=True, captions=True)
        yield Leaf("poster", "the map", context.render("poster.html", drawn=drawn, margin=POSTER_MARGIN), 9, bare=sheet)

    return Document(
        context=context,
        title=phrase("title-minizine", city=city.name),
        job=inputs.job,
        margins=Margins(top=20, side=20, foot=30),
        write=write,
        extras=poster,
        entries=(*pubs, *shops, *rumors),
    )

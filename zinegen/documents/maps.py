"""The map as a document, and the players' guide that has it on its back."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from zinegen.art.arms import Arms
from zinegen.city.addresses import is_centerpiece
from zinegen.city.model import City
from zinegen.city.records import Location, Ward
from zinegen.documents.atlas import Drawn, Pin, draw_map
from zinegen.documents.context import RenderContext
from zinegen.documents.document import Document
from zinegen.manuscript import Leaf, Margins, Size, text_length, type_size
from zinegen.maps.town import Town

MARGIN, POSTER_MARGIN, LEGEND_LINE, LEGEND_COLUMNS = 32, 24, 10.3, 3
PANELS = ("cover", "welcome", "gate", "customs", "sights", "pubs", "shops", "talk")
PANEL_HOLDS, LISTED = 900, 4
"""The letters that fill a panel at 9 pt; and how many pubs, shops or rumors."""


def map_of(
    context: RenderContext,
    town: Town,
    sites: Sequence[Location],
    width: float,
    height: float,
    ward: Ward | None = None,
    **how: Any,
) -> Drawn:
    """Of the context's city, with these places pinned. Only what the document holds has a box to link from."""
    assert context.city
    pins = [Pin(it.key, it.name, it.ward_index, None if is_centerpiece(it) else it.address - 1) for it in sites]
    drawn = draw_map(
        context,
        context.city,
        town,
        pins,
        width,
        height,
        ward.number - 1 if ward else None,
        **{"embed_fonts": context.browser, **how},
    )
    return replace(drawn, boxes={key: box for key, box in drawn.boxes.items() if key in context.printed})


def map_document(
    context: RenderContext, city: City, town: Callable[[], Town], paper: Size, ward: Ward | None, players: bool
) -> Document:
    """For the `players`, the city is their view of it."""
    wards = [city.find(ward.key, Ward)] if ward else list(city.wards)
    sites = [it for it in city.sites if "omitted" not in it.marks and (not ward or it.ward == ward.key)]
    context, lines = context.holding(city, (*wards, *sites)), (len(sites) + 1.6 * len(wards)) / LEGEND_COLUMNS + 3
    width = paper.width - 2 * MARGIN
    height = min(width * 1.05, max(width * 0.72, paper.height - 2 * MARGIN - 12 - lines * LEGEND_LINE))

    def write() -> Iterator[Leaf]:
        html = context.render(
            "map.html",
            drawn=map_of(context, town(), sites, width, height, ward, title=True),
            wards=wards,
            sites=sites,
            players=players,
        )
        yield Leaf("sheet", "the map", html, 8.5, flows=len(sites) > 60)

    return Document(
        context=context,
        title=f"{city.name}: map",
        kind="sheet",
        size=paper,
        margins=Margins(MARGIN, MARGIN, MARGIN),
        write=write,
        drawing=lambda: (
            map_of(context, town(), sites, 1000, 760, ward, title=True, captions=True, embed_fonts=True).svg
        ),
        entries=(*wards, *sites),
        form="key" if players else "page",
    )


def zine_document(
    context: RenderContext, city: City, town: Callable[[], Town], arms: Arms, keys: Sequence[str], panel: Size
) -> Document:
    """`city` is the players' view, and `keys` are of the pubs, shops and rumors that it may list."""
    listed = city.only([key for key in keys if key in city.entries and "omitted" not in city.entries[key].marks])
    pubs, shops, rumors = listed.pubs[:LISTED], listed.shops[:LISTED], listed.rumors[:LISTED]
    sights = [it for it in city.landmarks if not it.label and "omitted" not in it.marks]
    sites: list[Location] = [*sights, *pubs, *shops]
    context, sheet = context.holding(city), Size(4 * panel.width, 2 * panel.height)

    def write() -> Iterator[Leaf]:
        for number, name in enumerate(PANELS, 1):
            html = context.render(
                "zine.html",
                panel=name,
                number=number,
                arms=arms,
                pubs=pubs,
                shops=shops,
                rumors=rumors,
                sights=sights,
            )
            yield Leaf(f"panel-{number}", f"panel {number}", html, type_size(text_length(html), PANEL_HOLDS, 10))

    def poster() -> Iterator[Leaf]:
        drawn = map_of(
            context,
            town(),
            sites,
            sheet.width - 2 * POSTER_MARGIN,
            sheet.height - 2 * POSTER_MARGIN,
            title=True,
            captions=True,
        )
        yield Leaf("poster", "the map", context.render("poster.html", drawn=drawn, margin=POSTER_MARGIN), 9, bare=sheet)

    return Document(
        context=context,
        title=f"A Stranger’s Guide to {city.name}",
        kind="zine",
        size=panel,
        margins=Margins(top=20, side=20, foot=30),
        write=write,
        extras=poster,
        entries=(*pubs, *shops, *rumors),
    )

"""The documents that are pages: the packet, and its sheets alone."""

from collections.abc import Sequence
from math import ceil

from zinegen.city.records import City, Entry
from zinegen.documents.atlas import draw_map, pins_for
from zinegen.documents.desk import Desk
from zinegen.documents.document import Document, Margins
from zinegen.manuscript import Leaf, Size, type_size
from zinegen.prep.packet import Packet
from zinegen.prep.play.classic import ClassicPlay

MARGINS = Margins(top=24, side=28, foot=38)
PACKET_TYPE, SHEET_TYPE = 9.5, 11.0
ON_A_PAGE = {"pubs": 4, "merchants": 4, "npcs": 4, "rumors": 12, "encounters": 6}
MAP_HEIGHT = 0.76
"""As a share of its width."""
PLAY_PAGES = 6
"""For a system's encounters and its pre-rolled play."""
HOLDS = {
    "pubs": 3050,
    "merchants": 3100,
    "situations": 3000,
    "npcs": 3000,
    "encounters": 3150,
    "rumors": 2980,
    "other": 3300,
}
"""The letters that fill a half-letter page at 9 pt, as measured."""


def packet_document(desk: Desk, city: City, packet: Packet, page: Size) -> Document:
    more = packet.play.encounters if isinstance(packet.play, ClassicPlay) else ()
    entries = (
        *packet.pubs,
        *packet.shops,
        *packet.situations,
        *packet.people,
        *packet.encounters,
        *more,
        *packet.rumors,
    )
    desk = desk.holding(city, (*entries, *city.wards, *city.factions))

    def own_page(name: str, template: str = "", **context: object) -> Leaf:
        html = desk.render(template or f"packet/{name}.html", packet=packet, play=packet.play, **context)
        return Leaf(name, f"the {name} page", html, type_size(html, HOLDS["other"], PACKET_TYPE))

    def listing(topic: str, listed: Sequence[Entry], pages: int = 1) -> list[Leaf]:
        return _listing(desk, topic, listed, pages, PACKET_TYPE)

    width, pins = page.width - 2 * MARGINS.side, pins_for(city, (*packet.pubs, *packet.shops))
    drawn = draw_map(desk, city, packet.town, pins, width, round(width * MAP_HEIGHT), embed_fonts=True)
    encounters = listing("encounters", packet.encounters, len(packet.encounters) // ON_A_PAGE["encounters"])
    play = range(1, PLAY_PAGES - len(encounters) + 1)
    inside = (
        *listing("pubs", packet.pubs),
        *listing("merchants", packet.shops),
        own_page("wards", map=drawn),
        *listing("situations", packet.situations),
        *listing("npcs", packet.people, 2),
        *encounters,
        *(own_page(f"play-{number}", f"play/{packet.system}.html", page=number) for number in play),
        *listing("rumors", packet.rumors),
        own_page("spares"),
        own_page("back"),
    )
    front = own_page("front", folios={leaf.id: folio for folio, leaf in enumerate(inside, 2)})
    return _document(desk, "prep packet", page, (front, *inside), entries, covers=True)


def sheet_document(desk: Desk, city: City, topic: str, entries: Sequence[Entry], page: Size, full: bool) -> Document:
    """Alone, entries are spread over whole sheets of paper, with room to write."""
    desk = desk.holding(city, entries)
    pages = len(entries) if full else min(len(entries), 2 * ceil(len(entries) / ON_A_PAGE[topic] / 2))
    leaves = _listing(desk, topic, entries, pages, SHEET_TYPE, "full" if full else "page", ruled=topic != "rumors")
    return _document(desk, topic, page, tuple(leaves), tuple(entries), form="full" if full else "page")


def notes_page(desk: Desk) -> Leaf:
    return Leaf("notes", "a page for notes", desk.render("notes.html"), PACKET_TYPE)


def _listing(
    desk: Desk, topic: str, entries: Sequence[Entry], pages: int, size: float, form: str = "page", ruled: bool = False
) -> list[Leaf]:
    leaves = []
    for page in range(pages):
        first, end = (ceil(len(entries) * edge / pages) for edge in (page, page + 1))
        html = desk.render(
            "listing.html",
            topic=topic,
            entries=entries[first:end],
            first=first,
            total=len(entries),
            form=form,
            ruled=ruled,
        )
        label = f"the {topic} page that starts with {entries[first].key}"
        leaves.append(Leaf(f"{topic}-{page + 1}", label, html, type_size(html, HOLDS[topic], size)))
    return leaves


def _document(
    desk: Desk,
    title: str,
    page: Size,
    leaves: tuple[Leaf, ...],
    entries: tuple[Entry, ...],
    form: str = "page",
    covers: bool = False,
) -> Document:
    return Document(
        desk=desk,
        title=title,
        kind="pages",
        size=page,
        margins=MARGINS,
        leaves=leaves,
        entries=entries,
        form=form,
        spare=notes_page(desk),
        covers=covers,
    )

"""The way through, from a request to its bytes. The Python API and the command line both call this."""

import re
from dataclasses import dataclass, replace
from itertools import islice
from math import ceil

from zinegen import resources
from zinegen.city.ground import Charter, city_roller
from zinegen.city.growth import PEOPLE, PLACES, roll_city
from zinegen.city.records import City, Entry
from zinegen.city.rumors import SHEET
from zinegen.documents.cards import card_document, slip_document
from zinegen.documents.data import as_json
from zinegen.documents.document import Document
from zinegen.documents.look import Look
from zinegen.documents.pages import packet_document, sheet_document
from zinegen.errors import UsageError, suggest
from zinegen.manuscript import CARDS, PAPERS
from zinegen.options import Format, Layout, Options
from zinegen.prep.encounters import CRAWL, deal
from zinegen.prep.packet import NPC_SHEETS, leading_people, prepare_packet
from zinegen.press import sheets
from zinegen.press.pango import require_pango
from zinegen.rolling import charter_of, chosen_table, load_tables
from zinegen.tables import Library

DECK = 54
SHEETS = {
    "pubs": (PLACES, PLACES),
    "merchants": (PLACES, PLACES),
    "npcs": (NPC_SHEETS, PEOPLE),
    "rumors": (SHEET, SHEET),
}
"""How many entries each prints by default, and how many the city gains with each game's worth."""
DOCUMENTS = ("packet", "deck", *SHEETS)
LAYOUTS = {
    "pages": (Layout.SPREADS, Layout.PAGES, Layout.BOOKLET),
    "cards": (Layout.DUPLEX, Layout.FRONTS, Layout.FOLD, Layout.PAGES),
    "slips": (Layout.FRONTS,),
}
"""What each kind of document can be laid out as, its default first."""


@dataclass(frozen=True)
class Made:
    """A finished document."""

    data: bytes
    seed: str
    city: str
    filename: str
    """A telling name for it."""
    pages: int | None = None
    """Of a PDF."""
    advice: str = ""
    """How to print it."""
    warnings: tuple[str, ...] = ()


def build(what: str, options: Options) -> Made:
    if what not in DOCUMENTS:
        raise UsageError(f'there is no document named "{what}"', suggest(what, DOCUMENTS))
    layout = _layout(what, options)
    if options.format is Format.PDF:
        require_pango()
    library, warnings = load_tables(options)
    charter = charter_of(options, library)
    document = _compose(what, options, charter, library)
    city = document.desk.city
    variant = [flag for flag in ("cards", "full", "slips") if getattr(options, flag)]
    chosen = [layout] if layout is not LAYOUTS[document.kind][0] else []
    stem = "-".join([_slug(city.name), what, *variant, *chosen, _slug(city.seed)])
    made = Made(b"", city.seed, city.name, f"{stem}.{options.format}", warnings=warnings)
    if options.format is Format.PDF:
        return _pdf(made, document, layout, options)
    writers = {Format.JSON: as_json, Format.MD: Document.markdown, Format.HTML: lambda it: _html(it, layout, options)}
    return replace(made, data=writers[options.format](document).encode())


def _layout(what: str, options: Options) -> Layout:
    if options.cards + options.full + options.slips > 1:
        raise UsageError("--cards cannot go with --full or --slips", "choose one")
    kind = "slips" if options.slips else "cards" if options.cards or what == "deck" else "pages"
    layout = options.layout or LAYOUTS[kind][0]
    if layout not in LAYOUTS[kind]:
        raise UsageError(f"{kind} cannot be laid out as {layout}", f"choose from {', '.join(LAYOUTS[kind])}")
    if layout is Layout.FOLD and not sheets.fits_folded(CARDS[options.card_size], PAPERS[options.paper]):
        raise UsageError(
            f"{options.card_size} cards are too tall to fold on this paper", "use --layout duplex or fronts"
        )
    return layout


def _compose(what: str, options: Options, charter: Charter, library: Library) -> Document:
    look, page, card = Look(), PAPERS[options.paper].halved, CARDS[options.card_size]
    usual, each_game = SHEETS.get(what, (DECK, 0))
    count = options.count or usual
    city = roll_city(charter, library, games=ceil(count / each_game) if each_game else 1)
    roller = city_roller(charter, library, city)
    if what == "packet":
        return packet_document(city, prepare_packet(city, roller), look, page)
    if what == "deck":
        encounters = list(islice(deal(city, roller, chosen_table(library, options.table, CRAWL).id), count))
        return card_document(city, "encounters", encounters, look, card)
    if options.slips:
        return slip_document(city, city.rumors[:count], look)
    if options.cards:
        return card_document(city, what, _entries(city, what, count), look, card)
    return sheet_document(city, what, _entries(city, what, count), look, page, options.full)


def _entries(city: City, what: str, count: int) -> tuple[Entry, ...]:
    kinds = {"pubs": city.pubs, "merchants": city.shops, "rumors": city.rumors, "npcs": leading_people(city, count)}
    return kinds[what][:count]


def _pdf(made: Made, document: Document, layout: Layout, options: Options) -> Made:
    from zinegen.press.run import print_cards, print_pages  # half a second, which other formats are spared

    manuscript, folders = document.manuscript(), [resources.STYLES]
    if document.kind == "pages":
        printed = print_pages(manuscript, layout, folders)
    else:
        printed = print_cards(manuscript, layout, PAPERS[options.paper], folders)
    run_on = tuple(f"{label} is too long for one, and runs on" for label in printed.run_on)
    advice = sheets.advice(layout, printed.sides)
    return replace(made, data=printed.pdf, pages=printed.sides, advice=advice, warnings=made.warnings + run_on)


def _html(document: Document, layout: Layout, options: Options) -> str:
    leaves = list(document.leaves)
    if document.kind != "pages":
        return document.html(leaves, sheets.card_sides(layout, len(leaves), document.size, PAPERS[options.paper]))
    leaves = sheets.padded(leaves, len(leaves), layout, document.spare, document.covers)
    return document.html(leaves, sheets.page_sides(layout, len(leaves), document.size, document.covers))


def _slug(words: str) -> str:
    return re.sub(r"[\W_]+", "-", words.lower()).strip("-")[:40] or "x"

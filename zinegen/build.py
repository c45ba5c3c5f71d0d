"""The way through, from a request to its bytes. The Python API and the command line both call this."""

import re
from dataclasses import dataclass, replace

from zinegen import resources
from zinegen.compose import DOCUMENTS, compose
from zinegen.documents.data import as_json
from zinegen.documents.document import Document
from zinegen.errors import UsageError, suggest
from zinegen.manuscript import CARDS, PAPERS
from zinegen.options import SYSTEMS, Format, Layout, Options, System
from zinegen.press import sheets
from zinegen.press.pango import require_pango
from zinegen.rolling import charter_of, load_tables

LAYOUTS = {
    "pages": (Layout.SPREADS, Layout.PAGES, Layout.BOOKLET),
    "book": (Layout.PAGES, Layout.SPREADS, Layout.BOOKLET),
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
    if options.system is System.MIXED and what != "deck":
        raise UsageError("only a deck can mix the systems", f"choose from {', '.join(SYSTEMS)}")
    kind, layout = _layout(what, options)
    library, warnings = load_tables(options)
    charter = charter_of(options, library)
    document = compose(what, options, charter, library)
    city = document.desk.city.name if document.desk.city else ""
    words = [city, what, *(flag for flag in ("cards", "full", "slips", "family") if getattr(options, flag))]
    words += [options.system or "", options.ward or "", options.time or "", layout * (layout is not LAYOUTS[kind][0])]
    stem = "-".join(filter(None, map(_slug, [*words, charter.seed if city else ""])))
    made = Made(b"", charter.seed, city, f"{stem}.{options.format}", warnings=warnings)
    match options.format:
        case Format.PDF:
            return _pdf(made, document, layout, options)
        case Format.HTML:
            text = _html(document, layout, options)
        case Format.MD:
            text = document.markdown()
        case Format.JSON:
            text = as_json(document, charter.seed)
    return replace(made, data=text.encode())


def build_kit(options: Options) -> dict[str, Made]:
    """The packet, deck and rules of one seed. A layout or a mixed system goes to those that can take it."""
    system = None if options.system is System.MIXED else options.system
    pages, cards = (options.layout if options.layout in LAYOUTS[kind] else None for kind in ("pages", "cards"))
    packet = build("packet", replace(options, system=system, layout=pages))
    return {
        "packet": packet,
        "deck": build("deck", replace(options, seed=packet.seed, layout=cards)),
        "rules": build("rules", replace(options, seed=packet.seed, system=system, layout=pages)),
    }


def _layout(what: str, options: Options) -> tuple[str, Layout]:
    if options.cards + options.full + options.slips > 1:
        raise UsageError("--cards cannot go with --full or --slips", "choose one")
    kind = (
        "slips"
        if options.slips
        else "cards"
        if options.cards or what == "deck"
        else "book"
        if what == "rules"
        else "pages"
    )
    layout = options.layout or LAYOUTS[kind][0]
    if layout not in LAYOUTS[kind]:
        raise UsageError(f"--layout {layout} is not for {what}", f"choose from {', '.join(LAYOUTS[kind])}")
    if layout is Layout.FOLD and not sheets.fits_folded(CARDS[options.card_size], PAPERS[options.paper]):
        raise UsageError(
            f"{options.card_size} cards are too tall to fold on this paper", "use --layout duplex or fronts"
        )
    return kind, layout


def _pdf(made: Made, document: Document, layout: Layout, options: Options) -> Made:
    require_pango()
    from zinegen.press.run import print_cards, print_pages  # half a second, which other formats are spared

    manuscript, folders = document.manuscript(), [resources.STYLES]
    if document.kind in ("pages", "book"):
        printed = print_pages(manuscript, layout, folders)
    else:
        printed = print_cards(manuscript, layout, PAPERS[options.paper], folders)
    run_on = tuple(f"{label} is too long for one, and runs on" for label in printed.run_on)
    advice = sheets.advice(layout, printed.sides)
    return replace(made, data=printed.pdf, pages=printed.sides, advice=advice, warnings=made.warnings + run_on)


def _html(document: Document, layout: Layout, options: Options) -> str:
    leaves = list(document.leaves)
    if document.kind == "book":
        return document.html(leaves, ())
    if document.kind != "pages":
        return document.html(leaves, sheets.card_sides(layout, len(leaves), document.size, PAPERS[options.paper]))
    leaves = sheets.padded(leaves, len(leaves), layout, document.spare, document.covers)
    return document.html(leaves, sheets.page_sides(layout, len(leaves), document.size, document.covers))


def _slug(words: str) -> str:
    return re.sub(r"[\W_]+", "-", words.lower()).strip("-")[:40]

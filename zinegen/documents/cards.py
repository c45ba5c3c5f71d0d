"""The documents that are cut up: decks of cards, and slips for the players."""

from collections.abc import Iterator, Sequence

from zinegen.city.model import City
from zinegen.city.records import Entry
from zinegen.documents.context import RenderContext
from zinegen.documents.document import Document
from zinegen.manuscript import CARDS, PAPERS, RULER, SLIP, SMALLEST_TYPE, Leaf, Margins, Size, text_length, type_size

MARGINS = Margins(top=11.5, side=12, foot=24)
LARGEST_TYPE = {"encounters": 10.0, "pubs": 9.5, "merchants": 9.5, "npcs": 9.5, "rumors": 12.0}
HOLDS = {"encounters": 730, "pubs": 720, "merchants": 760, "npcs": 800, "rumors": 700}
"""Both are for a poker card: its largest type, and the letters that fill it at 9 pt."""
SPARSE, SPARSE_GAIN = 0.35, 1.5
"""A card that is less full than this, as a GM's own often is, has type so much larger, and lines to write on."""


def card_document(
    context: RenderContext,
    city: City,
    topic: str,
    entries: Sequence[Entry],
    card: Size,
    paper: Size,
    deck: str = "",
    blanks: int = 0,
) -> Document:
    """`deck` tells it from the city's other decks of the same topic."""
    context = context.holding(city)  # a card is held alone, so every name on it is glossed
    room = card.width * card.height / (CARDS["poker"].width * CARDS["poker"].height)
    largest, holds = round(LARGEST_TYPE[topic] * room**0.4 * 4) / 4, HOLDS[topic] * room

    def write() -> Iterator[Leaf]:
        for entry in entries:
            html = context.entry(entry, "card")
            size = type_size(letters := text_length(html), holds, largest)
            if topic != "rumors" and letters < SPARSE * holds:
                html, size = html + context.render("ruled.html"), largest + SPARSE_GAIN
            yield Leaf(f"card-{entry.key}", f"card {entry.key}", html, size)
        for number in range(1, blanks + 1):
            yield Leaf(f"card-blank-{number}", "a blank card", context.render("blank.html"), largest)

    def extras() -> Iterator[Leaf]:
        yield Leaf("back", "the card back", context.render("back.html", topic=topic, deck=deck), largest, bare=card)
        yield Leaf("continued", "a card", context.render("continued.html"), SMALLEST_TYPE, bare=card)
        yield _ruler(context, paper)

    return Document(
        context=context,
        title=f"{city.name}: cards of {topic}",
        kind="cards",
        size=card,
        margins=MARGINS,
        write=write,
        extras=extras,
        entries=tuple(entries),
        form="card",
    )


def slip_document(context: RenderContext, city: City, rumors: Sequence[Entry], paper: Size) -> Document:
    """`city` is the players' view, and the rumors are from it."""
    context, public = context.holding(city), tuple(rumors)
    return Document(
        context=context,
        title=f"{city.name}: rumor slips",
        kind="slips",
        size=SLIP,
        margins=Margins(top=15, side=18, foot=26),
        write=lambda: (Leaf(f"slip-{it.key}", f"slip {it.key}", context.entry(it, "slip"), 13) for it in public),
        extras=lambda: [_ruler(context, paper)],
        entries=public,
        form="slip",
    )


def _ruler(context: RenderContext, paper: Size) -> Leaf:
    html = context.render("ruler.html", metric=paper != PAPERS["letter"])
    return Leaf("ruler", "the ruler", html, SMALLEST_TYPE, bare=RULER)

"""The documents that are cut up: decks of cards, and slips for the players."""

from collections.abc import Iterator
from dataclasses import dataclass

from zinegen.documents.context import RenderContext
from zinegen.documents.document import Document
from zinegen.documents.inputs import CityInputs
from zinegen.errors import ZinegenError
from zinegen.manuscript import CARDS, PAPERS, RULER, SMALLEST_TYPE, Leaf, Margins, Size, text_length, type_size
from zinegen.text.phrases import phrase

MARGINS = Margins(top=11.5, side=12, foot=24)
SLIP_MARGINS = Margins(top=15, side=18, foot=26)
SLIP_TYPE = 13
SPARSE, SPARSE_GAIN = 0.35, 1.5
"""A card that is less full than this, as a GM's own often is, has type so much larger, and lines to write on."""


@dataclass(frozen=True)
class CardFit:
    """How one kind of entry fills a poker card."""

    largest_type: float = 9.5
    letters: int = 750
    """How many fill it at 9 pt."""
    is_ruled_if_sparse: bool = True


FITS = {
    "encounters": CardFit(10.0, 730),
    "pubs": CardFit(9.5, 720),
    "merchants": CardFit(9.5, 760),
    "npcs": CardFit(9.5, 800),
    "rumors": CardFit(12.0, 700, is_ruled_if_sparse=False),
}
"""As measured. Any other topic starts from the defaults."""


def deck_document(inputs: CityInputs) -> Document:
    """Compose a deck of encounters."""
    return _cards(inputs, "encounters")


def card_document(inputs: CityInputs) -> Document:
    """Compose a card for each entry of a sheet, such as `pubs`."""
    return _cards(inputs, inputs.name)


def slip_document(inputs: CityInputs) -> Document:
    """Compose a slip for each rumor, to hand to the players."""
    if not inputs.entries:
        raise ZinegenError("none of these rumors is public", '"zinegen check --players" shows those that are')
    context = inputs.context.holding(inputs.city)

    def write() -> Iterator[Leaf]:
        for rumor in inputs.entries:
            yield Leaf(f"slip-{rumor.key}", f"slip {rumor.key}", context.entry(rumor, "slip"), SLIP_TYPE)

    return Document(
        context=context,
        title=phrase("title-slips", city=inputs.city.name),
        job=inputs.job,
        margins=SLIP_MARGINS,
        write=write,
        extras=lambda: [_ruler(context, inputs.job.paper)],
        entries=inputs.entries,
        form="slip",
    )


def _cards(inputs: CityInputs, topic: str) -> Document:
    """Compose a card for each entry, any blank ones, and a back that names the topic."""
    context = inputs.context.holding(inputs.city)  # a card is held alone, so every name on it is glossed
    card = inputs.job.page
    fit = FITS.get(topic, CardFit())
    relative_area = card.width * card.height / (CARDS["poker"].width * CARDS["poker"].height)
    largest_type = round(fit.largest_type * relative_area**0.4 * 4) / 4
    capacity = fit.letters * relative_area

    def write() -> Iterator[Leaf]:
        for entry in inputs.entries:
            html = context.entry(entry, "card")
            letters = text_length(html)
            size = type_size(letters, capacity, largest_type)
            if fit.is_ruled_if_sparse and letters < SPARSE * capacity:
                html += context.render("ruled.html")
                size = largest_type + SPARSE_GAIN
            yield Leaf(f"card-{entry.key}", f"card {entry.key}", html, size)
        for number in range(1, inputs.options.blank + 1):
            yield Leaf(f"card-blank-{number}", "a blank card", context.render("blank.html"), largest_type)

    def extras() -> Iterator[Leaf]:
        back = context.render("back.html", topic=topic, deck=inputs.deck_name)
        yield Leaf("back", "the card back", back, largest_type, bare=card)
        yield Leaf("continued", "a card", context.render("continued.html"), SMALLEST_TYPE, bare=card)
        yield _ruler(context, inputs.job.paper)

    return Document(
        context=context,
        title=phrase("title-cards", city=inputs.city.name, topic=topic),
        job=inputs.job,
        margins=MARGINS,
        write=write,
        extras=extras,
        entries=inputs.entries,
        form="card",
    )


def _ruler(context: RenderContext, paper: Size) -> Leaf:
    """Return the scale in a sheet's margin, by which to check that it was printed at full size."""
    html = context.render("ruler.html", metric=paper != PAPERS["letter"])
    return Leaf("ruler", "the ruler", html, SMALLEST_TYPE, bare=RULER)

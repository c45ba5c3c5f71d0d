"""The documents that are cut up: decks of cards, and slips for the players."""

from collections.abc import Sequence

from zinegen.city.records import City, Entry, Rumor
from zinegen.documents.desk import Desk
from zinegen.documents.document import Document, Margins
from zinegen.documents.look import Look
from zinegen.manuscript import CARDS, SLIP, Leaf, Size

MARGINS = Margins(top=11, side=11.5, foot=22)
LARGEST_TYPE = {"encounters": 10.0, "pubs": 9.0, "merchants": 9.0, "npcs": 8.5, "rumors": 12.0}
"""On a poker card. A larger card has larger type."""


def card_document(city: City, topic: str, entries: Sequence[Entry], look: Look, card: Size) -> Document:
    desk = Desk(city, (), look)  # a card is held alone, so every name on it is glossed
    poker = CARDS["poker"]
    size = round(LARGEST_TYPE[topic] * (card.width * card.height / poker.width / poker.height) ** 0.4 * 4) / 4
    leaves = tuple(Leaf(f"card-{entry.key}", f"card {entry.key}", desk.entry(entry, "card"), size) for entry in entries)
    back = Leaf("back", "the card back", desk.render("back.html", topic=topic), size)
    return Document(
        desk=desk,
        title=f"cards of {topic}",
        kind="cards",
        size=card,
        margins=MARGINS,
        leaves=leaves,
        entries=tuple(entries),
        form="card",
        spare=back,
    )


def slip_document(city: City, rumors: Sequence[Rumor], look: Look) -> Document:
    desk, public = Desk(city, (), look), tuple(rumor.for_players() for rumor in rumors)
    leaves = tuple(Leaf(f"slip-{rumor.key}", f"slip {rumor.key}", desk.entry(rumor, "slip"), 13) for rumor in public)
    margins = Margins(top=15, side=18, foot=26)
    return Document(
        desk=desk,
        title="rumor slips",
        kind="slips",
        size=SLIP,
        margins=margins,
        leaves=leaves,
        entries=public,
        form="slip",
    )

"""The documents that are cut up: decks of cards, and slips for the players."""

from collections.abc import Sequence

from zinegen.city.records import City, Entry, Rumor
from zinegen.documents.desk import Desk
from zinegen.documents.document import Document, Margins
from zinegen.manuscript import CARDS, SLIP, Leaf, Size, type_size

MARGINS = Margins(top=11.5, side=12, foot=24)
LARGEST_TYPE = {"encounters": 10.0, "pubs": 9.5, "merchants": 9.5, "npcs": 9.5, "rumors": 12.0}
HOLDS = {"encounters": 730, "pubs": 720, "merchants": 760, "npcs": 800, "rumors": 700}
"""Both are for a poker card: its largest type, and the letters that fill it at 9 pt."""


def card_document(desk: Desk, city: City, topic: str, entries: Sequence[Entry], card: Size) -> Document:
    desk = desk.holding(city)  # a card is held alone, so every name on it is glossed
    room = card.width * card.height / (CARDS["poker"].width * CARDS["poker"].height)
    largest = round(LARGEST_TYPE[topic] * room**0.4 * 4) / 4
    faces = {entry.key: desk.entry(entry, "card") for entry in entries}
    leaves = tuple(
        Leaf(f"card-{key}", f"card {key}", html, type_size(html, HOLDS[topic] * room, largest))
        for key, html in faces.items()
    )
    back = Leaf("back", "the card back", desk.render("back.html", topic=topic), largest)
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


def slip_document(desk: Desk, city: City, rumors: Sequence[Rumor]) -> Document:
    desk, public = desk.holding(city), tuple(rumor.for_players() for rumor in rumors)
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

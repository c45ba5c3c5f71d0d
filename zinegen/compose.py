"""From options to a document: what each one rolls, and which part of it it holds."""

from itertools import islice
from math import ceil

from zinegen.city.ground import Charter, city_roller
from zinegen.city.growth import PEOPLE, PLACES, roll_city
from zinegen.city.records import City, Entry, Ward
from zinegen.city.rumors import SHEET
from zinegen.documents.cards import card_document, slip_document
from zinegen.documents.desk import Desk
from zinegen.documents.document import Document
from zinegen.documents.look import Look
from zinegen.documents.pages import packet_document, sheet_document
from zinegen.documents.rule_tables import RuleTables
from zinegen.documents.rules import rules_document, trackers_document
from zinegen.errors import UsageError, suggest
from zinegen.manuscript import CARDS, PAPERS
from zinegen.options import SYSTEMS, Options
from zinegen.prep.encounters import CRAWL, Deal, deal
from zinegen.prep.packet import NPC_SHEETS, leading_people, prepare_packet, rumor_sheet
from zinegen.prep.play import Game
from zinegen.rolling import chosen_table, game_of
from zinegen.tables import Library

DECK = 54
SHEETS = {
    "pubs": (PLACES, PLACES),
    "merchants": (PLACES, PLACES),
    "npcs": (NPC_SHEETS, PEOPLE),
    "rumors": (SHEET, SHEET),
}
"""How many entries each prints by default, and how many the city gains with each game's worth."""
DOCUMENTS = ("packet", "deck", "rules", "sheets", *SHEETS)


def compose(what: str, options: Options, charter: Charter, library: Library) -> Document:
    desk, page, card = Desk(Look(), library), PAPERS[options.paper].halved, CARDS[options.card_size]
    if what == "rules":
        systems = [options.system.value] if options.system else SYSTEMS
        return rules_document(desk, RuleTables(library, charter.without), systems, page)
    if what == "sheets":
        return trackers_document(desk, RuleTables(library, charter.without), page)
    usual, each_game = SHEETS.get(what, (DECK, 0))
    count = options.count or usual
    city = roll_city(charter, library, games=ceil(count / each_game) if each_game else 1)
    game = game_of(options, city, city_roller(charter, library, city))
    if what == "packet":
        return packet_document(desk, city, prepare_packet(game), page)
    if what == "deck":
        return card_document(
            desk, city, "encounters", list(islice(deal(city, game.roller, _deal(game, options)), count)), card
        )
    if options.slips:
        return slip_document(desk, city, rumor_sheet(city, game.roller, game.system, count))
    if options.cards:
        return card_document(desk, city, what, _entries(game, what, count), card)
    return sheet_document(desk, city, what, _entries(game, what, count), page, options.full)


def _entries(game: Game, what: str, count: int) -> tuple[Entry, ...]:
    city = game.city
    if what == "rumors":
        return rumor_sheet(city, game.roller, game.system, count)
    return leading_people(city, count) if what == "npcs" else (city.pubs if what == "pubs" else city.shops)[:count]


def _deal(game: Game, options: Options) -> Deal:
    """With no --system, a GM's own new table is what they mean to deal from."""
    table = chosen_table(game.roller.library, options.table, CRAWL).id if options.table or not options.system else CRAWL
    ward = _ward(game.city, options.ward) if options.ward else None
    return Deal(game.system, None if table == CRAWL else table, time=options.time and options.time.value, ward=ward)


def _ward(city: City, asked: str) -> Ward:
    known = {word.lower(): ward for ward in city.wards for word in (ward.key, str(ward.number), ward.kind, ward.name)}
    if ward := known.get(asked.lower().replace("'", "’")):
        return ward
    every = ", ".join(f"{ward.key} {ward.name} ({ward.kind})" for ward in city.wards)
    raise UsageError(f'{city.name} has no ward "{asked}"', suggest(asked, known, f"its wards are {every}"))

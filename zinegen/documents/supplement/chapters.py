"""The leaves of each chapter."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from zinegen.city.addresses import is_centerpiece
from zinegen.city.records import Entry, Ward
from zinegen.documents.books import BOOK_TYPE
from zinegen.documents.context import is_aside
from zinegen.documents.maps import map_of
from zinegen.documents.rules import loose_table
from zinegen.documents.supplement.compositor import HEADING, LISTED_TYPE, Compositor
from zinegen.documents.supplement.index import index_of
from zinegen.documents.supplement.web import web_of
from zinegen.manuscript import SMALLEST_TYPE, Leaf, Size
from zinegen.maps.plan import HEIGHT, WIDTH
from zinegen.systems.crawl import distance_chart

FOLD = 16
"""The band down the middle of a spread that is kept free of labels."""
WARD_WORDS, SMALLEST_WARD_MAP, POINTS_FOR_A_LETTER = 150, 190, 0.17
"""A ward's map has the height that is left by its heading and landmark, and by what is said of it."""
WEB_WORDS = 100
FACTIONS_ON_A_PAGE = 3


def chapter(shop: Compositor, name: str) -> list[Leaf]:
    book = shop.inputs.book
    match name:
        case "city":
            return list(_city(shop))
        case "factions":
            return list(_factions(shop))
        case "wards":
            wards = [entry for entry in shop.held[name] if isinstance(entry, Ward)]
            return [leaf for ward in wards for leaf in _ward(shop, ward, first=ward is wards[0])]
        case "rules":
            page = partial(shop.fitted, template="rules", table=partial(loose_table, shop.desk, shop.inputs.tables))
            return [page("rules-left", left=True, side="left", largest=11), page("rules-right", side="right")]
        case "index":
            return [shop.flowing("names", "index", SMALLEST_TYPE + 0.5, names=index_of(shop.city, shop.desk.printed))]
        case _ if name in shop.held:
            return shop.listing(name)
    title, markdown = book.own[name]
    return [
        shop.flowing(f"chapter-{book.chapters.index(name) + 1}", "own", BOOK_TYPE + 0.5, title=title, markdown=markdown)
    ]


def _city(shop: Compositor) -> Iterator[Leaf]:
    city, page, margins, own_map = shop.city, shop.page, shop.margins, shop.inputs.book.map
    width, height = shop.area.width, shop.area.width * HEIGHT / WIDTH
    small = None if own_map else map_of(shop.desk, shop.inputs.town(), [], width, height)
    yield shop.fitted("city", "city", left=True, taken=HEADING + height, side="left", drawn=small)
    yield shop.fitted("about", "city", largest=11.5, side="right")
    if own_map:
        yield shop.fitted("plan", "plan", drawn=None)
    else:
        sites = [site for site in city.sites if site.key in shop.desk.printed]
        width, height = 2 * (page.width - margins.side), page.height - 2 * margins.side
        drawn = map_of(
            shop.desk, shop.inputs.town(), sites, width, height, title=True, gutter=FOLD + 2 * margins.gutter
        )
        yield shop.bare("plan", "plan", left=True, drawn=drawn, side="left")
        yield shop.bare("plan-right", "plan", drawn=drawn, side="right")
    chart = distance_chart(city.plan.crossings, len(city.wards), city.settlement)
    yield shop.fitted("distances", "distances", chart=chart)
    yield from _long_notes(shop, [city.overview])


def _factions(shop: Compositor) -> Iterator[Leaf]:
    factions = [faction for faction in shop.city.factions if faction.key in shop.desk.printed]
    web = web_of(factions, Size(shop.area.width, shop.area.height - WEB_WORDS))
    yield shop.fitted("factions", "web", largest=BOOK_TYPE, web=web)
    for number, theme in enumerate(dict.fromkeys(faction.theme for faction in factions), 1):
        sides = [faction for faction in factions if faction.theme == theme]
        leaf = shop.fitted(f"factions-{number}", "factions", largest=11, theme=theme, factions=sides)
        fits = len(sides) <= FACTIONS_ON_A_PAGE and all(is_aside(faction.notes) for faction in sides)
        yield leaf if fits else replace(leaf, size=LISTED_TYPE, flows=True)


def _ward(shop: Compositor, ward: Ward, first: bool) -> Iterator[Leaf]:
    city, printed = shop.city, shop.desk.printed
    sites = [site for site in city.sites if site.ward == ward.key and site.key in printed]
    people = [person for person in city.people if person.ward == ward.key and person.key in printed]
    landmarks = list(filter(is_centerpiece, sites))
    said = len(f"{ward.text}{ward.look}") + sum(2 * len(it.notes) for it in (ward, *landmarks) if is_aside(it.notes))
    height = max(SMALLEST_WARD_MAP, shop.area.height - WARD_WORDS - said * POINTS_FOR_A_LETTER)
    drawn = map_of(shop.desk, shop.inputs.town(), sites, shop.area.width, height, ward)
    about: dict[str, Any] = {
        "ward": ward,
        "sites": sites,
        "people": people,
        "landmarks": landmarks,
        "first": first,
        "largest": BOOK_TYPE,
    }
    yield shop.fitted(f"ward-{ward.key}", "ward", left=True, taken=height + HEADING, side="left", drawn=drawn, **about)
    yield shop.fitted(f"ward-{ward.key}-key", "ward", taken=0, side="right", **about)
    yield from _long_notes(shop, [ward, *landmarks])


def _long_notes(shop: Compositor, entries: Sequence[Entry]) -> Iterator[Leaf]:
    if noted := [entry for entry in entries if not is_aside(entry.notes)]:
        yield shop.flowing(f"more-on-{noted[0].key}", "more", BOOK_TYPE + 0.5, noted=noted)

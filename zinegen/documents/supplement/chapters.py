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
from zinegen.systems.crawl.rules import distance_chart

FOLD = 16
"""The band down the middle of a spread that is kept free of labels."""
WARD_WORDS, SMALLEST_WARD_MAP, POINTS_FOR_A_LETTER = 150, 190, 0.17
"""A ward's map has the height that is left by its heading and landmark, and by what is said of it."""
WEB_WORDS = 100
FACTIONS_ON_A_PAGE = 3


def chapter(compositor: Compositor, name: str) -> list[Leaf]:
    book = compositor.inputs.book
    match name:
        case "city":
            return list(_city(compositor))
        case "factions":
            return list(_factions(compositor))
        case "wards":
            wards = [entry for entry in compositor.held[name] if isinstance(entry, Ward)]
            return [leaf for ward in wards for leaf in _ward(compositor, ward, first=ward is wards[0])]
        case "rules":
            page = partial(
                compositor.fitted,
                template="rules",
                table=partial(loose_table, compositor.context, compositor.inputs.rule_tables()),
            )
            return [page("rules-left", left=True, side="left", largest=11), page("rules-right", side="right")]
        case "index":
            return [
                compositor.flowing(
                    "names", "index", SMALLEST_TYPE + 0.5, names=index_of(compositor.city, compositor.context.printed)
                )
            ]
        case _ if name in compositor.held:
            return compositor.listing(name)
    title, markdown = book.own[name]
    return [
        compositor.flowing(
            f"chapter-{book.chapters.index(name) + 1}", "own", BOOK_TYPE + 0.5, title=title, markdown=markdown
        )
    ]


def _city(compositor: Compositor) -> Iterator[Leaf]:
    city, page, margins, own_map = compositor.city, compositor.page, compositor.margins, compositor.inputs.book.map
    width, height = compositor.area.width, compositor.area.width * HEIGHT / WIDTH
    small = None if own_map else map_of(compositor.context, compositor.inputs.town(), [], width, height)
    yield compositor.fitted("city", "city", left=True, taken=HEADING + height, side="left", drawn=small)
    yield compositor.fitted("about", "city", largest=11.5, side="right")
    if own_map:
        yield compositor.fitted("plan", "plan", drawn=None)
    else:
        sites = [site for site in city.sites if site.key in compositor.context.printed]
        width, height = 2 * (page.width - margins.side), page.height - 2 * margins.side
        drawn = map_of(
            compositor.context,
            compositor.inputs.town(),
            sites,
            width,
            height,
            title=True,
            gutter=FOLD + 2 * margins.gutter,
        )
        yield compositor.bare("plan", "plan", left=True, drawn=drawn, side="left")
        yield compositor.bare("plan-right", "plan", drawn=drawn, side="right")
    chart = distance_chart(city.plan.crossings, len(city.wards), city.settlement)
    yield compositor.fitted("distances", "distances", chart=chart)
    yield from _long_notes(compositor, [city.overview])


def _factions(compositor: Compositor) -> Iterator[Leaf]:
    factions = [faction for faction in compositor.city.factions if faction.key in compositor.context.printed]
    web = web_of(factions, Size(compositor.area.width, compositor.area.height - WEB_WORDS))
    yield compositor.fitted("factions", "web", largest=BOOK_TYPE, web=web)
    for number, theme in enumerate(dict.fromkeys(faction.theme for faction in factions), 1):
        sides = [faction for faction in factions if faction.theme == theme]
        leaf = compositor.fitted(f"factions-{number}", "factions", largest=11, theme=theme, factions=sides)
        fits = len(sides) <= FACTIONS_ON_A_PAGE and all(is_aside(faction.notes) for faction in sides)
        yield leaf if fits else replace(leaf, size=LISTED_TYPE, flows=True)


def _ward(compositor: Compositor, ward: Ward, first: bool) -> Iterator[Leaf]:
    city, printed = compositor.city, compositor.context.printed
    sites = [site for site in city.sites if site.ward == ward.key and site.key in printed]
    people = [person for person in city.people if person.ward == ward.key and person.key in printed]
    landmarks = list(filter(is_centerpiece, sites))
    said = len(f"{ward.text}{ward.look}") + sum(2 * len(it.notes) for it in (ward, *landmarks) if is_aside(it.notes))
    height = max(SMALLEST_WARD_MAP, compositor.area.height - WARD_WORDS - said * POINTS_FOR_A_LETTER)
    drawn = map_of(compositor.context, compositor.inputs.town(), sites, compositor.area.width, height, ward)
    about: dict[str, Any] = {
        "ward": ward,
        "sites": sites,
        "people": people,
        "landmarks": landmarks,
        "first": first,
        "largest": BOOK_TYPE,
    }
    yield compositor.fitted(
        f"ward-{ward.key}", "ward", left=True, taken=height + HEADING, side="left", drawn=drawn, **about
    )
    yield compositor.fitted(f"ward-{ward.key}-key", "ward", taken=0, side="right", **about)
    yield from _long_notes(compositor, [ward, *landmarks])


def _long_notes(compositor: Compositor, entries: Sequence[Entry]) -> Iterator[Leaf]:
    if noted := [entry for entry in entries if not is_aside(entry.notes)]:
        yield compositor.flowing(f"more-on-{noted[0].key}", "more", BOOK_TYPE + 0.5, noted=noted)

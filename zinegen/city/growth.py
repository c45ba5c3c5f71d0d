"""A city grows by one game's worth at a time, and what it already has never changes."""

from collections import Counter
from dataclasses import replace
from typing import Any

from zinegen.city.causes import situations_to_come
from zinegen.city.factions import with_all_staffed
from zinegen.city.ground import CitySpec, city_roller, roll_ground
from zinegen.city.jobs import with_job_site
from zinegen.city.keys import highest_numbers
from zinegen.city.lookup import with_city
from zinegen.city.model import City
from zinegen.city.names import told_apart
from zinegen.city.people import roll_character
from zinegen.city.places import describe_sites
from zinegen.city.records import QUESTIONS, Rumor
from zinegen.city.rumors import roll_rumors
from zinegen.city.situations import OWN_ROLES, Casting, Lot, cast, tell
from zinegen.city.themes import show_themes
from zinegen.dice import Stream
from zinegen.tables import Library, Roller

PLACES, SITUATIONS = 4, 3
"""In one game's worth: this many pubs and as many shops, and the situations that tie all but one of each."""
PEOPLE = SITUATIONS * OWN_ROLES + 2 * PLACES


def roll_city(spec: CitySpec, library: Library, games: int = 1) -> City:
    """Return a city with so many games' worth of places, people, situations and rumors."""
    city = roll_ground(spec, library)
    roller = city_roller(spec, library, city).dealing("life")
    for game in range(games):
        city = grow(city, roller, game, highest_numbers(city.entries))
        if not game:  # the leaders' keys follow those of the first game's people
            city = with_answers(city, roller)
            city = with_all_staffed(city, roller, city.factions, highest_numbers(city.entries))
    return city


def with_answers(city: City, roller: Roller) -> City:
    """Return the city with answers to what an arriving party asks."""
    answers: dict[str, Any] = {
        topic: with_city(roller, city).on(topic).roll(f"arrival-{topic}").text for topic in QUESTIONS
    }
    return city.updated(replace(city.overview, **answers))


def grow(city: City, roller: Roller, game: int, last: Counter[str]) -> City:
    """Return the city with one more game's worth, whose keys follow the `last`.

    The new entries speak only of one another and of the ground, so that they can share a packet. The first
    situation grows out of a theme, while any is left that can.
    """
    new = replace(city.only(()), signs=())
    castings: list[Casting] = []
    first, *others = _lots(new, roller.stream, game, last)
    for lot in (replace(first, among=situations_to_come(city, roller)), *others):
        castings.append(cast(new, with_city(roller, new), lot, [casting.shop.trade for casting in castings]))
    new = new.updated(*(entry for casting in castings for entry in casting.entries))
    new = new.updated(*told_apart(new.people, city, roller.on(f"namesakes {game}")))
    names = {entry.name for entry in city.entries.values()}
    new = new.updated(
        *(roll_character(new, roller, person) for person in new.people),
        *describe_sites(new, roller, names),
    )
    situation_rumors, theme_rumors = [], list[Rumor]()
    for casting in castings:
        if casting.row:
            new, rumors = tell(new, roller, casting, casting.row)
            situation_rumors.append(rumors)
        else:
            new, theme_rumors = show_themes(new, roller, casting.pub.key, game, city.signs)
    heard = roll_rumors(new, roller, last["R"] + 1, situation_rumors, theme_rumors)
    new = new.updated(*heard)
    for number, situation in enumerate(new.situations, last["J"] + 1):
        new = with_job_site(new, roller, situation, f"J{number}")
    added = (*new.pubs, *new.shops, *new.people, *new.situations, *new.jobs, *heard)
    return replace(city.updated(*added), signs=city.signs + new.signs)


def _lots(city: City, stream: Stream, game: int, last: Counter[str]) -> list[Lot]:
    """Return the keys and wards of each new pub and shop. Places go round the wards, and are paired by chance."""
    pub_wards, shop_wards = (stream.child(kind).sample(city.wards, len(city.wards)) for kind in ("pubs", "shops"))
    pubs, shops = (stream.child(f"{kind} {game}").sample(range(PLACES), PLACES) for kind in ("pubs", "shops"))
    person, hosts = last["N"] + 1, last["N"] + 1 + SITUATIONS * OWN_ROLES
    return [
        Lot(
            pub=f"P{last['P'] + pub + 1}",
            shop=f"M{last['M'] + shop + 1}",
            keeper=f"N{hosts + pub}",
            merchant=f"N{hosts + PLACES + shop}",
            pub_ward=pub_wards[(game * PLACES + pub) % len(pub_wards)],
            shop_ward=shop_wards[(game * PLACES + shop) % len(shop_wards)],
            situation=f"S{last['S'] + index + 1}" if index < SITUATIONS else "",
            cast=tuple(f"N{person + index * OWN_ROLES + role}" for role in range(OWN_ROLES) if index < SITUATIONS),
        )
        for index, (pub, shop) in enumerate(zip(pubs, shops, strict=True))
    ]

"""A city grows by one game's worth at a time, and what it already has never changes."""

from dataclasses import replace

from zinegen.city.ground import Charter, city_roller, roll_ground
from zinegen.city.people import roll_character
from zinegen.city.places import describe_pub, describe_shop
from zinegen.city.records import City, Rumor
from zinegen.city.rumors import SHEET, roll_rumors
from zinegen.city.situations import OWN_ROLES, Casting, Lot, cast, tell
from zinegen.city.stage import staged
from zinegen.city.themes import show_themes
from zinegen.dice import Stream
from zinegen.tables import Library, Roller

PLACES, SITUATIONS = 4, 3
"""In one game's worth: this many pubs and as many shops, and the situations that tie all but one of each."""
PEOPLE = SITUATIONS * OWN_ROLES + 2 * PLACES
QUESTIONS = ("toll", "weapons", "healer", "hirelings", "fence", "exits")


def roll_city(charter: Charter, library: Library, games: int = 1) -> City:
    city = roll_ground(charter, library)
    roller = city_roller(charter, library, city).dealing("life")
    for game in range(games):
        new = _one_game(city, roller, game)
        if not game:
            answers = {topic: staged(roller, new).on(topic).roll(f"arrival-{topic}").text for topic in QUESTIONS}
            city = replace(city, arrival=tuple(answers.items()))
        city = replace(
            city,
            pubs=city.pubs + new.pubs,
            shops=city.shops + new.shops,
            people=city.people + new.people,
            situations=city.situations + new.situations,
            rumors=city.rumors + new.rumors,
            signs=city.signs + new.signs,
        )
    return city


def _one_game(ground: City, roller: Roller, game: int) -> City:
    """A city of only the new places and people, so that they speak of one another and share a packet."""
    city = replace(ground, pubs=(), shops=(), people=(), situations=(), rumors=(), signs=())
    castings: list[Casting] = []
    for lot in _lots(city, roller.stream, game):
        castings.append(cast(city, staged(roller, city), lot, [casting.shop.trade for casting in castings]))
    city = replace(
        city,
        pubs=tuple(sorted((casting.pub for casting in castings), key=lambda pub: pub.number)),
        shops=tuple(sorted((casting.shop for casting in castings), key=lambda shop: shop.number)),
        people=tuple(sorted((one for each in castings for one in each.people.values()), key=lambda one: one.number)),
    )
    city = city.updated(
        *(roll_character(city, roller, person) for person in city.people),
        *(describe_pub(city, roller, pub) for pub in city.pubs),
        *(describe_shop(city, roller, shop) for shop in city.shops),
    )
    talk, news = [], list[Rumor]()
    for casting in castings:
        if casting.row:
            city, rumors = tell(city, roller, casting, casting.row)
            talk.append(rumors)
        else:
            city, news = show_themes(city, roller, casting.pub.key, game)
    return replace(city, rumors=roll_rumors(city, roller, game * SHEET + 1, talk, news))


def _lots(city: City, stream: Stream, game: int) -> list[Lot]:
    """Places go round the wards in turn. Which pub and shop a situation gets is chance."""
    pub_wards, shop_wards = (stream.child(kind).sample(city.wards, len(city.wards)) for kind in ("pubs", "shops"))
    pubs, shops = (stream.child(f"{kind} {game}").sample(range(PLACES), PLACES) for kind in ("pubs", "shops"))
    place, person, hosts = game * PLACES, game * PEOPLE + 1, game * PEOPLE + 1 + SITUATIONS * OWN_ROLES
    return [
        Lot(
            pub=f"P{place + pub + 1}",
            shop=f"M{place + shop + 1}",
            keeper=f"N{hosts + pub}",
            merchant=f"N{hosts + PLACES + shop}",
            pub_ward=pub_wards[(place + pub) % len(pub_wards)],
            shop_ward=shop_wards[(place + shop) % len(shop_wards)],
            situation=f"S{game * SITUATIONS + index + 1}" if index < SITUATIONS else "",
            cast=tuple(f"N{person + index * OWN_ROLES + role}" for role in range(OWN_ROLES) if index < SITUATIONS),
        )
        for index, (pub, shop) in enumerate(zip(pubs, shops, strict=True))
    ]

"""Rolls pubs and shops: first who keeps them, and then what they are like."""

from collections.abc import Collection
from dataclasses import replace
from itertools import chain

from zinegen.city.lookup import CityLookup, with_city
from zinegen.city.model import City
from zinegen.city.names import MOST_TRIES, unused_name
from zinegen.city.people import roll_person
from zinegen.city.records import Person, Pub, Shop, Ward
from zinegen.dice import parse_dice
from zinegen.maps.sketches import FEWEST_ROOMS, FLOORS
from zinegen.tables import Condition, Result, Roller, Subject
from zinegen.text import Money, Text

PRICES = {"poor": 0.8, "middling": 1, "rich": 1.5}
PURSES = {"poor": "sp", "middling": "ep", "rich": "gp"}
REGULARS, STOCK = 2, 4


def found_pub(
    city: City, roller: Roller, key: str, keeper_key: str, ward: Ward, traits: frozenset[str]
) -> tuple[Pub, Person]:
    """Return a pub that has only a key and a ward, and its keeper, who has these traits."""
    keeper = roll_person(
        city, roller, keeper_key, ward, "innkeeper", "innkeeper", traits=traits | {"keeper"}, place=key
    )
    return Pub(key=key, name="", ward=ward.key, keeper=keeper.key), keeper


def found_shop(
    city: City, roller: Roller, key: str, merchant_key: str, ward: Ward, trade: Result, traits: frozenset[str]
) -> tuple[Shop, Person]:
    """Return a stocked shop that has no name yet, and its merchant. `trade` is a rolled row of `trades`."""
    shop = stocked(Shop(key=key, name="", ward=ward.key, merchant=merchant_key), roller, ward, trade)
    calling = str(trade.get("calling")) or "tradesman"
    return shop, roll_person(
        city, roller, merchant_key, ward, shop.trade, calling, traits=traits | {"merchant"}, place=key
    )


def stocked(shop: Shop, roller: Roller, ward: Ward, trade: Result) -> Shop:
    """Return the shop with its trade's wares, at its ward's prices, and with one thing that is sold only there."""
    name = str(trade.get("name") or trade)
    wares, rarities = ([item for item in trade.get(kind).items if item] for kind in ("stock", "only"))
    stock = tuple(
        item.text.priced(PRICES[ward.wealth])
        for item in roller.stream.child(shop.key).sample(wares, min(STOCK, len(wares)))
    )
    only = rarities[roller.deal(f"only {name}", len(rarities)) or 0] if rarities else Result()
    return replace(shop, trade=name, traits=trade.traits, stock=stock, only=only.text, tags=trade.tags)


def describe_sites(city: City, roller: Roller, taken: Collection[str]) -> list[Pub | Shop]:
    """Describe all of a city's pubs and shops, each with a name that is neither `taken` nor another's."""
    names, sites = set(taken), list[Pub | Shop]()
    for pub in city.pubs:
        sites.append(describe_pub(city, roller, pub, names))
        names.add(sites[-1].name)
    for shop in city.shops:
        sites.append(describe_shop(city, roller, shop, names))
        names.add(sites[-1].name)
    return sites


def describe_pub(city: City, roller: Roller, pub: Pub, taken: Collection[str] = ()) -> Pub:
    """Return the pub with its premise, fare, regulars, rooms and trouble, and a name that is not `taken`."""
    lookup, roller = CityLookup(city), with_city(roller, city).on(f"{pub.key} inside")
    about, wealth = lookup.about(pub), city.find(pub.ward, Ward).wealth
    tables = ("pub-premises", "pub-names", "pub-dishes", "pub-drinks", "pub-beds", "pub-troubles")
    premise, name, dish, drink, bed, trouble = rolled = roller.roll_together(tables, about, pub.tags)

    def beside() -> Roller:
        return roller.beside(pub.tags.union(*(result.tags for result in rolled)))

    own_files = {table.place.file for table in roller.library.own}
    if not (name.place and name.place.file in own_files):  # the GM's own name outranks one that suits the premise
        name = premise.get("name") or name
    for _ in range(REGULARS):
        rolled.append(_regular(beside(), wealth))
    regulars, pocket = rolled[-REGULARS:], beside().roll("pockets")
    pips = max(FEWEST_ROOMS, roller.stream.child("pips").die(6))
    back_rooms = [
        roller.on(f"room {n}").roll("pub-passages" if n in FLOORS[pips].passages else "pub-rooms", about)
        for n in range(2, pips + 1)
    ]
    purse = Money(parse_dice("2d6").roll(roller.stream), PURSES[wealth])
    return replace(
        pub,
        name=_new_name(lookup, roller, "pub-names", about, name, taken),
        rooms=("taproom", *map(str, back_rooms)),
        premise=premise.text,
        crowd=premise.get("crowd").text,
        regulars=tuple(Text.of(f"{regular['first']}, ", *regular.text.spans) for regular in regulars),
        dish=dish.text,
        drink=drink.text,
        bed=bed.text,
        pocket=Text.of(
            f"{regulars[0]['first']} has ", purse, ", with " if " and " in str(pocket) else " and ", *pocket.text.spans
        ),
        tonight=trouble.text,
        tags=pub.tags.union(*(result.tags for result in (*rolled, pocket))),
    )


def describe_shop(city: City, roller: Roller, shop: Shop, taken: Collection[str] = ()) -> Shop:
    """Return the shop with its premise, what its merchant knows, and a name that is not `taken`."""
    lookup, roller = CityLookup(city), with_city(roller, city).on(f"{shop.key} inside")
    tables = ("merchant-premises", "shop-names", "merchant-knows")
    premise, name, knows = rolled = roller.roll_together(tables, lookup.about(shop), shop.tags)
    tags = shop.tags.union(*(result.tags for result in rolled))
    called = _new_name(lookup, roller, "shop-names", lookup.about(shop), name, taken)
    return replace(shop, name=called, premise=premise.text, knows=knows.text, tags=tags)


def _new_name(
    lookup: CityLookup, roller: Roller, table: str, about: Subject, first: Result, taken: Collection[str]
) -> str:
    others = (roller.on(f"name {attempt}").roll(table, about) for attempt in range(MOST_TRIES))
    names = (lookup.plain(name.text) for name in chain([first], others))
    return next((name for name in names if name not in taken), None) or unused_name(lookup.plain(first.text), taken)


def _regular(roller: Roller, wealth: str) -> Result:
    """Return one of a pub's regulars, who suits the wealth of its ward."""
    stranger = roller.lookup.find("stranger", Condition.parse(wealth), set(), roller)
    return roller.roll("pub-regulars", Subject("stranger", stranger))

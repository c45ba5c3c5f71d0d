"""Rolling pubs and shops: first who keeps them, and then what they are like."""

from dataclasses import replace

from zinegen.city.people import roll_person
from zinegen.city.records import City, Person, Pub, Shop, Ward
from zinegen.city.stage import CityStage, staged
from zinegen.dice import parse_dice
from zinegen.tables import Condition, Result, Roller, Subject
from zinegen.text import Money, Text

PRICES = {"poor": 0.8, "middling": 1, "rich": 1.5}
PURSES = {"poor": "sp", "middling": "ep", "rich": "gp"}
REGULARS, STOCK = 2, 4


def found_pub(
    city: City, roller: Roller, key: str, keeper_key: str, ward: Ward, traits: frozenset[str]
) -> tuple[Pub, Person]:
    keeper = roll_person(
        city, roller, keeper_key, ward, "innkeeper", "innkeeper", traits=traits | {"keeper"}, place=key
    )
    return Pub(key=key, name="", ward=ward.key, keeper=keeper.key), keeper


def found_shop(
    city: City, roller: Roller, key: str, merchant_key: str, ward: Ward, trade: Result, traits: frozenset[str]
) -> tuple[Shop, Person]:
    """`trade` is a rolled row of `trades`."""
    name, stream = str(trade["name"]), roller.stream.child(key)
    merchant = roll_person(
        city, roller, merchant_key, ward, name, str(trade["calling"]), traits=traits | {"merchant"}, place=key
    )
    wares, rarities = ([item for item in trade.get(kind).items if item] for kind in ("stock", "only"))
    stock = stream.sample(wares, min(STOCK, len(wares)))
    only = rarities[roller.deal(f"only {name}", len(rarities)) or 0] if rarities else Result()
    return Shop(
        key=key,
        name="",
        ward=ward.key,
        merchant=merchant.key,
        trade=name,
        traits=trade.traits,
        stock=tuple(item.text.priced(PRICES[ward.wealth]) for item in stock),
        only=only.text,
        tags=trade.tags,
    ), merchant


def describe_pub(city: City, roller: Roller, pub: Pub) -> Pub:
    stage, roller = CityStage(city), staged(roller, city).on(f"{pub.key} inside")
    about, wealth = stage.about(pub), city.find(pub.ward, Ward).wealth
    tables = ("pub-premises", "pub-names", "pub-dishes", "pub-drinks", "pub-beds", "pub-troubles")
    premise, name, dish, drink, bed, trouble = rolled = [roller.roll(table, about) for table in tables]
    regulars = [_regular(roller, wealth) for _ in range(REGULARS)]
    pocket = roller.roll("pockets")
    purse = Money(parse_dice("2d6").roll(roller.stream), PURSES[wealth])
    return replace(
        pub,
        name=stage.plain((premise.get("name") or name).text),
        premise=premise.text,
        crowd=premise.get("crowd").text,
        regulars=tuple(Text.of(f"{regular['first']}, ", *regular.text.spans) for regular in regulars),
        dish=dish.text,
        drink=drink.text,
        bed=bed.text,
        pocket=Text.of(f"{regulars[0]['first']} has ", purse, " and ", *pocket.text.spans),
        tonight=trouble.text,
        tags=pub.tags.union(*(result.tags for result in (*rolled, *regulars, pocket))),
    )


def describe_shop(city: City, roller: Roller, shop: Shop) -> Shop:
    stage, roller = CityStage(city), staged(roller, city).on(f"{shop.key} inside")
    tables = ("merchant-premises", "shop-names", "merchant-knows")
    premise, name, knows = rolled = [roller.roll(table, stage.about(shop)) for table in tables]
    tags = shop.tags.union(*(result.tags for result in rolled))
    return replace(shop, name=stage.plain(name.text), premise=premise.text, knows=knows.text, tags=tags)


def _regular(roller: Roller, wealth: str) -> Result:
    stranger = roller.stage.find("stranger", Condition.parse(wealth), set(), roller)
    return roller.roll("pub-regulars", Subject("stranger", stranger))

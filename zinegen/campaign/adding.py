"""A new entry: what the GM gives, and the rest rolled."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from zinegen.campaign.folder import Campaign
from zinegen.campaign.games import GrowingCity
from zinegen.campaign.kinds import BY_WORD, Kind, kind_of
from zinegen.campaign.links import folded, in_every_text
from zinegen.campaign.reading import entry_of, with_backlinks
from zinegen.campaign.saving import Draft
from zinegen.city.furnishing import with_demand
from zinegen.city.ground import describe_faction
from zinegen.city.lookup import CityLookup, with_city
from zinegen.city.model import City
from zinegen.city.people import roll_character, roll_person
from zinegen.city.places import describe_pub, describe_shop, found_pub, found_shop
from zinegen.city.records import Entry, Faction, Location, Person, Pub, Shop, Situation, Ward
from zinegen.city.rumors import keyed
from zinegen.city.situations import OWN_ROLES, Lot, cast, tell
from zinegen.errors import UsageError, suggest
from zinegen.storage.codec import FieldError, Plain, is_key
from zinegen.tables import Result, Roller
from zinegen.text import Mention, Text

ADDABLE = ("pub", "merchant", "person", "faction", "situation")
_TELLING = ("ward", "keeper", "merchant", "trade", "sex", "age")


def growing_city(draft: Draft) -> GrowingCity:
    campaign = draft.campaign
    return GrowingCity(
        draft.city,
        replace(campaign.spec, memory=draft.memory),
        campaign.library,
        draft.grown,
        campaign.ledger.accounts,
    )


def add(campaign: Campaign, word: str, given: Mapping[str, str], fill: bool) -> tuple[Entry, str, list[str]]:
    """Return the entry, its file, and a line for each thing that was rolled. `text` is given for its main field.

    Rolled fields could contradict the GM's text, so an entry that has one gets none unless it is to be filled.
    """
    if not (kind := BY_WORD.get(word.lower())) or kind.name not in ADDABLE:
        raise UsageError(f'cannot add a "{word}"', suggest(word, ADDABLE))
    stock = growing_city(draft := Draft(campaign))
    key, values = stock.next_key(kind.letters[0]), _as_fields(campaign, kind, given)
    roller = stock.roller(stock.city).dealing(f"add {key}")
    try:
        asked = entry_of(kind, {"key": key, "name": "", **values}, roller)
        is_written = kind.main in values and not fill
        city = stock.city.updated(_as_written(stock.city, asked)) if is_written else _rolled(stock, roller, asked)
        rolled = {name: it for name, it in kind.plain(city.entries[key]).items() if name not in values}
        draft.city = with_backlinks(city.updated(entry_of(kind, rolled | values, roller)))
    except FieldError as error:
        raise UsageError(str(error), 'write it like --set "level=3"') from None
    draft.added, draft.given = {key}, {key: set(values)}
    entry = draft.city.entries[key]
    return entry, draft.save()[key], [] if is_written else list(_what_was_rolled(draft.city, entry, kind, values))


def _as_written(city: City, asked: Entry) -> Entry:
    """Return the entry with a name, and with the ward that its text names. Nothing else is added to it."""
    text = getattr(asked, kind_of(asked).main)
    asked = replace(asked, name=asked.name or f"Unnamed {kind_of(asked).name} {asked.number}")
    if isinstance(asked, Situation):
        return _around(city, asked)
    words = folded(CityLookup(city).plain(text))
    named = [ward for ward in city.wards if re.search(rf"(?<!\w){re.escape(folded(ward.name))}(?!\w)", words)]
    if isinstance(asked, Location | Person) and named and not asked.ward:
        return replace(asked, ward=named[0].key)
    return asked


def _what_was_rolled(city: City, entry: Entry, kind: Kind, given: Collection[str]) -> Iterator[str]:
    """It knows nothing of the GM's own words, so they should look it over."""
    for name, value in kind.plain(entry).items():
        if name not in given and (name in kind.prose or name in _TELLING):
            words = "; ".join(value) if isinstance(value, list) else value
            yield f"{name}: {CityLookup(city).plain(Text.parse(words))}"
    if isinstance(entry, Shop) and not entry.stock:
        yield f'stock: none, since "zinegen tables show trades" has no {entry.trade}; write it in the note'


def _as_fields(campaign: Campaign, kind: Kind, given: Mapping[str, str]) -> dict[str, Plain]:
    values: dict[str, Plain] = {}
    for asked, value in given.items():
        name = kind.main if asked == "text" else asked.lower().replace("_", "-")
        if name == "key":
            raise UsageError("a key cannot be chosen", "leave it out, and the next free one is given")
        if name not in kind.fields:
            raise UsageError(f'a {kind.name} has no field "{asked}"', suggest(name, kind.fields))
        if is_key(kind.fields[name]):
            found = _found(campaign, name, value)
            if not isinstance(found, wanted := {"ward": Ward, "pub": Pub, "shop": Shop}.get(name, Person)):
                raise UsageError(
                    f"{found.key} {found.name} is not a {wanted.__name__.lower()}", '"zinegen list" names everything'
                )
            value = f"[[{found.key}]]"
        values[name] = (
            value
            if name == "name"
            else in_every_text(value.split(";") if kind.prose.get(name) else value, campaign.vault.links.by_key)
        )
    return values


def _found(campaign: Campaign, field: str, asked: str) -> Entry:
    try:
        return campaign.find(asked)
    except UsageError as error:
        if field in ("keeper", "merchant") and "nothing called" in error.message:
            raise UsageError(error.message, f'for someone new, first: zinegen add person "{asked}"') from None
        raise


def _rolled(stock: GrowingCity, roller: Roller, asked: Entry) -> City:
    """The city with a whole entry like the one asked for, and whoever that needs."""
    city, names = stock.city, {site.name for site in stock.city.sites}
    wards = [ward for ward in city.wards if "omitted" not in ward.marks] or list(city.wards)
    ward = city.find(getattr(asked, "ward", "") or roller.stream.choice(wards).key, Ward)
    match asked:
        case Pub():
            pub, keeper = found_pub(city, roller, asked.key, stock.next_key("N"), ward, frozenset())
            city = _with_host(
                city.updated(pub := replace(pub, keeper=asked.keeper or keeper.key)), roller, keeper, asked.keeper
            )
            return city.updated(describe_pub(city, roller, pub, names))
        case Shop():
            shop, merchant = found_shop(
                city, roller, asked.key, stock.next_key("N"), ward, _trade(city, roller, asked, ward), frozenset()
            )
            city = _with_host(
                city.updated(shop := replace(shop, merchant=asked.merchant or merchant.key)),
                roller,
                merchant,
                asked.merchant,
            )
            return city.updated(describe_shop(city, roller, shop, names))
        case Person():
            city = city.updated(person := _person(city, roller, asked, ward))
            return city.updated(roll_character(city, roller, person))
        case Faction():
            return city.updated(_faction(city, roller, asked))
    assert isinstance(asked, Situation)
    return _affair(stock, roller, asked, wards) if not asked.truth else city.updated(_around(city, asked))


def _with_host(city: City, roller: Roller, host: Person, given: str) -> City:
    return city if given else city.updated(roll_character(city.updated(host), roller, host))


def _trade(city: City, roller: Roller, shop: Shop, ward: Ward) -> Result:
    """The one that is given, or that the shop's name speaks of. One that no table has gets no stock."""
    about, trades = CityLookup(city).about(ward), roller.library.table("trades").by_name
    name = shop.trade.lower() or next((trade for trade in trades if trade in shop.name.lower()), "")
    if name and name not in trades:
        return Result.of(shop.trade)
    return roller.roll("trades", about, trades[name].low if name else None)


def _person(city: City, roller: Roller, asked: Person, ward: Ward) -> Person:
    library, trade = roller.library, asked.trade.lower()
    callings, trades = library.table("classic-who").by_name, library.table("trades").by_name
    calling = asked.calling.lower()
    if calling not in callings:
        raise UsageError(
            f'there is no calling named "{asked.calling}"', suggest(calling, callings, 'give it as --set "trade=…"')
        )
    if calling == "commoner":
        usual = trade if trade in callings else trades[trade].plain("calling") if trade in trades else calling
        calling = usual if trade else str(roller.fresh().roll("classic-who")["name"])
    lists = ((sex, f"names-{each}-{sex}") for each in library.table("traditions").by_name for sex in ("female", "male"))
    by_name = (sex for sex, table in lists if any(row.plain() == asked.first for row in library.table(table).rows))
    traits = frozenset({asked.sex or next(by_name, ""), asked.age if asked.age != "grown" else ""} - {""})
    level = asked.stats.level if asked.stats else None
    return roll_person(city, roller, asked.key, ward, asked.trade or calling, calling, traits=traits, level=level)


def _faction(city: City, roller: Roller, asked: Faction) -> Faction:
    """It takes a side that nobody has yet, if one of the city's themes has one."""
    kinds = roller.library.table("faction-kinds")
    themes, goals = roller.library.table("themes"), {str(it.goal) for it in city.factions}
    rolled = (
        roller.roll(themes.id, face=row.low) for it in city.overview.themes if (row := themes.by_name.get(it.name))
    )
    sides = ((theme, side) for theme in rolled for side in theme.get("sides").items)
    for theme, side in sides if not asked.goal else ():
        if str(side.text) not in goals:
            asked = replace(
                asked, theme=str(theme["name"]), goal=side.text, steps=tuple(it.text for it in side.get("steps").items)
            )
            break
    faction = describe_faction(roller, asked, kinds.by_name.get(asked.sort) or roller.stream.choice(kinds.rows))
    return with_demand(faction, city.factions[0], roller) if city.factions else faction


def _around(city: City, asked: Situation) -> Situation:
    """No rolled clue would fit the GM's own truth. Its cast and places are those that it names."""
    named = [city.entries[key] for key in asked.truth.keys]
    pub, shop = (next((it.key for it in named if isinstance(it, kind)), "") for kind in (Pub, Shop))
    return replace(
        asked, pub=pub, shop=shop, cast=tuple(Text.of(Mention(it.key)) for it in named if isinstance(it, Person))
    )


def _affair(stock: GrowingCity, roller: Roller, asked: Situation, wards: list[Ward]) -> City:
    """With a pub, a shop and people of its own, and its rumors."""
    keeper, merchant, *own = (stock.next_key("N", after) for after in (OWN_ROLES, OWN_ROLES + 1, *range(OWN_ROLES)))
    lot = Lot(
        stock.next_key("P"),
        stock.next_key("M"),
        keeper,
        merchant,
        roller.stream.choice(wards),
        roller.stream.choice(wards),
        asked.key,
        tuple(own),
    )
    casting, names = cast(stock.city, roller, lot, ()), {site.name for site in stock.city.sites}
    city = stock.city.updated(casting.pub, casting.shop, *casting.people.values())
    people = [roll_character(city, roller, person) for person in casting.people.values()]
    city = city.updated(
        *people, describe_pub(city, roller, casting.pub, names), describe_shop(city, roller, casting.shop, names)
    )
    assert casting.row
    city, rumors = tell(city, roller, casting, casting.row)
    return city.updated(
        *(keyed(rumor, stock.next_key("R", after), with_city(roller, city)) for after, rumor in enumerate(rumors))
    )

"""Rolls the rest of an entry that the GM has begun, and whoever it needs."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Protocol

from zinegen.city.factions import staffed
from zinegen.city.furnishing import with_demand
from zinegen.city.ground import describe_faction, faction_kind
from zinegen.city.job_sites import JobSite
from zinegen.city.jobs import with_job_site
from zinegen.city.lookup import CityLookup, with_city
from zinegen.city.model import City
from zinegen.city.people import roll_character, roll_person
from zinegen.city.places import describe_pub, describe_shop, found_pub, found_shop
from zinegen.city.quarrels import on_side, sides_of, would_take
from zinegen.city.records import Entry, Faction, Person, Pub, Shop, Situation, Ward
from zinegen.city.rumors import with_teller
from zinegen.city.situations import OWN_ROLES, Lot, cast, tell
from zinegen.errors import UsageError, suggest
from zinegen.tables import Library, Result, Roller
from zinegen.text import Mention, Text
from zinegen.text.phrases import phrase


class NextKey(Protocol):
    def __call__(self, letter: str, skip: int = 0) -> str:
        """Return the first key with this letter that has never been given, or the one so many after it."""


def cast_from_truth(city: City, situation: Situation) -> Situation:
    """Return the GM's own situation with the people and places that its truth links to. No rolled clue would fit it."""
    named = [city.entries[key] for key in situation.truth.keys]
    return replace(
        situation,
        pub=next((entry.key for entry in named if isinstance(entry, Pub)), ""),
        shop=next((entry.key for entry in named if isinstance(entry, Shop)), ""),
        cast=tuple(Text.of(Mention(entry.key)) for entry in named if isinstance(entry, Person)),
    )


def _complete_pub(city: City, roller: Roller, asked: Pub, next_key: NextKey) -> City:
    pub, keeper = found_pub(city, roller, asked.key, next_key("N"), _ward_for(city, roller, asked.ward), frozenset())
    pub, names = replace(pub, keeper=asked.keeper or keeper.key), _place_names(city)
    city = city.updated(pub) if asked.keeper else _with_person(city.updated(pub), roller, keeper)
    return city.updated(describe_pub(city, roller, pub, names))


def _complete_shop(city: City, roller: Roller, asked: Shop, next_key: NextKey) -> City:
    ward = _ward_for(city, roller, asked.ward)
    trade = _trade_of(city, roller, asked, ward)
    shop, merchant = found_shop(city, roller, asked.key, next_key("N"), ward, trade, frozenset())
    shop, names = replace(shop, merchant=asked.merchant or merchant.key), _place_names(city)
    city = city.updated(shop) if asked.merchant else _with_person(city.updated(shop), roller, merchant)
    return city.updated(describe_shop(city, roller, shop, names))


def _complete_person(city: City, roller: Roller, asked: Person, _: NextKey) -> City:
    ward, calling = _ward_for(city, roller, asked.ward), _calling_of(asked, roller)
    sex = asked.sex or _sex_of_name(roller.library, asked.first)
    traits = frozenset({sex, asked.age}) - {"", "grown"}
    level = asked.stats.level if asked.stats else None
    person = roll_person(city, roller, asked.key, ward, asked.trade or calling, calling, traits=traits, level=level)
    return _with_person(city, roller, person)


def _complete_faction(city: City, roller: Roller, asked: Faction, next_key: NextKey) -> City:
    """It gets a leader and a base, unless the GM has named either."""
    faction = describe_faction(roller, asked, faction_kind(roller, asked.sort))
    faction = faction if asked.goal else _with_a_free_side(city, roller, faction)
    faction = with_demand(faction, city.factions[0], roller) if city.factions else faction
    if asked.leader or asked.base:
        return city.updated(faction)
    return staffed(city, roller, replace(faction, leader=next_key("N"), base=next_key("B")))


def _complete_situation(city: City, roller: Roller, asked: Situation, next_key: NextKey) -> City:
    """Unless the GM gave its truth, it gets a pub, a shop and people of its own, and its rumors."""
    if asked.truth:
        return city.updated(cast_from_truth(city, asked))
    lot = Lot(
        pub=next_key("P"),
        shop=next_key("M"),
        keeper=next_key("N", OWN_ROLES),
        merchant=next_key("N", OWN_ROLES + 1),
        pub_ward=_ward_for(city, roller, ""),
        shop_ward=_ward_for(city, roller, ""),
        situation=asked.key,
        cast=tuple(next_key("N", role) for role in range(OWN_ROLES)),
    )
    casting, names = cast(city, roller, lot, ()), _place_names(city)
    city = city.updated(casting.pub, casting.shop, *casting.people.values())
    city = city.updated(
        *(roll_character(city, roller, person) for person in casting.people.values()),
        describe_pub(city, roller, casting.pub, names),
        describe_shop(city, roller, casting.shop, names),
    )
    assert casting.row
    city, rumors = tell(city, roller, casting, casting.row)
    roller = with_city(roller, city)
    city = city.updated(*(with_teller(rumor, next_key("R", index), roller) for index, rumor in enumerate(rumors)))
    return with_job_site(city, roller, city.find(asked.key, Situation), next_key("J"))


def _complete_site(city: City, roller: Roller, asked: JobSite, _: NextKey) -> City:
    """It is its situation's job, if that has one and the GM gave no rooms. Otherwise it has the usual rooms."""
    from zinegen.city.site_plans import completed
    from zinegen.maps.floorplans import kind_for

    site = replace(asked, name=asked.name or phrase("unnamed", kind="site", number=asked.number))
    if asked.rooms or asked.areas:
        return city.updated(site)
    if asked.situation:
        rolled = with_job_site(city, roller, city.find(asked.situation, Situation), asked.key)
        if asked.key in rolled.entries:
            return rolled
    site = replace(site, shape=site.shape or kind_for(site.name, roller.library))
    return city.updated(completed(city, roller.library, site))


COMPLETERS: dict[type[Entry], Callable[[City, Roller, Any, NextKey], City]] = {
    Pub: _complete_pub,
    Shop: _complete_shop,
    Person: _complete_person,
    Faction: _complete_faction,
    Situation: _complete_situation,
    JobSite: _complete_site,
}
"""Each returns the city with a whole entry like the one that is asked for. Other kinds can only be written."""


def _ward_for(city: City, roller: Roller, key: str) -> Ward:
    """Return the ward with this key, or with no key any that is not omitted."""
    wards = [ward for ward in city.wards if "omitted" not in ward.marks] or list(city.wards)
    return city.find(key, Ward) if key else roller.stream.choice(wards)


def _place_names(city: City) -> set[str]:
    return {site.name for site in city.sites}


def _with_person(city: City, roller: Roller, person: Person) -> City:
    return city.updated(roll_character(city.updated(person), roller, person))


def _trade_of(city: City, roller: Roller, shop: Shop, ward: Ward) -> Result:
    """Return the trade that is given, or that the shop's name speaks of. One that no table has gets no stock."""
    trades = roller.library.table("trades").by_name
    name = shop.trade.lower() or next((trade for trade in trades if trade in shop.name.lower()), "")
    if name and name not in trades:
        return Result.of(shop.trade)
    return roller.roll("trades", CityLookup(city).about(ward), trades[name].low if name else None)


def _calling_of(person: Person, roller: Roller) -> str:
    """Return the calling that is given, or that suits their trade. With neither, it is rolled."""
    callings, trades = (roller.library.table(name).by_name for name in ("classic-who", "trades"))
    calling, trade = person.calling.lower(), person.trade.lower()
    if calling not in callings:
        hint = suggest(calling, callings, 'give it as --set "trade=…"')
        raise UsageError(f'there is no calling named "{person.calling}"', hint)
    if calling != "commoner":
        return calling
    if not trade:
        return str(roller.fresh().roll("classic-who")["name"])
    if trade in callings:
        return trade
    return trades[trade].plain("calling") if trade in trades else calling


def _sex_of_name(library: Library, first_name: str) -> str:
    """Return the sex of the first list of names that has this one, or nothing."""
    for tradition in library.table("traditions").by_name:
        for sex in ("female", "male"):
            if any(row.plain() == first_name for row in library.table(f"names-{tradition}-{sex}").rows):
                return sex
    return ""


def _with_a_free_side(city: City, roller: Roller, faction: Faction) -> Faction:
    """Return the faction on a side of one of the city's themes, if there is one that is free and that suits it."""
    taken = {other.goal for other in city.factions}
    for theme in city.overview.current_themes:
        for side in sides_of(roller, theme.name):
            if side.text not in taken and would_take(faction, side):
                return replace(on_side(faction, theme.name, side), progress=faction.progress)
    return faction

"""Another entry in the place of one that a city has."""

from dataclasses import replace

from zinegen.city.furnishing import portray, roll_building, roll_lore, with_rooms
from zinegen.city.ground import WEALTHS, describe_faction, describe_ward, roll_landmark
from zinegen.city.growth import with_answers
from zinegen.city.lookup import CityLookup, with_city
from zinegen.city.model import City
from zinegen.city.people import roll_character, roll_person
from zinegen.city.places import describe_pub, describe_shop, stocked
from zinegen.city.records import Entry, Faction, Landmark, Overview, Person, Pub, Rumor, Shop, Situation, Ward
from zinegen.city.rumors import TOWN_TALK, roll_rumor, with_teller
from zinegen.city.situations import OWN_ROLES, Casting, Lot, tell
from zinegen.errors import ZinegenError
from zinegen.tables import Roller, Row, Subject
from zinegen.tables.subjects import STRANGER_TRAITS

_ROLE = ("found", "want", "offer", "secret", "tell", "talk")
"""What a situation says of one of its cast."""


def reroll_entry(city: City, roller: Roller, old: Entry, whole: bool) -> City:
    """If it is to be used `whole`, it keeps what its situation gave it. Others change only where they must."""
    roller, names = with_city(roller, city), {site.name for site in city.sites}
    match old:
        case Person():
            return _person(city, roller, old, whole)
        case Pub():
            pub = describe_pub(_hosted(city, old.keeper, old), roller, old, names)
            return city.updated(
                replace(pub, tonight=old.tonight, later=pub.tonight) if whole and old.situations else pub
            )
        case Shop():
            return city.updated(_shop(city, roller, old, whole, names))
        case Situation():
            return _retold(city, roller, old)
        case Rumor():
            rows = roller.library.table("watches-rumors").by_face.items()
            face = next((face for face, row in rows if row.plain("kind") == old.about), TOWN_TALK)
            return city.updated(with_teller(roll_rumor(roller, face, old.truth or "true", []), old.key, roller))
        case Faction():
            kinds = roller.library.table("faction-kinds")
            return city.updated(
                describe_faction(roller, old, kinds.by_name.get(old.sort) or roller.stream.choice(kinds.rows))
            )
        case Landmark(label=""):
            return city.updated(with_rooms(roll_landmark(city, roller, old.key, city.find(old.ward, Ward)), roller))
        case Landmark():
            return city.updated(roll_building(city, roller, old.key, old.label, old.ward))
        case Ward():
            return city.updated(portray(city, roller, describe_ward(city, roller, old)))
    assert isinstance(old, Overview)
    return with_answers(city.updated(roll_lore(old, roller)), roller)


def _hosted(city: City, host: str, place: Pub | Shop) -> City:
    if host not in city.entries:
        raise ZinegenError(
            f"nobody keeps {place.key} {place.name}, so nothing can be rolled for it", "link its note to someone"
        )
    return city


def _shop(city: City, roller: Roller, old: Shop, whole: bool, names: set[str]) -> Shop:
    ward, shop = _hosted(city, old.merchant, old).find(old.ward, Ward), old
    if trade := roller.library.table("trades").by_name.get(old.trade):
        shop = replace(
            stocked(old, roller, ward, roller.attempt("trades", CityLookup(city).about(ward), trade.low)), tags=old.tags
        )
    shop = describe_shop(city, roller, shop, names)
    return replace(shop, knows=old.knows, later=shop.knows) if whole and old.situations else shop


def _person(city: City, roller: Roller, old: Person, whole: bool) -> City:
    """Others' words may depend on their sex, age and family, so those stay."""
    traditions = roller.library.table("traditions").by_name
    family = (other for other in city.people if other.key != old.key and other.last == old.last)
    kin = next((other for other in family if other.tradition in traditions), None)
    calling = old.calling if old.calling in roller.library.table("classic-who").by_name else "commoner"
    traits, ward = old.traits | {old.sex, old.age} - {""}, city.find(old.ward, Ward)
    new = roll_person(city, roller, old.key, ward, old.trade, calling, traits=traits, place=old.place, kin=kin)
    new = roll_character(city.updated(new), roller, replace(new, found=old.found))
    if whole and old.situations:
        return city.updated(replace(new, tags=new.tags | old.tags, **{name: getattr(old, name) for name in _ROLE}))
    told = [it for it in city.rumors if old.secret and it.behind == old.secret and len(new.talk) > 1]
    return city.updated(new, *(replace(it, text=new.talk[it.truth == "partly"], behind=new.secret) for it in told))


def _retold(city: City, roller: Roller, old: Situation) -> City:
    """Another affair among the same people, at the same pub and shop."""
    pub, shop = city.entries.get(old.pub), city.entries.get(old.shop)
    hosts = {"keeper": pub.keeper, "merchant": shop.merchant} if isinstance(pub, Pub) and isinstance(shop, Shop) else {}
    own = [city.find(key, Person) for key in old.people if key not in hosts.values()]
    if not (isinstance(pub, Pub) and isinstance(shop, Shop) and all(hosts.values()) and len(own) == OWN_ROLES):
        hint = f"it needs a pub, a shop, and {OWN_ROLES} in its cast besides those who keep them"
        raise ZinegenError(f"no rolled situation has the shape of {old.key} {old.name}", hint)

    def people_for(row: Row) -> dict[str, Person]:
        roles = [role for role in row.cast if role not in hosts]
        return {role: city.find(key, Person) for role, key in hosts.items()} | dict(zip(roles, own, strict=False))

    def fits(row: Row) -> bool:
        people, tags = people_for(row), frozenset().union(*(inner.tags for inner in row.within()))
        suits = all(_suits(people[role], part) for role, part in row.cast.items() if role in people)
        same = {people[role].key for role in row.cast if role in people} == set(old.people)
        new = row.plain("name") not in {it.name for it in city.situations} and not roller.bars(
            tags | pub.tags - old.tags
        )
        return (
            suits and same and new and row.plain("trade", shop.trade) == shop.trade and scope.holds(row.when, row.place)
        )

    table = roller.library.table("situations")
    scope = roller.scope(table, Subject("situation", CityLookup(city).setting(pub, shop)))
    if not (rows := [row for row in table.rows if fits(row)]):
        raise ZinegenError(
            f"no other situation suits the people of {old.key}", "mark it solved, and the next game has a new one"
        )
    row = roller.stream.choice(rows)
    people = {
        role: it if role in hosts else _recast(city, roller, it, row.cast[role]) for role, it in people_for(row).items()
    }
    lot = Lot(
        pub.key, shop.key, pub.keeper, shop.merchant, city.find(pub.ward, Ward), city.find(shop.ward, Ward), old.key
    )
    city, rumors = tell(city.updated(*people.values()), roller, Casting(lot, pub, shop, people, row, frozenset()), row)
    said = {rumor.truth: rumor for rumor in rumors}
    was = (it for it in city.rumors if old.key in it.situations and it.truth in said)
    return city.updated(*(replace(said[it.truth], key=it.key, name=it.name, teller=it.teller) for it in was))


def _suits(person: Person, role: Row) -> bool:
    sexes, ages = role.traits & {"female", "male"}, role.traits & STRANGER_TRAITS - {"female", "male"}
    return (not sexes or person.sex in sexes) and (not ages or person.age in ages) and not role.plain("kin", "")


def _recast(city: City, roller: Roller, person: Person, role: Row) -> Person:
    """The same face and name, in the trade that the part needs."""
    calling = role.plain("calling", "commoner")
    traits = role.traits - set(WEALTHS) - STRANGER_TRAITS | {person.sex, person.age}
    new = roll_person(
        city, roller, person.key, city.find(person.ward, Ward), role.plain("trade", calling), calling, traits=traits
    )
    kept = ("name", "ancestry", "tradition", "familiar", "look", "mannerism", "marks", "notes")
    return replace(new, **{name: getattr(person, name) for name in kept})

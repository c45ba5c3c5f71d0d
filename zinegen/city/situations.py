"""Casting a situation: a row of `situations` gets its pub, its shop and its people, and then is told."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from zinegen.city.ground import WEALTHS
from zinegen.city.lookup import CityLookup, with_city
from zinegen.city.model import City
from zinegen.city.people import roll_person
from zinegen.city.places import found_pub, found_shop
from zinegen.city.records import Person, Pub, Rumor, Shop, Situation, Ward
from zinegen.city.scenes import scene_of
from zinegen.errors import ZinegenError
from zinegen.rulesets.foes import Foes, roll_foes
from zinegen.tables import Condition, Result, Roller, Row, Subject, Unfit
from zinegen.tables.language import Call, slots_in
from zinegen.tables.roller import NEVER_TOGETHER
from zinegen.text import Mention, Money, Text

OWN_ROLES = 2
MOST_BEASTS = 12
_HOSTS = ("keeper", "merchant")


@dataclass(frozen=True)
class Lot:
    """The keys and wards set aside for one pub, one shop and the situation between them, if there is one."""

    pub: str
    shop: str
    keeper: str
    merchant: str
    pub_ward: Ward
    shop_ward: Ward
    situation: str = ""
    cast: tuple[str, ...] = ()


@dataclass(frozen=True)
class Casting:
    lot: Lot
    pub: Pub
    shop: Shop
    people: dict[str, Person]
    """By role. The keeper and the merchant are always among them."""
    row: Row | None
    tags: frozenset[str]


def cast(city: City, roller: Roller, lot: Lot, trades: Collection[str]) -> Casting:
    """Who is there. A filter replaces all of it or none, since the row decides who is needed.

    `trades` are those that its shop must not have.
    """
    return roller.on(lot.pub).allowed("situations", lambda own: _cast(city, own, lot, trades))


def _cast(city: City, roller: Roller, lot: Lot, trades: Collection[str]) -> Casting:
    row = _pick(roller, lot.pub_ward) if lot.situation else None
    if row:
        _require_ground(city, row)
    roles = row.cast if row else {}
    asked = {host: roles[host].traits if host in roles else frozenset() for host in _HOSTS}
    trade, shop_ward = _trade(city, roller, row.plain("trade", "") if row else "", lot.shop_ward)
    if str(trade["name"]) in trades and len(roller.library.table("trades").rows) > len(trades):
        raise Unfit(
            f"too many situations need a {trade['name']}", 'leave "trade" out of some', row.place if row else None
        )
    pub, keeper = found_pub(city, roller, lot.pub, lot.keeper, lot.pub_ward, asked["keeper"])
    shop, merchant = found_shop(city, roller, lot.shop, lot.merchant, shop_ward, trade, asked["merchant"])
    people = {"keeper": keeper, "merchant": merchant}
    own_roles = [role for role in roles if role not in _HOSTS]
    if row and len(own_roles) != OWN_ROLES:
        hint = f"give it {OWN_ROLES}; the keeper and the merchant may join them"
        raise ZinegenError(f"this situation has {len(own_roles)} roles of its own", hint, row.place)
    for key, role in zip(lot.cast, own_roles, strict=True):
        part = roles[role]
        wards = [ward for ward in city.wards if ward.wealth in part.traits] or list(city.wards)
        ward, kin = roller.stream.choice(wards), people.get(part.plain("kin", ""))
        ward = next((home for home in wards if kin and home.key == kin.ward), ward)
        calling = part.plain("calling", "commoner")
        traits = part.traits - set(WEALTHS)
        people[role] = roll_person(
            city, roller, key, ward, part.plain("trade", calling), calling, traits=traits, kin=kin
        )
        if kin:
            people[part.plain("kin")] = replace(kin, familiar=True)
    tags = trade.tags.union(*(inner.tags for inner in row.within())) if row else trade.tags
    shared = tags & NEVER_TOGETHER  # so that whatever else is rolled for them suits the situation
    people = {role: replace(person, tags=shared) if role in roles else person for role, person in people.items()}
    return Casting(lot, replace(pub, tags=shared), replace(shop, tags=shop.tags | shared), people, row, tags)


def _pick(roller: Roller, ward: Ward) -> Row:
    table = roller.library.table("situations")
    return table.row_for(roller.pick(table, roller.scope(table, Subject("situation", Result(traits=ward.traits)))))


def _require_ground(city: City, row: Row) -> None:
    """Raise Unfit if the row speaks of a faction, ward or landmark that the city lacks, or the GM has omitted."""
    lookup = CityLookup(city)
    slots = (slot for inner in row.within() for line in inner.lines for slot in slots_in(line.phrase))
    for call in (slot for slot in slots if isinstance(slot, Call) and slot.name in ("faction", "ward", "landmark")):
        if not lookup.has(call.name, call.only or Condition()):
            raise Unfit(f"this city has no {call.name} for this situation", "add one", row.place)


def _trade(city: City, roller: Roller, name: str, ward: Ward) -> tuple[Result, Ward]:
    """The shop's trade, and its ward: the one given, unless the trade that was asked for has no place there."""
    lookup = CityLookup(city)
    if not name:
        return roller.attempt("trades", lookup.about(ward)), ward
    row = roller.library.row_named("trades", name)
    ward = next((home for home in (ward, *city.wards) if row.when.suits(home.traits | lookup.traits)), ward)
    return roller.attempt("trades", lookup.about(ward), row.low), ward


def tell(city: City, roller: Roller, casting: Casting, row: Row) -> tuple[City, list[Rumor]]:
    """The city with the situation in it, showing in its pub, its shop and its cast; and its rumors, as yet unkeyed."""
    key, lookup = casting.lot.situation, CityLookup(city)
    roller, table = with_city(roller, city).on(key), roller.library.table("situations")
    pub, shop = city.find(casting.pub.key, Pub), city.find(casting.shop.key, Shop)
    given = {role: lookup.result(person) for role, person in casting.people.items()}
    told = roller.tell(table, row, roller.scope(table, Subject("situation", lookup.setting(pub, shop)), given))
    parts = {casting.people[role].key: part for role, part in told.get("cast").fields.items()}
    pay, against = _terms(told, roller, city.level) if told.get("job") else (None, None)
    situation = Situation(
        key=key,
        name=lookup.plain(told["name"].text),
        pub=pub.key,
        shop=shop.key,
        cast=tuple(Text.parse(f"{Mention(person)} {part.get('part')}".strip()) for person, part in parts.items()),
        truth=told["truth"].text,
        clues=tuple(clue.text for clue in told.get("clues").items),
        next=told.get("next").text,
        job=told.get("job").text,
        level=city.level,
        pay=pay,
        against=against,
        street=scene_of(told["street"], roller, lookup.plain(told["name"].text)) if told.get("street") else None,
        tags=told.tags,
        situations=(key,),
    )
    tonight, knows = told.get("tonight").text or pub.tonight, told.get("knows").text or shop.knows
    pub = replace(pub, tonight=tonight, later=pub.later or pub.tonight, tags=pub.tags | told.tags, situations=(key,))
    shop = replace(shop, knows=knows, later=shop.later or shop.knows, tags=shop.tags | told.tags, situations=(key,))
    people = [_in_role(city.find(person, Person), part, situation) for person, part in parts.items()]
    rumors = [rumor_of(said, str(said["kind"]), str(said["truth"])) for said in told.get("rumors").items]
    return (
        city.updated(pub, shop, *people, situation),
        [replace(rumor, tags=told.tags, situations=(key,)) for rumor in rumors],
    )


def rumor_of(said: Result, kind: str, truth: str) -> Rumor:
    return Rumor(key="", name="", text=said.text, about=kind, truth=truth, behind=said.get("gm").text, tags=said.tags)


def _in_role(person: Person, part: Result, situation: Situation) -> Person:
    secret, tell = (part["secret"].text, part.get("tell").text) if part.get("secret") else (person.secret, person.tell)
    return replace(
        person,
        found=part.get("found").text or person.found,
        want=part.get("want").text or person.want,
        offer=part.get("offer").text or person.offer,
        secret=secret,
        tell=tell,
        talk=(),
        tags=person.tags | situation.tags,
        situations=(situation.key,),
    )


def _terms(told: Result, roller: Roller, level: int) -> tuple[Money, Foes | None]:
    """The pay and the opposition both grow with the party."""
    stakes = roller.library.row_named("job-stakes", str(told.get("stakes")) or "fair")
    terms = roller.on("stakes").roll("job-stakes", face=stakes.low)
    against = None
    if line := told.get("against"):
        count, fields = int(terms["foes"]), {**line.fields, "level": Result.count(level)}
        if beast := roller.library.table("beasts").by_name.get(str(line["as"])):  # an ogre stays an ogre: send fewer
            count = min(MOST_BEASTS, max(1, round(count * level / max(1, beast.number("level")))))
            del fields["level"]
        fields["who"] = Result.count(count, str(line["who"]))
        against = roll_foes(replace(line, fields=fields), roller.fresh().on("against"))
    return Money.about(Money(int(terms["pay"]) * level).copper), against

"""Gives a faction its people: a leader, a base, rank and file, and a job to offer."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from zinegen.city.lookup import CityLookup, with_city
from zinegen.city.model import City
from zinegen.city.people import roll_character, roll_person
from zinegen.city.records import LEADER, Faction, Landmark, Person, Ward
from zinegen.rulesets.foes import roll_foes
from zinegen.tables import Library, Result, Roller, Row
from zinegen.text import Mention, Money, Text

PEOPLE_TABLE = "faction-people"


def faction_row(faction: Faction, library: Library) -> Row | None:
    """Return the row of `factions` that a faction was rolled from: the one with its name, or else with its text."""
    table = library.table("factions")
    same_text = (row for row in table.rows if faction.text and row.plain("text", "") == str(faction.text))
    return table.by_name.get(faction.name) or next(same_text, None)


def with_all_staffed(city: City, roller: Roller, factions: Sequence[Faction], last: Counter[str]) -> City:
    """Return the city with people for each of these factions, whose keys follow the `last`."""
    for number, faction in enumerate(factions, 1):
        city = staffed(city, roller, replace(faction, leader=f"N{last['N'] + number}", base=f"B{last['B'] + number}"))
    return city


def staffed(city: City, roller: Roller, faction: Faction) -> City:
    """Return the city with a faction, and with a new leader and base under the keys that it has for them."""
    row = _people_row(faction, roller.library)
    if not row:
        return city.updated(replace(faction, leader="", base=""))
    roller = roller.on(f"{faction.key} people")
    old_base = city.entries.get(faction.base)
    ward = city.find(old_base.ward, Ward) if isinstance(old_base, Landmark) else _ward_for(city, roller, row)
    traits = frozenset({row.plain("sex", ""), row.plain("age", "grown")}) - {""}
    leader = _new_leader(city, roller, faction, row, ward, traits, row.number("level"))
    told = _told(city.updated(leader), roller, row, leader)
    faction = replace(
        faction,
        ranks=roll_foes(told["ranks"], roller.fresh().on("ranks")),
        tactics=told.get("tactics").text,
        job=told.get("job").text,
        pay=Money.about(100 * int(told["pay"])) if told.get("pay") else None,
    )
    base = _base(city.updated(leader), faction, told["base"], ward)
    city = city.updated(faction, base, leader)
    return city.updated(_with_character(city, roller, leader, told, faction))


def with_successor(city: City, roller: Roller, faction: Faction, key: str, is_first: bool) -> City:
    """Return the city with a new leader for a faction, a level below the last. Only the first is the row's `heir`."""
    row, last = _people_row(faction, roller.library), city.find(faction.leader, Person)
    if not row:
        return city
    faction, roller = replace(faction, leader=key), roller.on(f"{key} succeeds")
    traits = frozenset({row.plain("sex", ""), "grown"}) - {""}
    level = max(1, row.number("level") - 1)
    heir = _new_leader(city, roller, faction, row, city.find(last.ward, Ward), traits, level)
    city = city.updated(faction, heir)
    written = _told(city, roller, row, heir).get("heir") if is_first else Result()
    return city.updated(_with_character(city, roller, heir, written, faction))


def _people_row(faction: Faction, library: Library) -> Row | None:
    """Return the row that was written for this faction, or else the one for its kind."""
    rows, own = library.table(PEOPLE_TABLE).by_name, faction_row(faction, library)
    return rows.get(own.plain("name") if own else "") or rows.get(faction.sort)


def _ward_for(city: City, roller: Roller, row: Row) -> Ward:
    """Return the ward of the kind that a row likes best, or any ward if the city has none that it names."""
    wards = [ward for ward in city.wards if "omitted" not in ward.marks] or list(city.wards)
    fitting = (ward for sort in row.plain("wards", "").split() for ward in wards if ward.sort == sort)
    return next(fitting, None) or roller.stream.choice(wards)


def _new_leader(
    city: City, roller: Roller, faction: Faction, row: Row, ward: Ward, traits: frozenset[str], level: int
) -> Person:
    title, calling = row.plain("title"), row.plain("calling")
    leader = roll_person(
        city, with_city(roller, city), faction.leader, ward, title, calling, traits=traits | {LEADER}, level=level
    )
    where = ("at ", Mention(faction.base), ", ") if faction.base else ()
    return replace(leader, found=Text.of(*where, "leading ", Mention(faction.key)))


def _told(city: City, roller: Roller, row: Row, leader: Person) -> Result:
    return with_city(roller, city).attempt(PEOPLE_TABLE, CityLookup(city).about(leader), row.low)


def _with_character(city: City, roller: Roller, leader: Person, written: Result, faction: Faction) -> Person:
    """Return a leader with the character that a row has written. Whatever it leaves out is rolled."""
    parts = {name: written.get(name).text for name in ("look", "mannerism", "want", "secret", "tell")}
    if not all(parts.values()):
        leader = roll_character(city, roller, leader)
    return replace(
        leader,
        look=parts["look"] or leader.look,
        mannerism=parts["mannerism"] or leader.mannerism,
        want=parts["want"] or leader.want,
        secret=parts["secret"] or leader.secret,
        tell=parts["tell"] if parts["secret"] else leader.tell,
        talk=(),
        offer=faction.offer or leader.offer,
        tags=leader.tags | written.tags | (leader.treasure.tags if leader.treasure else frozenset()),
    )


def _base(city: City, faction: Faction, told: Result, ward: Ward) -> Landmark:
    return Landmark(
        key=faction.base,
        name=CityLookup(city).plain(told["name"].text),
        label=str(told["label"]),
        ward=ward.key,
        rooms=tuple(filter(None, str(told.get("rooms")).split(", "))),
        hidden=bool(told.get("hidden")),
        text=told.text,
        secret=told.get("secret").text,
    )

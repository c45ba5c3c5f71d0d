"""Casts a sequel: a row of `sequels` takes the survivors of an ended situation, and places that the players know."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import permutations

from zinegen.city.jobs import with_job_site
from zinegen.city.lookup import with_city
from zinegen.city.model import City
from zinegen.city.people import roll_character
from zinegen.city.recall import forerunner_names, left_behind
from zinegen.city.records import GONE, Entry, Person, Pub, Shop, Situation, Ward
from zinegen.city.rumors import with_teller
from zinegen.city.situations import Casting, Lot, require_ground, tell, with_new_role
from zinegen.city.stage_records import AWAY, PART_KINDS, STANDINGS, Effect, Stage
from zinegen.tables import Condition, Roller, Row, Unfit


@dataclass(frozen=True)
class Sequel:
    """A row of `sequels`, with all that it takes from its forerunner."""

    row: Row
    forerunner: Situation
    survivors: Mapping[str, Person]
    """By role."""
    pub: Pub
    shop: Shop

    @property
    def tags(self) -> frozenset[str]:
        parts: list[Row | Entry] = [*self.row.within(), *self.survivors.values(), self.forerunner]
        return frozenset().union(*(part.tags for part in parts))


def fitting_sequels(
    city: City, roller: Roller, forerunner: Situation, rows: Sequence[Row], known: Collection[str]
) -> Iterator[Sequel]:
    """Yield a sequel for each row that can follow an ended situation. It takes only entries that are `known`.

    `city` is as it prints, so that whoever is in no live situation has none.
    """
    free = [entry for key, entry in city.entries.items() if key in known and not entry.situations]
    is_open = [place for place in free if isinstance(place, Pub | Shop) and _is_as_it_was(place, city)]
    is_open.sort(key=lambda place: (place.key not in (forerunner.pub, forerunner.shop), -place.number))
    pub = next((place for place in is_open if isinstance(place, Pub)), None)
    shop = next((place for place in is_open if isinstance(place, Shop)), None)
    cast = [person for person in free if isinstance(person, Person) and person.key in forerunner.people]
    people = [person for person in cast if not person.place and not person.marks & {"dead", "omitted"}]
    facts = forerunner.marks.union(*(entry.marks & {"dead", "shut"} for entry in left_behind(city, forerunner)))
    for row in rows if pub and shop else ():
        survivors = _survivors(row, people) if Condition.parse(row.plain("after", "")).suits(facts) else None
        if pub and shop and survivors and _has_ground(city, roller, row, pub):
            sequel = Sequel(row, forerunner, survivors, pub, shop)
            if not roller.bars(sequel.tags | pub.tags):
                yield sequel


def _is_as_it_was(place: Pub | Shop, city: City) -> bool:
    """Return whether a place is open, is in its first hands, and has no scene of the GM's that would hide a clue."""
    host = place.keeper if isinstance(place, Pub) else place.merchant
    is_sold = any(effect.kind == "sold" for effect in place.aftermath)
    is_written = place.origin == "own" or bool(place.edited & {"tonight", "knows"})
    return host in city.entries and not (place.marks & {*GONE, "stale"} or is_sold or is_written)


def _has_ground(city: City, roller: Roller, row: Row, pub: Pub) -> bool:
    """Return whether the city meets a row's condition, and has the factions that it speaks of."""
    try:
        require_ground(city, row)
    except Unfit:
        return False
    return row.when.suits(roller.city_traits | city.find(pub.ward, Ward).traits)


def _survivors(row: Row, people: Sequence[Person]) -> dict[str, Person] | None:
    """Return one of these people for each role that has a `was`, or None if some role has nobody."""
    wanted = {role: Condition.parse(part.plain("was")) for role, part in row.cast.items() if "was" in part.fields}
    for order in permutations(people, len(wanted)):
        if all(was.suits(_standing(person)) for was, person in zip(wanted.values(), order, strict=True)):
            return dict(zip(wanted, order, strict=True))
    return None


def _standing(person: Person) -> frozenset[str]:
    """Return the words that a role's `was` can ask of someone."""
    latest = [effect.kind for effect in person.aftermath if effect.kind in STANDINGS][-1:]
    return person.marks & AWAY or frozenset({"any", *latest})


def with_sequel(city: City, roller: Roller, sequel: Sequel, next_key: Callable[[str], str], game: int) -> City:
    """Return the city with a sequel, its new people, its rumors and its site. No field that it had is changed."""
    key = next_key("S")
    roller = with_city(roller, city).dealing(f"{key} sequel").beside(sequel.tags)
    casting = _casting(city, roller, sequel, key, int(next_key("N")[1:]))
    new_people = [person for person in casting.people.values() if person.key not in city.entries]
    city = city.updated(*new_people)
    city = city.updated(*(roll_character(city, roller, person) for person in new_people))
    told, rumors = tell(city, roller, casting, sequel.row, forerunner_names(city, sequel.forerunner))

    opening = Stage(tonight=told.find(sequel.pub.key, Pub).tonight, knows=told.find(sequel.shop.key, Shop).knows)
    tags = told.entries[key].tags | sequel.tags
    situation = replace(told.find(key, Situation), follows=sequel.forerunner.key, stages=(opening,), tags=tags)
    survivors = (city.find(person.key, Person) for person in sequel.survivors.values())
    numbered = enumerate(rumors, int(next_key("R")[1:]))
    city = city.updated(
        situation,
        *(told.entries[person.key] for person in new_people),
        *(_recast(person, told.find(person.key, Person), game) for person in survivors),
        *(with_teller(replace(rumor, tags=tags), f"R{number}", roller) for number, rumor in numbered),
    )
    return with_job_site(city, roller, situation, next_key("J"))


def _casting(city: City, roller: Roller, sequel: Sequel, key: str, first_person: int) -> Casting:
    """Return a sequel's places and people. Those who are new are numbered from `first_person`."""
    pub, shop = city.find(sequel.pub.key, Pub), city.find(sequel.shop.key, Shop)
    keys = {"keeper": pub.keeper, "merchant": shop.merchant} | {role: who.key for role, who in sequel.survivors.items()}
    people = {role: city.find(person, Person) for role, person in keys.items()}
    for number, role in enumerate([role for role in sequel.row.cast if role not in people], first_person):
        people = with_new_role(city, roller, sequel.row, role, f"N{number}", people)
    wards = city.find(pub.ward, Ward), city.find(shop.ward, Ward)
    lot = Lot(pub.key, shop.key, pub.keeper, shop.merchant, *wards, situation=key)
    return Casting(lot, pub, shop, people, sequel.row, sequel.tags)


def _recast(person: Person, in_role: Person, game: int) -> Person:
    """Return a survivor with their new part added to their aftermath, so that earlier games keep the old one."""
    back = [Effect(kind="back", game=game)] if person.marks & AWAY else []
    part = [Effect(kind=kind, game=game, text=getattr(in_role, kind)) for kind in PART_KINDS]
    return replace(person, aftermath=(*person.aftermath, *back, *part))

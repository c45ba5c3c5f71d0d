"""Where the treasure of a job's cast is, so that nobody carries more than the job pays."""

from dataclasses import dataclass

from zinegen.city.job_sites import JobSite
from zinegen.city.model import City
from zinegen.city.records import Person, Situation
from zinegen.rulesets.hoards import NOTORIOUS, copper_in, pounds_in, split_treasure
from zinegen.rulesets.treasure import Treasure


@dataclass(frozen=True)
class Hoard:
    """The part of someone's treasure that they do not carry."""

    treasure: Treasure
    pounds: int
    is_notorious: bool
    site: JobSite | None
    """Where it lies. Without a site, it is in their own strongbox or with a banker."""


@dataclass(frozen=True)
class Holding:
    carried: Treasure | None
    hoard: Hoard | None = None


def holding_of(city: City, person: Person) -> Holding:
    """Return what someone carries, and what they keep elsewhere. Treasure that the GM wrote is left as it is."""
    site = city.sites_by_key.get(person.key)
    situation = city.entries.get(site.situation) if site else None
    pay = situation.pay if isinstance(situation, Situation) else None
    if not (site and pay and person.treasure) or "treasure" in person.edited:
        return Holding(person.treasure)
    carried, rest = split_treasure(person.treasure, pay)
    if not (copper := copper_in(rest)):
        return Holding(person.treasure)
    has_area = site.hoard_owner == person.key and 0 < site.hoard_area <= len(site.areas)
    lies_at = site if has_area and "omitted" not in site.marks else None
    return Holding(carried, Hoard(rest, pounds_in(rest), copper > NOTORIOUS * pay.copper, lies_at))


def hoard_at(city: City, site: JobSite) -> Hoard | None:
    """Return the hoard that lies at a site, unless its owner is poor enough to carry all that they have."""
    owner = city.entries.get(site.hoard_owner)
    hoard = holding_of(city, owner).hoard if isinstance(owner, Person) else None
    return hoard if hoard and hoard.site and hoard.site.key == site.key else None

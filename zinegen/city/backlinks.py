"""Works out what follows for one entry from the others. Notes do not store it, so it cannot fall out of step."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from zinegen.city.job_sites import JobSite
from zinegen.city.model import City
from zinegen.city.records import Entry, Location, Person, Pub, Shop, Situation, Underplace
from zinegen.city.stage_records import AWAY
from zinegen.dice import Stream


def with_backlinks(city: City) -> City:
    """Return the city with who keeps which place, who is in which situation or out of play, and any missing ward."""
    kept_places = {shop.merchant: shop.key for shop in city.shops} | {pub.keeper: pub.key for pub in city.pubs}
    situations: dict[str, list[str]] = defaultdict(list)
    for situation in city.situations:
        for key in dict.fromkeys((situation.key, situation.pub, situation.shop, *situation.people)):
            situations[key].append(situation.key)
    changed = []
    for entry in (*city.sites, *city.people, *city.situations, *city.undercity):
        changes: dict[str, Any] = {"situations": tuple(situations[entry.key])}
        if isinstance(entry, Person):
            changes["place"] = kept_places.get(entry.key, "")
        if isinstance(entry, Location | Person | Underplace) and not entry.ward:
            changes["ward"] = _some_ward(city, entry.key, changes.get("place", ""))
        changed.append(replace(entry, **changes))
    linked = city.updated(*changed)
    linked = linked.updated(*(_in_or_out_of_play(entry) for entry in (*linked.people, *linked.pubs, *linked.shops)))
    return linked.updated(*(_tied_site(linked, site) for site in city.jobs))


def _in_or_out_of_play(entry: Entry) -> Entry:
    """Return an entry marked `jailed`, `gone` or `shut` if its aftermath has left it so, and otherwise with none."""
    moves = [effect.kind for effect in entry.aftermath if effect.kind in (*AWAY, "back")]
    marks = (entry.marks - AWAY) | AWAY.intersection(moves[-1:])
    return entry if marks == entry.marks else replace(entry, marks=marks)


def _tied_site(city: City, site: JobSite) -> JobSite:
    """Return a site in the ward of the place that it is inside. One with no ward is in that of its situation's pub."""
    situation = city.entries.get(site.situation)
    pub = situation.pub if isinstance(situation, Situation) and not site.ward else ""
    place = city.find(next(key for key in (site.inside, pub, site.key) if key in city.entries), Location)
    return replace(site, ward=place.ward, situations=(situation.key,) if situation else ())


def _some_ward(city: City, key: str, kept_place: str) -> str:
    """Return the ward of the place that someone keeps, or else one that is always the same for this key."""
    place = city.entries.get(kept_place)
    if isinstance(place, Pub | Shop) and place.ward:
        return place.ward
    return Stream(key).choice(city.wards).key

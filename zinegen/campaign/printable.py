"""The city as it prints: without the omitted, and with the dead no longer up and about."""

import re
from collections.abc import Collection
from dataclasses import fields, replace
from typing import Any

from zinegen.campaign.filtering import stored_filter
from zinegen.city.job_sites import JobSite
from zinegen.city.kinds import description_of, kind_of
from zinegen.city.model import City
from zinegen.city.records import GONE, Entry, Pub, Rumor, Shop, Situation, Ward, parts_of
from zinegen.rulesets.foes import foes_at_level
from zinegen.tables import Roller
from zinegen.text import Mention, Money, Pronoun, Text
from zinegen.text.phrases import has_phrase, phrase

_STILL_TRUE = ("truth", "cast", "secret", "talk", "history", "public_forms", "gist", "ways", "areas")
"""The fields that still hold when someone in them has died."""
_ONLY_WHILE_ALIVE = ("mannerism", "found", "want", "offer", "tell")
_SHOWS_A_SITUATION = {Pub: "tonight", Shop: "knows"}


def printable_city(city: City, roller: Roller) -> City:
    """Return the city with its marks and the GM's filter applied.

    A rolled rumor that is over, and a place whose host is dead, are marked `stale`.
    """
    city = stored_filter(roller.library, roller.without).filtered(city)
    dead, omitted, solved = (_keys_marked(city, mark) for mark in ("dead", "omitted", "solved"))
    changed = []
    for entry in city.entries.values():
        if isinstance(entry, Situation) and entry.level not in (0, city.level):
            entry = _at_level(entry, city.level, roller)
        if isinstance(entry, JobSite):
            entry = _site_as_printed(entry, city, roller, dead, omitted)
        if isinstance(entry, Rumor):
            entry = _stale_if_over(entry, dead | omitted, solved | omitted)
        elif dead or omitted or solved:
            entry = _without_the_dead(_after_its_situation(entry, solved | omitted), dead, omitted)
        changed.append(_nameless(entry) if "omitted" in entry.marks else entry)
    return city.updated(*changed)


def mentioned_keys(value: object) -> set[str]:
    """Return the keys of all that is mentioned anywhere in some record."""
    texts = (part for part in parts_of(value) if isinstance(part, Text))
    return {span.key for text in texts for span in text.spans if isinstance(span, Mention | Pronoun)}


def speaks_of_the_gone(value: object, city: City) -> bool:
    """Return whether some record mentions an entry that is dead, omitted or deleted."""
    return any(key not in city.entries or city.entries[key].marks & GONE for key in mentioned_keys(value))


def _keys_marked(city: City, mark: str) -> set[str]:
    return {key for key, entry in city.entries.items() if mark in entry.marks}


def _stale_if_over(rumor: Rumor, gone: set[str], ended: set[str]) -> Rumor:
    is_kept = rumor.origin == "own" or "pinned" in rumor.marks
    is_over = bool(gone and mentioned_keys(rumor) & gone) or not ended.isdisjoint(rumor.situations)
    return replace(rumor, marks=rumor.marks | {"stale"}) if is_over and not is_kept else rumor


def _site_as_printed(site: JobSite, city: City, roller: Roller, dead: set[str], omitted: set[str]) -> JobSite:
    """Return a site with whatever the GM left out filled in, and without the rolled sentences that show the dead.

    What is hidden in an area stays, as a secret does. The site of an omitted situation is omitted too.
    """

    def living(text: Text, field: str) -> Text:
        sentences = map(Text.parse, re.split(r"(?<=[.!?]) ", str(text)))
        kept = (sentence for sentence in sentences if field in site.edited or not mentioned_keys(sentence) & dead)
        return Text.parse(" ".join(map(str, kept)))

    if dead & mentioned_keys(site):
        site = replace(
            site,
            ways=tuple(replace(way, text=living(way.text, "ways")) for way in site.ways),
            areas=tuple(replace(area, seen=living(area.seen, "areas")) for area in site.areas),
            day=living(site.day, "day"),
            night=living(site.night, "night"),
        )
    if site.situation in omitted:
        return replace(site, marks=site.marks | {"omitted"})
    if is_as_rolled(city, site):
        return site
    from zinegen.city.site_plans import completed  # a campaign with no such site is spared its imports

    return completed(city, roller.library, site)


def is_as_rolled(city: City, site: JobSite) -> bool:
    """Return whether the GM has written nothing of a site, in its own note or in its situation's."""
    situation = city.entries.get(site.situation)
    has_more_rooms = isinstance(situation, Situation) and bool(situation.rooms or situation.areas)
    return site.origin == "rolled" and bool(site.areas) and not has_more_rooms


def _after_its_situation(entry: Entry, ended: set[str]) -> Entry:
    """Return an entry without its ended situations. A place then has its ordinary trouble, unless the GM wrote one."""
    if isinstance(entry, Situation) or ended.isdisjoint(entry.situations):
        return entry
    changes: dict[str, Any] = {"situations": tuple(key for key in entry.situations if key not in ended)}
    if isinstance(entry, Pub | Shop) and entry.later and _SHOWS_A_SITUATION[type(entry)] not in entry.edited:
        changes[_SHOWS_A_SITUATION[type(entry)]] = entry.later
    return replace(entry, **changes)


def _without_the_dead(entry: Entry, dead: set[str], omitted: Collection[str]) -> Entry:
    """Return an entry without the rolled text that has the dead doing things. What the GM wrote stays."""
    changes: dict[str, Any] = {}
    for field in fields(entry):
        name, value = field.name, getattr(entry, field.name)
        avoided = dead.union(omitted) if name == "street" else dead
        if name in ("keeper", "merchant") and value in omitted:
            changes[name] = ""
        elif name in ("keeper", "merchant") and value in dead:
            changes["marks"] = entry.marks | {"stale"}
        elif avoided and name not in (*_STILL_TRUE, *entry.edited) and mentioned_keys(value) & avoided:
            is_list = isinstance(value, tuple)
            changes[name] = (
                tuple(item for item in value if not mentioned_keys(item) & avoided) if is_list else field.default
            )
    if entry.key in dead:
        changes |= {name: Text() for name in _ONLY_WHILE_ALIVE if name not in entry.edited}
    return replace(entry, **changes)


def _nameless(entry: Entry) -> Entry:
    """Return an omitted entry under the words that others call it by, such as "the cooper" or "a certain pub"."""
    kind, what = kind_of(entry).name, description_of(entry)
    choices = [f"omitted-{kind}-described"] if what else []
    name = phrase(next(filter(has_phrase, [*choices, f"omitted-{kind}", "omitted"])), what=what)
    if isinstance(entry, Ward):  # it stays on the map, so all that is said of it goes
        return Ward(
            key=entry.key, name=name, sort=entry.sort, wealth=entry.wealth, traits=entry.traits, marks=entry.marks
        )
    return replace(entry, name=name)


def _at_level(situation: Situation, level: int, roller: Roller) -> Situation:
    """Return a situation with its pay and opposition raised to suit a party that has risen since it was rolled."""
    pay, foes = situation.pay, situation.against
    if pay and "pay" not in situation.edited:
        pay = Money.about(pay.copper * level / situation.level)
    if foes and foes.calling in roller.library.table("classic-who").by_name and "against" not in situation.edited:
        foes = foes_at_level(foes, level, roller.on(f"{situation.key} at {level}"))
    return replace(situation, level=level, pay=pay, against=foes)

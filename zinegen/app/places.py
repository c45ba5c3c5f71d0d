"""Finds the place that `zinegen plan` is asked for."""

import re

from zinegen.campaign.links import folded
from zinegen.campaign.snapshot import ambiguous
from zinegen.city.floor_plans import has_plan
from zinegen.city.job_sites import JobSite
from zinegen.city.kinds import kind_of
from zinegen.city.model import City
from zinegen.city.records import Entry, Location, Situation
from zinegen.errors import UsageError, suggest
from zinegen.prep.source import Source
from zinegen.text.english import article_for

_LISTS = {"P": "pubs", "M": "shops", "J": "situations"}
"""A list of these may run past the end of the book, so their keys may too."""
_WHERE_KEYS_ARE = '"zinegen map" shows every place and its key'


def find_place(source: Source, asked: str | None) -> tuple[City, Location]:
    """Return the place with this key or name, and the city that has it. Raise UsageError if it has no plan."""
    if not asked:
        raise UsageError("a plan needs a place", "give its key or its name, like P1")
    city, key = source.whole(), re.sub(r"(?<=^\D)0+", "", asked.upper())
    if key not in city.entries and re.fullmatch(r"[PMJ][0-9]{1,3}", key):
        city, _ = source.entries(_LISTS[key[0]], 1, [key])
    entry = city.entries.get(key) or _named(city, asked)
    if isinstance(entry, Situation):
        entry = city.site_of(entry) or entry
    if "omitted" in entry.marks:
        raise UsageError(f"{entry.key} is omitted, so it has no plan", 'remove "omitted" from its note')
    if not isinstance(entry, Location):
        kind = kind_of(entry).name
        message = f"{entry.key} {entry.name} is {article_for('a ', kind)}{kind}, which has no floor plan"
        raise UsageError(message, "give a pub, a shop, a landmark or the site of a job")
    if not has_plan(entry):
        hint = f'"zinegen jobs --only {entry.key}" prints its page'
        raise UsageError(f"{entry.key} {entry.name} is a route or has no rooms, so it has no floor plan", hint)
    return city, entry


def _named(city: City, asked: str) -> Entry:
    """Return the place with this name, or else with these words in its name, or else any entry with the name."""
    words = folded(asked).removeprefix("the ")
    part = re.compile(rf"(?<!\w){re.escape(words)}(?!\w)")
    exact = [entry for entry in city.entries.values() if folded(entry.name).removeprefix("the ") == words]
    places: list[Entry] = [entry for entry in exact if isinstance(entry, Location)]
    partly: list[Entry] = [place for place in city.all(Location) if part.search(folded(place.name))]
    found = places or exact or partly
    found = [entry for entry in found if not isinstance(entry, JobSite)] or found  # a site borrows others' words
    if len(found) > 1:
        raise ambiguous(asked, found)
    if not found:
        hint = suggest(asked, [place.name.lower() for place in city.all(Location)], _WHERE_KEYS_ARE)
        raise UsageError(f'{city.name} has no place called "{asked}"', hint)
    return found[0]

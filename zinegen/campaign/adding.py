"""Adds an entry to a campaign: what the GM gives, and perhaps the rest rolled."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace

from zinegen.campaign.editing import typed_entry, typed_values
from zinegen.campaign.links import folded
from zinegen.campaign.saving import Change, save
from zinegen.campaign.schema import note_values, schema_for, schema_of
from zinegen.campaign.snapshot import Campaign
from zinegen.campaign.source import working_copy
from zinegen.city.backlinks import with_backlinks
from zinegen.city.completing import COMPLETERS, cast_from_truth
from zinegen.city.kinds import KINDS_BY_WORD, kind_of
from zinegen.city.lookup import CityLookup
from zinegen.city.model import City
from zinegen.city.records import Entry, Location, Person, Shop, Situation, Underplace
from zinegen.errors import UsageError, suggest
from zinegen.text import Text
from zinegen.text.phrases import phrase

_WORTH_SHOWING = ("ward", "keeper", "merchant", "trade", "sex", "age")
"""The fields of front matter that the GM should look over when they have been rolled."""


@dataclass(frozen=True)
class Added:
    entry: Entry
    path: str
    rolled: tuple[str, ...]
    """A line for each field that was rolled, for the GM to look over."""


def add_entry(campaign: Campaign, word: str, typed: Mapping[str, str], fill: bool) -> Added:
    """Save a new entry of the kind that `word` names, with these fields.

    Rolled fields could contradict the GM's text, so an entry that is given its text gets none unless it is to `fill`.
    """
    if not (kind := KINDS_BY_WORD.get(word.lower())) or not kind.folder or kind.name == "ward":
        raise UsageError(f'cannot add a "{word}"', suggest(word, [kind_of(record).name for record in COMPLETERS]))
    schema, growing = schema_for(kind), working_copy(campaign)
    key, given = growing.next_key(kind.letters[0]), typed_values(campaign, schema, typed)
    roller = growing.roller().dealing(f"add {key}")
    asked = typed_entry(schema, {"key": key, "name": "", **given}, roller)
    is_as_written = kind.main_field in given and not fill
    if is_as_written:
        city = growing.city.updated(_as_written(growing.city, asked))
    elif complete := COMPLETERS.get(kind.record):
        city = complete(growing.city, roller, asked, growing.next_key)
    else:
        raise UsageError(f"a {kind.name} cannot be rolled here", "give its --text, and leave out --fill")
    entry = typed_entry(schema, note_values(city.entries[key]) | given, roller)
    growing.city = with_backlinks(city.updated(entry))
    path = save(campaign, Change(growing, written={key: set(given)}, added=key))[key]
    entry = growing.city.entries[key]
    return Added(entry, path, () if is_as_written else tuple(_rolled_lines(growing.city, entry, given)))


def _as_written(city: City, asked: Entry) -> Entry:
    """Return the entry with a name, and with the ward or cast that its text names. Nothing else is added to it."""
    kind = kind_of(asked)
    asked = replace(asked, name=asked.name or phrase("unnamed", kind=kind.name, number=asked.number))
    if isinstance(asked, Situation):
        return cast_from_truth(city, asked)
    words = folded(CityLookup(city).plain(getattr(asked, kind.main_field)))
    named = [ward for ward in city.wards if re.search(rf"(?<!\w){re.escape(folded(ward.name))}(?!\w)", words)]
    if isinstance(asked, Location | Person | Underplace) and named and not asked.ward:
        return replace(asked, ward=named[0].key)
    return asked


def _rolled_lines(city: City, entry: Entry, given: Collection[str]) -> Iterator[str]:
    for name, value in note_values(entry).items():
        if name not in given and (name in schema_of(entry).prose or name in _WORTH_SHOWING):
            words = "; ".join(value) if isinstance(value, list) else value
            yield f"{name}: {CityLookup(city).plain(Text.parse(words))}"
    if isinstance(entry, Shop) and not entry.stock:
        yield f'stock: none, since "zinegen tables show trades" has no {entry.trade}; write it in the note'

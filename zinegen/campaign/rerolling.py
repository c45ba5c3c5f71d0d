"""Rolls one entry or card again. It keeps its key, ward and roles, so what speaks of it still makes sense."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from zinegen.campaign.checking import unknown_ward_sort
from zinegen.campaign.files import Deck, Prep, game_file
from zinegen.campaign.games import GrowingCity
from zinegen.campaign.renaming import with_namesake
from zinegen.campaign.saving import Change, save
from zinegen.campaign.schema import BOOKKEEPING, note_values, schema_of
from zinegen.campaign.snapshot import Campaign
from zinegen.campaign.source import CampaignSource, working_copy
from zinegen.campaign.values import entry_of
from zinegen.city.backlinks import with_backlinks
from zinegen.city.job_sites import JobSite
from zinegen.city.jobs import with_job_site
from zinegen.city.model import City
from zinegen.city.records import ENDED, Entry, Situation
from zinegen.city.rerolling import reroll_entry
from zinegen.errors import UsageError, ZinegenError
from zinegen.prep.encounters import Deal, Encounter, deal
from zinegen.storage.codec import dump
from zinegen.tables import Roller

MOST_TRIES = 12
MOST_CARDS_PASSED_OVER = 200
_DEPENDENT_FIELDS = {
    "secret": ("tell", "talk"),
    "premise": ("crowd",),
    "level": ("hp", "attack", "save", "xp", "spells"),
    "goal": ("steps",),
    "magistrate": ("magistrate-figures",),
    "jailer": ("jailer-figures",),
}
"""A field, and those that would be wrong if they stayed when it changed."""


@dataclass(frozen=True)
class Rerolled:
    old: Entry
    new: Entry
    path: str
    doubtful: tuple[str, ...] = ()
    """Where the GM's words are kept, and may no longer fit."""


def reroll(campaign: Campaign, old: Entry, words: Sequence[str], force: bool) -> Rerolled:
    """Roll an entry again and save it. With `words`, only the fields that they name change."""
    schema, growing = schema_of(old), working_copy(campaign)
    asked = [schema.field_named(word) for word in words]
    dependents = {other for name in asked for other in _DEPENDENT_FIELDS.get(name, ()) if other not in old.edited}
    changing = {*asked, *dependents} or schema.fields.keys() - (BOOKKEEPING - {"plan"})
    _require_rerollable(campaign, old, asked)
    if not force and (written := sorted(old.edited & changing if asked else old.edited)):
        hint = "--force replaces it, and keeps the old note in history/"
        raise ZinegenError(f"you wrote some of {old.key} {old.name}: {', '.join(written)}", hint)

    rolled, new, roller = _roll_until_changed(growing, old, asked, changing)
    city = growing.city.updated(new if asked else _begun_afresh(new))
    affects_others = not asked or "secret" in asked
    if affects_others:
        city = city.updated(*_changed_with_it(growing.city, rolled, old.key, roller))
    growing.city = with_backlinks(with_namesake(city, old, new))
    if isinstance(new, Situation) and new.key not in growing.city.sites_by_key:
        growing.city = with_job_site(growing.city, roller, new, growing.next_key("J"))

    paths = save(campaign, Change(growing, archived=[campaign.vault.notes[old.key].path]))
    others = [entry for entry in campaign.city.entries.values() if entry.key != old.key and affects_others]
    kept = {entry.key: _fields_in_doubt(entry, rolled, old.key) for entry in others if entry.edited}
    doubtful = tuple(f"{paths[key]}: {', '.join(names)}" for key, names in kept.items() if names)
    return Rerolled(old, growing.city.entries[old.key], paths[old.key], doubtful)


def redeal(source: CampaignSource, old: Encounter) -> Rerolled:
    """Deal another card under the same key, and save the deck."""
    growing, prepared = source.working_copy(), source.prepared
    game, titles = growing.game(source.city, prepared.prep, source.rules), {card.name for card in prepared.cards}
    dealt = islice(
        deal(game.city, game.roller.on(f"reroll {dump(old)}"), Deal(source.rules.system)), MOST_CARDS_PASSED_OVER
    )
    new = next((card for card in dealt if card.name not in titles), old)
    new = replace(new, key=old.key, roll=old.roll if source.rules.system.cards_own_faces else new.roll)
    cards = [new if card is old else card for card in prepared.cards]
    prepared = growing.prepare(replace(prepared.prep, ready=None), cards, source.rules)
    path = game_file(source.number, Deck)
    records = {path: Deck(prepared.cards), game_file(source.number, Prep): prepared.prep}
    archived = [path] if path in source.campaign.as_read else []
    save(source.campaign, Change(growing, records=records, archived=archived))
    return Rerolled(old, new, path)


def _begun_afresh(entry: Entry) -> Entry:
    """Return an entry that is neither dead nor over, and is at its first stage if it is a situation."""
    entry = replace(entry, marks=entry.marks - {"dead", *ENDED})
    return replace(entry, stage=1) if isinstance(entry, Situation) else entry


def _require_rerollable(campaign: Campaign, entry: Entry, asked: Sequence[str]) -> None:
    if entry.key not in campaign.vault.notes:
        raise ZinegenError(f"{entry.key} has no note", '"zinegen check" says how to put it back')
    if error := unknown_ward_sort(campaign, entry):
        raise error
    if isinstance(entry, JobSite) and set(asked) - {"plan"}:
        raise UsageError("the parts of a site hang together", 'reroll all of it, or give "--field plan"')
    if not isinstance(entry, Situation):
        return
    if asked:
        raise UsageError("the parts of a situation hang together", "reroll all of it, or edit its note")
    for person in (campaign.city.entries[key] for key in entry.people):
        if "dead" in person.marks:
            raise ZinegenError(
                f"{entry.key} would be cast with the same people, and {person.key} {person.name} is dead",
                f'"zinegen reroll {person.key}" puts someone new in the part; or mark {entry.key} solved',
            )


def _roll_until_changed(
    growing: GrowingCity, old: Entry, asked: Sequence[str], changing: Collection[str]
) -> tuple[City, Entry, Roller]:
    """Return the rolled city, the entry with its `changing` fields new, and the roller of the try that succeeded."""
    old_values = note_values(old)
    for attempt in range(MOST_TRIES):
        # The stream is named for what stands now, so that a second reroll is not the first again.
        roller = growing.roller().dealing(f"reroll {old_values} {attempt}")
        rolled = reroll_entry(growing.city, roller, old, whole=not asked)
        new = _merged(old, rolled.entries[old.key], changing, roller)
        if all(note_values(new).get(name) != old_values.get(name) for name in asked):
            return rolled, new, roller
    raise UsageError(
        f"{old.key} keeps its {', '.join(asked)}, since other things depend on it", "edit its note instead"
    )


def _changed_with_it(before: City, rolled: City, key: str, roller: Roller) -> Iterator[Entry]:
    """Yield the other entries that the reroll changed, but with whatever the GM wrote in them kept."""
    for old in before.entries.values():
        if old.key != key and rolled.entries[old.key] != old:
            yield _merged(old, rolled.entries[old.key], schema_of(old).fields.keys() - BOOKKEEPING - old.edited, roller)


def _fields_in_doubt(entry: Entry, rolled: City, key: str) -> list[str]:
    """Return the GM's fields that would have been rolled again with that key, or that speak of it."""
    mention = re.compile(rf"\[\[{key}\b")
    was, now = (note_values(version) | {"notes": entry.notes} for version in (entry, rolled.entries[entry.key]))
    return [
        name for name in sorted(entry.edited) if was.get(name) != now.get(name) or mention.search(str(was.get(name)))
    ]


def _merged(old: Entry, new: Entry, names: Collection[str], roller: Roller) -> Entry:
    """Return the old entry with these fields of the new one. What was hidden stays hidden."""
    kept = {name: value for name, value in note_values(old).items() if name not in names}
    taken = {name: value for name, value in note_values(new).items() if name in names}
    merged = entry_of(schema_of(old), kept | taken, roller)
    return replace(merged, hidden=old.hidden or merged.hidden, notes=old.notes, origin=old.origin, edited=old.edited)

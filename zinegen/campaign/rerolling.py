"""Rolling one thing again. It keeps its key, ward and roles, so what speaks of it still makes sense."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import islice

from zinegen.campaign.adding import growing_city
from zinegen.campaign.checking import unknown_ward_sort
from zinegen.campaign.files import Deck, game_file
from zinegen.campaign.folder import Campaign
from zinegen.campaign.kinds import BOOKKEEPING, kind_of
from zinegen.campaign.reading import entry_of, with_backlinks
from zinegen.campaign.renaming import with_namesake
from zinegen.campaign.saving import Draft
from zinegen.campaign.source import CampaignSource
from zinegen.campaign.week import draft_of
from zinegen.city.model import City
from zinegen.city.records import Entry, Situation
from zinegen.city.rerolling import reroll_entry
from zinegen.errors import UsageError, ZinegenError, suggest
from zinegen.prep.encounters import Deal, Encounter, deal
from zinegen.storage.codec import dump
from zinegen.tables import Roller

TRIES = 12
_TOGETHER = {
    "secret": ("tell", "talk"),
    "premise": ("crowd",),
    "level": ("hp", "attack", "save", "xp", "spells"),
    "goal": ("steps",),
}
"""A field, and those that would be wrong if they stayed."""


def reroll(campaign: Campaign, old: Entry, names: Sequence[str], force: bool) -> tuple[Entry, str, list[str]]:
    """The new entry, its file, and where the GM's words may no longer fit. With `names`, only those fields change."""
    kind, stock = kind_of(old), growing_city(draft := Draft(campaign))
    names = [kind.main if name == "text" else name.lower().replace("_", "-") for name in names]
    for name in names:
        if name not in kind.fields:
            raise UsageError(f'a {kind.name} has no field "{name}"', suggest(name, kind.fields))
    if names and isinstance(old, Situation):
        raise UsageError("the parts of a situation hang together", "reroll all of it, or edit its note")
    if fault := unknown_ward_sort(campaign, old):
        raise fault
    if isinstance(old, Situation):
        _refuse_a_dead_cast(campaign.city, old)
    asked = {*names, *(other for name in names for other in _TOGETHER.get(name, ()) if other not in old.edited)}
    if not force and (written := sorted(old.edited & asked if names else old.edited)):
        raise ZinegenError(
            f"you wrote some of {old.key} {old.name}: {', '.join(written)}",
            "--force replaces it, and keeps the old note in history/",
        )
    # Each try has a stream of its own, named for what stands now, so that a second reroll is not the first again.
    rollers = (stock.roller(stock.city).dealing(f"reroll {kind.plain(old)} {attempt}") for attempt in range(TRIES))
    for roller in rollers:
        rolled = reroll_entry(stock.city, roller, old, whole=not names)
        new = _merged(old, rolled.entries[old.key], asked or kind.fields.keys() - BOOKKEEPING, roller)
        if all(kind.plain(new).get(name) != kind.plain(old).get(name) for name in names):
            break
    else:
        raise UsageError(
            f"{old.key} keeps its {', '.join(names)}, since other things depend on it", "edit its note instead"
        )
    city = stock.city.updated(new if names else replace(new, marks=new.marks - {"dead", "solved"}))
    if not names or "secret" in names:  # others change with it, but not where the GM has written
        others = [
            (stock.city.entries[key], it)
            for key, it in rolled.entries.items()
            if key != old.key and it != stock.city.entries[key]
        ]
        city = city.updated(
            *(_merged(was, it, kind_of(was).fields.keys() - BOOKKEEPING - was.edited, roller) for was, it in others)
        )
    draft.city = with_backlinks(with_namesake(city, old, new))
    draft.keep(campaign.vault.notes[old.key].path)
    paths = draft.save()
    doubtful = (
        f"{paths[it.key]}: {', '.join(fields)}"
        for it in campaign.city.entries.values()
        if it.key != old.key and (not names or "secret" in names) and (fields := _left_behind(it, rolled, old.key))
    )
    return draft.city.entries[old.key], paths[old.key], list(doubtful)


def redeal(saved: CampaignSource, old: Encounter) -> tuple[Entry, str]:
    """Another card under the same key."""
    cards = saved.prepared.cards
    draft, path = draft_of(saved), game_file(saved.number, "cards")
    game = saved.stock.game(saved.city, saved.prepared.prep, saved.rules)
    dealt, names = (
        deal(game.city, game.roller.on(f"reroll {dump(old)}"), Deal(saved.rules.system)),
        {card.name for card in cards},
    )
    new = next((card for card in islice(dealt, 200) if card.name not in names), old)
    new = replace(new, key=old.key, roll=old.roll if saved.rules.system.cards_own_faces else new.roll)
    prepared = saved.stock.filled(
        replace(saved.prepared.prep, ready=None), [new if it is old else it for it in cards], saved.rules
    )
    draft.keep(path)
    draft.write(path, Deck(prepared.cards))
    draft.write(game_file(saved.number, "prep"), prepared.prep)
    draft.save()
    return new, path


def _refuse_a_dead_cast(city: City, situation: Situation) -> None:
    for person in (city.entries[key] for key in situation.people):
        if "dead" in person.marks:
            raise ZinegenError(
                f"{situation.key} would be cast with the same people, and {person.key} {person.name} is dead",
                f'"zinegen reroll {person.key}" puts someone new in the part; or mark {situation.key} solved',
            )


def _left_behind(entry: Entry, rolled: City, key: str) -> list[str]:
    """The GM's fields that would have been rolled again with that key, or that speak of it."""
    kind, mention = kind_of(entry), re.compile(rf"\[\[{key}\b")
    was, now = ({**kind.plain(it), "notes": entry.notes} for it in (entry, rolled.entries[entry.key]))
    return [
        name for name in sorted(entry.edited) if was.get(name) != now.get(name) or mention.search(str(was.get(name)))
    ]


def _merged(old: Entry, new: Entry, names: Collection[str], roller: Roller) -> Entry:
    """`old`, with these fields of `new`."""
    kind = kind_of(old)
    values = {name: it for name, it in kind.plain(old).items() if name not in names}
    merged = entry_of(kind, values | {name: it for name, it in kind.plain(new).items() if name in names}, roller)
    return replace(merged, hidden=old.hidden or merged.hidden, notes=old.notes, origin=old.origin, edited=old.edited)

"""Every fault in a campaign at once."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from difflib import get_close_matches
from functools import partial
from pathlib import Path, PurePosixPath

from zinegen.campaign.book import book_of
from zinegen.campaign.files import Account, Deck, Log, Prep
from zinegen.campaign.folder import Campaign
from zinegen.campaign.links import folded, free_stem
from zinegen.campaign.vault import EntryNote
from zinegen.city.records import Entry, Landmark, Ward
from zinegen.errors import Place, ZinegenError, suggest
from zinegen.importers import survey_library
from zinegen.tables import CONTENT_TAGS
from zinegen.tables.check import faults_in
from zinegen.text.comments import comment_spans

_LIKE_A_LABEL = re.compile(r"^(?:#+ +([A-Za-z]+):? *$|(?:\*\*|__)([A-Za-z]+)[:.]?(?:\*\*|__)|([A-Za-z]+):(?!\S))", re.M)


def faults_of(root: Path, tables: Sequence[Path]) -> tuple[list[ZinegenError], list[ZinegenError], int]:
    """The faults, warnings about its tables and likely slips, and how many notes there are."""
    library = survey_library(tables)
    campaign, faults = Campaign(root, library), list(faults_in(library, library.own))
    files = (("prep", Prep), ("cards", Deck), ("log", Log))
    readings: list[Callable[[], object]] = [partial(book_of, campaign), campaign.town]
    readings += [partial(campaign.game, number, *file) for number in range(1, campaign.latest + 1) for file in files]
    for read in readings:
        try:
            read()
        except ZinegenError as fault:
            faults.append(fault)
    tags = set(CONTENT_TAGS).union(
        *(row.tags for table in library.own for row in table.within()),
        *(it.tags for it in campaign.city.entries.values()),
    )
    for tag in sorted(campaign.settings.without - tags):
        faults.append(
            ZinegenError(f'nothing is tagged "{tag}"', suggest(tag, tags), campaign.typed.place_of(["without"]))
        )
    faults += filter(None, (unknown_ward_sort(campaign, ward) for ward in campaign.city.wards))
    vault = campaign.vault
    every = {str(fault): fault for fault in (*vault.faults, *vault.chapter_faults, *vault.doubts, *faults)}.values()
    return (
        sorted(every, key=lambda it: (it.place.file, it.place.line or 0) if it.place else ("", 0)),
        [*library.remarks.warnings, *vault.warnings, *_slips(campaign)],
        len(campaign.vault.notes),
    )


def unknown_ward_sort(campaign: Campaign, entry: Entry) -> ZinegenError | None:
    """Return the fault of a ward whose `sort` has no tables to roll from."""
    sorts = campaign.library.table("ward-kinds").by_name
    if isinstance(entry, Landmark):
        entry = campaign.city.entries[entry.ward]
    if not isinstance(entry, Ward) or entry.sort in sorts or entry.key not in campaign.vault.notes:
        return None
    if f"ward-{entry.sort}-names" in campaign.library:
        return None
    return ZinegenError(
        f'there is no sort of ward named "{entry.sort}"',
        f'{suggest(entry.sort, sorts)}; "label" is what prints, and can be anything',
        campaign.vault.notes[entry.key].note.front.place_of(["sort"]),
    )


def _slips(campaign: Campaign) -> Iterator[ZinegenError]:
    """What is allowed, but may not do what the GM meant."""
    named: dict[str, EntryNote] = {}
    for key, filed in campaign.vault.notes.items():
        yield from _near_misses(filed)
        if not (entry := campaign.city.entries.get(key)) or entry is campaign.city.overview:
            continue
        if (
            entry.origin == "edited"
            and "level" in entry.edited
            and "hp" in filed.note.front.nodes.keys() - entry.edited
        ):
            hint = "delete hp, attack, save and xp, and they follow the level"
            yield ZinegenError("the level has changed, but not the hit points", hint, filed.note.front.place_of(["hp"]))
        place, stem = filed.note.front.place_of(["name"]), PurePosixPath(filed.path).stem
        if (first := named.setdefault(folded(entry.name), filed)) is not filed:
            yield ZinegenError(
                f'{first.path} is named "{entry.name}" too', f'"zinegen rename {key}" can part them', place
            )
        was = PurePosixPath(campaign.ledger.accounts.get(key, Account(file=filed.path)).file).stem
        matches = folded(stem.removesuffix(f" ({key})")) in (folded(free_stem(key, entry.name, ())), folded(entry.name))
        if not matches and (stem != was or "name" not in entry.edited):
            yield ZinegenError(
                f'the file is "{stem}", but it prints as "{entry.name}"',
                f'to change its name everywhere: zinegen rename {key} "{stem}"',
                place,
            )


def _near_misses(filed: EntryNote) -> Iterator[ZinegenError]:
    kind, note = filed.kind, filed.note
    for start, end in comment_spans(note.body)[-1:]:
        if not re.fullmatch(r"%%.*%%|<!-.*->", note.body[start:end], re.S):
            place = Place(note.front.place.file, note.text.count("\n", 0, note.start + start) + 1)
            yield ZinegenError("this comment never ends, so nothing after it prints", "close it, or remove it", place)
    for name in note.front.nodes:
        if name not in (*kind.fields, "kind") and (near := _nearest(name, kind.fields)):
            yield ZinegenError(f'"{name}" is not a field', f'did you mean "{near}"?', note.front.place_of([name]))
    for found in _LIKE_A_LABEL.finditer(note.fields(kind)[1]):
        if near := _nearest((found[1] or found[2] or found[3]).lower(), kind.prose):
            yield ZinegenError(
                f'"{found[0].strip()}" prints as your own prose, not as a field',
                f'for the field, start one paragraph with "**{near.capitalize()}:**"',
                note.place_of(found[0]),
            )


def _nearest(word: str, known: Collection[str]) -> str | None:
    """Nearer than `suggest` asks, since the GM may have fields and headings of their own."""
    longer = (name for name in known if len(word) > 2 and name.startswith(word))
    return next(iter(get_close_matches(word, known, 1, 0.8)), None) or next(longer, None)

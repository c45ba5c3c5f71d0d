"""Renames an entry in every note, and undoes that from `history/`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from zinegen.campaign.files import HISTORY, LEDGER
from zinegen.campaign.links import stem_for
from zinegen.campaign.relinking import lines_naming
from zinegen.campaign.saving import Change, SavePlan, plan_save
from zinegen.campaign.snapshot import Campaign
from zinegen.campaign.source import working_copy
from zinegen.city.model import City
from zinegen.city.records import Entry, Person, Pub, Shop
from zinegen.errors import Place, UsageError, ZinegenError
from zinegen.options import LONGEST_WORDS
from zinegen.storage import journal
from zinegen.storage.files import as_json, parse_record
from zinegen.storage.reader import FolderReader

MANIFEST = "changes.json"


@dataclass(frozen=True)
class Renamed:
    old: Entry
    new: Entry
    path: str
    other_files: tuple[str, ...]
    """Those that changed with it."""
    left: tuple[Place, ...]
    """Where the old name still stands, since it may be an ordinary word there."""
    unread: tuple[ZinegenError, ...]
    """The faults of files whose links could not be mended."""
    history: str
    """The folder that has each file as it was."""


@dataclass(frozen=True)
class _Manifest:
    """What one rename did. The files as they were lie beside it."""

    before: dict[str, str]
    after: dict[str, str]
    """Both have a checksum of each file, or nothing where there was no file."""


def rename(campaign: Campaign, old: Entry, name: str) -> Renamed:
    """Change an entry's name, its file, every link to it, and the name wherever it cannot be an ordinary word."""
    name = " ".join(name.split())
    if not (0 < len(name) <= LONGEST_WORDS and name.isprintable()):
        hint = "put it in quotes if it has spaces"
        raise UsageError(f"a name has from 1 to {LONGEST_WORDS} printable characters", hint)
    new = replace(old, name=name)
    plan = plan_save(campaign, _change_of_name(campaign, old, new))
    path = plan.note_paths[old.key]
    number = max(_renames(campaign.root, "rename *"), default=0) + 1
    folder = f"{HISTORY}/rename {number} {stem_for(old.name)[:30]}".rstrip(" .")
    replace(plan, files={**plan.files, **_history_of(plan, folder)}).commit()
    others = sorted(other for other, data in plan.files.items() if data and other not in (path, LEDGER))
    return Renamed(old, new, path, tuple(others), tuple(_still_naming(campaign, plan, old)), plan.unread, folder)


def _change_of_name(campaign: Campaign, old: Entry, new: Entry) -> Change:
    growing = working_copy(campaign)
    growing.city = with_namesake(campaign.city.updated(new), old, new)
    is_shared = sum(other.name.lower() == old.name.lower() for other in campaign.city.entries.values()) > 1
    respelled = {} if is_shared else {old.name: new.name}
    if old.key != campaign.city.overview.key:
        return Change(growing, written={old.key: {"name"}}, respelled=respelled)
    growing.city = replace(growing.city, name=new.name)
    return Change(growing, respelled=respelled, settings={"name": new.name})


def undo_rename(root: Path) -> list[str]:
    """Put back every file as it was before the latest rename, and return their paths."""
    if not (renames := _renames(root, f"rename */{MANIFEST}")):
        raise ZinegenError("there is no rename to undo", f"each leaves a folder in {HISTORY}/", Place(str(root)))
    folder, reader = renames[max(renames)], FolderReader(root)
    manifest = parse_record(reader.text(f"{folder}/{MANIFEST}"), root / folder / MANIFEST, _Manifest)
    files: dict[str, bytes | None] = {f"{folder}/{MANIFEST}": None}
    for path, after in manifest.after.items():
        if after and (not (root / path).is_file() or journal.digest(reader.data(path)) != after):
            hint = f'rename it back instead; "{folder}" has each file as it was'
            raise ZinegenError("this has changed since the rename, so nothing is undone", hint, Place(str(root / path)))
        files[path] = reader.data(f"{folder}/{path}") if manifest.before.get(path) else None
    journal.commit(root, files, reader.as_read)
    return sorted(path for path, data in files.items() if data and path != LEDGER)


def with_namesake(city: City, old: Entry, new: Entry) -> City:
    """Return the city with "Marsh & Daughter" taking its merchant's new name, unless the GM named it."""
    if not (isinstance(old, Person) and isinstance(new, Person)):
        return city
    place = city.entries.get(old.place)
    if not isinstance(place, Pub | Shop) or "name" in place.edited:
        return city
    either = rf"\b({re.escape(old.first)}|{re.escape(old.last)})\b"
    name = re.sub(either, lambda found: new.last if found[0] == old.last else new.first, place.name)
    return city.updated(replace(place, name=name))


def _renames(root: Path, pattern: str) -> dict[int, str]:
    """Return the folder of each rename that matches, by its number. One that was undone has lost its manifest."""
    names = (found.relative_to(root / HISTORY).parts[0] for found in (root / HISTORY).glob(pattern))
    return {int(number[1]): f"{HISTORY}/{name}" for name in names if (number := re.match(r"rename (\d+)", name))}


def _history_of(plan: SavePlan, folder: str) -> dict[str, bytes]:
    """Return the files of a folder in `history/`: a copy of each file that the plan changes, and a list of them."""
    manifest = _Manifest(
        before={path: journal.digest(plan.as_read.get(path)) for path in plan.files},
        after={path: journal.digest(data) for path, data in plan.files.items()},
    )
    copies = {f"{folder}/{path}": plan.as_read[path] for path in plan.files if path in plan.as_read}
    return copies | {f"{folder}/{MANIFEST}": as_json(manifest).encode()}


def _still_naming(campaign: Campaign, plan: SavePlan, old: Entry) -> Iterator[Place]:
    """Yield each line that the GM wrote in which the old name will still stand. Rolled notes have only links to it."""
    rolled = {plan.note_paths[key] for key, entry in campaign.city.entries.items() if entry.origin == "rolled"}
    for path, data in {**plan.as_read, **plan.files}.items():
        if data and path not in rolled and path.lower().endswith(".md"):
            yield from (Place(path, line) for line in lines_naming(data.decode(errors="replace"), old.name))

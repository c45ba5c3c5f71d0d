"""Recognizes the files among a campaign's notes that are not entries: templates, empty notes and sync copies."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path, PurePosixPath

from zinegen.campaign.links import folded
from zinegen.campaign.note import Note
from zinegen.campaign.schema import Schema
from zinegen.city.kinds import KINDS_BY_WORD
from zinegen.storage.codec import NOTHING

ALIKE = 0.6
"""Two notes that share this much of their words are versions of one."""
_CONFLICT = r"\.sync-conflict-.*| ?[(\[][^()]*conflict[^()]*[)\]]|[ _.-]+conflict(?:ed)?\b.*|_conflict.*"
_MERGE_TOOL = r"[._](?:backup|base|local|remote|orig)(?:[._]\d+)?|-(?:desktop|laptop)-\w+(?:-\d+)?"
_SURE_COPY = re.compile(rf"(.+?)(?:{_CONFLICT}|{_MERGE_TOOL})(?: \d+| \(\d+\))?")
_LIKELY_COPY = re.compile(r"copy of (.+)|(.+?)(?: \d+| ?\(\d+\)|(?: -)? copy(?: \d+| \(\d+\))?| \(copy\)|-\S*[ \w-]*)")
_TEMPLATE_NAME = re.compile(r"(?<![a-z])templat(?:es?|er)(?![a-z])", re.I)
_PLACEHOLDER = re.compile(r"""^(?:name:|#) *["']?(?:\{\{ ?(?:title|name|value)\b|<%)""", re.I | re.M)
_FOLDER_NOTES = ("index", "readme", "about", "moc", "_index", "_about_")
_TEMPLATE_SETTINGS = {"templates.json": "folder", "plugins/templater-obsidian/data.json": "templates_folder"}


def template_folders(root: Path) -> Iterator[str]:
    """Yield the folders that Obsidian has been told hold templates."""
    for name, setting in _TEMPLATE_SETTINGS.items():
        with suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
            yield json.loads((root / ".obsidian" / name).read_bytes())[setting].strip("/")


def is_template(path: str, text: str, folders: list[str]) -> bool:
    """Return whether a file is a pattern for notes, by its folder, its name, or a placeholder for its title."""
    in_folder = any(folder and path.startswith(f"{folder}/") for folder in folders)
    return in_folder or bool(_TEMPLATE_NAME.search(path) or _PLACEHOLDER.search(text))


def is_folder_note(path: str) -> bool:
    """Return whether a file describes its folder, as `pubs/pubs.md` or `pubs/index.md` does."""
    file = PurePosixPath(folded(path))
    name = file.stem.strip("_!@ ")
    return file.stem in _FOLDER_NOTES or (name == file.parent.name and name in KINDS_BY_WORD)


def is_empty(note: Note, schema: Schema) -> bool:
    """Return whether a note says nothing, as when an editor has just made it."""
    values, prose = note.fields(schema)
    said = [
        value for name, value in values.items() if name not in ("tags", *schema.kind.marks) and value not in NOTHING
    ]
    return not said and not re.sub(r"(?m)^#+ .*", "", prose).strip()


def original_path(path: str) -> tuple[str, bool]:
    """Return the folded path that a file would be a copy of, and whether only a sync or merge names files so."""
    file = PurePosixPath(folded(path))
    sure = _SURE_COPY.fullmatch(file.stem)
    found = sure or _LIKELY_COPY.fullmatch(file.stem)
    stem = next(filter(None, found.groups())) if found else ""
    return (f"{file.parent}/{stem}{file.suffix}".removeprefix("./") if stem else ""), bool(sure)


def is_version_of(copy: Note, original: Note) -> bool:
    """Return whether a note is another version of one, and not a new entry that was started from it."""
    names = [folded(str(note.front.plain.get("name") or note.title)) for note in (copy, original)]
    if all(names):
        return names[0] == names[1]
    ours, theirs = (note.text.split()[:2000] for note in (copy, original))
    shared = sum(block.size for block in SequenceMatcher(None, ours, theirs).get_matching_blocks())
    return shared > ALIKE * min(len(ours), len(theirs))

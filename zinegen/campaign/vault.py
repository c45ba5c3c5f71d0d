"""The Markdown files and pictures in a campaign's folder, and which of them are entries."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from zinegen.campaign import strays
from zinegen.campaign.files import CHAPTER_FOLDER, LARGEST_NOTE, MOST_FILES, Account, vault_files
from zinegen.campaign.kinds import BY_WORD, KINDS, Kind
from zinegen.campaign.links import Links, Target, folded
from zinegen.campaign.note import Note
from zinegen.campaign.relinking import outside_code
from zinegen.city.growth import highest
from zinegen.errors import Place, ZinegenError, suggest
from zinegen.resources import inside
from zinegen.storage.journal import SET_ASIDE
from zinegen.storage.reader import FolderReader

PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
LARGEST_PICTURE, MOST_PIXELS = 40 * 2**20, 50_000_000
KEY = re.compile(r"[A-Z][1-9]\d{0,5}")
_PICTURE = re.compile(r'!\[\[([^\[\]|\n]+)(?:\|[^\[\]\n]*)?\]\]|!\[([^\[\]\n]*)\]\(<?([^<>\n]*?)>?(?: "[^"\n]*")?\)')
_DICE = re.compile(r"\d*d[\d%][-+*x×\dd ]*")
_MERGE_IT = "move what you want of it into the note, and delete it"
_OURS = re.compile(rb"^key:\s*[\"']?[A-Z]\d+", re.M)


@dataclass(frozen=True)
class EntryNote:
    """A note that is an entry."""

    key: str
    kind: Kind
    path: str
    note: Note

    @property
    def target(self) -> Target:
        stem, front = PurePosixPath(self.path).stem, self.note.front.plain
        aliases = front.get("aliases", [])
        aliases = tuple(map(str, aliases if isinstance(aliases, list) else [aliases]))
        return Target(self.key, stem, self.note.name, str(front.get("sex")).lower() == "female", aliases)


class Vault:
    def __init__(self, reader: FolderReader, accounts: Mapping[str, Account], reserved: Collection[str] = ()) -> None:
        self.root = root = reader.root
        self._reader = reader
        self._saved = {account.file for account in accounts.values()}
        self._template_folders = list(strays.template_folders(root))
        self.warnings: list[ZinegenError] = []
        """Of files that are passed over, though they may hold the GM's words."""
        self.faults: list[ZinegenError] = []
        """Each stops any command."""
        self.chapter_faults: list[ZinegenError] = []
        """Each stops the book."""
        self.doubts: list[ZinegenError] = []
        """These are worked around."""
        self.files = list(islice(vault_files(root), MOST_FILES + 1))
        if len(self.files) > MOST_FILES:
            raise ZinegenError(
                f"a campaign’s folder may hold {MOST_FILES:,} files", "give it one of its own", Place(str(root))
            )
        self._by_name = {folded(name): file for file in reversed(self.files) for name in (file.name, file.stem)}
        self.newcomers: set[str] = set()
        """The keys of notes that had none until now. They come after those that are `reserved`."""
        self.notes = self._keyed(self._without_copies(list(self._filed())), accounts, reserved)
        self.chapters = self._chapters()
        self.warnings += [
            ZinegenError("this has an edit that you made during a save", _MERGE_IT, Place(str(file)))
            for file in self.files
            if file.suffix.startswith(SET_ASIDE)
        ]
        self.links = Links(filed.target for filed in self.notes.values())

    def path_of(self, file: Path) -> str:
        return file.relative_to(self.root).as_posix()

    def has(self, name: str) -> bool:
        """Whether a link leads to some file, though not to an entry; or is no link, but dice to roll."""
        return not name or bool(_DICE.fullmatch(name)) or folded(name.rpartition("/")[2]) in self._by_name

    def read(self, file: Path) -> Note:
        if file.stat().st_size > LARGEST_NOTE:
            raise ZinegenError(f"a note may be {LARGEST_NOTE >> 10} KiB at most", "split it", Place(str(file)))
        return Note.parse(self._reader.merged_text(self.path_of(file)), str(file))

    def prose(self, markdown: str, note: Note) -> str:
        """With its mentions by key, and its pictures by their full addresses."""

        def shown(found: re.Match[str]) -> str:
            name = found[1] or unquote(found[3])
            if found[1] and Path(name).suffix.lower() not in PICTURES:
                return found[0][1:]  # another note, shown inside this one
            address = self.picture(name, note.place_of(found[0]))
            return f"![{found[2] or ''}]({address.replace('(', '%28').replace(')', '%29')})" if address else ""

        return outside_code(markdown, lambda part: self.by_key(_PICTURE.sub(shown, part), note))

    def by_key(self, text: str, note: Note) -> str:
        return self.links.by_key(
            text, lambda name: None if self.has(name) else self.dangling(name, note.place_of(f"[[{name}"))
        )

    def dangling(self, name: str, place: Place) -> None:
        known = {folded(target.stem): target.stem for target in self.links.targets.values()}
        hint = re.sub(
            r'"(.*)"',
            lambda near: f'"{known[near[1]]}"',
            suggest(name, known, "make that note, or take away the brackets"),
        )
        self.doubts.append(ZinegenError(f'no note is named "{name}"', hint, place))

    def picture(self, name: str, place: Place) -> str:
        """Beside the note, or from the top of the folder, or as Obsidian finds it: anywhere, by its name."""
        tried = [Path(place.file).parent / name, self.root / name, self._by_name.get(folded(name), self.root)]
        file = next(filter(None, (inside(path, [self.root]) for path in tried)), None)
        if not file or file.suffix.lower() not in PICTURES:
            hint = f"put it in the campaign’s folder, as one of {' '.join(PICTURES)}; nothing else is read"
            self.doubts.append(ZinegenError(f'there is no picture at "{name}"', hint, place))
        elif fault := _picture_fault(file):
            self.doubts.append(ZinegenError(f'"{name}" {fault}', "save it again, smaller", place))
        else:
            return file.as_uri()
        return ""

    def _chapters(self) -> dict[str, Note]:
        """Return the author's own chapters, by path."""
        chapters = {}
        for file in self.files:
            path = self.path_of(file)
            if file.suffix.lower() == ".md" and path.startswith(f"{CHAPTER_FOLDER}/") and not self._is_template(path):
                try:
                    chapters[path] = self.read(file)
                except ZinegenError as fault:
                    self.chapter_faults.append(fault)
        written = {path: note for path, note in chapters.items() if note.printed_body.strip()}
        copies = self._copies(written)
        return {path: note for path, note in written.items() if path not in copies}

    def _filed(self) -> Iterator[EntryNote]:
        """Yield the notes that are in a kind's folder, or have a key of that kind. Any other is left alone."""
        for file in (file for file in self.files if file.suffix.lower() == ".md"):
            path = self.path_of(file)
            folder = path.partition("/")[0].lower()
            home = next((kind for kind in KINDS if kind.folder == folder), None)
            if folder == CHAPTER_FOLDER or self._is_template(path):
                continue
            try:
                note = self.read(file)
            except ZinegenError as fault:
                with file.open("rb") as opened:
                    self.faults += [fault] if home or _OURS.search(opened.read(2000)) else []
                continue
            if (filed := self._as_entry(path, note, home)) and not self._is_blank(filed):
                yield filed

    def _as_entry(self, path: str, note: Note, home: Kind | None) -> EntryNote | None:
        front = note.front.plain
        key, word = str(front.get("key", "")).upper(), str(front.get("kind", "")).lower()
        by_key = next((kind for kind in KINDS if KEY.fullmatch(key) and key[0] in kind.letters), None)
        kind = BY_WORD.get(word) if word else home or (by_key if "name" in front else None)
        if kind and (kind.folder or by_key is kind):
            if key and by_key is not kind:
                hint = f"its key starts with {kind.letters[0]}; remove the line, and it is given one"
                message = f'"{key}" is not a {kind.name}’s key'
                self.doubts.append(ZinegenError(message, hint, note.front.place_of(["key"])))
            return EntryNote(key if by_key is kind else "", kind, path, note)
        if home and by_key:
            hint = f"choose from {', '.join(kind.name for kind in KINDS)}"
            self.faults.append(ZinegenError(f'"{word}" is not a kind of note', hint, note.front.place_of(["kind"])))
        return None

    def _is_template(self, path: str) -> bool:
        if path in self._saved:
            return False
        try:
            text = self._reader.text(path) if (self.root / path).stat().st_size <= LARGEST_NOTE else ""
        except ZinegenError:
            text = ""  # the fault is reported if the file turns out to be a note
        return strays.is_template(path, text, self._template_folders)

    def _is_blank(self, filed: EntryNote) -> bool:
        """A note that was once saved as an entry stays one while it has anything in it at all."""
        if filed.path in self._saved:
            return not filed.note.text.strip()
        return strays.is_empty(filed.note, filed.kind) or (not filed.key and strays.is_folder_note(filed.path))

    def _without_copies(self, found: list[EntryNote]) -> list[EntryNote]:
        """Pass over a copy by its file's name, or because it has both the key and the name of another note."""
        copies, originals = self._copies({filed.path: filed.note for filed in found}), dict[tuple[str, str], str]()
        for filed in sorted(found, key=lambda filed: (filed.path not in self._saved, len(filed.path))):
            if filed.key and filed.path not in copies:
                original = originals.setdefault((filed.key, folded(filed.note.name)), filed.path)
                if original != filed.path and filed.path not in self._saved:
                    copies.add(self._noted_copy(filed.path, original))
        return [filed for filed in found if filed.path not in copies]

    def _copies(self, notes: Mapping[str, Note]) -> set[str]:
        """Return the paths of the notes that a sync service or a file manager has copied from another."""
        paths, copies = {folded(path): path for path in notes}, set()
        for path in (path for path in notes if path not in self._saved):
            name, is_sure = strays.original_path(path)
            if (original := paths.get(name)) and (is_sure or strays.is_version_of(notes[path], notes[original])):
                copies.add(self._noted_copy(path, original))
        return copies

    def _noted_copy(self, path: str, original: str) -> str:
        message = f"this is a copy of {original}, so it is not printed"
        hint = f"{_MERGE_IT}; or give it a name of its own, and no key"
        self.warnings.append(ZinegenError(message, hint, Place(str(self.root / path))))
        return path

    def _keyed(
        self, found: list[EntryNote], accounts: Mapping[str, Account], reserved: Collection[str]
    ) -> dict[str, EntryNote]:
        """A note with no key, or a copy of another, has the one that it was given before, or else the next."""
        given = {account.file: key for key, account in accounts.items()}
        notes: dict[str, EntryNote] = {}
        last = highest([*accounts, *reserved, *(filed.key for filed in found if filed.key)])
        for filed in sorted(found, key=lambda it: (not it.key or given.get(it.path) != it.key, not it.key)):
            key = filed.key
            if key in notes:
                message, hint = (
                    f"{notes[key].path} has the key {key} too",
                    "remove this line, and the note is given its own",
                )
                self.doubts.append(ZinegenError(message, hint, filed.note.front.place_of(["key"])))
            if not key or key in notes:
                key = given.get(filed.path, "")
            if not key or key in notes or key[0] not in filed.kind.letters:
                last[letter := filed.kind.letters[0]] += 1
                self.newcomers.add(key := f"{letter}{last[letter]}")
            notes[key] = replace(filed, key=key)
        return notes


def _picture_fault(file: Path) -> str:
    from PIL import Image

    if file.stat().st_size > LARGEST_PICTURE:
        return f"is over {LARGEST_PICTURE >> 20} MiB"
    try:
        with Image.open(file) if file.suffix.lower() != ".svg" else Image.new("1", (1, 1)) as picture:
            return f"has over {MOST_PIXELS:,} pixels" * (picture.width * picture.height > MOST_PIXELS)
    except (OSError, Image.DecompressionBombError):
        return "cannot be read as a picture"

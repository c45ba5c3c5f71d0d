"""The Markdown files and pictures in a campaign's folder, and which of them are entries."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from zinegen.campaign.files import CHAPTER_FOLDER, LARGEST_NOTE, MOST_FILES, Account, vault_files
from zinegen.campaign.kinds import BY_WORD, KINDS, Kind
from zinegen.campaign.links import Links, Target, folded
from zinegen.campaign.note import Note
from zinegen.city.growth import highest
from zinegen.errors import Place, ZinegenError, suggest
from zinegen.resources import inside
from zinegen.storage.files import read_typed

PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
LARGEST_PICTURE, MOST_PIXELS = 40 * 2**20, 50_000_000
KEY = re.compile(r"[A-Z][1-9]\d{0,5}")
_PICTURE = re.compile(r'!\[\[([^\[\]|\n]+)(?:\|[^\[\]\n]*)?\]\]|!\[([^\[\]\n]*)\]\(<?([^<>\n]*?)>?(?: "[^"\n]*")?\)')
_DICE = re.compile(r"\d*d[\d%][-+*x×\dd ]*")
_OURS = re.compile(rb"^key:\s*[\"']?[A-Z]\d+", re.M)


@dataclass(frozen=True)
class Filed:
    """A note that is an entry."""

    key: str
    kind: Kind
    path: str
    note: Note

    @property
    def target(self) -> Target:
        stem, front = PurePosixPath(self.path).stem, self.note.front.plain
        name = next(it for it in (front.get("name"), self.note.title, stem) if it and isinstance(it, str))
        aliases = front.get("aliases", [])
        aliases = tuple(map(str, aliases if isinstance(aliases, list) else [aliases]))
        return Target(self.key, stem, " ".join(name.split()), str(front.get("sex")).lower() == "female", aliases)


class Vault:
    def __init__(self, root: Path, accounts: Mapping[str, Account], reserved: Collection[str] = ()) -> None:
        self.root = root
        self.faults: list[ZinegenError] = []
        """Each stops any command."""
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
        self.notes = self._keyed(list(self._filed()), accounts, reserved)
        self.links = Links(filed.target for filed in self.notes.values())

    def path_of(self, file: Path) -> str:
        return file.relative_to(self.root).as_posix()

    def has(self, name: str) -> bool:
        """Whether a link leads to some file, though not to an entry; or is no link, but dice to roll."""
        return not name or bool(_DICE.fullmatch(name)) or folded(name.rpartition("/")[2]) in self._by_name

    def chapters(self) -> Iterator[tuple[Path, Note]]:
        for file in self.files:
            if file.suffix.lower() == ".md" and self.path_of(file).startswith(f"{CHAPTER_FOLDER}/"):
                try:
                    yield file, self.read(file)
                except ZinegenError as fault:
                    self.faults.append(fault)

    def read(self, file: Path) -> Note:
        if file.stat().st_size > LARGEST_NOTE:
            raise ZinegenError(f"a note may be {LARGEST_NOTE >> 10} KiB at most", "split it", Place(str(file)))
        return Note.parse(read_typed(file), str(file))

    def prose(self, markdown: str, note: Note) -> str:
        """With its mentions by key, and its pictures by their full addresses."""

        def shown(found: re.Match[str]) -> str:
            name = found[1] or unquote(found[3])
            if found[1] and Path(name).suffix.lower() not in PICTURES:
                return found[0][1:]  # another note, shown inside this one
            address = self.picture(name, note.place_of(found[0]))
            return f"![{found[2] or ''}]({address.replace('(', '%28').replace(')', '%29')})" if address else ""

        return self.by_key(_PICTURE.sub(shown, markdown), note)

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

    def _filed(self) -> Iterator[Filed]:
        """A note is an entry if it is in a kind's folder, or has a key of that kind. Any other is left alone."""
        for file in (file for file in self.files if file.suffix.lower() == ".md"):
            folder = self.path_of(file).partition("/")[0].lower()
            home = next((kind for kind in KINDS if kind.folder == folder), None)
            try:
                front = (note := self.read(file)).front.plain
            except ZinegenError as fault:
                with file.open("rb") as opened:
                    self.faults += [fault] if home or _OURS.search(opened.read(2000)) else []
                continue
            key, word = str(front.get("key", "")).upper(), str(front.get("kind", "")).lower()
            by_key = next((kind for kind in KINDS if KEY.fullmatch(key) and key[0] in kind.letters), None)
            kind = BY_WORD.get(word) if word else home or (by_key if "name" in front else None)
            if kind and folder != CHAPTER_FOLDER and (kind.folder or by_key is kind):
                yield Filed(key if by_key is kind else "", kind, self.path_of(file), note)
                if key and by_key is not kind:
                    hint = f"its key starts with {kind.letters[0]}; remove the line, and it is given one"
                    self.doubts.append(
                        ZinegenError(f'"{key}" is not a {kind.name}’s key', hint, note.front.place_of(["key"]))
                    )
            elif home and by_key:
                hint = f"choose from {', '.join(kind.name for kind in KINDS)}"
                self.faults.append(ZinegenError(f'"{word}" is not a kind of note', hint, note.front.place_of(["kind"])))

    def _keyed(
        self, found: list[Filed], accounts: Mapping[str, Account], reserved: Collection[str]
    ) -> dict[str, Filed]:
        """A note with no key, or a copy of another, has the one that it was given before, or else the next."""
        given = {account.file: key for key, account in accounts.items()}
        notes: dict[str, Filed] = {}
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

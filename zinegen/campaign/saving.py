"""Writing changes into a campaign's folder: all of them or none, and no byte that need not change."""

import codecs
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from itertools import count
from pathlib import Path, PurePosixPath

from zinegen.campaign.files import GROUND, HISTORY, LEDGER, SETTINGS, Account, Ground
from zinegen.campaign.folder import Campaign
from zinegen.campaign.kinds import kind_of
from zinegen.campaign.links import Links, Target, folded, free_stem, in_every_text, stem_for
from zinegen.campaign.note import Note
from zinegen.campaign.reading import checksums
from zinegen.city.addresses import addressed
from zinegen.city.records import City, Entry, Overview, Person
from zinegen.errors import ZinegenError
from zinegen.storage import journal
from zinegen.storage.codec import Plain, dump
from zinegen.storage.files import Fields, as_json, as_yaml, read_typed
from zinegen.tables.memory import Memory
from zinegen.text.english import capital

_CODE = re.compile(r"(```.*?```|~~~.*?~~~|``[^\n]*?``|`[^`\n]+`)", re.S)
_NOT_PROSE = r"!?\[\[.*?\]\]|\]\(.*?\)|^name:.*|\b\w+://\S+|(?<![\w./@-])[\w./@-]+\.[a-z]{2,4}\b\S*"
"""Links, a note's own name, addresses and the names of files."""


class Draft:
    """Changes to a campaign, until they are saved."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.city = campaign.city
        self.grown = campaign.ledger.grown
        self.memory = Memory(campaign.ledger.dealt)
        self.given: dict[str, set[str]] = {}
        """By key, the fields that the GM has just supplied."""
        self.added: set[str] = set()
        self.respelled: dict[str, str] = {}
        """Names to change wherever they stand, linked or not."""
        self.settings: dict[str, Plain] = {}
        self.files: dict[str, bytes | None] = {}

    def write(self, path: str, record: object) -> None:
        """Into a YAML file. Whatever else is in it stays."""
        file, plain = self.campaign.root / path, dump(record)
        if file.exists():
            old = Fields.parse(text := read_typed(file), self.campaign.typed.place)
            was = dump(old.read(type(record)))
            changed = old.changed({name: plain.get(name) for name in was | plain if was.get(name) != plain.get(name)})
            self.files |= {path: _as_saved(changed, file)} if changed != text else {}
        else:
            self.files[path] = as_yaml(plain).encode()

    def keep(self, path: str) -> None:
        """A copy of a file that is about to change."""
        old = self.campaign.root / path
        names = (f"{HISTORY}/{old.stem} (old {number}){old.suffix}" for number in count(1))
        self.files[next(name for name in names if not (self.campaign.root / name).exists())] = old.read_bytes()

    def save(self) -> dict[str, str]:
        """Returns each entry's file."""
        campaign, vault, city = self.campaign, self.campaign.vault, addressed(self.city)
        taken = {folded(file.stem) for file in vault.files}
        paths, links = filing(
            city.entries.values(), {key: it.path for key, it in vault.notes.items()}, self._renamed(city), taken
        )
        moved = {
            key
            for key, target in vault.links.targets.items()
            if key in city.entries and _is_other(target, links.targets[key])
        }
        accounts = dict(campaign.ledger.accounts)
        for key, entry in city.entries.items():
            if key in vault.notes or key not in campaign.city.entries:
                accounts[key] = self._note(entry, paths[key], links, moved)
        notes = {it.path for it in vault.notes.values()}
        for file in (
            it
            for it in vault.files
            if it.suffix.lower() == ".md" and vault.path_of(it) not in notes and (moved or self.respelled)
        ):
            self._other_note(file, links, moved)
        typed = Fields.parse(vault.links.redirected(campaign.typed.text, links, moved), campaign.typed.place)
        if (
            text := typed.changed(in_every_text(self.settings, links.by_name)) if self.settings else typed.text
        ) != campaign.typed.text:
            self.files[SETTINGS] = _as_saved(text, campaign.root / SETTINGS)
        if city.signs != campaign.city.signs:
            self.files[GROUND] = as_json(Ground(city.plan, city.traditions, city.signs)).encode()
        names = tuple(dict.fromkeys([*campaign.ledger.names, city.name]))
        dealt = {table: tuple(marks) for table, marks in self.memory.dealt.items()}
        self.files[LEDGER] = as_json(
            replace(campaign.ledger, grown=self.grown, names=names, accounts=accounts, dealt=dealt)
        ).encode()
        journal.commit(campaign.root, self.files)
        return paths

    def _renamed(self, city: City) -> set[str]:
        return {
            key
            for key, entry in self.campaign.city.entries.items()
            if key in city.entries and city.entries[key].name != entry.name
        }

    def _note(self, entry: Entry, path: str, links: Links, moved: Collection[str]) -> Account:
        campaign, kind, given = self.campaign, kind_of(entry), self.given.get(entry.key, set())
        if not (filed := campaign.vault.notes.get(entry.key)):
            self.files[path], sums = first_note(entry, links)
            return Account({name: it for name, it in sums.items() if name not in given}, entry.key in self.added, path)
        old, account = campaign.city.entries[entry.key], campaign.ledger.accounts.get(entry.key, Account(own=True))
        was, now = kind.plain(old), kind.plain(entry)
        changes = {
            name: now.get(name)
            for name in was | now
            if was.get(name) != now.get(name)
            and (name != "address" or "address" in filed.note.front.nodes or not account.own)
        }
        changes |= (
            {"key": entry.key}
            if filed.note.front.plain.get("key", entry.key) != entry.key or (changes and path != filed.path)
            else {}
        )
        note = Note.parse(self._carried(filed.note, links, moved), path)
        text = note.changed(kind, in_every_text(changes, links.by_name)) if changes else note.text
        if text == filed.note.text and path == filed.path:
            return replace(account, file=path)
        self.files |= {filed.path: None, path: _as_saved(text, campaign.root / filed.path)}
        mine = (old.edited - changes.keys()) | given
        sums = {name: it for name, it in _checksums(text, entry, links).items() if name not in mine}
        return Account(
            {name: it for name, it in account.rolled.items() if name in mine - given} | sums,
            account.own and bool(mine - {"notes"}),
            path,
        )

    def _other_note(self, file: Path, links: Links, moved: Collection[str]) -> None:
        """A chapter or a diary keeps its links. If it cannot be read, it is no business of ours."""
        try:
            note = self.campaign.vault.read(file)
        except ZinegenError:
            return
        if (text := self._carried(note, links, moved)) != note.text:
            self.files[self.campaign.vault.path_of(file)] = _as_saved(text, file)

    def _carried(self, note: Note, links: Links, moved: Collection[str]) -> str:
        """Its text, with new names in it. Only words that need no quotes can be put into front matter."""
        front, parts = note.text[: note.start], _CODE.split(note.body)
        front, *prose = (self.campaign.vault.links.redirected(part, links, moved) for part in (front, *parts[::2]))
        for old, new in self.respelled.items():
            front = _respelled(front, old, stem_for(new).replace(",", ""))
            prose = [_respelled(part, old, new) for part in prose]
        parts[::2] = prose
        return front + "".join(parts)


def filing(
    entries: Iterable[Entry], old: Mapping[str, str], renamed: Collection[str], taken: set[str]
) -> tuple[dict[str, str], Links]:
    """A file for each entry: the one that it has, unless it is new or renamed. `taken` are folded stems."""
    paths, targets = {}, []
    for entry in entries:
        path = PurePosixPath(old.get(entry.key) or f"{kind_of(entry).folder}/new.md".lstrip("/"))
        if entry.key not in old or entry.key in renamed:
            name = f"About {entry.name}" if isinstance(entry, Overview) else entry.name
            stem = free_stem(entry.key, name, taken - {folded(path.stem)} if entry.key in old else taken)
            path = path.with_name(f"{stem}.md")
            taken.add(folded(stem))
        paths[entry.key] = str(path)
        targets.append(Target(entry.key, path.stem, entry.name, isinstance(entry, Person) and entry.female))
    return paths, Links(targets)


def first_note(entry: Entry, links: Links) -> tuple[bytes, dict[str, str]]:
    """A new note, and its checksums."""
    kind = kind_of(entry)
    plain = in_every_text(kind.plain(entry), links.by_name) | {"name": entry.name}
    text = Note.parse("", "").changed(kind, plain) + (f"\n{links.by_name(entry.notes)}\n" if entry.notes else "")
    return text.encode(), _checksums(text, entry, links)


def _checksums(text: str, entry: Entry, links: Links) -> dict[str, str]:
    """Of a note as it will be read back."""
    values, _ = Note.parse(text, "").fields(kind_of(entry))
    return checksums(in_every_text(values, links.by_key) | {"name": entry.name})


def _is_other(old: Target, new: Target) -> bool:
    return (old.stem, old.female) != (new.stem, new.female) or (old.name != new.name and old.key != "C1")


def _respelled(text: str, old: str, new: str) -> str:
    """Only where a capital shows that it is the name: "a rookery" is not Rookery, but "the Bell" is The Bell."""
    spellings = {it for it in (old, old[0].lower() + old[1:], capital(old)) if not it.islower() and not old.islower()}

    def name(found: re.Match[str]) -> str:
        return found[0] if not found[1] else capital(new) if found[1][0].isupper() else new

    pattern = rf"{_NOT_PROSE}|(?<![\w#])({'|'.join(map(re.escape, spellings))})(?!\w)"
    return re.sub(pattern, name, text, flags=re.M) if spellings else text


def _as_saved(text: str, file: Path) -> bytes:
    """With the line ends and byte order mark that the file has."""
    old = file.read_bytes()
    return (
        codecs.BOM_UTF8 * old.startswith(codecs.BOM_UTF8)
        + text.replace("\n", "\r\n" if b"\r\n" in old else "\n").encode()
    )

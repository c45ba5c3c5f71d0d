"""Writing changes into a campaign's folder: all of them or none, and no byte that need not change."""

import codecs
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import count
from pathlib import PurePosixPath

from zinegen.campaign.files import GROUND, HISTORY, LEDGER, SETTINGS, Account, Ground, vault_files
from zinegen.campaign.folder import Campaign
from zinegen.campaign.kinds import kind_of
from zinegen.campaign.links import Links, Target, folded, free_stem, in_every_text, stem_for
from zinegen.campaign.note import Note, body_start
from zinegen.campaign.reading import checksums
from zinegen.campaign.relinking import outside_code, respelled, with_moved_addresses, with_moved_cards
from zinegen.city.addresses import addressed
from zinegen.city.model import City
from zinegen.city.records import Entry, Overview, Person
from zinegen.errors import ZinegenError
from zinegen.storage import journal
from zinegen.storage.codec import Plain, dump
from zinegen.storage.files import Fields, as_json, as_yaml
from zinegen.tables.memory import Memory
from zinegen.text.english import capital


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
        self.unread: list[ZinegenError] = []
        """The faults of files whose links could not be mended."""

    @property
    def changes(self) -> dict[str, bytes | None]:
        """The files that differ from what was read."""
        return {path: data for path, data in self.files.items() if data != self.campaign.reader.as_read.get(path)}

    def write(self, path: str, record: object) -> None:
        """Put a record into a YAML file. Whatever else is in the file stays."""
        plain = dump(record)
        if path in self.campaign.reader.as_read:
            old = Fields.parse(text := self.campaign.reader.text(path), self.campaign.typed.place)
            was = dump(old.read(type(record)))
            changed = old.changed({name: plain.get(name) for name in was | plain if was.get(name) != plain.get(name)})
            self.files |= {path: self._as_saved(changed, path)} if changed != text else {}
        else:
            self.files[path] = as_yaml(plain).encode()

    def keep(self, path: str) -> None:
        """Put into `history/` a copy of a file that is about to change."""
        old = PurePosixPath(path)
        names = (f"{HISTORY}/{old.stem} (old {number}){old.suffix}" for number in count(1))
        free = next(name for name in names if not (self.campaign.root / name).exists())
        self.files[free] = self.campaign.reader.data(path)

    def save(self) -> dict[str, str]:
        """Write every change, and return each entry's file."""
        paths = self.prepare()
        self.commit()
        return paths

    def commit(self) -> None:
        journal.commit(self.campaign.root, self.files, self.campaign.reader.as_read)

    def prepare(self) -> dict[str, str]:
        """Work out the new bytes of every file, and return each entry's file."""
        campaign, vault, city = self.campaign, self.campaign.vault, addressed(self.city)
        old_paths = {key: filed.path for key, filed in vault.notes.items()}
        taken = {folded(file.stem) for file in vault.files}
        paths, links = filing(city.entries.values(), old_paths, self._renamed(city), taken)
        moves = _Moves(
            links,
            keys={
                key for key, old in vault.links.targets.items() if key in paths and _differs(old, links.targets[key])
            },
            paths={old: paths[key] for key, old in old_paths.items() if paths.get(key, old) != old},
        )
        accounts = dict(campaign.ledger.accounts)
        for key, entry in city.entries.items():
            if key in vault.notes or key not in campaign.city.entries:
                accounts[key] = self._note(entry, paths[key], moves)
        if moves.keys or self.respelled:
            self._other_files(set(old_paths.values()), moves)
        self._settings(moves)
        if city.signs != campaign.city.signs:
            self.files[GROUND] = as_json(Ground(city.plan, city.traditions, city.signs)).encode()
        names = tuple(dict.fromkeys([*campaign.ledger.names, city.name]))
        dealt = {table: tuple(marks) for table, marks in self.memory.dealt.items()}
        ledger = replace(campaign.ledger, grown=self.grown, names=names, accounts=accounts, dealt=dealt)
        self.files[LEDGER] = as_json(ledger).encode()
        return paths

    def _settings(self, moves: "_Moves") -> None:
        old = self.campaign.typed
        typed = Fields.parse(self.campaign.vault.links.redirected(old.text, moves.links, moves.keys), old.place)
        text = typed.changed(in_every_text(self.settings, moves.links.by_name)) if self.settings else typed.text
        if text != old.text:
            self.files[SETTINGS] = self._as_saved(text, SETTINGS)

    def _renamed(self, city: City) -> set[str]:
        return {
            key
            for key, entry in self.campaign.city.entries.items()
            if key in city.entries and city.entries[key].name != entry.name
        }

    def _note(self, entry: Entry, path: str, moves: "_Moves") -> Account:
        campaign, kind, given, links = self.campaign, kind_of(entry), self.given.get(entry.key, set()), moves.links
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
        text = filed.note.retitled(capital(entry.name)) if "name" in changes else filed.note.text
        note = Note.parse(self._carried(text, filed.path, moves), path)
        text = note.changed(kind, in_every_text(changes, links.by_name)) if changes else note.text
        if text == filed.note.text and path == filed.path:
            return replace(account, file=path)
        self.files |= {filed.path: None, path: self._as_saved(text, filed.path)}
        mine = (old.edited - changes.keys()) | given
        sums = {name: it for name, it in _checksums(text, entry, links).items() if name not in mine}
        return Account(
            {name: it for name, it in account.rolled.items() if name in mine - given} | sums,
            account.own and bool(mine - {"notes"}),
            path,
        )

    def _other_files(self, notes: Collection[str], moves: "_Moves") -> None:
        """Mend the links in every chapter, diary and canvas. One that cannot be read is named in `unread`."""
        root = self.campaign.root
        for file in vault_files(root, skipped=(HISTORY, "output")):
            path, ending = file.relative_to(root).as_posix(), file.suffix.lower()
            if ending not in (".md", ".canvas") or path in notes:
                continue
            try:
                text = self.campaign.reader.text(path)
            except ZinegenError as fault:
                self.unread.append(fault)
                continue
            new = self._carried(text, path, moves) if ending == ".md" else with_moved_cards(text, moves.paths)
            if new != text:
                self.files[path] = self._as_saved(new, path)

    def _carried(self, text: str, path: str, moves: "_Moves") -> str:
        """Return a note's text with the new names in it. Only words that need no quotes go into front matter."""

        def carry(part: str, is_front: bool = False) -> str:
            part = self.campaign.vault.links.redirected(part, moves.links, moves.keys)
            part = with_moved_addresses(part, path, moves.paths)
            for old, new in self.respelled.items():
                part = respelled(part, old, stem_for(new).replace(",", "") if is_front else new)
            return part

        if not (moves.keys or self.respelled):
            return text
        start = body_start(text)
        return carry(text[:start], is_front=True) + outside_code(text[start:], carry)

    def _as_saved(self, text: str, path: str) -> bytes:
        """Return the text's bytes, with the line ends and byte order mark that the file had."""
        old = self.campaign.reader.data(path)
        mark = codecs.BOM_UTF8 if old.startswith(codecs.BOM_UTF8) else b""
        return mark + text.replace("\n", "\r\n" if b"\r\n" in old else "\n").encode()


@dataclass(frozen=True)
class _Moves:
    """How the links to some entries must change."""

    links: Links
    """As they will be once the draft is saved."""
    keys: Collection[str]
    paths: Mapping[str, str]
    """The new path of each file that moves, by its old one."""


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


def _differs(old: Target, new: Target) -> bool:
    return (old.stem, old.female) != (new.stem, new.female) or (old.name != new.name and old.key != "C1")

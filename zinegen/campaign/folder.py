"""A campaign, as its folder stands."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from zinegen.campaign.files import (
    FORMAT,
    GROUND,
    LEDGER,
    MAP,
    SETTINGS,
    Account,
    Deck,
    Ground,
    Ledger,
    Log,
    Prep,
    Settings,
    game_file,
)
from zinegen.campaign.links import folded, in_every_text
from zinegen.campaign.note import Note
from zinegen.campaign.reading import checksums, entry_of, fields_of, public_forms, with_backlinks
from zinegen.campaign.vault import KEY, EntryNote, Vault
from zinegen.city.ground import CitySpec, city_roller
from zinegen.city.model import City
from zinegen.city.records import Entry, Ward
from zinegen.errors import Place, UsageError, ZinegenError, suggest
from zinegen.maps.town import Town
from zinegen.options import read_options, refuse_mixed
from zinegen.resources import inside
from zinegen.storage import journal
from zinegen.storage.codec import NOTHING, FieldError, Plain
from zinegen.storage.files import Fields, parse_record
from zinegen.storage.reader import FolderReader
from zinegen.systems.registry import ALL_SYSTEMS
from zinegen.tables import Library

T = TypeVar("T")
_OPTIONS = ("name", "seed", "water", "settlement", "level", "system", "scale", "floors")


def is_campaign(folder: Path) -> bool:
    journal.finish(folder)
    return (folder / SETTINGS).is_file()


def settings_of(reader: FolderReader) -> Fields:
    """`city.yaml`, if it is of a format that can be read."""
    if not is_campaign(root := reader.root):
        raise ZinegenError(
            f"this is no campaign, since it has no {SETTINGS}", '"zinegen new" starts one', Place(str(root))
        )
    fields = Fields.parse(_own_text(reader, SETTINGS), Place(str(root / SETTINGS), 1))
    if (found := str(fields.plain.get("format", ""))) != str(FORMAT):
        hint = "upgrade zinegen" if found.isdigit() else f'write "format: {FORMAT}"'
        raise ZinegenError(
            f"this campaign is format {found or '(none)'}, and this zinegen reads format {FORMAT}",
            hint,
            fields.place_of(["format"]),
        )
    return fields


class Campaign:
    def __init__(self, root: Path, library: Library, reserved: Collection[str] = ()) -> None:
        """Faults are gathered in `vault`, so that all can be told at once."""
        self.root = root
        self.library = library
        self.reader = FolderReader(root)
        self.typed = settings_of(self.reader)
        self.ledger = self.record(LEDGER, Ledger)
        if not all(map(KEY.fullmatch, self.ledger.accounts)):
            raise ZinegenError(
                "this is damaged", "put back a copy of it; it is not for editing", Place(str(root / LEDGER))
            )
        self.vault = Vault(self.reader, self.ledger.accounts, reserved)
        self.settings = self._settings()
        self.city = self._city()

    @classmethod
    def open(cls, root: Path, library: Library) -> "Campaign":
        campaign = cls(root, library)
        for fault in campaign.vault.faults[:1]:
            more = len(campaign.vault.faults) - 1
            raise ZinegenError(
                fault.message, f'{fault.hint}; "zinegen check" lists {more} more' if more else fault.hint, fault.place
            )
        return campaign

    @property
    def spec(self) -> CitySpec:
        it = self.settings
        return CitySpec(it.seed, it.name, it.water, it.settlement, it.level, it.without)

    @cached_property
    def latest(self) -> int:
        """The number of the game that is being prepared."""
        numbers = [file.parent.name for file in self.root.glob("games/*/prep.yaml")]
        return max((int(number) for number in numbers if re.fullmatch(r"[1-9]\d{0,3}", number)), default=1)

    def record(self, path: str, kind: type[T]) -> T:
        return parse_record(_own_text(self.reader, path), self.root / path, kind)

    def game(self, number: int, name: str, kind: type[Prep | Deck | Log]) -> Plain:
        """One of a game's files. What is missing is rolled again."""
        if not (self.root / (path := game_file(number, name))).exists():
            return kind()
        fields = Fields.parse(_own_text(self.reader, path), Place(str(self.root / path), 1))
        record = fields.read(kind, self._as_now(fields.plain))
        if isinstance(record, Prep) and record.ready and record.ready.system not in ALL_SYSTEMS:
            unknown, place = record.ready.system, fields.place_of(["ready", "system"])
            raise ZinegenError(f'there is no system named "{unknown}"', suggest(unknown, ALL_SYSTEMS), place)
        return record

    def system_of(self, number: int | None) -> str:
        """An earlier game keeps the system that it was made for."""
        ready = self.game(number, "prep", Prep).ready if number and number < self.latest else None
        return ready.system if ready else self.settings.system

    def town(self) -> Town:
        return self.record(MAP, Town)

    def find(self, asked: str, kinds: type[Entry] | tuple[type[Entry], ...] = Entry) -> Entry:
        """Return the entry with this key or name; or the one of these kinds that has it as part of its name."""
        entries, words = self.city.entries, folded(asked)
        if (target := self.vault.links.find(asked)) and target.key in entries:
            same = [it for it in entries.values() if folded(it.name) == words]
            found = same if len(same) > 1 else [entries[target.key]]
        else:
            part = re.compile(rf"(?<!\w){re.escape(words)}(?![\w'])")
            found = [it for it in entries.values() if isinstance(it, kinds) and part.search(folded(it.name))]
        found = [it for it in found if isinstance(it, kinds)] or found
        if len(found) > 1 and words:
            raise UsageError(
                f'"{asked}" could be {", ".join(f"{it.key} {it.name}" for it in found[:6])}', "give the key"
            )
        if len(found) != 1:
            hint = suggest(asked, [it.name.lower() for it in entries.values()], '"zinegen list" names everything')
            raise UsageError(f'{self.city.name} has nothing called "{asked}"', hint)
        return found[0]

    def _settings(self) -> Settings:
        """A bad value is a fault, and gives way to its default, so that the notes can be checked too."""
        note, plain = (
            Note(self.typed.text, self.typed, 0),
            {"name": self.ledger.names[-1] if self.ledger.names else "", "seed": "none"},
        )
        for name, value in self.typed.plain.items():
            if name == "name" and (value in NOTHING or not str(value).strip()):
                hint = f'write one, like "name: {plain["name"]}"'
                self.vault.doubts.append(ZinegenError("the name is empty", hint, self.typed.place_of([name])))
                continue
            try:
                value = in_every_text(
                    _unlinked(value) if name in ("friends", "enemies") else value,
                    lambda text: self.vault.by_key(text, note),
                )
                read = getattr(self.typed.read(Settings, {"format": FORMAT, **plain, name: value}), name, "")
                if name in _OPTIONS and read != "":
                    refuse_mixed(options := read_options({name: read}))
                    value = getattr(options, name)
                plain[name] = value
            except ZinegenError as fault:
                self.vault.faults.append(
                    ZinegenError(
                        fault.message.removeprefix("--"), fault.hint, fault.place or self.typed.place_of([name])
                    )
                )
        return self.typed.read(Settings, plain)

    def _city(self) -> City:
        it, ground = self.settings, self.record(GROUND, Ground)
        city = City(
            seed=it.seed,
            name=it.name,
            water=it.water,
            settlement=it.settlement,
            level=it.level,
            plan=ground.plan,
            traditions=ground.traditions,
            signs=ground.signs,
        )
        wards = {f"W{number}" for number in range(1, len(ground.plan.plots) + 1)}
        for key, filed in self.vault.notes.items():
            if filed.kind.record is Ward and key not in wards:
                hint = 'write it into one of their notes, or say "kind: landmark"'
                self.vault.doubts.append(
                    ZinegenError(f"the map has {len(wards)} wards, and this is one more", hint, filed.note.front.place)
                )
        self.vault.notes = {key: it for key, it in self.vault.notes.items() if key[0] != "W" or key in wards}
        for key in sorted(wards - self.vault.notes.keys()):
            file, hint = (
                self.ledger.accounts.get(key, Account()).file,
                f'put it back, or write a note in wards/ with "key: {key}"',
            )
            self.vault.doubts.append(
                ZinegenError(f"the note for ward {key} is missing", hint, Place(str(self.root / file)))
            )
        city = city.updated(*(Ward(key=key, name=f"Ward {key[1:]}") for key in wards))
        city = city.updated(*filter(None, (self._entry(filed, city) for filed in self.vault.notes.values())))
        return with_backlinks(city.updated(replace(city.overview, name=city.name)))

    def _entry(self, filed: EntryNote, city: City) -> Entry | None:
        values, prose = fields_of(filed, self.vault)
        account, now = self.ledger.accounts.get(filed.key, Account(own=True)), checksums(values)
        edited = {name for name in now | account.rolled if now.get(name) != account.rolled.get(name)} | (
            {"notes"} if prose else set()
        )
        values |= self._as_now({name: value for name, value in values.items() if name not in edited})
        try:
            entry = entry_of(filed.kind, values, city_roller(self.spec, self.library, city))
        except FieldError as error:
            path = [step for step in error.path if step != "stats"]
            self.vault.faults.append(
                ZinegenError(str(error), "mend it, or remove the line", filed.note.front.place_of(path))
            )
            return None
        origin = "own" if account.own else "edited" if edited else "rolled"
        entry = replace(entry, notes=prose, origin=origin, edited=frozenset(edited))
        return replace(entry, public_forms=public_forms(entry, filed)) if edited else entry

    def _as_now(self, plain: Mapping[str, Plain]) -> Plain:
        """Rolled text has the city's name in it as plain words, and the GM may have changed that."""
        former = [name for name in self.ledger.names if name != self.settings.name]
        pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, [self.settings.name, *former]))})(?!\w)")
        return in_every_text(plain, lambda text: pattern.sub(lambda _: self.settings.name, text)) if former else plain


def _own_text(reader: FolderReader, path: str) -> str:
    if not inside(reader.root / path, [reader.root]):
        raise ZinegenError("this file is missing", "put back a copy of it", Place(str(reader.root / path)))
    return reader.merged_text(path)


def _unlinked(plain: Plain) -> Plain:
    """Without quotes, YAML reads `[[Odile Marsh]]` as a list in a list."""
    items = plain if isinstance(plain, list) else [plain]
    return [f"[[{str(it).strip('[]' + chr(39))}]]" if isinstance(it, list) else it for it in items]

"""The kinds of note, and an entry as the fields of one."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from zinegen.city.ground import WEALTHS
from zinegen.city.records import Entry, Faction, Landmark, Overview, Person, Pub, Rumor, Shop, Situation, Ward
from zinegen.rulesets.bx import Stats
from zinegen.storage.codec import Plain, dump, hints, label
from zinegen.text import Text

CHOICES = {"wealth": WEALTHS, "sex": ("female", "male"), "truth": ("true", "partly", "false")}
BOOKKEEPING = frozenset({"key", "kind", "address", "progress", "pinned", "omitted", "dead", "solved"})
"""Changing one of these is not writing anything."""
_DERIVED = ("notes", "marks", "origin", "edited", "public_forms", "place", "situations")
_STATS = {label(name): hint for name, hint in hints(Stats).items()}


@dataclass(frozen=True)
class Kind:
    name: str
    record: type[Entry]
    letters: str
    folder: str
    main: str
    """The field that a note's first plain paragraph is."""
    marks: tuple[str, ...] = ("pinned", "omitted")
    also: tuple[str, ...] = ()
    """Other words for it."""

    @cached_property
    def fields(self) -> dict[str, Any]:
        """Each one's type. A person's statistics stand among the rest."""
        record: type = self.record
        stored = {label(name): hint for name, hint in hints(record).items() if name not in _DERIVED}
        if self.record is Rumor:
            stored["situations"] = hints(Rumor)["situations"]
        spread = {
            name: hint
            for whole, own in stored.items()
            for name, hint in (_STATS if whole == "stats" else {whole: own}).items()
        }
        return spread | dict.fromkeys(self.marks, bool)

    @cached_property
    def prose(self) -> dict[str, bool]:
        """The fields that are written below the front matter, and whether each is a list."""
        return {name: hint is not Text for name, hint in self.fields.items() if hint in (Text, tuple[Text, ...])}

    @cached_property
    def labels(self) -> dict[str, bool]:
        """The labels of the fields below the front matter, and whether each is public."""
        return {name: name in self.record.PUBLIC for name in self.prose}

    def plain(self, entry: Entry) -> dict[str, Plain]:
        own = dump(entry)
        stats = own.pop("stats", {}) | ({"hp": entry.stats.hp[0]} if isinstance(entry, Person) and entry.stats else {})
        own |= stats | {mark: mark in entry.marks for mark in self.marks}
        names = ["key", "name", *(name for name in self.fields if name not in ("hidden", "tags")), "hidden", "tags"]
        return {"key": entry.key, "kind": self.name} | {name: own[name] for name in names if name in own}


KINDS = (
    Kind("city", Overview, "C", "", "history", ()),
    Kind("ward", Ward, "W", "wards", "text", ("omitted",)),
    Kind("landmark", Landmark, "UL", "landmarks", "text", also=("building", "place", "location")),
    Kind("faction", Faction, "F", "factions", "text"),
    Kind("pub", Pub, "P", "pubs", "premise", also=("tavern", "inn")),
    Kind("merchant", Shop, "M", "merchants", "premise", also=("shop",)),
    Kind("person", Person, "N", "people", "look", ("pinned", "omitted", "dead"), ("npc",)),
    Kind("situation", Situation, "S", "situations", "truth", ("pinned", "omitted", "solved")),
    Kind("rumor", Rumor, "R", "rumors", "text", also=("rumour",)),
)
BY_WORD: Mapping[str, Kind] = {
    word: kind for kind in KINDS for one in (kind.name, *kind.also) for word in (one, f"{one}s", kind.folder) if word
}


def kind_of(entry: Entry) -> Kind:
    return next(kind for kind in KINDS if type(entry) is kind.record)


def statistics_in(plain: Mapping[str, Plain]) -> dict[str, Plain]:
    return {name: value for name, value in plain.items() if name in _STATS}

"""Applies the GM's filter to what a campaign has stored. Only entries and cards have tags, so wording is tested too."""

from dataclasses import MISSING, fields, replace
from functools import lru_cache
from typing import Any

from zinegen.city.model import City
from zinegen.city.records import Scene, Ward, parts_of
from zinegen.tables import Library
from zinegen.tables.wording import TaggedWording
from zinegen.text import Text

NO_TAGS = frozenset[str]()
_KEEP_THEIR_PLACES = ("ways", "areas", "stages", "aftermath")
"""The lists whose items are emptied and never left out, since their places or kinds have a meaning."""


class StoredFilter:
    """Tests and trims stored records, for one set of barred tags."""

    def __init__(self, library: Library, without: frozenset[str]) -> None:
        self._without = without
        self._wording = TaggedWording(library.with_tags(without), without) if without else None

    def bars(self, value: object) -> bool:
        """Return whether any part of a record has a barred tag, or the wording of a barred row."""
        if self._wording is None:
            return False
        return any(
            self._wording.is_in(str(part))
            if isinstance(part, Text | str)
            else getattr(part, "tags", NO_TAGS) & self._without
            for part in parts_of(value)
        )

    def filtered(self, city: City) -> City:
        """Return the city with barred entries omitted, and the barred fields and items of the rest left out."""
        if not self._without:
            return city
        entries = [
            replace(entry, marks=entry.marks | {"omitted"})
            if entry.tags & self._without and not isinstance(entry, Ward)
            else self.without_barred_parts(entry)
            for entry in city.entries.values()
        ]
        return replace(city.updated(*entries), signs=tuple(map(self._sign, city.signs)))

    def without_barred_parts(self, record: Any) -> Any:
        """Return a record with its barred fields emptied, and without the barred items of its lists."""
        changes: dict[str, Any] = {}
        for field in fields(record):
            value = getattr(record, field.name)
            if field.name == "public_forms":
                changes[field.name] = tuple((name, type(form)() if self.bars(form) else form) for name, form in value)
            elif field.name in _KEEP_THEIR_PLACES:
                changes[field.name] = tuple(map(self.without_barred_parts, value))
            elif isinstance(value, tuple):
                changes[field.name] = tuple(item for item in value if not self.bars(item))
            elif field.name == "stats" and value:
                changes[field.name] = self.without_barred_parts(value)
            elif field.default is not MISSING and not isinstance(value, str) and self.bars(value):
                changes[field.name] = field.default
        return replace(record, **changes)

    def _sign(self, sign: tuple[str, Scene]) -> tuple[str, Scene]:
        """A barred sign is emptied but keeps its place, since each game takes its signs by position."""
        return (sign[0], Scene()) if self.bars(sign[1]) else sign


@lru_cache(maxsize=2)
def stored_filter(library: Library, without: frozenset[str]) -> StoredFilter:
    return StoredFilter(library, without)

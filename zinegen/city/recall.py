"""Finding out what the names in a situation's row were rolled as, from the text that the city has kept."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from itertools import product

from zinegen.city.lookup import CityLookup
from zinegen.city.model import City
from zinegen.city.records import Entry, Location, Person, Pub, Shop, Situation, parts_of
from zinegen.tables import Library, Result, Roller, Row, Subject, Table
from zinegen.tables.language import Call, Naming, Phrase
from zinegen.tables.model import Field, Line
from zinegen.text import Mention, Text

_LOST = frozenset({"dead", "shut"})
FEWEST_LETTERS = 12
"""A line with fewer letters of its own than this might match some other text."""
SITUATION_FIELDS = frozenset(
    [
        "name",
        "trade",
        "after",
        "truth",
        "tonight",
        "knows",
        "clues",
        "next",
        "job",
        "stakes",
        "against",
        "street",
        "rumors",
    ]
)
"""Any other field of a situation's row is a name, which its job and its stages may use too."""


@dataclass(frozen=True)
class Origin:
    """The row that a stored situation was rolled from, and what its names stand for."""

    row: Row
    setting: Result
    """Its pub and shop, and who keeps them."""
    cast: Mapping[str, Result]
    names: Mapping[str, Result]
    """Its other names, as far as they can be read back."""

    def row_in(self, library: Library, table_id: str) -> Row | None:
        """Return the row with the same name in another table."""
        name = self.row.plain("name")
        return library.with_row_named(table_id, name).by_name.get(name)

    def continued(self, roller: Roller, table_id: str, more: Mapping[str, Result] | None = None) -> Result | None:
        """Roll the row with the same name in another table, with these names and any `more`."""
        table = roller.library.with_row_named(table_id, self.row.plain("name"))
        if not (row := table.by_name.get(self.row.plain("name"))):
            return None
        scope = roller.scope(table, Subject("situation", self.setting), {**self.cast, **self.names, **(more or {})})
        scope.add_fields({name: field for name, field in _own_names(self.row).items() if name not in self.names})
        return roller.tell(table, row, scope)


def recall(city: City, library: Library, situation: Situation) -> Origin | None:
    """Return where a situation came from, or None if no row is like it, or its pub, shop or cast is incomplete."""
    forerunner = city.entries.get(situation.follows)
    table_id = "sequels" if isinstance(forerunner, Situation) else "situations"
    row = recall_row(situation, library.with_row_named(table_id, situation.name))
    if not (row and _is_whole(city, situation, row)):
        return None
    lookup, names = CityLookup(city), recall_names(city, situation, row, _own_names(row))
    if isinstance(forerunner, Situation):
        names |= forerunner_names(city, forerunner, situation).fields
    return Origin(
        row,
        setting=lookup.setting(city.find(situation.pub, Pub), city.find(situation.shop, Shop)),
        cast={role: lookup.result(city.entries[key]) for role, key in zip(row.cast, situation.people, strict=True)},
        names=names,
    )


def left_behind(city: City, situation: Situation) -> list[Entry]:
    """Return a situation's cast, its pub and shop, and those who kept them."""
    places = [
        place for key in (situation.pub, situation.shop) if isinstance(place := city.entries.get(key), Pub | Shop)
    ]
    keys = dict.fromkeys([*situation.people, *(place.host for place in places)])
    return [*(city.entries[key] for key in keys if key in city.entries), *places]


def forerunner_names(city: City, forerunner: Situation, sequel: Situation | None = None) -> Result:
    """Return `affair`, `late` and `closed` as the fields of a result. They are plain words, since none is in play.

    For a `sequel` that has been rolled, they are those that it names already.
    """
    said, lookup = " ".join(map(str, parts_of(sequel))), CityLookup(city)
    entries = sorted(left_behind(city, forerunner), key=lambda each: (each.name not in said, not each.marks & _LOST))
    names = {"affair": Result.of(forerunner.affair or forerunner.name)}
    for name, record in (("late", Person), ("closed", Location)):
        if entry := next((entry for entry in entries if isinstance(entry, record)), None):
            parts = {part: Result.of(lookup.plain(each.text)) for part, each in lookup.result(entry).fields.items()}
            names[name] = replace(Result.of(entry.name), fields=parts)
    return Result(fields=names)


def _own_names(row: Row) -> dict[str, Field]:
    return {name: field for name, field in row.fields.items() if name not in SITUATION_FIELDS}


def _is_whole(city: City, situation: Situation, source: Row) -> bool:
    """Return whether a situation still has everything that its row gave it, since a GM may have edited it."""
    pub, shop = city.entries.get(situation.pub), city.entries.get(situation.shop)
    if not (isinstance(pub, Pub) and isinstance(shop, Shop) and len(situation.people) == len(source.cast)):
        return False
    return all(isinstance(city.entries.get(key), Person) for key in (*situation.people, pub.keeper, shop.merchant))


def recall_row(situation: Situation, table: Table) -> Row | None:
    """Return the row that a situation was rolled from: the one with its name, or else the one with its job or truth."""
    if situation.name in table.by_name:
        return table.by_name[situation.name]
    for row, field in product(table.rows, ("job", "truth")):
        line = row.fields.get(field)
        pattern = _pattern(line.phrase) if isinstance(line, Line) else None
        if pattern and pattern.fullmatch(str(getattr(situation, field))):
            return row
    return None


def recall_names(city: City, situation: Situation, row: Row, names: Collection[str]) -> dict[str, Result]:
    """Return those of `names` that can be read back, by laying the row's written lines over the rolled ones."""
    entries = [entry for entry in city.entries.values() if situation.key in entry.situations]
    stored = [str(text) for entry in (situation, *entries) for text in parts_of(entry) if isinstance(text, Text)]
    phrases = [line.phrase for inner in row.within() for line in inner.lines]
    recalled = {}
    for name in names:
        patterns = filter(None, (_pattern(phrase, name) for phrase in phrases))
        matches = (pattern.fullmatch(text) for pattern in patterns for text in stored)
        if found := next(filter(None, matches), None):
            recalled[name] = _result(city, Text.parse(found[1]))
    return recalled


def _pattern(phrase: Phrase, name: str = "") -> re.Pattern[str] | None:
    """Return a pattern for any rolling of a phrase, or with a `name` only of one that uses it, as its first group."""
    uses = [piece == Call(name) or (isinstance(piece, Naming) and piece.name == name) for piece in phrase]
    letters = sum(len(str(piece)) for piece in phrase if isinstance(piece, Text))
    if (name and not any(uses)) or letters < FEWEST_LETTERS:
        return None
    parts = [
        re.escape(str(piece)) if isinstance(piece, Text) else "(.+?)" if used else ".*?"
        for piece, used in zip(phrase, uses, strict=True)
    ]
    return re.compile(re.sub(r"\b[Aa]n?\b", "an?", "".join(parts)), re.I)


def _result(city: City, text: Text) -> Result:
    match text.spans:
        case (Mention(key),) if key in city.entries:
            return CityLookup(city).result(city.entries[key])
    return Result(text)

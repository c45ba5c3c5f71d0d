"""Finding out what the names in a situation's row were rolled as, from the text that the city has kept."""

import re
from collections.abc import Collection
from itertools import product

from zinegen.city.lookup import CityLookup
from zinegen.city.model import City
from zinegen.city.records import Situation, parts_of
from zinegen.tables import Result, Row, Table
from zinegen.tables.language import Call, Naming, Phrase
from zinegen.tables.model import Line
from zinegen.text import Mention, Text

FEWEST_LETTERS = 12
"""A line with fewer letters of its own than this might match some other text."""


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

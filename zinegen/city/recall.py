"""Finding out what the names in a situation's row were rolled as, from the text that the city has kept."""

import re
from collections.abc import Collection, Iterator
from dataclasses import fields, is_dataclass

from zinegen.city.records import City, Situation
from zinegen.city.stage import CityStage
from zinegen.tables import Result, Row
from zinegen.tables.language import Call, Naming, Phrase
from zinegen.text import Mention, Text

FEWEST_LETTERS = 12
"""A line with fewer letters of its own than this might match some other text."""


def recall_names(city: City, situation: Situation, row: Row, names: Collection[str]) -> dict[str, Result]:
    """Return those of `names` that can be read back, by laying the row's written lines over the rolled ones."""
    entries = [entry for entry in city.entries.values() if situation.key in entry.situations]
    stored = [str(text) for entry in (situation, *entries) for text in _texts_in(entry)]
    phrases = [line.phrase for inner in row.within() for line in inner.lines]
    recalled = {}
    for name in names:
        patterns = filter(None, (_pattern(phrase, name) for phrase in phrases))
        matches = (pattern.fullmatch(text) for pattern in patterns for text in stored)
        if found := next(filter(None, matches), None):
            recalled[name] = _result(city, Text.parse(found[1]))
    return recalled


def _pattern(phrase: Phrase, name: str) -> re.Pattern[str] | None:
    """Return a pattern for any rolling of a phrase, whose first group is what `name` gave, if the phrase uses it."""
    uses = [piece == Call(name) or (isinstance(piece, Naming) and piece.name == name) for piece in phrase]
    letters = sum(len(str(piece)) for piece in phrase if isinstance(piece, Text))
    if not any(uses) or letters < FEWEST_LETTERS:
        return None
    parts = [
        re.escape(str(piece)) if isinstance(piece, Text) else "(.+?)" if used else ".*?"
        for piece, used in zip(phrase, uses, strict=True)
    ]
    return re.compile(re.sub(r"\b[Aa]n?\b", "an?", "".join(parts)), re.I)


def _result(city: City, text: Text) -> Result:
    match text.spans:
        case (Mention(key),) if key in city.entries:
            return CityStage(city).result(city.entries[key])
    return Result(text)


def _texts_in(value: object) -> Iterator[Text]:
    if isinstance(value, Text):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from _texts_in(item)
    elif is_dataclass(value):
        for field in fields(value):
            yield from _texts_in(getattr(value, field.name))

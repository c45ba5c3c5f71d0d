"""Every named thing in the book, as an index files it."""

import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from zinegen.city.kinds import kind_of
from zinegen.city.model import City
from zinegen.city.records import QUESTIONS, Entry, Overview, Person, Ward
from zinegen.documents.kind_words import caption
from zinegen.text.english import capital
from zinegen.text.phrases import phrase

AT_THE_GATE = "using"
"""The page that answers an arriving party's questions."""


@dataclass(frozen=True)
class IndexLine:
    words: str
    key: str
    """That of the entry that it leads to, or `AT_THE_GATE`."""
    what: str = ""
    """A word or two for what it is."""


def index_of(city: City, printed: Mapping[str, Entry]) -> list[IndexLine]:
    """Return the index of a book that holds these entries, in alphabetical order."""
    gate_wards = (city.wards[gate.plot].key for gate in city.plan.gates)
    gates = zip(city.gates, gate_wards, strict=True)
    lines = [IndexLine(_filed(gate), ward) for gate, ward in gates if gate and ward in printed]
    answered = [question for question in QUESTIONS if getattr(city.overview, question)]
    lines += [IndexLine(phrase(f"index-{question}"), AT_THE_GATE) for question in answered]
    lines += [line for entry in printed.values() for line in _lines_for(entry)]
    return sorted(lines, key=_sort_key)


def _lines_for(entry: Entry) -> Iterator[IndexLine]:
    """Yield an entry's own line, and one for each named thing in it that has no entry: a theme or a street."""
    if kind_of(entry).is_indexed:
        has_surname = isinstance(entry, Person) and entry.first != entry.last
        yield IndexLine(_surname_first(entry.name) if has_surname else _filed(entry.name), entry.key, caption(entry))
    if isinstance(entry, Overview):
        yield from (IndexLine(_filed(theme.name), entry.key) for theme in entry.current_themes)
    if isinstance(entry, Ward):
        yield from (IndexLine(_filed(street), entry.key) for street in entry.streets)


def _surname_first(name: str) -> str:
    return ", ".join(reversed(name.split()))


def _filed(name: str) -> str:
    """Return a name with its article last, like "Drowned Bell, the"."""
    article, _, rest = name.partition(" ")
    return f"{capital(rest)}, {article.lower()}" if rest and article.lower() in ("the", "a", "an") else capital(name)


def _sort_key(line: IndexLine) -> list[str]:
    """Return what sorts a line word by word, without regard to case or accents."""
    words = unicodedata.normalize("NFKD", line.words.casefold()).split()
    return ["".join(filter(str.isalnum, word)) for word in words]

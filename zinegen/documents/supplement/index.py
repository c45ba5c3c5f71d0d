"""Every named thing in the book, as an index files it."""

import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from zinegen.city.model import City
from zinegen.city.records import Entry, Faction, Landmark, Overview, Person, Pub, Rumor, Shop, Ward
from zinegen.text.english import capital

AT_THE_GATE = "using"
"""The page that answers an arriving party's questions."""


@dataclass(frozen=True)
class Name:
    words: str
    what: str
    key: str
    """Its own, or that of the entry that it is found in; or `AT_THE_GATE`."""


def index_of(city: City, printed: Mapping[str, Entry]) -> list[Name]:
    gates = zip(city.gates, (city.wards[gate.plot].key for gate in city.plan.gates), strict=True)
    names = [Name(_filed(name), "", key) for name, key in gates if name and key in printed]
    it = city.overview
    answers = {
        "Toll": it.toll,
        "Weapon law": it.weapons,
        "Healer": it.healer,
        "Hirelings": it.hirelings,
        "Fence": it.fence,
        "Ways out": it.exits,
    }
    names += [Name(topic, "", AT_THE_GATE) for topic, answer in answers.items() if answer]
    return sorted([*names, *(name for entry in printed.values() for name in _names_in(entry))], key=_order)


def _names_in(entry: Entry) -> Iterator[Name]:
    match entry:
        case Rumor():
            return
        case Overview():
            yield from (Name(_filed(theme.name), "", entry.key) for theme in entry.themes)
        case Ward():
            yield from (
                Name(_filed(name), "ward" * (name == entry.name), entry.key) for name in (entry.name, *entry.streets)
            )
        case Person():
            yield Name(
                f"{entry.last}, {entry.first}" if entry.first != entry.last else _filed(entry.name),
                entry.trade,
                entry.key,
            )
        case Shop():
            yield Name(_filed(entry.name), entry.trade, entry.key)
        case Landmark():
            yield Name(_filed(entry.name), entry.label, entry.key)
        case _:
            yield Name(_filed(entry.name), {Pub: "pub", Faction: "faction"}.get(type(entry), ""), entry.key)


def _filed(name: str) -> str:
    """Drowned Bell, the."""
    article, _, rest = name.partition(" ")
    return f"{capital(rest)}, {article.lower()}" if rest and article.lower() in ("the", "a", "an") else capital(name)


def _order(name: Name) -> list[str]:
    """Word by word, without regard to case or accents."""
    words = unicodedata.normalize("NFKD", name.words.casefold()).split()
    return ["".join(filter(str.isalnum, word)) for word in words]

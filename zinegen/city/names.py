"""Naming people, and telling apart places that are given one name."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, count

from zinegen.city.model import City
from zinegen.city.records import LEADER, Person
from zinegen.tables import Roller

AGES = ("young", "grown", "grown", "old")
MOST_TRIES = 5
_NUMERALS = {
    **{1000: "M", 900: "CM", 500: "D", 400: "CD", 100: "C", 90: "XC", 50: "L", 40: "XL"},
    **{10: "X", 9: "IX", 5: "V", 4: "IV", 1: "I"},
}


@dataclass(frozen=True)
class Name:
    first: str
    last: str
    female: bool
    ancestry: str
    tradition: str

    def __str__(self) -> str:
        return f"{self.first} {self.last}"


def traditions(roller: Roller, human: bool) -> list[str]:
    """Return the names of the human naming traditions, or of all the others."""
    rows = roller.library.table("traditions").by_name
    return [name for name, row in rows.items() if (row.plain("ancestry") == "human") == human]


def roll_tradition(city: City, roller: Roller, any_ancestry: bool = False) -> str:
    """Return someone's naming tradition. Four in six were born here, one is from abroad, and one is not human."""
    face = roller.stream.die(6 if any_ancestry else 5)
    if face <= 4 and city.traditions:
        return roller.stream.choice(city.traditions)
    return roller.stream.choice(traditions(roller, human=face < 6) or list(roller.library.table("traditions").by_name))


def roll_name(city: City, roller: Roller, tradition: str, female: bool, kin: Person | None = None) -> Name:
    """Return a name that nobody in the city has either half of, if one can be found. Kin share a family name.

    Factions' leaders do not count, so that a game rolls the same names whether or not it holds them.
    """
    used = {part for person in city.people if LEADER not in person.traits for part in (person.first, person.last)}

    def unused(kind: str) -> str:
        names = (str(roller.roll(f"names-{tradition}-{kind}")) for _ in range(MOST_TRIES))
        return next((name for name in names if name not in used), None) or str(roller.roll(f"names-{tradition}-{kind}"))

    ancestry = roller.library.row_named("traditions", tradition).plain("ancestry")
    return Name(
        unused("female" if female else "male"), kin.last if kin else unused("family"), female, ancestry, tradition
    )


def told_apart(people: Iterable[Person], city: City, roller: Roller) -> Iterator[Person]:
    """Yield new people, each with another first name if someone in the city, or before them, has their whole name."""
    taken = {entry.name for entry in city.entries.values()}
    for person in people:
        others = (str(roll_name(city, roller, person.tradition, person.female, person)) for _ in range(4 * MOST_TRIES))
        name = next((name for name in chain([person.name], others) if name not in taken), person.name)
        named = replace(person, name=unused_name(name, taken))
        taken.add(named.name)
        yield named


def unused_name(name: str, taken: Collection[str]) -> str:
    """Return a place's name, numbered like "the Eel II" if it is taken. A table may have too few names."""
    numbered = (f"{name} {_roman(number)}" for number in count(2))
    return next(choice for choice in chain([name], numbered) if choice not in taken)


def distinct_names(names: Iterable[str]) -> tuple[str, ...]:
    """Return the names of some places, with any repeats numbered."""
    distinct: list[str] = []
    for name in names:
        distinct.append(unused_name(name, distinct))
    return tuple(distinct)


def _roman(number: int) -> str:
    written = ""
    for value, numeral in _NUMERALS.items():
        times, number = divmod(number, value)
        written += numeral * times
    return written

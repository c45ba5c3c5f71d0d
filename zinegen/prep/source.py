"""Where a document's city comes from. A seed is one source, and a campaign folder is the other."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from math import ceil
from typing import Protocol

from zinegen.city.addresses import addressed, survey_city
from zinegen.city.furnishing import furnish
from zinegen.city.ground import CitySpec, city_roller
from zinegen.city.growth import PEOPLE, roll_city
from zinegen.city.model import City
from zinegen.city.records import Entry
from zinegen.maps.town import Town
from zinegen.options import MOST_COUNT
from zinegen.prep.encounters import Deal, Encounter, deal
from zinegen.prep.packet import Packet, assemble, roll_ready, rumor_sheet
from zinegen.prep.picks import SIZES, Picks, in_turn, pick
from zinegen.prep.system import Game, Rules
from zinegen.tables import Library

DECK = 54
STOCK = 3
"""The games' worth in a new campaign, and in a book."""
CHAPTERS = (
    "city",
    "factions",
    "wards",
    "buildings",
    "pubs",
    "merchants",
    "people",
    "situations",
    "rumors",
    "rules",
    "index",
)


@dataclass(frozen=True, kw_only=True)
class Book:
    """What the author says of their book."""

    title: str = ""
    subtitle: str = ""
    author: str = ""
    blurb: str = ""
    cover: str = ""
    map: str = ""
    """These two are the addresses of pictures."""
    chapters: tuple[str, ...] = CHAPTERS
    own: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """The title and Markdown of each of their own chapters."""
    warnings: tuple[str, ...] = ()
    """Of broken links and missing pictures in those."""


class Source(Protocol):
    @property
    def spec(self) -> CitySpec: ...

    @property
    def rules(self) -> Rules: ...

    @property
    def book(self) -> Book: ...

    @property
    def city(self) -> City:
        """Enough of it for one game."""

    @property
    def label(self) -> str:
        """What tells its files from those of the same city's other printings."""

    @property
    def notices(self) -> Sequence[str]:
        """What the GM should know of what it has given so far."""

    @property
    def picks(self) -> Picks: ...

    def town(self) -> Town: ...

    def whole(self) -> City:
        """All that a book holds."""

    def packet(self) -> tuple[City, Packet]: ...

    def entries(self, kind: str, count: int, only: Sequence[str] = ()) -> tuple[City, list[Entry]]: ...

    def cards(self, wanted: Deal, count: int | None, only: Sequence[str] = ()) -> list[Encounter]:
        """With `only`, enough of them to hold those keys."""


@dataclass(frozen=True)
class Seed:
    spec: CitySpec
    library: Library
    rules: Rules
    book: Book = field(default_factory=Book)
    notices: Sequence[str] = ()

    @property
    def label(self) -> str:
        return self.spec.seed

    @property
    def picks(self) -> Picks:
        return pick(self.city)

    def town(self) -> Town:
        return survey_city(self.city)

    @cached_property
    def city(self) -> City:
        return roll_city(self.spec, self.library)

    def whole(self) -> City:
        city = roll_city(self.spec, self.library, STOCK)
        return addressed(furnish(city, city_roller(self.spec, self.library, city)))

    def packet(self) -> tuple[City, Packet]:
        city, system = self.city, self.rules.system
        game = Game(city, city_roller(self.spec, self.library, city), self.rules)
        cards = self.cards(Deal(system), system.cards_needed)
        rumors = rumor_sheet(city, game.roller, system, SIZES["rumors"])
        city, ready = addressed(city), roll_ready(game, cards, rumors)
        return city, replace(assemble(city, self.picks, cards, ready, system), rumors=rumors)

    def entries(self, kind: str, count: int, only: Sequence[str] = ()) -> tuple[City, list[Entry]]:
        each_game = PEOPLE if kind == "people" else SIZES[kind]
        count = max(count, ceil(reach(only) / each_game) * each_game)
        city = roll_city(self.spec, self.library, ceil(count / each_game))
        if kind == "rumors":
            roller = city_roller(self.spec, self.library, city)
            return city, list(rumor_sheet(city, roller, self.rules.system, count))
        return city, sorted(in_turn(city, kind, pick(city))[:count], key=lambda entry: entry.number)

    def cards(self, wanted: Deal, count: int | None, only: Sequence[str] = ()) -> list[Encounter]:
        roller = city_roller(self.spec, self.library, self.city)
        needed = reach(only) * max(1, len(wanted.system.mixes))
        return list(islice(deal(self.city, roller, wanted), max(count or DECK, needed)))


def reach(keys: Sequence[str]) -> int:
    """The highest number among some keys."""
    return min(MOST_COUNT, max((int(digits) for key in keys for digits in re.findall(r"\d{1,6}", key)[:1]), default=0))

"""Where a document's city comes from. A seed is one source, and a campaign folder is the other."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from math import ceil
from typing import TYPE_CHECKING, Protocol

from zinegen.city.addresses import addressed, survey_city
from zinegen.city.furnishing import furnish
from zinegen.city.ground import CitySpec, city_roller
from zinegen.city.growth import PEOPLE, roll_city
from zinegen.city.kinds import KINDS
from zinegen.city.law import first_law
from zinegen.city.model import City
from zinegen.city.records import Entry, Location
from zinegen.city.undercity import with_undercity
from zinegen.maps.town import Town
from zinegen.options import MOST_COUNT
from zinegen.prep.encounters import Deal, Encounter, deal
from zinegen.prep.packet import Packet, assemble, roll_ready, rumor_sheet
from zinegen.prep.picks import SIZES, Picks, in_turn, pick
from zinegen.prep.system import Game, Rules
from zinegen.tables import Library, Roller

if TYPE_CHECKING:
    from zinegen.maps.floorplans import FloorPlan

DECK = 54
"""The cards in a deck."""
STOCK = 3
"""How many games' worth of entries a new campaign has, and a book."""
CHAPTERS = tuple(dict.fromkeys(["city", "factions", *(kind.chapter for kind in KINDS), "rules", "index"]))
"""The book's built-in chapters, in their usual order."""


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
    """A city and its game, as documents ask for them."""

    @property
    def spec(self) -> CitySpec:
        """What the city was rolled from."""

    @property
    def rules(self) -> Rules:
        """What the GM plays by."""

    @property
    def book(self) -> Book:
        """What the author says of their book."""

    @property
    def city(self) -> City:
        """The city, with enough in it for one game."""

    @property
    def label(self) -> str:
        """What tells its files from those of the same city's other printings."""

    @property
    def notices(self) -> Sequence[str]:
        """What the GM should know of what it has given so far."""

    @property
    def picks(self) -> Picks:
        """The keys of the game's entries."""

    def town(self) -> Town:
        """Return the geometry of the city's map."""

    def plan_of(self, city: City, place: Location) -> "FloorPlan":
        """Return a place's own floor plan, in a city that this source gave."""

    def whole(self) -> City:
        """Return the city with all that a book holds."""

    def packet(self) -> tuple[City, Packet]:
        """Return one game's packet, and the city that it speaks of."""

    def entries(self, kind: str, count: int, only: Sequence[str] = ()) -> tuple[City, list[Entry]]:
        """Return `count` entries of a kind, or enough to hold the keys in `only`, and the city that has them."""

    def cards(self, wanted: Deal, count: int | None, only: Sequence[str] = ()) -> list[Encounter]:
        """Return `count` cards, or a deck, or enough to hold the keys in `only`."""


@dataclass(frozen=True)
class Seed:
    """A source that rolls everything from a seed, and keeps nothing."""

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
        return self._town

    @cached_property
    def _town(self) -> Town:
        return survey_city(self.city, self.library)

    def plan_of(self, city: City, place: Location) -> "FloorPlan":
        from zinegen.city.floor_plans import lay_out_place

        return lay_out_place(city, self.library, place)

    @cached_property
    def city(self) -> City:
        return roll_city(self.spec, self.library)

    def whole(self) -> City:
        city = roll_city(self.spec, self.library, STOCK)
        city = furnish(city, self._roller(city))
        city = city.updated(first_law(city, self.spec, self.library))
        return addressed(with_undercity(city, self.town(), self._roller(city)))

    def packet(self) -> tuple[City, Packet]:
        system = self.rules.system
        game = Game(self.city, self._roller(self.city), self.rules)
        cards = self.cards(Deal(system), system.cards_needed)
        rumors = rumor_sheet(self.city, game.roller, system, SIZES["rumors"])
        ready = roll_ready(game, cards, rumors)
        city = addressed(self.city).updated(*self._law_and_its_buildings())
        return city, replace(assemble(city, self.picks, cards, ready, system), rumors=rumors)

    def entries(self, kind: str, count: int, only: Sequence[str] = ()) -> tuple[City, list[Entry]]:
        per_game = PEOPLE if kind == "people" else SIZES[kind]
        games_reached = ceil(reach(only) / per_game)
        count = max(count, games_reached * per_game)
        city = roll_city(self.spec, self.library, ceil(count / per_game))
        if kind == "rumors":
            return city, list(rumor_sheet(city, self._roller(city), self.rules.system, count))
        return city, sorted(in_turn(city, kind, pick(city))[:count], key=lambda entry: entry.number)

    def cards(self, wanted: Deal, count: int | None, only: Sequence[str] = ()) -> list[Encounter]:
        # In a mixed deck, each system numbers its own cards.
        needed = reach(only) * max(1, len(wanted.system.mixes))
        return list(islice(deal(self.city, self._roller(self.city), wanted), max(count or DECK, needed)))

    def _law_and_its_buildings(self) -> list[Entry]:
        """Return the law that the city's book has, and the unique buildings that it names."""
        furnished = furnish(self.city, self._roller(self.city))
        law = first_law(furnished, self.spec, self.library)
        named = {key for text in (law.jail, *law.exceptions) for key in text.keys}
        return [law, *(landmark for landmark in furnished.landmarks if landmark.key in named)]

    def _roller(self, city: City) -> Roller:
        return city_roller(self.spec, self.library, city)


def reach(keys: Sequence[str]) -> int:
    """Return the highest number in some keys, as the user typed them, but no more than can be printed."""
    numbers = [int(digits[0]) for key in keys if (digits := re.search(r"\d{1,6}", key))]
    return min(MOST_COUNT, max(numbers, default=0))

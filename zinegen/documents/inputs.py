"""What a document's composer is given. All of it is rolled by the source, so a composer only lays it out."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from zinegen.city.model import City
from zinegen.city.records import Entry, Location, Ward
from zinegen.documents.context import RenderContext
from zinegen.documents.rule_tables import RuleTables
from zinegen.maps.town import Town
from zinegen.options import Options
from zinegen.prep.broadsheet import Broadsheet
from zinegen.prep.packet import Packet
from zinegen.prep.source import Book
from zinegen.press.job import Job

if TYPE_CHECKING:
    from zinegen.art.arms import Arms
    from zinegen.art.skyline import Skyline
    from zinegen.maps.floorplans import FloorPlan


@dataclass(frozen=True, kw_only=True)
class Inputs:
    """What every composer is given."""

    name: str
    """The document's name in the catalog."""
    options: Options
    job: Job
    context: RenderContext
    without: frozenset[str]
    """The tags of the rows that are left out of printed tables."""

    def rule_tables(self) -> RuleTables:
        """Return a new set of printable tables, which numbers them from 1."""
        return RuleTables(self.context.library, self.without)


@dataclass(frozen=True, kw_only=True)
class TableInputs(Inputs):
    """The inputs of a document that prints tables."""

    table_ids: tuple[str, ...]
    title: str


@dataclass(frozen=True, kw_only=True)
class CityInputs(Inputs):
    """The inputs of a document that prints from a city. A handout's hold only what the players may know."""

    city: City
    entries: tuple[Entry, ...]
    """Those that the source chose for it. `Takes` says which."""
    packet: Packet | None
    broadsheet: Broadsheet | None
    ward: Ward | None
    """The one that `--ward` names."""
    deck_name: str
    """What tells a deck of encounters from the city's others, such as "classic · night"."""
    system: str
    book: Book
    plan: "FloorPlan | None"
    """That of the place that was asked for."""
    town: Callable[[], Town]
    """This and the next three are slow, so they are made only when called."""
    plan_of: Callable[[Location], "FloorPlan"]
    arms: Callable[[], "Arms"]
    skyline: Callable[[], "Skyline"]

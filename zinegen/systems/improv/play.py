"""Where the unique buildings are, asking the way, and streets and floors to sketch."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from zinegen.city.furnishing import place_unique
from zinegen.city.model import City
from zinegen.city.records import Rumor, Scene
from zinegen.city.scenes import scene_of
from zinegen.dice import Stream
from zinegen.maps.plan import Path
from zinegen.maps.sketches import decoys
from zinegen.prep.encounters import Encounter
from zinegen.prep.packet import roll_stranger
from zinegen.prep.system import Game, Play
from zinegen.systems.improv import rules
from zinegen.tables import Roller
from zinegen.text import Text

SKETCHES = 4
STREETS_IN_A_SKETCH = 3
BUILDINGS = 4
FACES = 20
CARDS_NEEDED = FACES + 4
"""The whole d20, and four replacements."""


@dataclass(frozen=True)
class Sketch:
    """Streets for the GM to draw: a numeral that is the way, decoys that are not, and names for any of them."""

    numeral: int
    decoys: tuple[Path, ...]
    streets: tuple[str, ...]


@dataclass(frozen=True)
class Asking:
    """Whom the party asks the way, and what comes of it."""

    guide: Text
    outcome: Scene


@dataclass(frozen=True)
class ImprovPlay(Play):
    unique: dict[str, list[str]]
    """The keys of the wards that each kind is in."""
    askings: tuple[Asking, ...]
    """One for each margin of failure."""
    sketches: tuple[Sketch, ...]
    buildings: tuple[rules.Building, ...]
    floors: str

    @property
    def pages(self) -> int:
        return 2


def in_order_of_faces(cards: Sequence[Encounter]) -> Sequence[Encounter]:
    """Return a card for each face of the d20, in order, since it is rolled at the table; then the replacements."""
    return (*sorted(cards[:FACES], key=lambda card: card.roll), *cards[FACES:CARDS_NEEDED])


def roll_play(game: Game, _cards: Sequence[Encounter], _rumors: Sequence[Rumor]) -> ImprovPlay:
    roller = game.roller
    floors = game.rules.floors
    return ImprovPlay(
        floors=str(floors),
        unique=place_unique(game.city, roller.library),
        askings=tuple(ask(roller.on(f"asking {margin}"), margin) for margin in rules.FAILURES),
        sketches=tuple(_roll_sketches(game.city, roller.stream.child("sketches"))),
        buildings=tuple(rules.roll_building(roller.on(f"building {number}"), floors) for number in range(BUILDINGS)),
    )


def ask(roller: Roller, margin: int) -> Asking:
    """Roll whom the party asks the way, and what comes of failing by that margin."""
    stranger = roll_stranger(roller)
    guide = roller.roll("improv-guides", stranger)
    outcome = roller.roll("improv-directions", stranger, margin)
    return Asking(Text.of(f"{stranger.result}, ", *guide.text.spans), scene_of(outcome, roller.fresh(), ""))


def _roll_sketches(city: City, stream: Stream) -> Iterator[Sketch]:
    """Yield street sketches, each with some of the city's street names that no other has."""
    names = [street for ward in city.wards for street in ward.streets]
    stream.shuffle(names)
    unused = iter(names)
    for _ in range(SKETCHES):
        yield Sketch(rules.street_numeral(stream), decoys(stream), tuple(islice(unused, STREETS_IN_A_SKETCH)))

"""Where the unique buildings are, asking the way, and streets and floors to sketch."""

from dataclasses import dataclass

from zinegen.city.furnishing import place_unique
from zinegen.city.records import Scene
from zinegen.city.scenes import scene_of
from zinegen.maps.plan import Path
from zinegen.maps.sketches import decoys
from zinegen.prep.play import Game
from zinegen.systems import improv
from zinegen.tables import Condition, Roller, Subject
from zinegen.text import Text

SKETCHES = BUILDINGS = 4


@dataclass(frozen=True)
class Sketch:
    numeral: int
    decoys: tuple[Path, ...]
    streets: tuple[str, ...]


@dataclass(frozen=True)
class Asking:
    guide: Text
    outcome: Scene


@dataclass(frozen=True)
class ImprovPlay:
    unique: dict[str, list[str]]
    """The keys of the wards that each kind is in."""
    askings: tuple[Asking, ...]
    """One for each margin of failure."""
    sketches: tuple[Sketch, ...]
    buildings: tuple[improv.Building, ...]
    floors: str


def prepare(game: Game) -> ImprovPlay:
    roller, stream = game.roller, game.roller.stream.child("sketches")
    names = [street for ward in game.city.wards for street in ward.streets]
    stream.shuffle(names)
    return ImprovPlay(
        floors=str(game.rules.floors),
        unique=place_unique(game.city, roller.library),
        askings=tuple(ask(roller.on(f"asking {margin}"), margin) for margin in range(1, improv.WORST_FAILURE + 1)),
        sketches=tuple(
            Sketch(improv.street_numeral(stream), decoys(stream), tuple(names[3 * n : 3 * n + 3]))
            for n in range(SKETCHES)
        ),
        buildings=tuple(improv.roll_building(roller.on(f"building {n}"), game.rules.floors) for n in range(BUILDINGS)),
    )


def ask(roller: Roller, margin: int) -> Asking:
    about = Subject("stranger", roller.lookup.find("stranger", Condition(), set(), roller))
    guide, outcome = roller.roll("improv-guides", about), roller.roll("improv-directions", about, margin)
    return Asking(Text.of(f"{about.result}, ", *guide.text.spans), scene_of(outcome, roller.fresh(), ""))

"""Where the unique buildings are, asking the way, and streets and floors to sketch."""

from dataclasses import dataclass

from zinegen.city.records import Scene
from zinegen.city.scenes import scene_of
from zinegen.dice import Stream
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
        floors=str(game.floors),
        unique=place_unique(game),
        askings=tuple(ask(roller.on(f"asking {margin}"), margin) for margin in range(1, improv.WORST_FAILURE + 1)),
        sketches=tuple(
            Sketch(improv.street_numeral(stream), decoys(stream), tuple(names[3 * n : 3 * n + 3]))
            for n in range(SKETCHES)
        ),
        buildings=tuple(improv.roll_building(roller.on(f"building {n}"), game.floors) for n in range(BUILDINGS)),
    )


def place_unique(game: Game) -> dict[str, list[str]]:
    """By d10; but what the plan already shows is fixed, so the first graveyard is in the burial grounds."""
    city, library, placed = game.city, game.roller.library, {}
    for name, faces in improv.unique_buildings(library, Stream(city.seed).child("unique buildings")).items():
        kind = library.row_named("improv-unique", name).plain("ward", "")
        fixed = [ward.key for ward in city.wards if ward.kind == kind][:1]
        placed[name] = fixed + [city.wards[face - 1].key for face in faces[len(fixed) :]]
    return placed


def ask(roller: Roller, margin: int) -> Asking:
    about = Subject("stranger", roller.stage.find("stranger", Condition(), set(), roller))
    guide, outcome = roller.roll("improv-guides", about), roller.roll("improv-directions", about, margin)
    return Asking(Text.of(f"{about.result}, ", *guide.text.spans), scene_of(outcome, roller.fresh(), ""))

"""What `zinegen roll` can roll of `improv`."""

from collections.abc import Iterator
from functools import partial
from itertools import repeat
from typing import NamedTuple

from zinegen.city.furnishing import place_unique
from zinegen.prep.system import Game, Procedure, repeated
from zinegen.systems.improv import play, rules
from zinegen.tables import Roller


class AskingCheck(NamedTuple):
    """The GM compares the roll with Charisma, and reads the failure that applies."""

    roll: int
    failures: list[play.Asking]


def _ask_the_way(roller: Roller) -> AskingCheck:
    roll = roller.stream.die(20)
    return AskingCheck(roll, [play.ask(roller.on(str(margin)), margin) for margin in rules.FAILURES])


def _street(roller: Roller) -> int:
    return rules.street_numeral(roller.stream)


def _buildings(game: Game) -> Iterator[object]:
    return repeated(partial(rules.roll_building, floors=game.rules.floors))(game)


def _unique_places(game: Game) -> Iterator[object]:
    """Yield the same places every time, since they are fixed for good."""
    return repeat(place_unique(game.city, game.roller.library))


PROCEDURES = {
    "improv-asking": Procedure("Asking the way", "improv.asking", repeated(_ask_the_way)),
    "improv-street": Procedure("The streets ahead", "improv.street", repeated(_street)),
    "improv-building": Procedure("A building, with its rooms and floors", "improv.building", _buildings),
    "improv-places": Procedure("Where the unique buildings are", "improv.unique_places", _unique_places),
}

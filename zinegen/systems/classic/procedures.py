"""What `zinegen roll` can roll of `classic`."""

from collections.abc import Iterator
from functools import partial

from zinegen.prep.system import Game, Procedure, repeated
from zinegen.rulesets.treasure import roll_treasure
from zinegen.systems.classic import rules


def _checks(time_name: str) -> Procedure:
    def results(game: Game) -> Iterator[rules.StreetCheck]:
        library = game.roller.library
        time = next(time for time in rules.hours(library) if time.name == time_name)
        return rules.checks(library, time, game.roller.stream)

    return Procedure(f"Check after check, by {time_name}", "classic.check", results)


def _treasure(grade: str) -> Procedure:
    return Procedure(f"Treasure of class {grade}", "classic.treasure", repeated(partial(roll_treasure, grade)))


PROCEDURES = {
    **{f"classic-{time}": _checks(time) for time in ("day", "evening", "night")},
    **{f"classic-treasure-c{number}": _treasure(f"C{number}") for number in range(1, 9)},
}

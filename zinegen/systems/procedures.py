"""Every system's procedures, by the names that `zinegen roll` takes."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from zinegen.prep.encounters import Deal, Encounter, deal
from zinegen.prep.system import Game, Procedure, System
from zinegen.systems.registry import ALL_SYSTEMS


def roll_procedure(name: str, game: Game, times: int) -> list[object]:
    """Roll a procedure so many times. It is played by its own system, whichever one the game has."""
    system = next(system for system in ALL_SYSTEMS.values() if name in _procedures_of(system))
    results = PROCEDURES[name].results(replace(game, rules=replace(game.rules, system=system)))
    return list(islice(results, times))


def _deal_encounters(game: Game) -> Iterator[Encounter]:
    return deal(game.city, game.roller, Deal(game.rules.system))


def _procedures_of(system: System) -> dict[str, Procedure]:
    """Return a system's own procedures, after the one that every system has: a whole encounter."""
    encounter = Procedure(f"A whole {system.name} encounter", "shared.encounter", _deal_encounters)
    return {f"{system.name}-encounter": encounter, **system.procedures}


def _all_procedures() -> dict[str, Procedure]:
    """Return every procedure, with the whole encounters first."""
    every = [pair for system in ALL_SYSTEMS.values() for pair in _procedures_of(system).items()]
    return dict(sorted(every, key=lambda pair: pair[1].results is not _deal_encounters))


PROCEDURES = _all_procedures()

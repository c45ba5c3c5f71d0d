"""The checks of a day, an evening and a night, and the watch."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from zinegen.prep.encounters import Deal, Encounter, deal, rekeyed
from zinegen.prep.play import Game
from zinegen.systems import classic

STRETCHES, PATROLS = 5, 6
ENCOUNTERS = 3 * STRETCHES


@dataclass(frozen=True)
class Stretch:
    """Checks up to and with the one that brings an encounter."""

    checks: tuple[classic.Check, ...]
    encounter: Encounter


@dataclass(frozen=True)
class ClassicPlay:
    times: tuple[tuple[classic.Hours, tuple[Stretch, ...]], ...]
    patrols: tuple[Encounter, ...]

    @property
    def encounters(self) -> tuple[Encounter, ...]:
        return (*(stretch.encounter for _, stretches in self.times for stretch in stretches), *self.patrols)


def prepare(game: Game, encounters: Iterator[Encounter]) -> ClassicPlay:
    library, times = game.roller.library, {}
    for time in classic.hours(library):
        checks = classic.checks(library, time, game.roller.stream.child(time.name))
        times[time] = tuple(Stretch(tuple(_to_encounter(checks)), next(encounters)) for _ in range(STRETCHES))
    patrols = deal(game.city, game.roller, Deal("classic", "classic-patrols", letter="p"))
    return ClassicPlay(tuple(times.items()), tuple(islice(rekeyed(patrols, (game.number - 1) * PATROLS), PATROLS)))


def _to_encounter(checks: Iterator[classic.Check]) -> Iterator[classic.Check]:
    for check in islice(checks, 100):
        yield check
        if check.result == "encounter":
            return

"""The checks of a day, an evening and a night, and the watch."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice

from zinegen.city.records import Rumor
from zinegen.prep.encounters import Deal, Encounter, deal, rekeyed
from zinegen.prep.system import PACKET_ENCOUNTERS, Game, Play
from zinegen.systems.classic import rules

STRETCHES = 5
"""For each of the day, the evening and the night."""
LONGEST_STRETCH = 100
PATROLS = 6
CARDS_NEEDED = PACKET_ENCOUNTERS + 3 * STRETCHES


@dataclass(frozen=True)
class Stretch:
    """A run of checks that ends with the one that brings an encounter."""

    checks: tuple[rules.StreetCheck, ...]
    encounter: Encounter


@dataclass(frozen=True)
class ClassicPlay(Play):
    times: tuple[tuple[rules.Hours, tuple[Stretch, ...]], ...]
    patrols: tuple[Encounter, ...]

    @property
    def encounters(self) -> tuple[Encounter, ...]:
        return (*(stretch.encounter for _, stretches in self.times for stretch in stretches), *self.patrols)


def roll_play(game: Game, cards: Sequence[Encounter], _rumors: Sequence[Rumor]) -> ClassicPlay:
    """Roll stretches of checks for each time of day, ending in the cards that follow the packet's listed ones."""
    library = game.roller.library
    unlisted = islice(cycle(cards), PACKET_ENCOUNTERS, None)
    times = []
    for time in rules.hours(library):
        checks = rules.checks(library, time, game.roller.stream.child(time.name))
        stretches = tuple(Stretch(tuple(_until_encounter(checks)), next(unlisted)) for _ in range(STRETCHES))
        times.append((time, stretches))
    return ClassicPlay(tuple(times), _deal_patrols(game))


def _deal_patrols(game: Game) -> tuple[Encounter, ...]:
    """Deal this game's patrols, numbered on from those of earlier games."""
    patrols = deal(game.city, game.roller, Deal(game.rules.system, "classic-patrols", letter="p"))
    return tuple(islice(rekeyed(patrols, (game.number - 1) * PATROLS), PATROLS))


def _until_encounter(checks: Iterator[rules.StreetCheck]) -> Iterator[rules.StreetCheck]:
    for check in islice(checks, LONGEST_STRETCH):
        yield check
        if check.result == "encounter":
            return

"""The one list of rulesets. Each prints its figures with `templates/rulesets/NAME.html`."""

from dataclasses import dataclass
from typing import Protocol

from zinegen.rulesets.bx import Stats
from zinegen.rulesets.combatants import Combatant
from zinegen.tables import Library


class Ruleset(Protocol):
    """A game's statistics. It has no dice, so choosing it changes no person and no story."""

    @property
    def name(self) -> str: ...

    def figures(self, stats: Stats, calling: str, library: Library) -> object:
        """Return what this ruleset's template needs to print a combatant. A beast's `calling` is empty."""


@dataclass(frozen=True)
class StoredRuleset:
    """The ruleset whose figures a stat line stores. They print as they stand, since the GM may have typed them."""

    name: str

    def figures(self, stats: Stats, calling: str, library: Library) -> Stats:
        return stats


@dataclass(frozen=True)
class TableRuleset:
    """A ruleset that is only tables and a template, which looks up its figures from a combatant's facts.

    It never sees the stored figures, so it cannot take them for its own.
    """

    name: str

    def figures(self, stats: Stats, calling: str, library: Library) -> Combatant:
        return stats.facts(calling, library)


RULESETS: tuple[Ruleset, ...] = (StoredRuleset("bx"),)
DEFAULT_RULESET = RULESETS[0]

"""Each system's pre-rolled play: four pages of the packet."""

from dataclasses import dataclass

from zinegen.city.records import City
from zinegen.dice import Dice
from zinegen.tables import Roller


@dataclass(frozen=True)
class Rules:
    """What the GM plays by."""

    system: str
    scale: str
    """Of the Anarchy Index."""
    floors: Dice


@dataclass(frozen=True)
class Game:
    """What play is rolled for."""

    city: City
    roller: Roller
    rules: Rules
    anarchy: int = 0
    """Where the index stands."""

"""Each system's pre-rolled play: four pages of the packet."""

from dataclasses import dataclass

from zinegen.city.model import City
from zinegen.dice import Dice, parse_dice
from zinegen.tables import Roller


@dataclass(frozen=True)
class Rules:
    """What the GM plays by."""

    system: str
    scale: str
    """Of the Anarchy Index."""
    floors: Dice

    @classmethod
    def for_a(
        cls, settlement: str, system: str | None = None, scale: str | None = None, floors: str | None = None
    ) -> "Rules":
        usual = "village" if settlement == "village" else "city"
        return cls(str(system or "crawl"), str(scale or usual), parse_dice(floors or "2d6"))


@dataclass(frozen=True)
class Game:
    """What play is rolled for."""

    city: City
    roller: Roller
    rules: Rules
    anarchy: int = 0
    """Where the index stands."""
    number: int = 1

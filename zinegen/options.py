"""What can be asked for. It imports nothing heavy, so that the command line starts quickly."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from enum import StrEnum
from pathlib import Path
from typing import Any

from zinegen.errors import UsageError, suggest

MOST_COUNT = 10_000
MOST_LEVEL = 20
LONGEST_WORDS = 60


class Water(StrEnum):
    RIVER = "river"
    COAST = "coast"
    NONE = "none"


class Settlement(StrEnum):
    VILLAGE = "village"
    TOWN = "town"
    CITY = "city"


class System(StrEnum):
    CRAWL = "crawl"
    CLASSIC = "classic"
    IMPROV = "improv"
    DAILY = "daily"
    WATCHES = "watches"
    MIXED = "mixed"


SYSTEMS = tuple(system.value for system in System if system is not System.MIXED)


class Time(StrEnum):
    DAY = "day"
    EVENING = "evening"
    NIGHT = "night"


class Scale(StrEnum):
    VILLAGE = "village"
    CITY = "city"
    KINGDOM = "kingdom"


class Paper(StrEnum):
    LETTER = "letter"
    A4 = "a4"


class CardSize(StrEnum):
    POKER = "poker"
    BRIDGE = "bridge"
    TAROT = "tarot"
    INDEX = "index"


class Layout(StrEnum):
    PAGES = "pages"
    SPREADS = "spreads"
    BOOKLET = "booklet"
    DUPLEX = "duplex"
    FRONTS = "fronts"
    FOLD = "fold"


class Format(StrEnum):
    PDF = "pdf"
    HTML = "html"
    MD = "md"
    JSON = "json"


@dataclass(frozen=True, kw_only=True)
class Options:
    """The command line's options, by the same names."""

    seed: str | None = None
    count: int | None = None
    name: str | None = None
    water: Water | None = None
    settlement: Settlement = Settlement.CITY
    level: int = 1
    system: System | None = None
    time: Time | None = None
    ward: str | None = None
    scale: Scale | None = None
    floors: str = "2d6"
    tables: tuple[Path, ...] = ()
    table: str | None = None
    without: tuple[str, ...] = ()
    family: bool = False
    cards: bool = False
    full: bool = False
    slips: bool = False
    paper: Paper = Paper.LETTER
    card_size: CardSize = CardSize.POKER
    layout: Layout | None = None
    format: Format = Format.PDF


_CHOICES: dict[str, type[StrEnum]] = {
    "water": Water,
    "settlement": Settlement,
    "system": System,
    "time": Time,
    "scale": Scale,
    "paper": Paper,
    "card_size": CardSize,
    "layout": Layout,
    "format": Format,
}
_MOST = {"count": MOST_COUNT, "level": MOST_LEVEL}


def read_options(given: Mapping[str, Any]) -> Options:
    """Options from plain values, as a person or a script gives them. None is the default."""
    known = [field.name for field in fields(Options)]
    for name in given.keys() - known:
        raise UsageError(f'there is no option named "{name}"', suggest(name, known))
    return Options(**{name: _read(name, value) for name, value in given.items() if value is not None})


def _read(name: str, value: Any) -> Any:
    flag = f"--{name.replace('_', '-')}"
    if choices := _CHOICES.get(name):
        if (word := str(value).lower()) not in list(choices):
            raise UsageError(f'{flag} cannot be "{value}"', suggest(word, choices))
        return choices(word)
    if name in _MOST and not (isinstance(value, int) and 1 <= value <= _MOST[name]):
        raise UsageError(f"{flag} cannot be {value}", f"use a whole number from 1 to {_MOST[name]:,}")
    if name in ("seed", "name", "ward", "floors"):
        words = " ".join(str(value).split())
        if not (0 < len(words) <= LONGEST_WORDS and words.isprintable()):
            raise UsageError(f"{flag} must be from 1 to {LONGEST_WORDS} printable characters", "try a word or two")
        return words
    if name in ("tables", "without"):
        values = [value] if isinstance(value, str | Path) else value
        return tuple(map(Path if name == "tables" else str, values))
    return value

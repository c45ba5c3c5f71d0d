"""A week of weather, checks, nights and work."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from zinegen.prep.encounters import Encounter
from zinegen.prep.play import Game
from zinegen.systems import daily
from zinegen.tables import Roller
from zinegen.text import Text

DAYS, FEVERS, LAYOFFS = 7, 4, 4


@dataclass(frozen=True)
class Day:
    weather: str
    sky: Text
    checks: tuple[tuple[daily.Check, str], ...]
    """For each time of day, the check, and the key of its encounter while the packet has one left."""
    nights: tuple[daily.Night, ...]
    """In each lodging."""
    hunger: int
    """At the lowest status."""
    skill: str
    skilled: Text
    unskilled: Text
    find: Text


@dataclass(frozen=True)
class DailyPlay:
    days: tuple[Day, ...]
    fevers: tuple[daily.Fever, ...]
    layoffs: dict[str, tuple[daily.Layoff, ...]]


def prepare(game: Game, encounters: Sequence[Encounter]) -> DailyPlay:
    roller, keys = game.roller, (encounter.key for encounter in encounters)
    stream = roller.stream.child("layoffs")
    statuses = [row for row in roller.library.table("daily-layoffs").rows if row.number("rob")]
    return DailyPlay(
        days=tuple(roll_day(roller.on(f"day {number}"), keys) for number in range(DAYS)),
        fevers=tuple(daily.roll_fever(stream) for _ in range(FEVERS)),
        layoffs={row.plain(): tuple(daily.lay_off(row, stream) for _ in range(LAYOFFS)) for row in statuses},
    )


def roll_day(roller: Roller, keys: Iterator[str]) -> Day:
    stream = roller.stream.child("dice")
    weather, skilled = roller.roll("daily-weather"), roller.roll("daily-skilled-jobs")
    checks = [daily.encounter_check(stream) for _ in daily.TIMES]
    return Day(
        weather=str(weather["name"]),
        sky=weather.text,
        checks=tuple((check, next(keys, "") if check.passed else "") for check in checks),
        nights=tuple(daily.lodge(lodging, stream) for lodging in roller.library.table("daily-lodgings").rows),
        hunger=daily.hunger(-2, stream),
        skill=str(skilled.get("skill")),
        skilled=skilled.text,
        unskilled=roller.roll("daily-unskilled-jobs").text,
        find=roller.roll("daily-finds").text,
    )

"""A week of weather, checks, nights and work."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from zinegen.city.records import Scene
from zinegen.prep.encounters import Deal, Encounter, deal
from zinegen.prep.play import Game
from zinegen.systems import daily
from zinegen.tables import Library, Roller
from zinegen.text import Text

DAYS, FEVERS, LAYOFFS = 7, 4, 4
MOST_PASSED_OVER = 60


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
    besides: tuple[tuple[str, Scene], ...] = ()
    """The times for which the packet had no encounter left, and what is met then."""


@dataclass(frozen=True)
class DailyPlay:
    days: tuple[Day, ...]
    fevers: tuple[daily.Fever, ...]
    layoffs: dict[str, tuple[daily.Layoff, ...]]


def prepare(game: Game, encounters: Sequence[Encounter]) -> DailyPlay:
    roller = game.roller
    days = [roller.on(f"day {number}") for number in range(DAYS)]
    times = [time for day in days for time, check in zip(daily.TIMES, _checks(day), strict=True) if check.passed]
    keys = _keys_for(times, encounters, roller.library)
    stream = roller.stream.child("layoffs")
    statuses = [row for row in roller.library.table("daily-layoffs").rows if row.number("rob")]
    return DailyPlay(
        days=tuple(_filled((roll_day(day, keys) for day in days), game, encounters)),
        fevers=tuple(daily.roll_fever(stream) for _ in range(FEVERS)),
        layoffs={row.plain(): tuple(daily.lay_off(row, stream) for _ in range(LAYOFFS)) for row in statuses},
    )


def roll_day(roller: Roller, keys: Iterator[str]) -> Day:
    stream = roller.stream.child("dice")
    weather, skilled = roller.roll("daily-weather"), roller.roll("daily-skilled-jobs")
    return Day(
        weather=str(weather["name"]),
        sky=weather.text,
        checks=tuple((check, next(keys, "") if check.passed else "") for check in _checks(roller)),
        nights=tuple(daily.lodge(lodging, stream) for lodging in roller.library.table("daily-lodgings").rows),
        hunger=daily.hunger(-2, stream),
        skill=str(skilled.get("skill")),
        skilled=skilled.text,
        unskilled=roller.roll("daily-unskilled-jobs").text,
        find=roller.roll("daily-finds").text,
    )


def _filled(days: Iterable[Day], game: Game, encounters: Sequence[Encounter]) -> Iterator[Day]:
    """A check that passed and has no key gets a scene of its own, from a row that the week has not had."""
    rows = {met.kind for met in encounters}

    def another(time: str) -> Scene:
        cards = deal(game.city, game.roller, Deal("daily", time=_hour(time)))
        met = next((met for met in islice(cards, MOST_PASSED_OVER) if met.kind not in rows), None) or next(cards)
        rows.add(met.kind)
        return met.scene

    for day in days:
        times = [time for time, (check, key) in zip(daily.TIMES, day.checks, strict=True) if check.passed and not key]
        yield replace(day, besides=tuple((time, another(time)) for time in times))


def _hour(time: str) -> str:
    return time if time in ("evening", "night") else "day"


def _checks(roller: Roller) -> list[daily.Check]:
    stream = roller.stream.child("checks")
    return [daily.encounter_check(stream) for _ in daily.TIMES]


def _keys_for(times: Iterable[str], encounters: Sequence[Encounter], library: Library) -> Iterator[str]:
    """For each time, the first unused encounter that suits it: no prowlers in the morning, no summons at night."""
    table, unused = library.table("daily-encounters"), list(encounters)
    for time in times:
        hour = frozenset({_hour(time)})
        met = next((met for met in unused if table.row_for(met.roll).when.suits(hour)), None)
        unused = [other for other in unused if other is not met]
        yield met.key if met else ""

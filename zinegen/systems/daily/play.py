"""A week of weather, checks, nights and work."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from zinegen.city.records import Rumor, Scene
from zinegen.prep.encounters import Deal, Encounter, deal
from zinegen.prep.system import Game, Play, usual_encounters
from zinegen.systems.daily import rules
from zinegen.tables import Library, Roller
from zinegen.text import Text
from zinegen.text.english import capital

DAYS = 7
FEVERS = 4
LAYOFFS = 4
MOST_PASSED_OVER = 60


@dataclass(frozen=True)
class Day:
    weather: str
    sky: Text
    checks: tuple[tuple[rules.Check, str], ...]
    """For each time of day, the check, and the key of its encounter while the packet has one left."""
    nights: tuple[rules.Night, ...]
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
class DailyPlay(Play):
    days: tuple[Day, ...]
    fevers: tuple[rules.Fever, ...]
    layoffs: dict[str, tuple[rules.Layoff, ...]]

    @property
    def opening_weather(self) -> Text | None:
        if not self.days:
            return None
        return Text.of(f"{capital(self.days[0].weather)}. ", *self.days[0].sky.spans)


def roll_play(game: Game, cards: Sequence[Encounter], _rumors: Sequence[Rumor]) -> DailyPlay:
    roller = game.roller
    encounters = usual_encounters(cards)
    days = [roller.on(f"day {number}") for number in range(DAYS)]
    times = [time for day in days for time, check in zip(rules.TIMES, _checks(day), strict=True) if check.passed]
    keys = _keys_for(times, encounters, roller.library)
    stream = roller.stream.child("layoffs")
    statuses = [row for row in roller.library.table("daily-layoffs").rows if row.number("rob")]
    return DailyPlay(
        days=tuple(_filled((roll_day(day, keys) for day in days), game, encounters)),
        fevers=tuple(rules.roll_fever(stream) for _ in range(FEVERS)),
        layoffs={row.plain(): tuple(rules.lay_off(row, stream) for _ in range(LAYOFFS)) for row in statuses},
    )


def roll_day(roller: Roller, keys: Iterator[str]) -> Day:
    stream = roller.stream.child("dice")
    weather, skilled = roller.roll("daily-weather"), roller.roll("daily-skilled-jobs")
    return Day(
        weather=str(weather["name"]),
        sky=weather.text,
        checks=tuple((check, next(keys, "") if check.passed else "") for check in _checks(roller)),
        nights=tuple(rules.lodge(lodging, stream) for lodging in roller.library.table("daily-lodgings").rows),
        hunger=rules.hunger(rules.LOWEST_STATUS, stream),
        skill=str(skilled.get("skill")),
        skilled=skilled.text,
        unskilled=roller.roll("daily-unskilled-jobs").text,
        find=roller.roll("daily-finds").text,
    )


def _filled(days: Iterable[Day], game: Game, encounters: Sequence[Encounter]) -> Iterator[Day]:
    """A check that passed and has no key gets a scene of its own, from a row that the week has not had."""
    rows = {met.kind for met in encounters}

    def another(time: str) -> Scene:
        cards = deal(game.city, game.roller, Deal(game.rules.system, time=_hour(time)))
        met = next((met for met in islice(cards, MOST_PASSED_OVER) if met.kind not in rows), None) or next(cards)
        rows.add(met.kind)
        return met.scene

    for day in days:
        times = [time for time, (check, key) in zip(rules.TIMES, day.checks, strict=True) if check.passed and not key]
        yield replace(day, besides=tuple((time, another(time)) for time in times))


def _hour(time: str) -> str:
    return time if time in ("evening", "night") else "day"


def _checks(roller: Roller) -> list[rules.Check]:
    stream = roller.stream.child("checks")
    return [rules.encounter_check(stream) for _ in rules.TIMES]


def _keys_for(times: Iterable[str], encounters: Sequence[Encounter], library: Library) -> Iterator[str]:
    """For each time, the first unused encounter that suits it: no prowlers in the morning, no summons at night."""
    table, unused = library.table("daily-encounters"), list(encounters)
    for time in times:
        hour = frozenset({_hour(time)})
        met = next((met for met in unused if table.row_for(met.roll).when.suits(hour)), None)
        unused = [other for other in unused if other is not met]
        yield met.key if met else ""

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
    """The night in each lodging."""
    hunger: int
    """The fatigue for going hungry at the lowest status."""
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
    stream = roller.stream.child("layoffs")
    risky_statuses = [row for row in roller.library.table("daily-layoffs").rows if row.number("rob")]
    return DailyPlay(
        days=_roll_week(game, usual_encounters(cards)),
        fevers=tuple(rules.roll_fever(stream) for _ in range(FEVERS)),
        layoffs={row.plain(): tuple(rules.lay_off(row, stream) for _ in range(LAYOFFS)) for row in risky_statuses},
    )


def _roll_week(game: Game, encounters: Sequence[Encounter]) -> tuple[Day, ...]:
    """Roll the days, giving each check that passes one of the packet's encounters, or else a scene of its own."""
    day_rollers = [game.roller.on(f"day {number}") for number in range(DAYS)]
    busy_times = [
        time
        for day_roller in day_rollers
        for time, check in zip(rules.TIMES, _roll_checks(day_roller), strict=True)
        if check.passed
    ]
    keys = _keys_for(busy_times, encounters, game.roller.library)
    days = (roll_day(day_roller, keys) for day_roller in day_rollers)
    return tuple(_with_extra_scenes(days, game, encounters))


def roll_day(roller: Roller, keys: Iterator[str]) -> Day:
    """Roll a day's weather, checks, nights and work. Each check that passes takes the next of the `keys`."""
    stream = roller.stream.child("dice")
    weather = roller.roll("daily-weather")
    skilled = roller.roll("daily-skilled-jobs")
    return Day(
        weather=str(weather["name"]),
        sky=weather.text,
        checks=tuple((check, next(keys, "") if check.passed else "") for check in _roll_checks(roller)),
        nights=tuple(rules.lodge(lodging, stream) for lodging in roller.library.table("daily-lodgings").rows),
        hunger=rules.hunger(rules.LOWEST_STATUS, stream),
        skill=str(skilled.get("skill")),
        skilled=skilled.text,
        unskilled=roller.roll("daily-unskilled-jobs").text,
        find=roller.roll("daily-finds").text,
    )


def _with_extra_scenes(days: Iterable[Day], game: Game, encounters: Sequence[Encounter]) -> Iterator[Day]:
    """Yield each day with a scene for every check that passed and has no key, from a row that the week has not had."""
    kinds_met = {encounter.kind for encounter in encounters}

    def extra_scene(time: str) -> Scene:
        cards = deal(game.city, game.roller, Deal(game.rules.system, time=_time_trait(time)))
        new_kinds = (card for card in islice(cards, MOST_PASSED_OVER) if card.kind not in kinds_met)
        card = next(new_kinds, None) or next(cards)
        kinds_met.add(card.kind)
        return card.scene

    for day in days:
        times = [time for time, (check, key) in zip(rules.TIMES, day.checks, strict=True) if check.passed and not key]
        yield replace(day, besides=tuple((time, extra_scene(time)) for time in times))


def _time_trait(time: str) -> str:
    """Return what rows' conditions call this time. To them, morning and afternoon are both `day`."""
    return time if time in ("evening", "night") else "day"


def _roll_checks(roller: Roller) -> list[rules.Check]:
    """Roll a day's encounter checks. The same roller always gives the same ones."""
    stream = roller.stream.child("checks")
    return [rules.encounter_check(stream) for _ in rules.TIMES]


def _keys_for(times: Iterable[str], encounters: Sequence[Encounter], library: Library) -> Iterator[str]:
    """Yield the key of the first unused encounter that suits each time, or "": no prowlers in the morning."""
    table = library.table("daily-encounters")
    unused = list(encounters)
    for time in times:
        traits = frozenset({_time_trait(time)})
        suited = next((card for card in unused if table.row_for(card.roll).when.suits(traits)), None)
        unused = [card for card in unused if card is not suited]
        yield suited.key if suited else ""

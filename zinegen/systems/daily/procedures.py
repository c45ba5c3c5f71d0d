"""What `zinegen roll` can roll of `daily`."""

from typing import NamedTuple

from zinegen.dice import parse_dice
from zinegen.prep.system import Procedure, repeated
from zinegen.systems.daily import play, rules
from zinegen.tables import Roller


class Workday(NamedTuple):
    """The GM compares the check's roll with the worker's skill. The wage is for one who makes it."""

    check: rules.Check
    wage: int
    damage: int
    """What a critical failure does to the worker."""


def _day(roller: Roller) -> play.Day:
    return play.roll_day(roller, keys=iter(()))


def _night(lodging: str) -> Procedure:
    def roll(roller: Roller) -> rules.Night:
        return rules.lodge(roller.library.row_named("daily-lodgings", lodging), roller.stream)

    return Procedure(f"A night’s cutpurse and bedbugs: {lodging}", "daily.night", repeated(roll))


def _layoff(status: str) -> Procedure:
    def roll(roller: Roller) -> rules.Layoff:
        return rules.lay_off(roller.library.row_named("daily-layoffs", status), roller.stream)

    return Procedure(f"A layoff: {status}", "daily.layoff", repeated(roll))


def _work(kind: str) -> Procedure:
    def roll(roller: Roller) -> Workday:
        work = roller.library.row_named("daily-wages", kind)
        total = rules.THREE_DICE.roll(roller.stream)
        check = rules.Check(total, score=total)
        damage = parse_dice(work.plain("mishap")).roll(roller.stream)
        return Workday(check, rules.wage(work, check), damage)

    return Procedure(f"A day’s work: {kind}", "daily.work", repeated(roll))


def _hunger(roller: Roller) -> int:
    return rules.hunger(rules.LOWEST_STATUS, roller.stream)


def _fever(roller: Roller) -> rules.Fever:
    return rules.roll_fever(roller.stream)


PROCEDURES = {
    "daily-day": Procedure("A day's weather and checks", "daily.day", repeated(_day)),
    **{f"daily-night-{lodging}": _night(lodging) for lodging in ("inn", "tavern", "dive", "street")},
    **{f"daily-layoff-{status}": _layoff(status) for status in ("poor", "destitute")},
    **{f"daily-work-{kind}": _work(kind) for kind in ("skilled", "unskilled")},
    "daily-hunger": Procedure("Going hungry", "daily.hunger", repeated(_hunger)),
    "daily-fever": Procedure("A course of bedbug fever", "daily.fever", repeated(_fever)),
}

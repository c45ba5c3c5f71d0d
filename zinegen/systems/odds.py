"""Figures that compare the systems."""

from fractions import Fraction

from zinegen.systems import classic, crawl, daily
from zinegen.tables import Library

WAKING_HOURS = 16
HOURS_IN_A_WATCH = 4


def encounters_in_a_day(library: Library) -> dict[str, Fraction]:
    """For sixteen hours in the streets, from six in the morning. `improv` has no clock."""
    day, evening, _ = classic.hours(library)
    by_day, after = (classic.expected(library, time, "encounter") / time.length for time in (day, evening))
    return {
        "crawl": WAKING_HOURS * 60 // crawl.MINUTES_IN_A_TURN * crawl.ENCOUNTER,
        "classic": by_day * day.length + after * (WAKING_HOURS - day.length),
        "daily": (len(daily.TIMES) - 1) * daily.chance_of(daily.ENCOUNTER_ON),
        "watches": WAKING_HOURS // HOURS_IN_A_WATCH * library.table("watches-event").chance_of("encounter"),
    }

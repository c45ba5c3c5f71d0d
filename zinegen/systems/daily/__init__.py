"""`daily`: rent, work and mishaps, a day at a time."""

from zinegen.prep.system import System
from zinegen.systems.daily import play, procedures, rules

SYSTEM = System(
    name="daily",
    key_letter="d",
    encounter_table="daily-encounters",
    day_parts=rules.TIMES,
    encounters_per_day=rules.encounters_per_day,
    template_modules={"daily": rules},
    roll_play=play.roll_play,
    procedures=procedures.PROCEDURES,
)

"""`crawl`: getting there is the adventure, and the city keeps score."""

from zinegen.prep.system import System
from zinegen.systems.crawl import anarchy, play, procedures, rules

SYSTEM = System(
    name="crawl",
    key_letter="",
    encounter_table="crawl-encounters",
    encounters_per_day=rules.encounters_per_day,
    template_modules={"crawl": rules, "anarchy": anarchy},
    roll_play=play.roll_play,
    procedures=procedures.PROCEDURES,
)

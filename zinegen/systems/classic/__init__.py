"""`classic`: three rolls say who is in the street, how good they are, and what is going on."""

from zinegen.prep.system import System
from zinegen.systems.classic import draws, play, procedures, rules

SYSTEM = System(
    name="classic",
    key_letter="c",
    encounter_table="classic-who",
    draw=draws.draw_encounter,
    adds_pockets=False,
    cards_needed=play.CARDS_NEEDED,
    encounters_per_day=rules.encounters_per_day,
    template_modules={"classic": rules},
    roll_play=play.roll_play,
    procedures=procedures.PROCEDURES,
)

"""`watches`: one errand in each watch, and a die for what the town does meanwhile."""

from zinegen.prep.system import System
from zinegen.systems.watches import draws, play, procedures, rules, rumors

SYSTEM = System(
    name="watches",
    key_letter="w",
    encounter_table="watches-encounters",
    draw=draws.draw_encounter,
    may_skip_faces=True,  # its 2d6 is no pile
    own_rumors=rumors.rumors_heard,
    day_parts=rules.WATCHES,
    encounters_per_day=rules.encounters_per_day,
    template_modules={"watches": rules},
    roll_play=play.roll_play,
    procedures=procedures.PROCEDURES,
)

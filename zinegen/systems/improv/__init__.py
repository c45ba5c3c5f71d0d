"""`improv`: streets and houses are drawn from the dice as the party walks into them."""

from zinegen.prep.system import System
from zinegen.systems.improv import play, procedures, rules

SYSTEM = System(
    name="improv",
    key_letter="i",
    encounter_table="improv-encounters",
    replacement_table="improv-replacements",
    cards_needed=play.CARDS_NEEDED,
    listed_encounters=play.in_order_of_faces,
    template_modules={"improv": rules},
    roll_play=play.roll_play,
    procedures=procedures.PROCEDURES,
)

"""Statistics: what is true of a combatant in any game, and the figures that each game gives them."""

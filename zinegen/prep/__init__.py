"""One game's material, drawn from a city."""

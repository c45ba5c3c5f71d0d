"""Drawing an encounter, with how the meeting begins."""

from dataclasses import replace

from zinegen.prep.draws import Draw, draw_of
from zinegen.tables import Roller
from zinegen.text import Text
from zinegen.text.english import article_for, capital


def draw_encounter(roller: Roller, face: int | None) -> Draw:
    """Draw an encounter, noting how they take to the party, who they are, how far off, and who is surprised."""
    row = roller.roll("watches-encounters", face=face)
    fresh = roller.fresh()
    reaction, distance, surprise = (fresh.roll(f"watches-{name}") for name in ("reactions", "distance", "surprise"))
    who = f"{_describe(str(row['origin']), str(row['age']))}, " if row.get("origin") else ""
    opening = Text.of(f"{capital(str(reaction))}. {capital(f'{who}{distance}')}. {surprise}".strip())
    draw = draw_of(row, roller)
    return replace(draw, scene=replace(draw.scene, notes=(("Reaction", opening), *draw.scene.notes)))


def _describe(origin: str, age: str) -> str:
    """Put an origin and an age into words: "a young foreigner", "an elf child"."""
    words = f"young {origin.replace('foreign', 'foreigner')}" if age == "young adult" else f"{origin} {age}"
    return article_for("a ", words) + words

"""Tries a campaign's documents without printing them, and shows what its handouts can hold."""

from dataclasses import replace

from zinegen.build import prepare
from zinegen.city.players import players_view
from zinegen.city.stage import CityStage
from zinegen.errors import ZinegenError
from zinegen.options import Options
from zinegen.sources import open_source
from zinegen.text import Text

TRIED = ("packet", "deck", "supplement", "minizine")
"""Between them, these hold every entry and use every table that a campaign prints from."""
_NOT_WORDS = ("ward", "address", "place", "sex", "familiar")


def printing_faults(options: Options) -> list[ZinegenError]:
    """Write each document up to the point of setting its type, and return the faults that stop any."""
    faults = {}
    for name in TRIED:
        try:
            document, job, _, _ = prepare(name, options)
            document.manuscript(job.safe)
        except ZinegenError as fault:
            faults[str(fault)] = fault
    return list(faults.values())


def players_text(options: Options) -> str:
    """Return every word of the players' view of a city, entry by entry."""
    city = players_view(open_source(replace(options, game=None))[0].whole())
    stage, lines = CityStage(city), []
    for entry in (entry for entry in city.entries.values() if "omitted" not in entry.marks):
        lines.append(f"{entry.key} {entry.name}")
        for name in (name for name in entry.PUBLIC if name not in _NOT_WORDS):
            value = getattr(entry, name)
            items = value if isinstance(value, tuple) else [value]
            words = "; ".join(stage.plain(item) if isinstance(item, Text) else item for item in items)
            lines += [f"  {name}: {words}"] if words else []
    return "\n".join(lines)

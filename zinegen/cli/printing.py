"""The commands that make a document."""

from pathlib import Path
from typing import Any

import typer

from zinegen.cli.flags import CITY, PAPER, taking
from zinegen.cli.output import tell, to_stdout, warn, write_whole
from zinegen.options import Format, read_options

OUTPUT = Path("output")
SHEET = ("count", "cards", *CITY, "card_size", *PAPER)

app = typer.Typer()


@app.command()
@taking(*CITY, *PAPER)
def packet(**given: Any) -> None:
    """One game's prep, on twelve half-size pages."""
    _print("packet", **given)


@app.command()
@taking("count", "table", *CITY, "card_size", *PAPER)
def deck(**given: Any) -> None:
    """Encounter cards, 54 unless you give --count."""
    _print("deck", **given)


@app.command()
@taking(*SHEET)
def pubs(**given: Any) -> None:
    """Pubs alone, as a sheet or as cards."""
    _print("pubs", **given)


@app.command()
@taking(*SHEET)
def merchants(**given: Any) -> None:
    """Merchants alone, as a sheet or as cards."""
    _print("merchants", **given)


@app.command()
@taking("full", *SHEET)
def npcs(**given: Any) -> None:
    """People with level, hit dice and treasure: a sheet, cards, or a page each."""
    _print("npcs", **given)


@app.command()
@taking("slips", *SHEET)
def rumors(**given: Any) -> None:
    """Rumors alone: a sheet, cards, or slips for the players."""
    _print("rumors", **given)


def _print(what: str, out: str | None, **given: Any) -> None:
    from zinegen.build import build

    ending = Path(out or "").suffix.lower().lstrip(".")
    given["format"] = given["format"] or (ending if ending in list(Format) else None)
    made = build(what, read_options(given))
    warn(made.warnings)
    if out == "-":
        to_stdout(made.data)
        if given["seed"] is None:
            tell(f"{made.city}, seed {made.seed}")
        return
    path = Path(out or OUTPUT)
    if not out or path.is_dir() or out.endswith(("/", "\\")):
        path /= made.filename
    write_whole(path, made.data)
    pages = f": {made.pages} page{'s' * (made.pages != 1)}; {made.advice}" if made.pages else ""
    tell(f"{made.city}, seed {made.seed}\n{path}{pages}")

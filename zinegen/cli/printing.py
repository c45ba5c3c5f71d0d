"""The commands that make a document."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import typer

from zinegen.cli.flags import CITY, PAPER, PLAY, taking
from zinegen.cli.output import tell, to_stdout, warn, write_whole
from zinegen.errors import UsageError
from zinegen.options import Format, read_options

if TYPE_CHECKING:
    from zinegen.build import Made

OUTPUT = Path("output")
SHEET = ("count", "cards", *CITY, "card_size", *PAPER)

app = typer.Typer()


@app.command()
@taking(*PLAY, *CITY, "card_size", *PAPER)
def kit(**given: Any) -> None:
    """The packet, the deck and the rules together, in one folder."""
    from zinegen.build import build_kit

    if (out := given.pop("out")) == "-":
        raise UsageError("a kit is three files, so it cannot go to standard output", "give --out a folder")
    kit = build_kit(read_options(given))
    packet = kit["packet"]
    folder = Path(out) if out else OUTPUT / Path(packet.filename.replace("-packet", "-kit")).stem
    files = {folder / f"{what}{Path(made.filename).suffix}": made for what, made in kit.items()}
    write_whole({path: made.data for path, made in files.items()})
    warn(dict.fromkeys(warning for made in kit.values() for warning in made.warnings))
    tell("\n".join([f"{packet.city}, seed {packet.seed}", *(_report(*file) for file in files.items())]))


@app.command()
@taking(*PLAY, *CITY, *PAPER)
def packet(**given: Any) -> None:
    """One game's prep, on sixteen half-size pages."""
    _print("packet", **given)


@app.command()
@taking("count", "system", "time", "ward", "table", *CITY, "card_size", *PAPER)
def deck(**given: Any) -> None:
    """Encounter cards, 54 unless you give --count."""
    _print("deck", **given)


@app.command()
@taking("system", "seed", "tables", "without", "family", *PAPER)
def rules(**given: Any) -> None:
    """The complete reference to the five systems; with --system, one chapter."""
    _print("rules", **given)


@app.command()
@taking("seed", "tables", "without", "family", *PAPER)
def sheets(**given: Any) -> None:
    """Blank trackers: the Anarchy Index, friends and enemies, turns and watches, the cost of living."""
    _print("sheets", **given)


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
@taking("slips", "system", *SHEET)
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
        if given["seed"] is None and made.city:
            tell(f"{made.city}, seed {made.seed}")
        return
    path = Path(out or OUTPUT)
    if not out or path.is_dir() or out.endswith(("/", "\\")):
        path /= made.filename
    write_whole({path: made.data})
    if made.city:
        tell(f"{made.city}, seed {made.seed}")
    tell(_report(path, made))


def _report(path: Path, made: "Made") -> str:
    return f"{path}: {made.pages} page{'s' * (made.pages != 1)}; {made.advice}" if made.pages else str(path)

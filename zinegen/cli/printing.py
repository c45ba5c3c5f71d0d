"""The commands that make a document."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any

import typer

from zinegen.app.preferences import with_preferences
from zinegen.cli.flags import CARDS, CITY, OUT, PAPER, PLAY, TABLES, examples, taking
from zinegen.cli.output import show_file, tell, to_stdout, warn
from zinegen.errors import UsageError
from zinegen.options import Format, Options
from zinegen.text.english import counted

if TYPE_CHECKING:
    from zinegen.app.build import BuiltDocument
    from zinegen.app.ownership import Guard
    from zinegen.press.pool import TypesetPool

SHEET = ("count", "cards", "game", *CITY, *CARDS, *PAPER)
BOOK = ("trim", "printer", *PAPER)
LARGE = ("kit", "packet", "deck", "rules", "supplement")
"""These are worth a second process."""
PREP, ALONE, BOOKS = "Print a game's prep", "Print one kind of thing", "Print the whole city"

app = typer.Typer()


@app.command(rich_help_panel=PREP, epilog=examples("kit", "kit --system watches --paper a4 --out friday"))
@taking("game", *PLAY, *CITY, "card_size", "offset", *PAPER)
def kit(**given: Any) -> None:
    """The packet, the deck and the rules together, in one folder."""
    out, show, force = given.pop("out"), given.pop("open"), given.pop("force")
    if out == "-":
        raise UsageError("a kit is three files, so it cannot go to standard output", "give --out a folder")
    options = with_preferences(given)
    with _pool("kit", options) as pool:
        from zinegen.app.build import build_kit
        from zinegen.app.delivery import check_kit_ahead, kit_folder
        from zinegen.app.ownership import Guard

        guard = Guard(options, bool(force))
        check_kit_ahead(out, guard)
        parts = build_kit(options, pool)
    folder = kit_folder(out, options, parts["packet"])
    _deliver({folder / f"{what}{Path(made.filename).suffix}": made for what, made in parts.items()}, guard)
    if show:
        show_file(folder)


@app.command(rich_help_panel=PREP, epilog=examples("packet", "packet --seed eel-lantern --level 3 --layout booklet"))
@taking("game", *PLAY, *CITY, *PAPER)
def packet(**given: Any) -> None:
    """One game's prep: sixteen half-size pages, two to a side."""
    print_document("packet", **given)


@app.command(
    rich_help_panel=PREP, epilog=examples("deck --system mixed --time night", "deck --tables my-encounters.md -n 18")
)
@taking("count", "system", "time", "ward", "table", "game", *CITY, *CARDS, *PAPER)
def deck(**given: Any) -> None:
    """Encounter cards, 54 unless you give --count."""
    print_document("deck", **given)


@app.command(rich_help_panel=PREP, epilog=examples("rules --system daily --layout booklet"))
@taking("system", "seed", *TABLES, *BOOK)
def rules(**given: Any) -> None:
    """The complete reference to the five systems; with --system, one chapter."""
    print_document("rules", **given)


@app.command(rich_help_panel=PREP, epilog=examples("sheets --paper a4"))
@taking("seed", *TABLES, *PAPER)
def sheets(**given: Any) -> None:
    """Blank trackers for anarchy, friends, time and the cost of living."""
    print_document("sheets", **given)


@app.command(rich_help_panel=ALONE, epilog=examples("pubs -n 12", "pubs --cards"))
@taking(*SHEET)
def pubs(**given: Any) -> None:
    """Pubs, as a sheet or as cards."""
    print_document("pubs", **given)


@app.command(rich_help_panel=ALONE, epilog=examples("merchants -n 9 --cards"))
@taking(*SHEET)
def merchants(**given: Any) -> None:
    """Merchants, as a sheet or as cards."""
    print_document("merchants", **given)


@app.command(rich_help_panel=ALONE, epilog=examples("npcs -n 20", "npcs --full --only N3"))
@taking("full", *SHEET)
def npcs(**given: Any) -> None:
    """People with level, hit dice and treasure: a sheet, cards, or a page each."""
    print_document("npcs", **given)


@app.command(rich_help_panel=ALONE, epilog=examples("rumors --slips"))
@taking("slips", "system", *SHEET)
def rumors(**given: Any) -> None:
    """Rumors: a sheet, cards, or slips for the players."""
    print_document("rumors", **given)


@app.command(rich_help_panel=ALONE, epilog=examples("situations -n 6 --level 4"))
@taking("count", "only", "game", *CITY, *PAPER)
def situations(**given: Any) -> None:
    """What is going on in town: 24 affairs, unless you give --count."""
    print_document("situations", **given)


@app.command(
    rich_help_panel=BOOKS, epilog=examples("supplement --proof", "supplement --city saltmere --trim 6x9 --printer lulu")
)
@taking("rules", "proof", "game", *PLAY, *CITY, *BOOK)
def supplement(**given: Any) -> None:
    """The city as a book, with maps and an index."""
    print_document("supplement", **given)


@app.command(rich_help_panel=BOOKS, epilog=examples("minizine --seed eel-lantern"))
@taking(*CITY, *PAPER)
def minizine(**given: Any) -> None:
    """The players' guide: eight panels on one sheet, with the map behind."""
    print_document("minizine", **given)


@app.command("map", rich_help_panel=BOOKS, epilog=examples("map --players --format png", "map --ward docks"))
@taking("players", "ward", *CITY, "paper", "layout", *OUT)
def map_(**given: Any) -> None:
    """The map alone, with its key."""
    print_document("map", **given)


def print_document(what: str, out: str | None, open: bool | None, force: bool | None, **given: Any) -> None:
    ending = Path(out or "").suffix.lower().lstrip(".")
    options = with_preferences(given | {"format": given.get("format") or (ending if ending in list(Format) else None)})
    with _pool(what, options) as pool:
        from zinegen.app.build import build
        from zinegen.app.delivery import check_ahead, files_at, path_for
        from zinegen.app.ownership import Guard

        guard = Guard(options, bool(force))
        if out != "-":
            check_ahead(what, out, guard)
        made = build(what, options, pool)
    if out == "-":
        if len(made.files) > 1:
            raise UsageError(
                f"this is {len(made.files)} files, so it cannot go to standard output", "give --out a path"
            )
        warn(made.warnings)
        to_stdout(made.data)
        if made.city and not (options.seed or options.city):
            tell(f"{made.city}, seed {made.seed}")
        return
    path = path_for(out, made.filename, made.is_folder)
    _deliver({path: made}, guard)
    if open:
        show_file(next(iter(files_at(path, made))))


@contextmanager
def _pool(what: str, options: Options) -> Iterator["TypesetPool"]:
    from zinegen.press.pool import TypesetPool, helper_process

    def show(share: float) -> None:
        typer.echo(f"\rSetting type: {share:4.0%}", err=True, nl=False)

    large = options.format in (None, Format.PDF, Format.PNG) and (what in LARGE or (options.count or 0) > 24)
    watched = large and sys.stderr.isatty()
    with helper_process() if large else nullcontext() as helper:
        try:
            yield TypesetPool(helper, show if watched else None)
        finally:
            if watched:
                typer.echo(f"\r{'':20}\r", err=True, nl=False)


def _deliver(documents: Mapping[Path, "BuiltDocument"], guard: "Guard") -> None:
    from zinegen.app.delivery import deliver, files_at

    receipt = deliver(documents, guard)
    warn(dict.fromkeys(warning for made in documents.values() for warning in made.warnings))
    if (first := next(iter(documents.values()))).city:
        tell(f"{first.city}, seed {first.seed}")
    for path, made in documents.items():
        where = str(path) if made.is_folder else " and ".join(map(str, files_at(path, made)))
        pages = counted(made.pages, "page") if made.pages else ""
        size = counted(len(made.files), "picture") if made.is_folder else pages
        tell(": ".join(filter(None, [where, "; ".join(filter(None, [size, made.advice]))])))
    if receipt.removed:
        tell(f"Removed {counted(len(receipt.removed), 'file')} left from the earlier set, such as {receipt.removed[0]}")
    for path, backup in receipt.backups.items():
        tell(f"The earlier {path} is kept as {backup.name}, in case you had edited it")

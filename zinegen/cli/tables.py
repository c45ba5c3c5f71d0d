"""The commands that roll, show, check and import tables."""

import json
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from zinegen.app.preferences import with_preferences
from zinegen.cli.flags import OUTPUT_FLAGS, Listing, examples, taking
from zinegen.cli.output import is_json, tell, to_stdout, warn
from zinegen.cli.printing import run_document_command
from zinegen.documents.catalog import document_named
from zinegen.errors import Place, ZinegenError
from zinegen.options import ROLL_OPTIONS, Options
from zinegen.text.english import counted

if TYPE_CHECKING:
    from zinegen.tables import Library, Table

TABLES = "Roll dice and tables"

app = typer.Typer(help="List, show, check and import tables.", no_args_is_help=True)
top = typer.Typer()
top.add_typer(app, name="tables", rich_help_panel=TABLES)

PAGE_FORMATS = ("md", "html", "pdf")


@top.command(
    rich_help_panel=TABLES, epilog=examples("roll 3d6x10", "roll crawl-encounters -n 3", "roll my-encounters.md")
)
@taking(*ROLL_OPTIONS)
def roll(
    what: Annotated[
        str, typer.Argument(metavar="DICE|TABLE", help="Like 3d6x10 or crawl-encounters, or a table file.")
    ],
    odds: Annotated[bool, typer.Option("--odds", help="Show the exact odds of the dice instead.")] = False,
    **given: Any,
) -> None:
    """Roll dice, a table or a procedure: one result a line."""
    if odds:
        _show_odds(what)
        return
    from zinegen.app.rolling import roll_lines

    lines, warnings = roll_lines(what, with_preferences(given))
    warn(warnings)
    typer.echo("\n".join(lines))


def _show_odds(formula: str) -> None:
    from zinegen.dice import parse_dice

    dice = parse_dice(formula)
    for total, chance in dice.odds.items():
        typer.echo(f"{total}\t{chance}\t{float(chance):.2%}")
    typer.echo(f"mean\t{dice.mean}\t{float(dice.mean):g}")


@app.command("list")
@taking("tables", "city")
def list_(listing: Listing = "text", **given: Any) -> None:
    """Name every table, and the procedures that can be rolled like one."""
    from zinegen.importers import load_library

    tables = sorted(load_library(_own_tables(given)), key=lambda table: table.id)
    if is_json(listing):
        _dump([{"id": table.id, "title": table.title, "die": table.die_name} for table in tables])
        return
    from zinegen.systems.procedures import PROCEDURES

    width = max(len(table.id) for table in tables)
    typer.echo("\n".join(f"{table.id:{width}}  {table.die_name:7} {table.title}" for table in tables))
    typer.echo("\n".join(f"{name:{width}}  {'rule':7} {each.title}" for name, each in PROCEDURES.items()))


@app.command(epilog=examples("tables show my-encounters.md", "tables show crawl-friends --format pdf"))
@taking(*(name for name in document_named("tables").options if name not in ("table", "format")), *OUTPUT_FLAGS)
def show(
    what: Annotated[str, typer.Argument(metavar="FILE_OR_ID")],
    listing: Annotated[
        str | None, typer.Option("--format", metavar="text|json|md|html|pdf", help="Default: text.", show_default=False)
    ] = None,
    **given: Any,
) -> None:
    """Show a table, or the tables in a file, with the dice unrolled; or print them as a page."""
    from zinegen.importers import is_table_path, load_library
    from zinegen.tables.numbering import table_id

    if (listing or "").lower() in PAGE_FORMATS or (given["out"] not in (None, "-") and not listing):
        which = {"tables": [*(given["tables"] or ()), Path(what)]} if is_table_path(what) else {"table": what}
        out = given["out"] or ("-" if listing == "md" else None)
        run_document_command("tables", given | which | {"format": listing, "out": out})
        return
    as_json, paths = is_json(listing or "text", *PAGE_FORMATS), _own_tables(given)
    library = load_library([*paths, Path(what)] if is_table_path(what) else paths)
    tables = _tables_from(library, Path(what)) if is_table_path(what) else [library.asked_for(table_id(what))]
    _warn_of(library, tables)
    if as_json:
        _dump([_as_data(library, table) for table in tables])
    else:
        typer.echo("\n\n".join(_as_text(library, table) for table in tables))


@app.command()
@taking("tables", "city")
def check(
    files: Annotated[list[Path] | None, typer.Argument(help="Files or folders. Default: the built-in tables.")] = None,
    **given: Any,
) -> None:
    """Report every gap, overlap, unknown name and endless loop."""
    from zinegen.importers import survey_library
    from zinegen.tables.check import check_tables

    paths = [*_own_tables(given), *(files or ())]
    library = survey_library(paths)
    tables = list(library.own if paths else library)
    warn(map(str, library.remarks.warnings))
    faults = [*library.remarks.faults, *check_tables(library, tables)]
    for fault in faults:
        tell(str(fault))
    if faults:
        raise ZinegenError(counted(len(faults), "fault"))
    typer.echo(f"{counted(len(tables), 'table')}, no faults")


@app.command("import")
@taking("tables", "city", "force")
def import_(
    file: Annotated[Path, typer.Argument(help="A table file of any kind, or a folder of them.")],
    out: Annotated[
        Path | None, typer.Option("--out", "-o", help="Default: standard output.", show_default=False)
    ] = None,
    **given: Any,
) -> None:
    """Write the tables in a file as zinegen's own YAML."""
    from zinegen.app.output.delivery import write_files
    from zinegen.app.output.ownership import Guard
    from zinegen.importers import load_library
    from zinegen.tables.writer import write_yaml

    paths = (*_own_tables(given), file)
    library = load_library(paths)
    tables = [table for table in _tables_from(library, file) if not table.column_of]
    _warn_of(library, tables)
    written = write_yaml(tables).encode("utf-8")
    if out and out != Path("-"):
        write_files({out: written}, Guard(Options(tables=paths), bool(given["force"]), adds_to="tables"))
        tell(f"{out}: {counted(len(tables), 'table')}, {counted(sum(len(table.rows) for table in tables), 'row')}")
    else:
        to_stdout(written)


def _tables_from(library: "Library", path: Path) -> list["Table"]:
    if tables := [table for table in library.own if Path(table.place.file).is_relative_to(path)]:
        return tables
    raise ZinegenError("there are no tables in it", "name a table file, or a folder that has some", Place(str(path)))


def _warn_of(library: "Library", tables: list["Table"]) -> None:
    from zinegen.tables.check import die_faults

    gaps = (fault for table in tables if not table.extends for fault in die_faults(table))
    warn(dict.fromkeys(map(str, [*library.remarks.warnings, *gaps])))
    for file, places in groupby(dict.fromkeys(library.remarks.skipped), lambda place: place.file):
        lines = [str(place.line) for place in places]
        tell(f"{file}: not taken for random tables: what starts on line{'s' * (len(lines) > 1)} {', '.join(lines)}")
        tell('  hint: to have one read, name its die in a heading above it, like "d6 Smells"')


def _own_tables(given: dict[str, Any]) -> tuple[Path, ...]:
    from zinegen.app.sources import own_folders

    return own_folders(with_preferences({name: given[name] for name in ("tables", "city")}), "tables")


def _dump(data: object) -> None:
    typer.echo(json.dumps(data, ensure_ascii=False, indent=2))


def _as_data(library: "Library", table: "Table") -> dict[str, object]:
    from zinegen.tables.rule_form import RuleForm

    rows = [{"from": row.low, "to": row.high, "text": RuleForm(library).of_row(table, row)} for row in table.rows]
    return {"id": table.name, "title": table.title, "die": table.die_name, "rows": rows}


def _effect_of(library: "Library", table: "Table") -> str:
    """Return a sentence on what a table does to the built-in one of its name, if there is one."""
    if table.namesake:
        how = f'Title it "{table.name} (extend)" to add to that one, or "{table.name} (replace)" to use yours instead.'
        return f'This is your own table: the city keeps its built-in "{table.name}".\n{how}'
    effect = "extended" if table.extends else "replaced" if library.replaces_builtin(table) else ""
    return effect and f'"{table.id}" is {effect} by this.'


def _as_text(library: "Library", table: "Table") -> str:
    from zinegen.tables.rule_form import RuleForm

    heading = [f"{table.title} ({table.name}, {table.die_name})", _effect_of(library, table)]
    heading += [RuleForm(library).of_table(table), table.note]
    rows = [f"{table.faces_of(row):>7}  {RuleForm(library).of_row(table, row)}" for row in table.rows]
    return "\n".join([*filter(None, heading), *rows])

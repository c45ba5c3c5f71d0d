"""The command line. Results go to standard output, and everything else to standard error."""

import atexit
import gc
import io
import os
import sys
from typing import Annotated

import typer

from zinegen.app import doctor
from zinegen.cli import campaign, notes, printing, setup, tables
from zinegen.cli.flags import CommandGroup, examples
from zinegen.cli.output import tell
from zinegen.errors import UsageError, ZinegenError

app = typer.Typer(
    cls=CommandGroup,
    help="Roll a fantasy city for tabletop games, and print it. Start with: zinegen kit",
    epilog=examples("kit", "new saltmere", "deck --tables my-encounters.md"),
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode="rich",
    context_settings={"help_option_names": ["-h", "--help"]},
)
for group in (printing.app, campaign.app, notes.app, tables.app, setup.app):
    app.add_typer(group)


def _show_version(is_given: bool) -> None:
    if is_given:
        typer.echo(doctor.version())
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", help="Show the version.", callback=_show_version)] = False,
) -> None:
    pass


def main() -> None:
    """Run the command line. Exit 0 is success, 1 a fault in the user's files or machine, and 2 wrong usage."""
    gc.set_threshold(200_000)  # layout makes millions of objects that all stay in use
    atexit.register(gc.freeze)  # and nothing is gained by clearing them away at the end
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start threads that shapely never uses
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(prog_name="zinegen")
    except ZinegenError as error:
        tell(str(error))
        sys.exit(2 if isinstance(error, UsageError) else 1)

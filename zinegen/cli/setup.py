"""The commands that fit zinegen to a printer and a taste."""

from pathlib import Path
from typing import Annotated, Any

import typer

from zinegen.app.copying import copy_built_in, editable_files
from zinegen.app.doctor import installation, passed_checks
from zinegen.app.preferences import with_preferences
from zinegen.cli.flags import examples, taking
from zinegen.cli.output import tell
from zinegen.cli.printing import add_document_commands
from zinegen.documents.specs import Panel

app = typer.Typer()
add_document_commands(app, Panel.SETUP)


@app.command(
    rich_help_panel=Panel.SETUP, epilog=examples("settings --paper a4 --layout booklet --flip long --offset 1.5,-2")
)
@taking("paper", "card_size", "theme", "flip", "offset")
def settings(
    layout: Annotated[
        list[str] | None, typer.Option("--layout", metavar="LAYOUT", help="One for pages, one for cards, or both.")
    ] = None,
    reset: Annotated[bool, typer.Option("--reset", help="Forget what is saved.")] = False,
    **given: Any,
) -> None:
    """Show the options that every command starts from, or save some."""
    from zinegen.app.settings import save_settings

    saved = save_settings(given | {"layouts": layout}, reset)
    if saved.backup:
        tell(f"What you had written there is kept as {saved.backup.name}")
    tell(f"Saved in {saved.file}" if saved.text else f"Nothing is saved in {saved.file}")
    typer.echo(saved.text, nl=False)


@app.command(
    rich_help_panel=Panel.SETUP,
    epilog=examples("copy", "copy templates/entries/pub.html", "copy styles/plain/theme.css --to ."),
)
@taking("city", "force")
def copy(
    name: Annotated[str | None, typer.Argument(metavar="[FILE]", help="Without one, they are all listed.")] = None,
    to: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Default: the campaign, or else your settings' folder.")
    ] = None,
    **given: Any,
) -> None:
    """Copy a built-in template, style sheet or table file out, to edit."""
    force = bool(given.pop("force"))
    if not name:
        typer.echo("\n".join(editable_files()))
        return
    copied = copy_built_in(name, to, with_preferences(given).city, force)
    typer.echo(copied.path)
    tell("It is used from now on." if copied.is_in_use else f"Use it with --{copied.folder.name} {copied.folder}")


@app.command(rich_help_panel=Panel.SETUP)
def doctor() -> None:
    """Check that this installation can make PDFs."""
    typer.echo(installation())
    for line in passed_checks():
        typer.echo(f"ok  {line}")

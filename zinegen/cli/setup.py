"""The commands that fit zinegen to a printer and a taste."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import typer

from zinegen import resources
from zinegen.app import preferences
from zinegen.cli.doctor import doctor
from zinegen.cli.flags import examples, taking
from zinegen.cli.output import tell
from zinegen.cli.printing import add_document_commands
from zinegen.documents.specs import PAGES, Panel
from zinegen.errors import Place, UsageError, ZinegenError, suggest
from zinegen.options import Options, read_options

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
    from zinegen.documents.theme import Theme
    from zinegen.storage.decoding import read_text
    from zinegen.storage.files import Fields
    from zinegen.storage.replacing import replace_files

    file = preferences.settings_file()
    new = {name: it for name, it in (given | {"layouts": layout or None}).items() if it}
    options = read_options(new)
    Theme(options.theme, [preferences.folder() / "styles"])
    old = {} if reset else preferences.saved()
    if layout:  # the one for cards is kept when only that for pages is given
        by_kind = {it in PAGES.layouts: str(it) for it in (*read_options(old).layouts, *options.layouts)}
        new["layouts"] = list(by_kind.values())
    text = read_text(file) if file.is_file() and not reset else ""
    text = Fields.parse(text, Place(str(file), 1)).changed({name.replace("_", "-"): it for name, it in new.items()})
    if new or reset:
        replace_files({**(_backup_of(file) if reset else {}), file: text.encode()})
    tell(f"{'Saved in' if text else 'Nothing is saved in'} {file}")
    typer.echo(text, nl=False)


def _backup_of(file: Path) -> dict[Path, bytes]:
    """Return a copy of the settings to write beside them, if they hold anything that `settings` did not put there."""
    from zinegen.app.output.delivery import backup_path
    from zinegen.storage.decoding import read_text
    from zinegen.storage.files import as_yaml

    if not file.is_file() or not file.stat().st_size:
        return {}
    with suppress(ZinegenError):
        as_saved = as_yaml({name.replace("_", "-"): value for name, value in preferences.saved().items()})
        if read_text(file).replace("'", "") == as_saved.replace("'", ""):
            return {}
    backup = backup_path(file)
    tell(f"What you had written there is kept as {backup.name}")
    return {backup: file.read_bytes()}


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
    force = given.pop("force")
    folders = (resources.TEMPLATES, resources.STYLES, resources.TABLES)
    files = {
        file.relative_to(folder.parent).as_posix(): file for folder in folders for file in sorted(folder.rglob("*.*"))
    }
    if not name:
        typer.echo("\n".join(each for each in files if not each.startswith(("styles/icons/", "styles/fonts/"))))
        return
    from zinegen.app.output.delivery import write_files
    from zinegen.app.output.ownership import Guard

    asked = name.replace("\\", "/")
    found = [each for each in files if f"/{each}".endswith((f"/{asked}", f"/{asked}/theme.css"))]
    if len(found) != 1:
        hint = f"choose from {', '.join(found)}" if found else suggest(asked, files, '"zinegen copy" lists them')
        raise UsageError(f'{"several built-in files are" if found else "no built-in file is"} named "{name}"', hint)
    city = preferences.with_preferences(given).city
    kind = found[0].partition("/")[0]
    home = to or city or (Path() if kind == "tables" else preferences.folder())
    path = home / found[0]
    if path.is_file() and path.stat().st_size and not force:
        raise ZinegenError("you have a copy already", "edit that, or add --force to start again", Place(str(path)))
    write_files({path: files[found[0]].read_bytes()}, Guard(Options(), bool(force), adds_to=kind))
    typer.echo(path)
    tell("It is used from now on." if home in (city, preferences.folder()) else f"Use it with --{kind} {home / kind}")


app.command(rich_help_panel=Panel.SETUP)(doctor)

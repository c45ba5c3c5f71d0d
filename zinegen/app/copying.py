"""Copies a built-in template, style sheet or table file to where the user can edit it."""

from dataclasses import dataclass
from pathlib import Path

from zinegen.app import preferences
from zinegen.errors import Place, UsageError, ZinegenError, suggest
from zinegen.options import Options
from zinegen.resources import STYLES, TABLES, TEMPLATES


@dataclass(frozen=True)
class CopiedFile:
    """The user's new copy of a built-in file."""

    path: Path
    folder: Path
    """The `templates`, `styles` or `tables` folder that it is in."""
    is_in_use: bool
    """Whether zinegen reads that folder without being told to."""


def editable_files() -> list[str]:
    """Return the names of the built-in files. Icons and fonts can be copied too, but are too many to list."""
    return [name for name in _built_in_files() if not name.startswith(("styles/icons/", "styles/fonts/"))]


def copy_built_in(name: str, to: Path | None, campaign: Path | None, force: bool = False) -> CopiedFile:
    """Copy a file into `to`; or else into the campaign; or else beside the settings, or here if it is of tables."""
    from zinegen.app.output.delivery import write_files
    from zinegen.app.output.ownership import Guard

    full_name = _full_name(name)
    top_folder = full_name.partition("/")[0]
    default_home = Path() if top_folder == "tables" else preferences.folder()
    home = to or campaign or default_home
    path = home / full_name
    if path.is_file() and path.stat().st_size and not force:
        raise ZinegenError("you have a copy already", "edit that, or add --force to start again", Place(str(path)))
    write_files({path: _built_in_files()[full_name].read_bytes()}, Guard(Options(), force, adds_to=top_folder))
    return CopiedFile(path, home / top_folder, is_in_use=home in (campaign, preferences.folder()))


def _built_in_files() -> dict[str, Path]:
    """Return every built-in file, by a name like `templates/entries/pub.html`."""
    return {
        file.relative_to(folder.parent).as_posix(): file
        for folder in (TEMPLATES, STYLES, TABLES)
        for file in sorted(folder.rglob("*.*"))
    }


def _full_name(name: str) -> str:
    """Return the name of the one built-in file whose path ends with `name`, or that is the theme of that name."""
    ending = name.replace("\\", "/")
    known = _built_in_files()
    matches = [full for full in known if f"/{full}".endswith((f"/{ending}", f"/{ending}/theme.css"))]
    if not matches:
        raise UsageError(f'no built-in file is named "{name}"', suggest(ending, known, '"zinegen copy" lists them'))
    if len(matches) > 1:
        raise UsageError(f'several built-in files are named "{name}"', f"choose from {', '.join(matches)}")
    return matches[0]

"""Changes the saved settings, keeping whatever else the user has written in their file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from zinegen.app import preferences
from zinegen.documents.specs import PAGES
from zinegen.documents.theme import Theme
from zinegen.errors import Place, ZinegenError
from zinegen.options import Layout, read_options
from zinegen.storage.decoding import read_text
from zinegen.storage.files import Fields, as_yaml
from zinegen.storage.replacing import replace_files


@dataclass(frozen=True)
class SavedSettings:
    """The settings file, after any change."""

    file: Path
    text: str
    backup: Path | None
    """Where the earlier file is kept, if a reset would have lost something that the user wrote in it."""


def save_settings(given: Mapping[str, Any], reset: bool = False) -> SavedSettings:
    """Save those of the given settings that have a value. With `reset`, first forget what was saved."""
    file = preferences.settings_file()
    changes = {name: value for name, value in given.items() if value}
    options = read_options(changes)
    Theme(options.theme, [preferences.folder() / "styles"])  # refuses a theme that does not exist
    earlier = read_options({} if reset else preferences.saved())
    if options.layouts:
        changes["layouts"] = _latest_of_each_use([*earlier.layouts, *options.layouts])
    earlier_text = read_text(file) if file.is_file() and not reset else ""
    text = Fields.parse(earlier_text, Place(str(file), 1)).changed(_as_written(changes))
    backup = _backup_path(file) if reset and _holds_users_writing(file) else None
    if changes or reset:
        copies = {backup: file.read_bytes()} if backup else {}
        replace_files({**copies, file: text.encode()})
    return SavedSettings(file, text, backup)


def _latest_of_each_use(layouts: Sequence[Layout]) -> list[str]:
    """Return the last layout for pages and the last for cards, so that saving one keeps the other."""
    by_use = {"pages" if layout in PAGES.layouts else "cards": str(layout) for layout in layouts}
    return list(by_use.values())


def _as_written(settings: Mapping[str, Any]) -> dict[str, Any]:
    """Return settings under the names that the file uses, like `card-size`."""
    return {name.replace("_", "-"): value for name, value in settings.items()}


def _holds_users_writing(file: Path) -> bool:
    """Return whether the file holds anything, such as a comment, that `save_settings` did not put there."""
    if not file.is_file() or not file.stat().st_size:
        return False
    try:
        as_saved = as_yaml(_as_written(preferences.saved()))
        return read_text(file).replace("'", "") != as_saved.replace("'", "")
    except ZinegenError:
        return True


def _backup_path(file: Path) -> Path:
    from zinegen.app.output.delivery import backup_path  # only a reset needs its imports

    return backup_path(file)

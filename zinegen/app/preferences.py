"""What the user has saved, so as not to type it every time. Options override it."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from zinegen.errors import Place, ZinegenError, suggest
from zinegen.options import Options, read_options

SAVED = ("paper", "layouts", "card_size", "theme", "flip", "offset")


def folder() -> Path:
    """It may hold `templates/` and `styles/` too."""
    from platformdirs import user_config_path

    return Path(os.environ.get("ZINEGEN_CONFIG") or user_config_path("zinegen", appauthor=False))


def settings_file() -> Path:
    return folder() / "settings.yaml"


def saved() -> dict[str, Any]:
    if not (file := settings_file()).is_file():
        return {}
    from zinegen.storage.decoding import read_text
    from zinegen.storage.files import Fields

    fields, values = Fields.parse(read_text(file), Place(str(file), 1)), {}
    for written, value in fields.plain.items():
        try:
            if (name := written.replace("-", "_")) not in SAVED:
                raise ZinegenError(f'there is no setting named "{written}"', suggest(written, SAVED))
            read_options({name: value})
        except ZinegenError as fault:
            raise ZinegenError(fault.message.removeprefix("--"), fault.hint, fields.place_of([written])) from None
        values[name] = value
    return values


def with_preferences(given: Mapping[str, Any]) -> Options:
    """The options of a command, over what is saved. Without a seed, the current folder is used if it is a campaign."""
    values = {name: value for name, value in given.items() if value not in (None, [], ())}
    for name in ("templates", "styles"):
        values[name] = [*values.get(name, ()), *filter(Path.is_dir, [folder() / name])]
    if (
        "city" in given
        and not values.keys() & {"city", "seed"}
        and (Path("city.yaml").is_file() or Path(".zinegen-pending").is_dir())
    ):
        values["city"] = Path()
    return read_options((saved() if "paper" in given else {}) | values)

"""What the user has saved, so as not to type it every time. Options override it."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from zinegen.errors import Place, ZinegenError, suggest
from zinegen.options import Options, read_options

SAVED = ("paper", "layouts", "card_size", "theme", "flip", "offset")


def folder() -> Path:
    """Return the folder of the user's settings. It may hold `templates/` and `styles/` too."""
    from platformdirs import user_config_path

    return Path(os.environ.get("ZINEGEN_CONFIG") or user_config_path("zinegen", appauthor=False))


def settings_file() -> Path:
    return folder() / "settings.yaml"


def saved() -> dict[str, Any]:
    """Return the saved settings as plain values, or raise ZinegenError at the line of a wrong one."""
    file = settings_file()
    if not file.is_file():
        return {}
    from zinegen.storage.decoding import read_text
    from zinegen.storage.files import Fields

    fields = Fields.parse(read_text(file), Place(str(file), 1))
    values = {}
    for written, value in fields.plain.items():
        name = written.replace("-", "_")
        try:
            if name not in SAVED:
                raise ZinegenError(f'there is no setting named "{written}"', suggest(written, SAVED))
            read_options({name: value})
        except ZinegenError as fault:
            raise ZinegenError(fault.message.removeprefix("--"), fault.hint, fields.place_of([written])) from None
        values[name] = value
    return values


def with_preferences(given: Mapping[str, Any]) -> Options:
    """Return a command's options, filled in from what is saved.

    `given` has a key for every option that the command takes. Only a command that takes `--paper` uses the saved
    settings. One that takes `--city`, and has neither that nor a seed, uses the current folder if it is a campaign.
    """
    values = {name: value for name, value in given.items() if value not in (None, [], ())}
    for name in ("templates", "styles"):
        if (folder() / name).is_dir():
            values[name] = [*values.get(name, ()), folder() / name]
    if "city" in given and "city" not in values and "seed" not in values and _is_in_a_campaign():
        values["city"] = Path()
    defaults = saved() if "paper" in given else {}
    return read_options(defaults | values)


def _is_in_a_campaign() -> bool:
    """Return whether the current folder is a campaign, or one whose founding was interrupted."""
    return Path("city.yaml").is_file() or Path(".zinegen-pending").is_dir()

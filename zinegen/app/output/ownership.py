"""Decides where output may be written: over zinegen's own earlier output, and over nothing of the user's."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from pathlib import Path

from zinegen.app import preferences
from zinegen.app.output.stamps import is_unstamped_pdf, is_unstamped_text, stamp_in
from zinegen.campaign.files import CHAPTER_FOLDER, HISTORY, SETTINGS
from zinegen.city.kinds import KINDS
from zinegen.errors import Place, ZinegenError
from zinegen.importers import files_in
from zinegen.options import Options

LARGEST_OUTPUT = 2**30
"""A larger file is not read to see whose it is."""

_CAMPAIGN_NAMES = {SETTINGS, CHAPTER_FOLDER, HISTORY, "data", "games", "styles", "tables", "templates"}.union(
    kind.folder for kind in KINDS if kind.folder
)
_CHOOSE = "choose another place, or add --force"


class Owner(Enum):
    NOBODY = auto()
    """There is no file, or an empty one."""
    ZINEGEN = auto()
    PROBABLY_ZINEGEN = auto()
    """Output from before files had stamps, in a format that would not show an edit."""
    EDITOR = auto()
    """zinegen made it, and the user has changed it."""
    USER = auto()


def owner_of(path: Path, new: bytes | None = None) -> Owner:
    """Return whose a file is. One that says just what its `new` bytes say is zinegen's, since nothing can be lost."""
    if not path.exists() or not path.stat().st_size:
        return Owner.NOBODY
    if not path.is_file() or path.stat().st_size > LARGEST_OUTPUT:
        return Owner.USER
    data = path.read_bytes()
    if stamp := stamp_in(data):
        return Owner.EDITOR if stamp.content is None else Owner.ZINEGEN
    new_stamp = stamp_in(new) if new else None
    if data == (new_stamp.content if new_stamp else new) or is_unstamped_pdf(data):
        return Owner.ZINEGEN
    return Owner.PROBABLY_ZINEGEN if is_unstamped_text(data) else Owner.USER


def is_device(path: Path) -> bool:
    """Return whether it is a device or a pipe, which is written to and never replaced. /dev/stdout may be any file."""
    return (
        path.exists() and not path.is_dir() and (not path.is_file() or path.parent in (Path("/dev"), Path("/dev/fd")))
    )


@dataclass(frozen=True)
class Guard:
    """The rule for one command's output."""

    options: Options
    """These name its inputs."""
    force: bool = False
    adds_to: str = ""
    """The folder of a campaign in which this command is meant to start files, such as `tables`."""

    def check(self, path: Path, new: bytes | None = None) -> None:
        """Raise ZinegenError unless the file may be written."""
        try:
            with suppress(FileNotFoundError):
                path.stat()  # reports a loop of links, or a file where a folder should be
            if path.is_dir():
                raise ZinegenError("there is a folder here already", "choose another name", Place(str(path)))
            if not (self.force or is_device(path)) and (objection := self.objection(path, new)):
                raise ZinegenError(f"{objection}, so nothing is written", _CHOOSE, Place(str(path)))
        except OSError as error:
            raise ZinegenError(f"cannot write it: {error.strerror}", "choose another place", Place(str(path))) from None

    def objection(self, path: Path, new: bytes | None = None) -> str | None:
        """Return why a file should be neither written nor removed, if there is a reason."""
        exists = path.exists()
        if exists and _identity(path) in self._inputs:
            return "this command reads this file"
        as_written = Path(os.path.normpath(path.absolute()))
        for spelling in (path.resolve(), as_written):  # a link may lead into a campaign, or out of one
            name = _campaign_name(spelling)
            if name and exists:
                return "this file is part of a campaign"
            if name and name != self.adds_to:
                return f'this would become part of a campaign, in its "{name}"'
        objections = {
            Owner.EDITOR: "this file has been edited since zinegen made it",
            Owner.USER: "there is a file here already, and it has no stamp of zinegen’s",
        }
        return objections.get(owner_of(path, new))

    @cached_property
    def _inputs(self) -> set[tuple[int, int]]:
        return {_identity(file) for file in _input_files(self.options) if file.is_file()}


def _input_files(options: Options) -> Iterator[Path]:
    yield preferences.settings_file()
    for path in options.tables:
        yield from files_in(path)
    for folder in (*options.templates, *options.styles):
        yield from (file for file in folder.rglob("*") if file.suffix.lower() != ".pdf")


def _identity(file: Path) -> tuple[int, int]:
    """Return what is the same for every spelling of a file's path, and for every link to it."""
    status = file.stat()
    return status.st_dev, status.st_ino


def _campaign_name(path: Path) -> str | None:
    """Return `city.yaml`, `pubs` or the like, if an absolute path is at or under that name in the nearest campaign."""
    root = next((folder for folder in path.parents if (folder / SETTINGS).is_file()), None)
    name = path.relative_to(root).parts[0].lower() if root else ""
    return name if name in _CAMPAIGN_NAMES or name.startswith(".zinegen") else None

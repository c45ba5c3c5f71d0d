"""Replaces a set of files in any folders: all of them, or none."""

import secrets
import shutil
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from zinegen.errors import Place, ZinegenError


def replace_files(files: Mapping[Path, bytes | None]) -> None:
    """Write each file, or remove it if it is given None. If one fails or the run is interrupted, all are put back.

    A link is followed, and stays a link.
    """
    changes = {path: _Change(path.resolve(), data) for path, data in files.items()}
    with ExitStack() as undoing:
        try:
            for path in changes:
                undoing.callback(changes[path].undo)
                changes[path].prepare()
            for path in changes:
                changes[path].carry_out()
        except OSError as error:
            hint = "close it if it is open in a viewer, or choose another place; no file was changed"
            raise ZinegenError(f"cannot write it: {error.strerror}", hint, Place(str(path))) from None
        undoing.pop_all()
    for change in changes.values():
        change.clear_up()


class _Change:
    """One file's change. The new bytes and a copy of the old wait beside it, so that either is one rename away."""

    def __init__(self, path: Path, data: bytes | None) -> None:
        self._path = path
        self._data = data
        name = f".zinegen-{secrets.token_hex(6)}"
        self._draft, self._old = path.with_name(f"{name}.new"), path.with_name(f"{name}.old")
        self._new_folders: list[Path] = []
        self._begun = False

    def prepare(self) -> None:
        self._new_folders = [folder for folder in self._path.parents if not folder.exists()]
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if self._data is not None:
            self._draft.write_bytes(self._data)
        if self._path.exists():
            shutil.copy2(self._path, self._old)
            if self._data is not None:
                shutil.copymode(self._path, self._draft)

    def carry_out(self) -> None:
        self._begun = True
        if self._data is None:
            self._path.unlink(missing_ok=True)
        else:
            self._draft.replace(self._path)

    def undo(self) -> None:
        """Put back what was there. The disk says whether the change was made, since an interrupt can come anywhere."""
        was_made = self._begun and not (self._path if self._data is None else self._draft).exists()
        try:
            if was_made and self._old.exists():
                self._old.replace(self._path)
            elif was_made:
                self._path.unlink(missing_ok=True)
        except OSError as error:
            hint = f"the earlier file is kept as {self._old}" if self._old.exists() else "delete it"
            raise ZinegenError(f"cannot undo writing it: {error.strerror}", hint, Place(str(self._path))) from None
        self.clear_up()
        with suppress(OSError):
            for folder in self._new_folders:
                folder.rmdir()

    def clear_up(self) -> None:
        for file in (self._draft, self._old):
            with suppress(OSError):
                file.unlink()

"""Changes many files as one. Stopped at any point, a change is either not begun, or is finished by the next command.

The new files are written into a folder of their own. Renaming the journal into place is the moment of change.
"""

import errno
import json
import os
import shutil
from collections.abc import Iterable, Mapping
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import NamedTuple

from zinegen.errors import Place, ZinegenError
from zinegen.storage.lock import locked

PENDING = ".zinegen-pending"
SET_ASIDE = ".yours"
"""Follows the name of a file that was edited while it was being replaced."""
_JOURNAL = "journal.json"
_CANNOT_SYNC = (errno.EACCES, errno.EBADF, errno.EINVAL, errno.ENOENT, errno.ENOTSUP)


class ChangedMeanwhile(ZinegenError):
    """A file is no longer as it was read, so nothing was saved."""


class _Step(NamedTuple):
    name: str
    is_written: bool
    """If not, the file is removed."""
    digest_as_read: str


def commit(root: Path, files: Mapping[str, bytes | None], as_read: Mapping[str, bytes]) -> None:
    """Write these files, and remove those that are None. Paths are relative to `root`.

    `as_read` has the bytes that the change was worked out from; a file that is not in it is expected not to exist.
    Raises ChangedMeanwhile if any is otherwise now.
    """
    changes = {name: data for name, data in files.items() if data != as_read.get(name)}
    if not changes:
        return
    try:
        root.mkdir(parents=True, exist_ok=True)
        with locked(root):
            finish(root)
            _prepare(root, changes, as_read)
            finish(root)
    except OSError as error:
        raise ZinegenError(f"cannot save the city: {error.strerror}", "nothing is changed", Place(str(root))) from None


def finish(root: Path) -> None:
    """Carry out a change that was committed, if there is one."""
    pending = root / PENDING
    if not (pending / _JOURNAL).is_file() or pending.is_symlink():
        return
    try:
        with locked(root):
            if (pending / _JOURNAL).is_file():  # whoever held the lock may have finished it
                _carry_out(root, [_Step(*step) for step in json.loads((pending / _JOURNAL).read_bytes())])
    except OSError as error:
        hint = "close any of its files that are open, or free some space; the next command will finish it"
        raise ZinegenError(f"cannot finish saving the city: {error.strerror}", hint, Place(str(root))) from None
    except (ValueError, TypeError, AttributeError):
        raise ZinegenError("this is damaged", f"delete the folder {PENDING}", Place(str(pending / _JOURNAL))) from None


def set_aside(root: Path) -> list[Path]:
    """Return the files that hold an edit which was made during a save."""
    return sorted(root.rglob(f"*{SET_ASIDE}*"))


def digest(data: bytes | None) -> str:
    """Return a checksum of a file's bytes, or an empty string for no file."""
    return "" if data is None else sha256(data).hexdigest()


def bytes_of(file: Path) -> bytes | None:
    return file.read_bytes() if file.is_file() else None


def _prepare(root: Path, changes: Mapping[str, bytes | None], as_read: Mapping[str, bytes]) -> None:
    """Write the new files and then the journal into the pending folder."""
    pending = root / PENDING
    # Removals come first, since on most disks Ada.md and ada.md are one file.
    names = sorted(changes, key=lambda name: changes[name] is not None)
    steps = [_Step(name, changes[name] is not None, digest(as_read.get(name))) for name in names]
    shutil.rmtree(pending, ignore_errors=True)
    try:
        pending.mkdir()
        for number, name in enumerate(names):
            if (data := changes[name]) is not None:
                _write(pending / str(number), data)
        _write(pending / "draft", json.dumps(steps).encode())
        _sync_folders([pending, root])
        _require_unchanged(root, steps)
        (pending / "draft").replace(pending / _JOURNAL)
    except (OSError, ZinegenError):
        shutil.rmtree(pending, ignore_errors=True)
        raise


def _require_unchanged(root: Path, steps: list[_Step]) -> None:
    """Raise ChangedMeanwhile if any file is no longer as it was read."""
    removed = {(step.name.lower(), step.digest_as_read) for step in steps if not step.is_written}
    for step in steps:
        now = digest(bytes_of(_within(root, step.name)))
        if now != step.digest_as_read and (step.name.lower(), now) not in removed:
            hint = "nothing is saved; run the command again"
            raise ChangedMeanwhile("this was changed while the command ran", hint, Place(str(root / step.name)))


def _carry_out(root: Path, steps: list[_Step]) -> None:
    """Put each new file in its place. This can be stopped anywhere, and run again."""
    pending = root / PENDING
    _sync_folders([pending])
    written = {
        step.name.lower()
        for number, step in enumerate(steps)
        if step.is_written and not _new_file(root, number).exists()
    }
    for number, step in enumerate(steps):
        file = _within(root, step.name)
        old = pending / f"old-{number}"
        if step.name.lower() not in written:
            _swap(file, _new_file(root, number) if step.is_written else None, old, step.digest_as_read)
        _keep_if_edited(old, file, step.digest_as_read)
    _sync_folders({root, *(root / folder for step in steps for folder in Path(step.name).parents)})
    (pending / _JOURNAL).unlink()
    shutil.rmtree(pending, ignore_errors=True)


def _new_file(root: Path, number: int) -> Path:
    return root / PENDING / str(number)


def _swap(file: Path, new: Path | None, old: Path, digest_as_read: str) -> None:
    """Move the file to `old`, and the new one into its place.

    The file is compared only once it is out of an editor's reach, so that no edit can fall between the two.
    """
    if new:
        file.parent.mkdir(parents=True, exist_ok=True)
    while file.exists():
        _keep_if_edited(old, file, digest_as_read)
        file.replace(old)
    if new:
        new.replace(file)


def _keep_if_edited(old: Path, file: Path, digest_as_read: str) -> None:
    """If `old` was edited after it was read, move it beside `file` under a name that ends in SET_ASIDE."""
    if digest(bytes_of(old)) not in (digest_as_read, ""):
        names = (file.with_name(f"{file.name}{SET_ASIDE}{f'-{number}' * (number > 1)}") for number in count(1))
        old.replace(next(name for name in names if not name.exists()))


def _within(root: Path, name: str) -> Path:
    """Return the path of a file under `root`, or raise ZinegenError if a link or `..` leads out of it."""
    if not (root / name).resolve().is_relative_to(root.resolve()):
        raise ZinegenError(
            "this leads out of the campaign’s folder", "put a real file or folder there", Place(str(root / name))
        )
    return root / name


def _write(file: Path, data: bytes) -> None:
    """Write a file, and wait until it is on the disk."""
    with file.open("wb") as out:
        out.write(data)
        out.flush()
        os.fsync(out.fileno())


def _sync_folders(folders: Iterable[Path]) -> None:
    """Make the names in these folders outlast a power cut. Windows, and some network disks, cannot do that."""
    for folder in folders:
        try:
            handle = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(handle)
            finally:
                os.close(handle)
        except OSError as error:
            if error.errno not in _CANNOT_SYNC:
                raise

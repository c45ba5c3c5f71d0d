"""Changing many files as one. Stopped at any point, a change is either not begun, or is finished by the next to look.

The new files are written into a folder of their own. Renaming the journal into place is the moment of change.
"""

import json
import os
import shutil
from collections.abc import Mapping
from hashlib import sha256
from itertools import count
from pathlib import Path

from zinegen.errors import Place, ZinegenError

PENDING = ".zinegen-pending"
_JOURNAL = "journal.json"


def commit(root: Path, files: Mapping[str, bytes | None]) -> None:
    """Paths are relative to `root`. None removes a file. One that already has its bytes is not touched."""
    pending = root / PENDING
    try:
        finish(root)
        changed = {name: data for name, data in files.items() if data != _bytes_of(_within(root, name))}
        if not changed:
            return
        shutil.rmtree(pending, ignore_errors=True)
        pending.mkdir(parents=True)
        # Removals come first, since on most disks Ada.md and ada.md are one file.
        steps = [
            [name, data is not None, _digest(root / name)]
            for name, data in sorted(changed.items(), key=lambda it: it[1] is not None)
        ]
        for number, (name, _, _) in enumerate(steps):
            if (data := changed[str(name)]) is not None:
                _write(pending / str(number), data)
        _write(pending / "draft", json.dumps(steps).encode())
        (pending / "draft").replace(pending / _JOURNAL)
    except OSError as error:
        if not (pending / _JOURNAL).exists():
            shutil.rmtree(pending, ignore_errors=True)
        raise ZinegenError(f"cannot save the city: {error.strerror}", "nothing is changed", Place(str(root))) from None
    finish(root)


def finish(root: Path) -> None:
    """Carry out a change that was committed, if there is one."""
    pending = root / PENDING
    if not (pending / _JOURNAL).is_file() or pending.is_symlink():
        return
    try:
        steps = json.loads((pending / _JOURNAL).read_bytes())
        written = {
            name.lower()
            for number, (name, kept, _) in enumerate(steps)
            if kept and not (pending / str(number)).exists()
        }
        for number, (name, kept, before) in enumerate(steps):
            if name.lower() not in written:
                _carry_out(_within(root, name), pending / str(number) if kept else None, before)
        (pending / _JOURNAL).unlink()
        shutil.rmtree(pending, ignore_errors=True)
    except OSError as error:
        hint = "close any of its files that are open, or free some space; the next command will finish it"
        raise ZinegenError(f"cannot finish saving the city: {error.strerror}", hint, Place(str(root))) from None
    except (ValueError, TypeError, AttributeError):
        raise ZinegenError("this is damaged", f"delete the folder {PENDING}", Place(str(pending / _JOURNAL))) from None


def _carry_out(file: Path, new: Path | None, before: str) -> None:
    if _digest(file) not in (before, ""):  # the GM has edited it since the command was stopped
        names = (file.with_name(f"{file.name}.yours{f'-{n}' * (n > 1)}") for n in count(1))
        file.replace(next(name for name in names if not name.exists()))
    if new:
        file.parent.mkdir(parents=True, exist_ok=True)
        new.replace(file)
    else:
        file.unlink(missing_ok=True)


def _within(root: Path, name: str) -> Path:
    if not (root / name).resolve().is_relative_to(root.resolve()):
        raise ZinegenError(
            "this leads out of the campaign’s folder", "put a real file or folder there", Place(str(root / name))
        )
    return root / name


def _write(file: Path, data: bytes) -> None:
    with file.open("wb") as out:
        out.write(data)
        out.flush()
        os.fsync(out.fileno())


def _bytes_of(file: Path) -> bytes | None:
    return file.read_bytes() if file.is_file() else None


def _digest(file: Path) -> str:
    return sha256(file.read_bytes()).hexdigest() if file.is_file() else ""

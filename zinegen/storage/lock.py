"""Keeps two commands from changing one folder at the same time."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

from zinegen.errors import Place, ZinegenError

LOCK_FILE = ".zinegen.lock"
WAIT_SECONDS = 60


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Hold the folder's lock, waiting for whoever has it. One thread may take it again while it holds it.

    The system releases the lock when a process ends, so the file is never stale, and stays where it is.
    """
    from filelock import FileLock, Timeout  # slow to import, and only campaigns need it

    lock = FileLock(folder.resolve() / LOCK_FILE, is_singleton=True)
    try:
        lock.acquire(timeout=WAIT_SECONDS)
    except Timeout:
        hint = "let it finish, and then run this one again"
        raise ZinegenError("another command is changing this campaign", hint, Place(str(folder))) from None
    except OSError as error:
        hint = "make sure that you may write in this folder"
        raise ZinegenError(f"cannot lock it: {error.strerror}", hint, Place(str(folder))) from None
    try:
        yield
    finally:
        lock.release()


def locked_for_reading(folder: Path) -> AbstractContextManager[None]:
    """Hold the lock while a folder is read, unless no command has ever changed it or this user cannot."""
    return locked(folder) if os.access(folder / LOCK_FILE, os.W_OK) else nullcontext()

"""Writing results, and telling the user about them."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

import typer

from zinegen.errors import Place, ZinegenError


def tell(message: str) -> None:
    typer.echo(message, err=True)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        tell(f"warning: {warning}")


def to_stdout(data: bytes) -> None:
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


def write_whole(path: Path, data: bytes) -> None:
    """The file is all new or all old, whatever goes wrong."""
    if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
        draft = path
    else:
        draft = path.with_name(f".zinegen-{os.getpid()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(data)
            if draft != path:
                draft.replace(path)
        finally:
            if draft != path:
                draft.unlink(missing_ok=True)
    except OSError as error:
        hint = "close it if it is open in a viewer, or choose another place with --out"
        raise ZinegenError(f"cannot write it: {error.strerror}", hint, Place(str(path))) from None

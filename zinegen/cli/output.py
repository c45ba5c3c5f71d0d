"""Showing results, and telling the user about them."""

import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path

import typer

from zinegen.errors import UsageError, suggest


def tell(message: str) -> None:
    """Write a line to standard error, without control codes: they may have come from a stranger's file."""
    typer.echo(re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", message), err=True)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        tell(f"warning: {warning}")


def is_json(listing: str, *others: str) -> bool:
    """Return whether `--format` is json and not text. `others` are more formats to suggest if it is neither."""
    if listing.lower() not in ("text", "json"):
        raise UsageError(f'--format cannot be "{listing}"', suggest(listing, ("text", "json", *others)))
    return listing.lower() == "json"


def to_stdout(data: bytes) -> None:
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


def show_file(path: Path) -> None:
    """Open a file or folder in the program that the system has for it, or warn that this failed."""
    try:
        if sys.platform == "win32":
            os.startfile(path.resolve())  # Typer runs `start` without the shell that it is part of
            failed = False
        else:
            failed = bool(typer.launch(str(path)))
    except OSError:
        failed = True
    if failed:
        warn([f"{path} is written, but no program could be started to show it"])

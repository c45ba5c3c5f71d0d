"""Writing results, and telling the user about them."""

import os
import re
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

import typer

from zinegen.errors import Place, UsageError, ZinegenError, suggest


def tell(message: str) -> None:
    """Control codes, which may have come from a stranger's file, would be obeyed by a terminal."""
    typer.echo(re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", message), err=True)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        tell(f"warning: {warning}")


def is_json(listing: str, *others: str) -> bool:
    if listing.lower() not in ("text", "json"):
        raise UsageError(f'--format cannot be "{listing}"', suggest(listing, ("text", "json", *others)))
    return listing.lower() == "json"


def to_stdout(data: bytes) -> None:
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


def write_whole(files: Mapping[Path, bytes]) -> None:
    """No file is touched until all are safely written beside their places."""
    drafts: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
                path.write_bytes(data)
                continue
            path.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = path.with_name(f".zinegen-{os.getpid()}-{len(drafts)}.part")
            drafts[path].write_bytes(data)
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        hint = "close it if it is open in a viewer, or choose another place with --out"
        raise ZinegenError(f"cannot write it: {error.strerror}", hint, Place(str(path))) from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()

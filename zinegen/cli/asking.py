"""Questions in plain words, for what the options leave unsaid. They are asked only on a terminal."""

import re
import sys
from collections.abc import Callable
from typing import TypeVar

import typer

from zinegen.cli.output import tell
from zinegen.errors import UsageError

T = TypeVar("T")


def is_attended() -> bool:
    """Return whether there is someone at a terminal to answer."""
    return bool(sys.stdin and sys.stdin.isatty() and sys.stderr.isatty())


def ask(question: str, read: Callable[[str], T]) -> T | None:
    """Ask until `read` accepts the answer, and return what it makes of it. A bare Enter gives None."""
    while answer := typer.prompt(question, default="", show_default=False, prompt_suffix=" ", err=True).strip():
        try:
            return read(answer)
        except UsageError as error:
            tell(str(error).removeprefix("--"))
    return None


def several(answer: str) -> list[str]:
    """Return the parts of an answer that commas separate."""
    return [part.strip() for part in answer.split(",") if part.strip()]


def whole_number(answer: str) -> int:
    if not (answer.isdecimal() and len(answer) < 5):
        raise UsageError(f'"{answer}" is not a number')
    return int(answer)


def keys_apart(names: list[str] | None) -> tuple[str, ...]:
    """Return the names, with any list of keys like `P1,R7` or `P1 R7` taken apart. A name may have a comma in it."""
    key = r"[A-Za-z]\d+[a-z]?"
    found: list[str] = []
    for name in names or ():
        found += re.findall(key, name) if re.fullmatch(rf"(?:{key}[,\s]*\b[,\s]*)+", name) else [name]
    return tuple(found)

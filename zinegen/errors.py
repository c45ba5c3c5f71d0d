"""Faults that a user can mend: a place, a message and a hint."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


@dataclass(frozen=True)
class Place:
    """A file, and a line in it when one is to blame."""

    file: str
    line: int | None = None

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


class ZinegenError(Exception):
    """Something wrong in the user's files, machine or request."""

    def __init__(self, message: str, hint: str | None = None, place: Place | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.place = place

    def at(self, place: Place) -> "ZinegenError":
        """Return this error placed in a file, unless it already has a place."""
        kind = ZinegenError if isinstance(self, UsageError) else type(self)
        return kind(self.message, self.hint, self.place or place)

    def __str__(self) -> str:
        line = f"{self.place}: {self.message}" if self.place else self.message
        return f"{line}\n  hint: {self.hint}" if self.hint else line


class UsageError(ZinegenError):
    """The request itself is wrong."""


def suggest(word: str, known: Iterable[str], otherwise: str | None = None) -> str:
    """Return a hint for an unknown word: the nearest known one, or else `otherwise`, or else a list of them all."""
    names = sorted(known)
    cutoff = 0.75 if " " in word else 0.6  # any two names that start with "the" are a little alike
    if near := get_close_matches(word.lower(), names, n=1, cutoff=cutoff):
        return f'did you mean "{near[0]}"?'
    return otherwise or f"choose from {', '.join(names)}"

"""A table that has been found, but not yet named or given its die."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from zinegen.errors import Place
from zinegen.importers.finder.grid import Grid
from zinegen.tables.numbering import Ends, follows


@dataclass(frozen=True)
class Entry:
    place: Place
    cells: tuple[str, ...]
    ends: Ends = (None, None)


@dataclass(frozen=True)
class Draft:
    grid: Grid
    entries: tuple[Entry, ...]
    labels: tuple[str, ...] = ("",)
    """The headers of its results."""
    roll_header: str | None = None
    """The header of its rolls. A list with no rolls has none."""
    variant: str = ""
    """What tells it from others with the same results: `Day`, `Night`."""


def joined(drafts: Iterable[Draft]) -> list[Draft]:
    """Where numbers run on from one table to the next, the two are halves of one."""
    runs: list[list[Draft]] = []
    for draft in drafts:
        if runs and _continues(runs[-1][-1], draft):
            runs[-1].append(draft)
        elif draft.entries:
            runs.append([draft])
    return [replace(run[0], entries=tuple(entry for part in run for entry in part.entries)) for run in runs]


def _continues(above: Draft, draft: Draft) -> bool:
    if not draft.entries or len(draft.labels) != len(above.labels):
        return False
    low, high = draft.entries[0].ends[0], draft.entries[-1].ends[1]
    return follows(above.entries[-1].ends[1], low) and (low, high) != (11, 66)

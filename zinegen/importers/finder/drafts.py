"""A table that has been found, but not yet named or given its die."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from zinegen.errors import Place
from zinegen.importers.finder.grid import Grid
from zinegen.tables.numbering import Ends, follows


@dataclass(frozen=True)
class FoundRow:
    place: Place
    cells: tuple[str, ...]
    ends: Ends = (None, None)


@dataclass(frozen=True)
class FoundTable:
    grid: Grid
    entries: tuple[FoundRow, ...]
    labels: tuple[str, ...] = ("",)
    """The headers of its results."""
    roll_header: str | None = None
    """The header of its rolls. A list with no rolls has none."""
    variant: str = ""
    """What tells it from others with the same results: `Day`, `Night`."""


def joined(drafts: Iterable[FoundTable]) -> list[FoundTable]:
    """Return the tables, with each one whose numbers run on from the one before joined to it."""
    runs: list[list[FoundTable]] = []
    for draft in drafts:
        if runs and _continues(runs[-1][-1], draft):
            runs[-1].append(draft)
        elif draft.entries:
            runs.append([draft])
    return [replace(run[0], entries=tuple(entry for part in run for entry in part.entries)) for run in runs]


def _continues(above: FoundTable, draft: FoundTable) -> bool:
    if not draft.entries or len(draft.labels) != len(above.labels):
        return False
    low, high = draft.entries[0].ends[0], draft.entries[-1].ends[1]
    return follows(above.entries[-1].ends[1], low) and (low, high) != (11, 66)

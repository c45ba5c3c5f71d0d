"""How tables are named and their rows numbered, whatever file they came from."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from zinegen.dice import Dice, parse_dice
from zinegen.errors import ZinegenError
from zinegen.tables.model import Row

_RANGE = re.compile(r"(\d{1,7})(?: ?(?:[-–—]+>?|,|to) ?(\d{1,7})|( ?\+| or (?:more|higher))|( or (?:less|lower)))?")


def table_id(name: str) -> str:
    return re.sub(r"[\W_]+", "-", name.lower()).strip("-")


def read_range(written: str, first: bool) -> tuple[int | None, int | None] | None:
    """The ends of `3`, `01-05`, `10+` or `2 or less`. `00` is 100, unless it is where the table starts."""
    if not (found := _RANGE.fullmatch(written.lower())):
        return None
    low = 100 if found[1] == "00" and not first else int(found[1])
    high = low if not found[2] else 100 if found[2] == "00" else int(found[2])
    return (None if found[4] else low, None if found[3] else high) if low <= high else None


def number_rows(weighted: Iterable[tuple[Row, int]]) -> tuple[Row, ...]:
    """Number a list from 1, giving each row as many faces as its weight."""
    rows, last = [], 0
    for row, weight in weighted:
        rows.append(replace(row, low=last + 1, high=last + weight))
        last += weight
    return tuple(rows)


def die_for(rows: Sequence[Row]) -> Dice:
    """The die that the rows' numbers call for."""
    ends = [end for row in rows for end in (row.low, row.high) if end is not None]
    if not ends:
        raise ZinegenError("a table needs rows", 'list them like "- rain"')
    low, high = min(ends), max(ends)
    if (low, high) in ((11, 66), (111, 666)):
        return parse_dice(f"d{high}")
    if low == 0:
        return parse_dice(f"d{high + 1}-1")
    if 1 < low < high and high % low == 0 and all(row.low is not None for row in rows):
        return parse_dice(f"{low}d{high // low}")
    return parse_dice(f"d0{high}" if high in (66, 666) else f"d{high}")  # d066 has 66 faces; d66 is two d6

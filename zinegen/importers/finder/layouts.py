"""Which cells of one table are rolls, and which results go with them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from zinegen.errors import ZinegenError
from zinegen.importers.finder.crossed import as_crossed, from_two_dice
from zinegen.importers.finder.drafts import FoundRow, FoundTable
from zinegen.importers.finder.grid import Cells, Grid, Shape
from zinegen.importers.finder.headings import heads_rolls, without_die
from zinegen.importers.finder.rolls import NO_ROLL, across, is_roll, read_rolls, run_on, start_of
from zinegen.storage import limits
from zinegen.tables.columns import TEXTS, TITLES
from zinegen.tables.numbering import Ends, directive_in, follows, read_range
from zinegen.tables.remarks import Remarks

_ENDS = re.compile(r"(?:roll.)?(?:min|low|from|start).{0,8} (?:roll.)?(?:max|high|to|end).{0,8}", re.I)
_WEIGHTS = ("weight", "weights", "frequency")
_WEIGHT = re.compile(r"[1-9]\d{0,2}")


def drafts_in(grid: Grid, remarks: Remarks) -> list[FoundTable]:
    """Return the tables in one block of cells: usually one for each column of rolls."""
    grid = _without_empty_columns(grid)
    if grid.shape is Shape.LIST and grid.width == 1:
        return [FoundTable(grid, tuple(FoundRow(row.place, row.texts) for row in grid.rows))]
    if grid.shape is not Shape.LIST and len(grid.rows) > 1 and across(grid.rows[0].texts):
        if crossed := as_crossed(grid):
            return [crossed]
        if not is_roll(grid.rows[1][0]):
            grid = _transposed(grid)
    grid = _with_ranges_joined(grid)
    header, body = _header_and_body(grid)
    if not body:
        return []
    if not (rolls := _roll_columns(grid, header, body)):
        return _unnumbered(grid, remarks)
    results = [column for column in range(grid.width) if column not in rolls]
    if not results:
        return _unnumbered(grid, remarks)
    if paired := from_two_dice(grid, header, body, rolls):
        return [paired]
    pairs = _pairs(rolls, results)
    drafts = []
    for roll, columns in pairs or [(roll, results) for roll in rolls]:
        shared = not pairs and len(rolls) > 1
        entries = tuple(_entries(header, body, roll, columns, shared, remarks))
        variant = without_die(header[roll]) or header[roll] if shared else ""
        drafts.append(FoundTable(grid, entries, tuple(header[column] for column in columns), header[roll], variant))
    return drafts


def _without_empty_columns(grid: Grid) -> Grid:
    limits.COLUMNS.check(grid.width, grid.rows[0].place)
    used = [column for column in range(grid.width) if any(row[column] for row in grid.rows)]
    if all(len(row.texts) == len(used) for row in grid.rows):
        return grid
    return replace(grid, rows=tuple(Cells(row.place, tuple(row[column] for column in used)) for row in grid.rows))


def _transposed(grid: Grid) -> Grid:
    """Turn a grid whose rolls run across the top on its side. The rolls may go on in further bands below."""
    tops = [index for index, row in enumerate(grid.rows) if index == 0 or run_on(row.texts[1:])]
    if not all(follows(run_on(grid.rows[a].texts[1:])[-1][1], _first(grid.rows[b])) for a, b in pairwise(tops)):
        tops = [0]
    bands = [grid.rows[top:end] for top, end in pairwise([*tops, len(grid.rows)])]
    limits.COLUMNS.check(max(map(len, bands)), grid.rows[0].place)
    rows = (Cells(band[0].place, tuple(row[column] for row in band)) for band in bands for column in range(grid.width))
    return replace(grid, rows=tuple(row for row in rows if row.filled))


def _with_ranges_joined(grid: Grid) -> Grid:
    """Join columns headed `Min` and `Max` into one column of rolls."""
    top, *body = grid.rows
    if not _ENDS.fullmatch(f"{top[0]} {top[1]}"):
        return grid
    rows = (Cells(row.place, ("-".join(filter(None, row.texts[:2])), *row.texts[2:])) for row in body)
    return replace(grid, rows=(Cells(top.place, ("Roll", *top.texts[2:])), *rows))


def _first(row: Cells) -> int | None:
    return start_of(row[0]) if is_roll(row[0]) else start_of(row[1])


def _header_and_body(grid: Grid) -> tuple[Cells, Sequence[Cells]]:
    top, below = grid.rows[0], grid.rows[1:]
    named = any(heads_rolls(text) and below and is_roll(below[0][column]) for column, text in enumerate(top.texts))
    if grid.shape is Shape.LIST or is_roll(top[0]):
        return Cells(top.place, ()), grid.rows
    if not named and any(is_roll(top[c]) and run_on([row[c] for row in grid.rows]) for c in range(grid.width)):
        return Cells(top.place, ()), grid.rows
    return top, below


def _roll_columns(grid: Grid, header: Cells, body: Sequence[Cells]) -> list[int]:
    """Return the indexes of the columns that hold rolls.

    A header is trusted over a position. Other numbers, such as prices and hit dice, are results.
    """
    columns = [
        [row[c] for row in body if row[c] not in NO_ROLL and row.texts != header.texts] for c in range(grid.width)
    ]
    numeric = [c for c, texts in enumerate(columns) if texts and sum(map(is_roll, texts)) * 2 >= len(texts)]
    runs = {column: run_on(columns[column]) for column in numeric}
    headed = [column for column in numeric if heads_rolls(header[column])]
    if headed:
        found = [column for column in headed if runs[column] or _nearly_runs_on(columns[column])]
        found = found or ([0] if runs.get(0) else headed[:1])
    elif 0 in numeric and (runs[0] or not header.texts or _starts_low(columns[0]) or _is_meant_to_be_numbered(grid)):
        found = [0]
    else:
        found = [column for column in numeric if runs[column] and _has_spans(runs[column])][:1]
    for column in numeric:
        if found and column not in found and runs[column]:
            is_alike = header[column] in ("", header[found[0]]) and found[-1] + 1 < column < grid.width - 1
            if is_alike or (_has_spans(runs[column]) and runs[column][0][0] == start_of(columns[found[0]][0])):
                found.append(column)
    if len(headed) == 2 and headed[1] == headed[0] + 1 and len(found) == 1 and header[headed[1]] == header[headed[0]]:
        return headed  # two dice, one after the other
    return sorted(found)


def _nearly_runs_on(texts: Sequence[str]) -> bool:
    rolls = list(filter(None, map(read_range, texts)))
    return sum(follows(a[1], b[0]) for a, b in pairwise(rolls)) * 2 > len(rolls) - 1 > 0


def _starts_low(texts: Sequence[str]) -> bool:
    starts = [start for start in map(start_of, texts) if start is not None]
    return len(set(starts)) * 4 >= len(starts) * 3 and (min(starts) <= 3 or min(starts) in (11, 111))


def _is_meant_to_be_numbered(grid: Grid) -> bool:
    titles = (grid.title, Path(grid.rows[0].place.file).stem)
    return grid.shape is Shape.LIST or any(directive_in(title) is not None for title in titles)


def _has_spans(rolls: Sequence[Ends]) -> bool:
    return any(low != high for low, high in rolls)


def _pairs(rolls: Sequence[int], results: Sequence[int]) -> list[tuple[int, list[int]]]:
    """Each roll column with the results beside it, if each has some of its own."""
    if len(rolls) == 1:
        return []
    edges = [*rolls, limits.COLUMNS.most] if rolls[0] == 0 else [-1, *rolls]
    groups = [[column for column in results if left < column < right] for left, right in pairwise(edges)]
    return list(zip(rolls, groups, strict=True)) if all(groups) and sum(map(len, groups)) == len(results) else []


def _entries(
    header: Cells, body: Sequence[Cells], roll: int, results: Sequence[int], shared: bool, remarks: Remarks
) -> Iterator[FoundRow]:
    """Yield the rows of one roll column. A row with no roll continues the one above, or is left out with a warning."""
    rows = [row for row in body if row.texts != header.texts and not (shared and row[roll] in NO_ROLL)]
    first = next((start_of(row[roll]) for row in rows if is_roll(row[roll])), None)
    after = 99 if len(rows) == 1 and first == 100 else None
    gathered: list[tuple[Cells, Ends, list[list[str]]]] = []
    for row, ends in zip(rows, read_rolls([(row[roll], row.place) for row in rows], remarks, after), strict=True):
        texts = [row[column] for column in results]
        if ends:
            gathered.append((row, ends, [[text] for text in texts]))
        elif gathered and not row[roll]:
            for parts, text in zip(gathered[-1][2], texts, strict=True):
                parts.append(text)
        elif gathered and not any(texts) and row[roll][0].islower():
            gathered[-1][2][-1].append(row[roll])
        elif row[roll] not in NO_ROLL or any(texts):
            message = f'"{(row[roll] or row.filled[0])[:40]}" is not a roll, so this row is left out'
            remarks.warn(message, 'number rows like "3", "4-6" or "10+"', row.place)
    for row, ends, cells in gathered:
        if any(whole := tuple(" ".join(filter(None, parts)) for parts in cells)):
            yield FoundRow(row.place, whole, ends)
        else:
            remarks.warn(f"there is no result for {row[roll]}", 'write one, even if it is "Nothing"', row.place)


def _unnumbered(grid: Grid, remarks: Remarks) -> list[FoundTable]:
    """Return the tables of a grid with no rolls: a list for each column, unless the headers make each row a record."""
    header, body = grid.rows[0], grid.rows[1:]
    labels = [text.lower() for text in header.texts]
    if heads_rolls(header[0]) and not without_die(header[0]) and grid.width > 1 and not grid.amid_prose:
        example = next((row for row in body if not is_roll(row[0])), header)
        raise ZinegenError(f'"{example[0][:40]}" is not a roll', 'number rows like "3", "4-6" or "10+"', example.place)
    weight = next((column for column, label in enumerate(labels) if label in _WEIGHTS), None)
    if grid.width == 2 and weight is not None and all(_WEIGHT.fullmatch(row[weight]) for row in body):
        hint = "if it is how heavy things are, give the column another name"
        remarks.warn(f'"{header[weight]}" was read as how often each row comes up', hint, header.place)
        return [FoundTable(grid, tuple(_weighted(body, weight)), (header[1 - weight],), "")]
    if grid.width > 1 and (set(labels[1:]) & set(TEXTS) or labels[0] in TITLES) and all(row[0] for row in body):
        return [FoundTable(grid, tuple(FoundRow(row.place, row.texts) for row in body), header.texts)]
    return [
        FoundTable(grid, tuple(FoundRow(row.place, (row[column],)) for row in body if row[column]), (header[column],))
        for column in range(grid.width)
    ]


def _weighted(body: Sequence[Cells], weight: int) -> Iterator[FoundRow]:
    last = 0
    for row in body:
        yield FoundRow(row.place, (row[1 - weight] or "—",), (last + 1, last := last + int(row[weight])))

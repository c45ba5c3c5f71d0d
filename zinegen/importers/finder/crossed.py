"""Tables rolled on two separate dice: one for the row and one for the column."""

from collections.abc import Sequence

from zinegen.errors import Place
from zinegen.importers.finder.drafts import FoundRow, FoundTable
from zinegen.importers.finder.grid import Cells, Grid
from zinegen.importers.finder.headings import dice_in
from zinegen.importers.finder.rolls import run_on
from zinegen.storage import limits
from zinegen.tables.numbering import Ends, read_range

_Square = tuple[Ends, Ends, Place, tuple[str, ...]]


def as_crossed(grid: Grid) -> FoundTable | None:
    """A grid with rolls along the top and down the side. Numbers along the top may also be levels, or the like."""
    top, body = grid.rows[0], grid.rows[1:]
    columns, rows = run_on(top.texts[1:]), run_on([row[0] for row in body])
    if len(columns) != grid.width - 1 or len(rows) != len(body) or not _from_one(rows) or not _from_one(columns):
        return None
    if len(dice_in(top[0])) == 1 and str(dice_in(top[0])[0]) == f"d{rows[-1][1]}" and rows[-1][1] != columns[-1][1]:
        return None
    squares = [
        (first, second, row.place, (text,))
        for first, row in zip(rows, body, strict=True)
        for second, text in zip(columns, row.texts[1:], strict=True)
    ]
    return _on_one_die(grid, squares, ("",))


def from_two_dice(grid: Grid, header: Cells, body: Sequence[Cells], rolls: Sequence[int]) -> FoundTable | None:
    """Two roll columns, of which the second starts again for each roll of the first."""
    if list(rolls) != [0, 1] or len({row[1] for row in body}) * 2 > len(body):
        return None
    squares: list[_Square] = []
    for row in body:
        first, second = read_range(row[0]) or (squares[-1][0] if squares else None), read_range(row[1])
        if not (first and second and all(end and end > 0 for end in (*first, *second))):
            return None
        squares.append((first, second, row.place, row.texts[2:]))
    return _on_one_die(grid, squares, tuple(header[column] for column in range(2, grid.width)))


def _from_one(rolls: Sequence[Ends]) -> bool:
    return bool(rolls) and rolls[0][0] == 1 and rolls[-1][1] is not None


def _on_one_die(grid: Grid, squares: Sequence[_Square], labels: tuple[str, ...]) -> FoundTable:
    """Two d6 are a d66. Any other pair becomes one large die, with the same odds."""
    height, width = max(square[0][1] or 1 for square in squares), max(square[1][1] or 1 for square in squares)
    is_d66 = height == width == 6
    limits.FACES.check(height * width, squares[0][2])
    entries = []
    for (top, bottom), (left, right), place, cells in squares:
        for face in range(top or 1, (bottom or 1) + 1) if any(cells) else ():
            start = face * 10 if is_d66 else (face - 1) * width
            entries.append(FoundRow(place, cells, (start + (left or 1), start + (right or 1))))
        limits.ROWS.check(len(entries), place)
    entries.sort(key=lambda entry: entry.ends[0] or 0)
    return FoundTable(grid, tuple(entries), labels, "d66" if is_d66 else f"d{height * width}")

"""What the rows of any spreadsheet are: a sheet of tables, or one column of lines."""

from collections.abc import Sequence
from pathlib import Path

from zinegen.importers.finder.grid import Cells, Grid, Shape
from zinegen.importers.finder.headings import is_generic
from zinegen.importers.finder.lines import grids_in_lines
from zinegen.importers.finder.text_line import TextLine
from zinegen.storage import limits
from zinegen.tables.remarks import Remarks


def sheet_grids(rows: Sequence[Cells], title: str, remarks: Remarks) -> list[Grid]:
    if any(len(row.filled) > 1 for row in rows):
        grid = Grid(tuple(rows), Shape.SHEET, title)
        limits.CELLS.check(grid.width * sum(bool(row.filled) for row in rows), rows[0].place)
        return [grid]
    lines = [TextLine(row.place, "".join(row.texts)) for row in rows]
    if not (top := next((line for line in lines if line.text), None)):
        return []
    if is_generic(top.text):
        lines.remove(top)
    found = grids_in_lines(lines, remarks, title, Path(top.place.file).stem)
    if found and found[0].rows[0].texts == (top.text,) and found[0].rows[0].place == top.place:
        remarks.warn(f'"{top.text[:40]}" was read as a row', "if it is a title, end it with a colon", top.place)
    return found

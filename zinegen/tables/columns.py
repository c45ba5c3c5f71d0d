"""A table with several result columns: each row is one record, and each column can be rolled alone."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from zinegen.tables.model import Field, Line, Row, Table
from zinegen.tables.numbering import die_for, table_id

TITLES = ("title", "name")
TEXTS = ("text", "description", "scene", "effect", "details", "result", "outcome", "encounter", "event", "entry")
"""Labels that say only that the column is the row's text, the surest first."""

_LONGEST_TITLE = 40
_BLANK = ("", "-", "–", "—")


def distinct(labels: Sequence[str]) -> tuple[str, ...]:
    """Return the labels, changed where needed so that each can name a note and end an id."""
    named: dict[str, str] = {}
    for number, label in enumerate(labels, 1):
        label = label.replace("$", "").strip(" :") if table_id(label) else f"Column {number}"
        while table_id(label) in named:
            label = f"{label} {number}"
        named[table_id(label)] = label
    return tuple(named.values())


def with_columns(table: Table) -> list[Table]:
    """Return a table whose rows have only `cells` as a table of records, followed by a table for each column."""
    if not table.columns:
        return [table]
    title, text = _roles(table)
    records = tuple(replace(row, fields=_fields(row, table.columns, title, text)) for row in table.rows)
    return [replace(table, rows=records), *([] if table.extends else _columns(table))]


def _roles(table: Table) -> tuple[int | None, int]:
    """Return the index of the title column, if there is one, and that of the text column."""
    labels = [label.lower() for label in table.columns]
    text = next((labels.index(word) for word in TEXTS if word in labels), None)
    title = next((index for index, label in enumerate(labels) if label.split()[-1] in TITLES), None)
    if text is None and sum(label.split()[-1] in TITLES for label in labels) > 1:
        title = None  # "First name" and "Last name" are equals
    longest = [max(len(row.cells[index].written) for row in table.rows) for index in range(len(labels))]
    if text is None and longest[0] <= _LONGEST_TITLE < max(longest) // 2:
        text = longest.index(max(longest))
    if title is None and text and longest[0] <= _LONGEST_TITLE:
        title = 0
    if text is None:
        text = next((index for index in range(len(labels)) if index != title), 0)
    return None if title == text else title, text


def _fields(row: Row, labels: Sequence[str], title: int | None, text: int) -> dict[str, Field]:
    """Return a row's cells as its fields: `title`, `text`, and `notes` for the others."""
    filled = {index: cell for index, cell in enumerate(row.cells) if cell.written not in _BLANK}
    fields: dict[str, Field] = {}
    if title is not None and title in filled and len(filled) > 1:
        fields["title"] = filled.pop(title)
    main = text if text in filled else next(iter(filled), text)
    scene = filled.pop(main, Line("—", row.place))
    if (
        main != title
        and "title" not in fields
        and labels[main].lower() not in TEXTS
        and not re.fullmatch(r"Column \d+", labels[main])
    ):
        scene = replace(scene, written=f"{labels[main]}: {scene.written}")
    if not filled:
        return fields | {"text": scene}
    notes = {labels[index]: _with_stop(cell) for index, cell in filled.items()}
    return fields | {"text": _with_stop(scene), "notes": Row(row.place, notes)}


def _with_stop(cell: Line) -> Line:
    """Return a cell that ends in a stop, since a record is read out on one line."""
    ended = cell.written.rstrip("\"”’')").endswith((".", "!", "?", "…", ":", ";"))
    return cell if ended else replace(cell, written=f"{cell.written}.")


def _columns(table: Table) -> Iterator[Table]:
    """Yield a table for each column."""
    for index, label in enumerate(table.columns):
        rows = list(table.rows)
        while len(rows) > 1 and not rows[-1].cells[index].written and rows[0].low == 1:
            rows.pop()  # a short column has a smaller die
        cells = (row.cells[index] if row.cells[index].written else Line("—", row.place) for row in rows)
        yield replace(
            table,
            id=f"{table.id}-{table_id(label)}",
            title=f"{table.title}: {label}",
            die=table.die if len(rows) == len(table.rows) else die_for(rows),
            rows=tuple(
                Row(row.place, {"text": cell}, row.low, row.high) for row, cell in zip(rows, cells, strict=True)
            ),
            replaces=False,
            columns=(),
            column_of=table.id,
        )

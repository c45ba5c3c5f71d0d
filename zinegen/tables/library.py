"""The tables in play: the built-in ones, and the GM's own over them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from zinegen import resources
from zinegen.errors import UsageError, ZinegenError, suggest
from zinegen.tables.language import Call, slots_in
from zinegen.tables.model import Row, Table
from zinegen.tables.numbering import die_for, number_rows
from zinegen.tables.readers import files_in, read_tables


class Library:
    def __init__(self, tables: Iterable[Table], own: Iterable[Table] = ()) -> None:
        """One of the GM's `own` tables replaces the built-in one with its id, unless it extends it."""
        self.own = tuple(own)
        self._builtin = _by_id(tables, {})
        self._tables = _by_id(self.own, self._builtin)

    @classmethod
    def load(cls, paths: Iterable[Path] = ()) -> "Library":
        files = dict.fromkeys(file for path in paths for file in files_in(path))
        return cls(_builtin(), [table for file in files for table in read_tables(file)])

    def table(self, table_id: str) -> Table:
        if table_id not in self._tables:
            hint = suggest(table_id, self._tables, '"zinegen tables list" names them all')
            raise UsageError(f'no table named "{table_id}"', hint)
        return self._tables[table_id]

    def row_named(self, table_id: str, name: str) -> Row:
        """The row of a table of data that has this `name`."""
        rows = self.table(table_id).by_name
        if name not in rows:
            raise ZinegenError(f'"{table_id}" has nothing named "{name}"', suggest(name, rows))
        return rows[name]

    def loose_ends(self) -> list[str]:
        """The GM's new tables that none of their others calls: the ones that they mean to roll on."""
        lines = [line for table in self.own for row in table.within() for line in row.lines]
        called = {slot.name for line in lines for slot in slots_in(line.phrase) if isinstance(slot, Call)}
        return [table.id for table in self.own if table.id not in self._builtin and table.id not in called]

    def __contains__(self, table_id: str) -> bool:
        return table_id in self._tables

    def __iter__(self) -> Iterator[Table]:
        return iter(self._tables.values())


@cache
def _builtin() -> list[Table]:
    return [table for file in files_in(resources.TABLES) for table in read_tables(file)]


def _by_id(tables: Iterable[Table], under: dict[str, Table]) -> dict[str, Table]:
    found: dict[str, Table] = {}
    for table in sorted(tables, key=lambda table: table.extends):
        if table.extends:
            if not (base := found.get(table.id) or under.get(table.id)):
                hint = suggest(table.id, [*found, *under], 'leave out "extend" to start a new table')
                raise ZinegenError(f'there is no table named "{table.id}" to extend', hint, table.place)
            found[table.id] = _extended(base, table)
        elif table.id in found:
            hint = 'rename one, or add "extend: yes" to this one'
            raise ZinegenError(f'"{table.id}" is also at {found[table.id].place}', hint, table.place)
        else:
            found[table.id] = table
    return under | found


def _extended(base: Table, more: Table) -> Table:
    """A list gains rows. On a numbered table, numbered rows take over their faces."""
    if base.numbered != more.numbered:
        hint = "number these rows with the faces that they take over" if base.numbered else "leave out the numbers"
        raise ZinegenError(f'"{base.id}" is {"numbered" if base.numbered else "a list"}', hint, more.place)
    added = [replace(row, fields={**more.each, **row.fields}, tags=row.tags | more.tags) for row in more.rows]
    if base.numbered:
        kept = (run for row in base.rows for run in _runs(row, base, more))
        return replace(base, rows=tuple(sorted([*added, *kept], key=lambda row: row.low or 0)))
    rows = number_rows((row, (row.high or 0) - (row.low or 0) + 1) for row in [*base.rows, *added])
    return replace(base, rows=rows, die=die_for(rows))


def _runs(row: Row, base: Table, more: Table) -> Iterator[Row]:
    """What is left of a row once `more` has taken its faces."""
    run: list[int] = []
    for face in filter(row.covers, base.die.odds):
        if not any(other.covers(face) for other in more.rows):
            run.append(face)
        elif run:
            yield replace(row, low=run[0], high=run[-1])
            run = []
    if run:
        yield replace(row, low=run[0], high=run[-1])

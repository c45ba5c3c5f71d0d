"""Tables as the rules print them: numbered, unrolled, and without what the GM has filtered out."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup, escape

from zinegen.systems.daily.rules import in_coin
from zinegen.tables import Library, Row, Table
from zinegen.tables.rule_form import RuleForm
from zinegen.text.english import capital

LONGEST_FIGURE = 6
ADDED = "This table is ours."
"""Opens the note of a table that a system’s source does not have. The rules print a dagger in its place."""
_REFERENCE = re.compile("\ue000([\\w-]+)\ue001")
_LINK = Markup('<a class="see" href="#t-{id}"><i>{title}</i>\u00a0<span class="key">T{number}</span></a>')


@dataclass(frozen=True)
class ShownRow:
    faces: str
    name: str = ""
    cells: tuple[Markup, ...] = ()
    inner: "Shown | None" = None


@dataclass(frozen=True)
class Shown:
    id: str
    title: str
    die: str
    rule: Markup
    note: str
    rows: tuple[ShownRow, ...]
    headings: tuple[str, ...] = ()
    added: bool = False

    def is_figures(self, column: int) -> bool:
        """Whether a column's cells are short enough to be centered."""
        return bool(column and self.headings) and all(len(row.cells[column]) <= LONGEST_FIGURE for row in self.rows)

    @property
    def letters(self) -> int:
        return sum(len(cell) for row in self.rows for cell in row.cells)


class RuleTables:
    def __init__(self, library: Library, without: frozenset[str]) -> None:
        self.library = library
        self.numbers: dict[str, int] = {}
        """Of the tables printed so far."""
        self._without = without
        self._form = RuleForm(library, lambda table: f"\ue000{table.id}\ue001")

    def show(
        self,
        table_id: str,
        columns: Mapping[str, str] | None = None,
        rolled: bool = False,
        only: int | None = None,
        nested: bool = False,
        money: Sequence[str] = (),
    ) -> Shown:
        """`columns` maps headings to fields, for a table of figures. `only` thins a long list down to a die."""
        table = self.library.table(table_id)
        self.numbers.setdefault(table_id, len(self.numbers) + 1)
        if not table.numbered:
            kept = [row for row in table.rows if self._allowed(table, row) is row]
            if only and only < len(kept):  # from all through it, since like rows are written together
                kept = [kept[index * len(kept) // only] for index in range(only)]
            table = replace(table, rows=tuple(replace(row, low=n, high=n) for n, row in enumerate(kept, 1)))
        if not columns:
            return self._unrolled(table, nested)
        rows = tuple(
            ShownRow(
                table.faces_of(row) if rolled else "",
                cells=tuple(self._cell(table, shown, f, money) for f in columns.values()),
            )
            for row in table.rows
            if (shown := self._allowed(table, row))
        )
        return replace(self._heading(table, rolled), rows=rows, headings=tuple(columns))

    def see(self, table_id: str) -> str:
        """A mark that `linked` turns into a reference, once every table has its number."""
        return self._form.refer(self.library.table(table_id))

    def is_own(self, table_id: str) -> bool:
        return any(table.id == table_id for table in self.library.own)

    def plain(self, cell: Markup) -> str:
        """For a page that has no tables to refer to."""
        return Markup(self.unlinked(cell)).striptags()

    def unlinked(self, html: str) -> str:
        return _REFERENCE.sub(lambda found: escape(self.library.table(found[1]).title.lower()), str(html))

    def unprinted(self, html: str) -> list[str]:
        """The tables that are referred to, and not printed."""
        return [name for name in dict.fromkeys(_REFERENCE.findall(html)) if name not in self.numbers]

    def linked(self, html: str) -> str:
        def link(found: re.Match[str]) -> str:
            return _LINK.format(id=found[1], title=self.library.table(found[1]).title, number=self.numbers[found[1]])

        return _REFERENCE.sub(link, html)

    def _heading(self, table: Table, rolled: bool = True) -> Shown:
        die = table.die_name if table.numbered else f"d{len(table.rows)}"
        rule, note = _typeset(self._form.of_table(table)), table.note.removeprefix(ADDED).strip()
        return Shown(table.id, table.title, die if rolled else "", rule, note, (), added=table.note.startswith(ADDED))

    def _unrolled(self, table: Table, nested: bool = False) -> Shown:
        return replace(self._heading(table), rows=tuple(self._row(table, row, nested) for row in table.rows))

    def _row(self, table: Table, listed: Row, nested: bool) -> ShownRow:
        faces = table.faces_of(listed)
        if not (row := self._allowed(table, listed)):
            return ShownRow(faces, cells=(Markup("Roll again."),))
        if nested and (inner := self._form.handed_to(row)) and (inner.numbered or inner.rule):
            shown = self._unrolled(inner) if inner.numbered else self._heading(inner, rolled=False)
            return ShownRow(faces, inner.title, (shown.rule,), shown)
        rule = self._form.of_row(table, row)
        name = self._form.of_field(table, row, "name") or ("" if row.rule else self._form.of_field(table, row, "title"))
        if name == rule or not rule.endswith((".", "!", "?", "”")):
            name = ""
        rule = re.sub(rf"(?i)^{re.escape(name)}\. ", "", rule)
        after = self._form.of_field(table, row, "truth") if not row.rule else ""
        return ShownRow(faces, capital(name), (_typeset(f"{_opening(rule)} {after}".strip()),))

    def _cell(self, table: Table, row: Row, field: str, money: Sequence[str]) -> Markup:
        words = self._form.of_field(table, row, field)
        if field in money and words.isdigit():
            words = f"${words} ({in_coin(self.library, int(words))})"
        return _typeset(_opening(words) if field in ("name", "text") else words) or Markup("–")

    def _allowed(self, table: Table, row: Row) -> Row | None:
        """The row, or its stand-in, or nothing."""
        inner = self._form.handed_to(row)
        if not (row.tags | table.tags | (inner.tags if inner else frozenset())) & self._without:
            return row
        return row.instead and self._allowed(table, row.instead)


def unmarked(cell: Markup) -> str:
    """As plain text, with references as table ids."""
    return _REFERENCE.sub(r"[\1]", cell.striptags())


def _opening(words: str) -> str:
    return words if re.match(r"d\d", words) else capital(words)


def _typeset(words: str) -> Markup:
    """With true minus signs, and sums of money kept on one line."""
    return escape(re.sub(r"(?<=\d) (?=[csegp]p\b)", "\u00a0", re.sub(r"(?<![\w)])-(?=d?\d)", "−", words)))

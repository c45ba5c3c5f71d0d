"""Lists, shows, checks and imports tables."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Literal

from zinegen.app.sources import own_folders
from zinegen.errors import Place, ZinegenError
from zinegen.importers import is_table_path, load_library, survey_library
from zinegen.options import Options
from zinegen.tables import Library, Table
from zinegen.tables.check import check_tables, die_faults
from zinegen.tables.numbering import table_id
from zinegen.tables.rule_form import RuleForm
from zinegen.tables.writer import write_yaml

Effect = Literal["", "extended", "replaced", "kept"]


@dataclass(frozen=True)
class ShownRow:
    """A row, with its dice unrolled."""

    low: int | None
    high: int | None
    """Either is None at an open end."""
    faces: str
    text: str


@dataclass(frozen=True)
class ShownTable:
    """A table, as `tables show` gives it."""

    table: Table
    rule: str
    """How it is rolled, if that needs saying."""
    rows: tuple[ShownRow, ...]
    effect: Effect
    """What becomes of the built-in table of the same name, if there is one."""


@dataclass(frozen=True)
class ReadingRemarks:
    """What the user should know of how their files were read."""

    warnings: tuple[str, ...]
    skipped_lines: Mapping[str, Sequence[int | None]]
    """For each file, the lines that start something which was not taken for a random table."""


@dataclass(frozen=True)
class ShownTables:
    tables: tuple[ShownTable, ...]
    remarks: ReadingRemarks


@dataclass(frozen=True)
class CheckedTables:
    count: int
    warnings: tuple[str, ...]
    faults: tuple[ZinegenError, ...]


@dataclass(frozen=True)
class ImportedTables:
    tables: tuple[Table, ...]
    yaml: bytes
    remarks: ReadingRemarks


def list_tables(options: Options) -> list[Table]:
    """Return the built-in tables and the user's, in the order of their ids."""
    return sorted(load_library(own_folders(options, "tables")), key=lambda table: table.id)


def list_procedures() -> dict[str, str]:
    """Return the title of each procedure that can be rolled like a table, by its name."""
    from zinegen.systems.procedures import PROCEDURES

    return {name: procedure.title for name, procedure in PROCEDURES.items()}


def show_tables(file_or_id: str, options: Options) -> ShownTables:
    """Return one table, or all those in a file, with their dice unrolled."""
    paths = own_folders(options, "tables")
    if is_table_path(file_or_id):
        library = load_library([*paths, Path(file_or_id)])
        tables = _tables_in(Path(file_or_id), library)
    else:
        library = load_library(paths)
        tables = [library.asked_for(table_id(file_or_id))]
    return ShownTables(tuple(_shown(table, library) for table in tables), _remarks_on(tables, library))


def check_table_files(files: Sequence[Path], options: Options) -> CheckedTables:
    """Find every fault in the user's tables, or in the built-in ones if the user gives none."""
    paths = [*own_folders(options, "tables"), *files]
    library = survey_library(paths)
    tables = list(library.own if paths else library)
    warnings = tuple(map(str, library.remarks.warnings))
    return CheckedTables(len(tables), warnings, (*library.remarks.faults, *check_tables(library, tables)))


def import_tables(file: Path, options: Options, out: Path | None = None, force: bool = False) -> ImportedTables:
    """Return the tables in a file or folder as zinegen's own YAML, and write that to `out` if it is given."""
    paths = (*own_folders(options, "tables"), file)
    library = load_library(paths)
    tables = [table for table in _tables_in(file, library) if not table.column_of]
    yaml = write_yaml(tables).encode("utf-8")
    if out:
        from zinegen.app.output.delivery import write_files
        from zinegen.app.output.ownership import Guard

        write_files({out: yaml}, Guard(Options(tables=paths), force, adds_to="tables"))
    return ImportedTables(tuple(tables), yaml, _remarks_on(tables, library))


def _tables_in(path: Path, library: Library) -> list[Table]:
    """Return the tables that were read from a file or folder, or raise ZinegenError if there are none."""
    if tables := [table for table in library.own if Path(table.place.file).is_relative_to(path)]:
        return tables
    raise ZinegenError("there are no tables in it", "name a table file, or a folder that has some", Place(str(path)))


def _remarks_on(tables: Sequence[Table], library: Library) -> ReadingRemarks:
    gaps = (fault for table in tables if not table.extends for fault in die_faults(table))
    warnings = dict.fromkeys(map(str, [*library.remarks.warnings, *gaps]))
    skipped = groupby(dict.fromkeys(library.remarks.skipped), lambda place: place.file)
    return ReadingRemarks(tuple(warnings), {file: [place.line for place in places] for file, places in skipped})


def _shown(table: Table, library: Library) -> ShownTable:
    rows = tuple(
        ShownRow(row.low, row.high, table.faces_of(row), RuleForm(library).of_row(table, row)) for row in table.rows
    )
    return ShownTable(table, RuleForm(library).of_table(table), rows, _effect_on_built_in(table, library))


def _effect_on_built_in(table: Table, library: Library) -> Effect:
    if table.namesake:
        return "kept"
    if table.extends:
        return "extended"
    return "replaced" if library.replaces_builtin(table) else ""

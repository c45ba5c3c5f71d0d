"""Table files into tables: one reader for each format, imported only when a file needs it."""

import re
from collections.abc import Container, Iterable
from importlib import import_module
from pathlib import Path

from zinegen.errors import Place, ZinegenError
from zinegen.resources import inside
from zinegen.storage import limits
from zinegen.tables.library import Library, builtin_tables
from zinegen.tables.model import Table
from zinegen.tables.reader import tables_in
from zinegen.tables.remarks import Remarks

_TREES = (".yaml", ".yml", ".json")
_GRID_READERS = {
    **dict.fromkeys((".md", ".markdown"), "markdown"),
    ".txt": "text",
    **dict.fromkeys((".csv", ".tsv"), "delimited"),
    **dict.fromkeys((".xlsx", ".ods"), "workbook"),
}
"""Each of these modules has `grids(data, file, remarks)`."""
SUFFIXES = (*_TREES, *_GRID_READERS)

_NO_TABLE_FILE = re.compile(r"[.~].*|(?:readme|licen[cs]e|changelog)\.\w+", re.I)


class NoTables(ZinegenError):
    """The file can be read, but holds something else."""


def load_library(paths: Iterable[Path] = ()) -> Library:
    """Return the built-in tables with those of some files and folders over them, or raise the first fault."""
    library = survey_library(paths)
    library.remarks.raise_first()
    return library


def survey_library(paths: Iterable[Path]) -> Library:
    """Return a library of whatever can be read. The faults of the rest are in its `remarks`."""
    paths = list(paths)
    remarks = Remarks()
    tables: list[Table] = []
    for file in dict.fromkeys(file for path in paths for file in files_in(path)):
        taken = (table.id for table in tables if not (table.extends or table.replaces))
        try:
            tables += read_tables(file, remarks, taken, builtin_tables())
        except NoTables as fault:
            if file in paths:
                remarks.faults.append(fault)
            else:  # a folder of notes has many such files
                remarks.warnings.append(fault)
        except ZinegenError as fault:
            remarks.faults.append(fault)
    return Library(tables, remarks)


def is_table_path(what: str) -> bool:
    """Whether the user means a file or folder, and not the id of a table."""
    return bool(Path(what).suffix) or "/" in what or "\\" in what


def files_in(path: Path) -> list[Path]:
    """Return a file itself, or the table files under a folder, in the same order on every system."""
    if not path.is_dir():
        return [path]
    found = (file for file in path.rglob("*") if file.suffix.lower() in SUFFIXES and inside(file, [path]))
    wanted = (file for file in found if not any(map(_NO_TABLE_FILE.fullmatch, file.relative_to(path).parts)))
    return sorted(wanted, key=Path.as_posix)


def read_tables(
    path: Path, remarks: Remarks | None = None, taken: Iterable[str] = (), builtin: Container[str] = ()
) -> list[Table]:
    """The tables in anyone's file. Given `remarks`, faults that spoil only a part of it are left there, not raised.

    `taken` holds the ids that other files have used, and `builtin` those that zinegen's own YAML replaces by using.
    """
    place, noted = Place(str(path)), remarks or Remarks()
    faults = len(noted.faults)
    tables = _read(path, _bytes_of(path), set(taken), builtin, noted)
    if remarks is None:
        noted.raise_first()
    if not tables and len(noted.faults) == faults:
        hint = 'give each table a title like "d6 Smells", with its rows on the lines below'
        raise NoTables("there are no tables in it", hint, place)
    _check_size(tables)
    return tables


def _bytes_of(path: Path) -> bytes:
    place = Place(str(path))
    try:
        path.stat()
        if path.suffix.lower() not in SUFFIXES or not path.is_file():
            raise ZinegenError("cannot read this kind of file", f"save it as one of {', '.join(SUFFIXES)}", place)
        with path.open("rb") as file:
            data = file.read(limits.BYTES.most + 1)
    except OSError as error:
        raise ZinegenError(f"cannot read it: {error.strerror}", "check the name and the folder", place) from None
    limits.BYTES.check(len(data), place)
    return data


def _read(path: Path, data: bytes, taken: set[str], builtin: Container[str], remarks: Remarks) -> list[Table]:
    """Return the tables in a file's bytes, using the reader for its suffix."""
    from zinegen.importers import foundry, plain_yaml
    from zinegen.importers.finder import find_tables

    if reader := _GRID_READERS.get(path.suffix.lower()):
        return find_tables(
            import_module(f"{__package__}.{reader}").grids(data, str(path), remarks), path, taken, remarks
        )
    if (root := plain_yaml.load(data, path)) is None:
        return []
    if grids := foundry.grids(root, str(path)):
        return find_tables(grids, path, taken, remarks)
    shaped = plain_yaml.in_our_shape(root, path)
    replacing = {name for name in plain_yaml.own_form_ids(root, path) if name in builtin}
    return tables_in(shaped, path, remarks, replacing)


def _check_size(tables: list[Table]) -> None:
    """Raise TooMuch if there are too many tables, rows or faces. Checking a table visits every face of every row."""
    rows = faces = 0
    for number, table in enumerate((table for table in tables if not table.column_of), 1):
        limits.TABLES.check(number, table.place)
        rows += len(table.rows)
        limits.ROWS.check(rows, table.place)
        covered = sum(_breadth(row.low, row.high) for row in table.rows)
        limits.FACES.check(faces + covered, table.place)
        try:
            sides = len(table.die.odds)
        except ZinegenError as error:
            raise error.at(table.place) from None
        open_ended = sum(row.low is None or row.high is None for row in table.rows)
        faces += max(sides, covered + sides * max(0, open_ended - 2))
        limits.FACES.check(faces, table.place)


def _breadth(low: int | None, high: int | None) -> int:
    return 1 if low is None or high is None else high - low + 1

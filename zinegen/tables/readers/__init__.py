"""Table files into tables: one reader for each format."""

from pathlib import Path

from zinegen.errors import Place, ZinegenError
from zinegen.tables.model import Table
from zinegen.tables.readers.yaml import read_yaml

LARGEST_FILE = 5 * 2**20
READERS = {".yaml": read_yaml, ".yml": read_yaml}


def is_table_path(what: str) -> bool:
    """Whether the user means a file or folder, and not the id of a table."""
    return bool(Path(what).suffix) or "/" in what or "\\" in what


def files_in(path: Path) -> list[Path]:
    """A file itself, or the table files under a folder, in the same order on every system."""
    if not path.is_dir():
        return [path]
    found = (file for file in path.rglob("*") if file.suffix.lower() in READERS and not file.name.startswith("."))
    return sorted(found, key=Path.as_posix)


def read_tables(path: Path) -> list[Table]:
    place = Place(str(path))
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise ZinegenError(f"a table file may be {LARGEST_FILE >> 20} MiB at most", "split it into several", place)
        if not (reader := READERS.get(path.suffix.lower())):
            raise ZinegenError("cannot read this kind of file", f"table files end in {' or '.join(READERS)}", place)
        return reader(path)
    except OSError as error:
        raise ZinegenError(f"cannot read it: {error.strerror}", "check the name and the folder", place) from None

"""The built-in tables. Each is parsed when it is first wanted, since a command wants few of them."""

import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from yaml import compose

from zinegen import resources
from zinegen.storage.bounded_yaml import LOADER
from zinegen.tables.model import Table
from zinegen.tables.reader import tables_in
from zinegen.tables.remarks import Remarks

_TABLE = re.compile(r"^([a-z][\w-]*):", re.M)
"""In our own files, nothing else starts a line with a letter."""
_ROW = "\n    - name: "


class Builtin(Mapping[str, Table]):
    def __init__(self, join: Callable[[list[Table]], Table]) -> None:
        """`join` makes one table of all its parts, which may lie in several files."""
        self._join = join
        self._parsed: dict[str, Table] = {}
        self._parts: dict[str, list[tuple[Path, str]]] = {}
        for file in sorted(resources.TABLES.rglob("*.yaml"), key=Path.as_posix):
            above, *parts = _TABLE.split(file.read_text(encoding="utf-8"))
            lines = above.count("\n")
            for name, rest in zip(parts[::2], parts[1::2], strict=True):
                self._parts.setdefault(name, []).append((file, "\n" * lines + f"{name}:{rest}"))
                lines += rest.count("\n")

    def __getitem__(self, name: str) -> Table:
        if name not in self._parsed:
            remarks = Remarks()
            nodes = ((compose(text, LOADER), file) for file, text in self._parts[name])
            tables = [table for node, file in nodes if node for table in tables_in(node, file, remarks)]
            remarks.raise_first()
            self._parsed[name] = self._join(tables)
        return self._parsed[name]

    def one_row(self, table_id: str, name: str) -> Table | None:
        """Return a table with only its row that starts with this `name`, or None if no row does."""
        for file, text in self._parts[table_id]:
            if f"{_ROW}{name}\n" in text:
                heading = text[: text.index(_ROW)]
                before, _, after = text.partition(f"{_ROW}{name}\n")
                skipped = "\n" * before.count("\n", len(heading))
                node = compose(f"{heading}{skipped}{_ROW}{name}\n{after.partition(_ROW)[0]}", LOADER)
                return next(iter(tables_in(node, file, Remarks())), None) if node else None
        return None

    def mentioning(self, tags: frozenset[str]) -> list[Table]:
        """Return the tables that name one of these tags, without parsing the others."""
        pattern = re.compile(rf"tags: .*(?:{'|'.join(map(re.escape, tags))})")
        return [self[name] for name, parts in self._parts.items() if any(pattern.search(text) for _, text in parts)]

    def __contains__(self, name: object) -> bool:
        return name in self._parts

    def __iter__(self) -> Iterator[str]:
        return iter(self._parts)

    def __len__(self) -> int:
        return len(self._parts)

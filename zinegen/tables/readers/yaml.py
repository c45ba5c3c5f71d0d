"""zinegen's own table files. Every value is text: `010`, `no` and `1:30` stay as they were typed."""

import re
from dataclasses import replace
from pathlib import Path

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from zinegen.dice import Dice, parse_dice
from zinegen.errors import Place, ZinegenError, suggest
from zinegen.tables.conditions import Condition
from zinegen.tables.model import Field, Line, Row, Table
from zinegen.tables.numbering import die_for, number_rows, read_range, table_id
from zinegen.tables.subjects import ABOUT

FORMAT = 1
MOST_VALUES = 500_000
DEEPEST_VALUE = 12

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TABLE_KEYS = ("title", "die", "about", "tags", "rule", "note", "each", "extend", "rows")
_ROW_KEYS = ("when", "tags", "is", "rule", "tellings", "cast", "instead", "weight")
_QUOTE_IT = 'if the text has ": " or " #" in it, or starts with a sign, put it in quotes'


def read_yaml(path: Path) -> list[Table]:
    try:
        root = yaml.compose(path.read_bytes(), Loader=_LOADER)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        hint = f"indent with spaces, in line with the rows beside it; {_QUOTE_IT}"
        raise ZinegenError(f"this is not YAML: {error.problem}", hint, Place(str(path), line)) from None
    except yaml.YAMLError:
        raise ZinegenError("this is not UTF-8 text", "save it again as UTF-8", Place(str(path))) from None
    if root is None:
        raise ZinegenError("there are no tables in it", 'start with a name, then rows like "- rain"', Place(str(path)))
    return _Reader(path).tables(root)


class _Reader:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.values = 0

    def tables(self, root: Node) -> list[Table]:
        if isinstance(root, SequenceNode):
            return [self._table(self.path.stem, root)]
        entries = self._entries(root)
        if isinstance(entries.get("format"), ScalarNode) and (found := self._text(entries.pop("format"))) != str(
            FORMAT
        ):
            raise self._fault(
                root, f"this file is format {found}, and zinegen reads format {FORMAT}", "upgrade zinegen"
            )
        return [self._table(name, node) for name, node in entries.items()]

    def _table(self, name: str, node: Node) -> Table:
        keys = {key.lower(): value for key, value in self._entries(node).items()} if _is_map(node) else {}
        if not keys.keys() & set(_TABLE_KEYS):
            keys = {"rows": node}
        for key in keys.keys() - set(_TABLE_KEYS):
            raise self._fault(keys[key], f'a table has no "{key}"', suggest(key, _TABLE_KEYS))
        if "rows" not in keys:
            raise self._fault(node, f'"{name}" has no rows', 'put them under "rows:"')
        about = self._text(keys.get("about")).lower()
        if about and about not in ABOUT:
            raise self._fault(keys["about"], f'a table cannot be about "{about}"', suggest(about, ABOUT))
        rows, die = self._rows(keys["rows"], keys.get("die"))
        return Table(
            id=table_id(name),
            title=self._text(keys.get("title")) or name.replace("-", " ").capitalize(),
            die=die,
            rows=rows,
            place=self._place(node),
            numbered=_is_map(keys["rows"]),
            about=about or None,
            each=self._row(keys["each"]).fields if "each" in keys else {},
            tags=self._words(keys.get("tags")),
            rule=self._line(keys["rule"]) if "rule" in keys else None,
            note=self._text(keys.get("note")),
            extends=self._text(keys.get("extend")).lower() in ("yes", "true"),
        )

    def _rows(self, node: Node, die: Node | None) -> tuple[tuple[Row, ...], Dice]:
        if isinstance(node, ScalarNode) or not node.value:
            raise self._fault(node, "a table needs rows", 'list them like "- rain", or number them like "1-2: rain"')
        try:
            if isinstance(node, SequenceNode):
                rows = number_rows([(self._row(item), self._weight(item)) for item in node.value if item.value])
            else:
                rows = tuple(self._numbered(key, item, index == 0) for index, (key, item) in enumerate(node.value))
            return rows, parse_dice(self._text(die)) if die else die_for(rows)
        except ZinegenError as error:
            raise error.at(self._place(die or node)) from None

    def _numbered(self, key: Node, node: Node, first: bool) -> Row:
        if not (ends := read_range(self._text(key), first)):
            raise self._fault(key, f'"{key.value}" is not a roll', 'number rows like "3", "4-6" or "10+"')
        return replace(self._row(node), low=ends[0], high=ends[1], place=self._place(key))

    def _weight(self, node: Node) -> int:
        written = self._text(self._entries(node).get("weight")) if _is_map(node) else ""
        if not re.fullmatch(r"([1-9]\d{0,2})?", written):
            raise self._fault(node, f'"{written}" is not a weight', "use a whole number from 1 to 999")
        return int(written or 1)

    def _row(self, node: Node, depth: int = 0) -> Row:
        self.values += 1
        if self.values > MOST_VALUES or depth > DEEPEST_VALUE:
            limit = f"a file may hold {MOST_VALUES:,} rows, nested {DEEPEST_VALUE} deep"
            raise self._fault(node, limit, "look for aliases (*name) that repeat each other")
        if isinstance(node, ScalarNode):
            return Row(self._place(node), {"text": self._line(node)})
        if isinstance(node, SequenceNode):
            return Row(self._place(node), {}, tellings=self._list(node, depth))
        entries = self._entries(node)
        keys = {key: entries.pop(key) for key in _ROW_KEYS if key in entries}
        try:
            when = Condition.parse(self._text(keys.get("when")))
        except ZinegenError as error:
            raise error.at(self._place(keys["when"])) from None
        cast = self._entries(keys["cast"]) if "cast" in keys else {}
        return Row(
            place=self._place(node),
            fields={name: self._field(value, depth + 1) for name, value in entries.items()},
            when=when,
            tags=self._words(keys.get("tags")),
            traits=self._words(keys.get("is")),
            rule=self._line(keys["rule"]) if "rule" in keys else None,
            tellings=self._list(keys["tellings"], depth) if "tellings" in keys else (),
            cast={role: self._row(part, depth + 1) for role, part in cast.items()},
            instead=self._row(keys["instead"], depth + 1) if "instead" in keys else None,
        )

    def _field(self, node: Node, depth: int) -> Field:
        if isinstance(node, ScalarNode):
            return self._line(node)
        return self._list(node, depth) if isinstance(node, SequenceNode) else self._row(node, depth)

    def _list(self, node: Node, depth: int) -> tuple[Row, ...]:
        if not isinstance(node, SequenceNode):
            raise self._fault(node, "this should be a list", 'start each item with "- "')
        return tuple(self._row(item, depth + 1) for item in node.value)

    def _entries(self, node: Node) -> dict[str, Node]:
        if not _is_map(node):
            raise self._fault(
                node, 'this should be lines of "name: value"', 'start with a name, then rows like "- rain"'
            )
        entries: dict[str, Node] = {}
        for key, value in node.value:
            if (name := self._text(key)) in entries:
                raise self._fault(key, f'"{name}" is here twice', "rename one, or join them")
            entries[name] = value
        return entries

    def _words(self, node: Node | None) -> frozenset[str]:
        items = node.value if isinstance(node, SequenceNode) else [node]
        return frozenset(word for item in items for word in self._text(item).lower().replace(",", " ").split())

    def _line(self, node: Node) -> Line:
        return Line(self._text(node), self._place(node))

    def _text(self, node: Node | None) -> str:
        if node is not None and not isinstance(node, ScalarNode):
            raise self._fault(node, "this should be plain text", _QUOTE_IT)
        return " ".join(node.value.split()) if node else ""

    def _place(self, node: Node) -> Place:
        return Place(str(self.path), node.start_mark.line + 1)

    def _fault(self, node: Node, message: str, hint: str) -> ZinegenError:
        return ZinegenError(message, hint, self._place(node))


def _is_map(node: Node) -> bool:
    return isinstance(node, MappingNode)

"""YAML and JSON as people write them unprompted, put into the shape of zinegen's own files."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from zinegen.errors import Place, ZinegenError
from zinegen.importers.comments import uncommented_value, uncommented_yaml
from zinegen.importers.inline_dice import with_slots
from zinegen.storage import limits
from zinegen.storage.bounded_yaml import load_yaml
from zinegen.storage.decoding import decode_merged, one_line
from zinegen.tables.numbering import read_range, table_id
from zinegen.tables.reader import TABLE_KEYS

_SURROGATES = re.compile(r"(?<!\\)\\ud[89ab]\w\w\\ud[c-f]\w\w", re.I)
_TABLE_SYNONYMS = {
    **dict.fromkeys(("entries", "results", "items", "table", "options"), "rows"),
    **dict.fromkeys(("dice", "roll", "formula"), "die"),
    "name": "title",
    "description": "note",
}
_ROLLS, _RESULTS = ("roll", "range"), ("result", "value", "content", "entry", "description")


def load(data: bytes, path: Path) -> Node | None:
    """Parse a YAML or JSON file. JSON is read as YAML, which gives its rows their lines."""
    place = Place(str(path))
    text = decode_merged(data, place)
    if path.suffix.lower() != ".json":
        return load_yaml(uncommented_yaml(text), place)
    try:
        return load_yaml(_SURROGATES.sub(lambda pair: json.loads(f'"{pair[0]}"'), text.strip("\t")), place)
    except json.JSONDecodeError:
        raise ZinegenError("this is not JSON: a \\u code is broken", "export it again", place) from None
    except ZinegenError as error:
        if not error.message.startswith("this is not YAML"):
            raise
        hint = "export it again, or look for a missing comma, quote or bracket"
        raise ZinegenError(error.message.replace("YAML", "JSON"), hint, error.place) from None


def entries(node: Node | None) -> dict[str, Node]:
    pairs = node.value if isinstance(node, MappingNode) else []
    return {key.value.lower(): value for key, value in pairs if isinstance(key, ScalarNode)}


def own_form_ids(root: Node, path: Path) -> set[str]:
    """Return the ids of the tables that are written in zinegen's own form.

    That is all of a file that has `format`; or else a table in YAML that is under its exact id and needs no reshaping.
    """
    if isinstance(entries(root).get("format"), ScalarNode):
        return set(map(table_id, entries(root)))
    if path.suffix.lower() == ".json" or not isinstance(root, MappingNode) or _has_rows(root):
        return set()
    named = ((key.value, node) for key, node in root.value if isinstance(key, ScalarNode))
    return {name for name, node in named if name == table_id(name) and _is_own_form(node)}


def _is_own_form(table: Node) -> bool:
    fields = entries(table)
    if _has_rows(table) and fields.keys() & _TABLE_SYNONYMS.keys():
        return False
    rows = fields.get("rows", table)
    if not isinstance(rows, SequenceNode):
        return True
    has_results = any(entries(row).keys() & {"result", "value", "content", "entry"} for row in rows.value)
    return not (has_results or all(map(_rolled, rows.value)))


def in_our_shape(root: Node, path: Path) -> Node:
    """Return a file's nodes rearranged as zinegen's own form: a map of names to tables."""
    if isinstance(root, MappingNode) and not _is_numbered(root):
        limits.TABLES.check(len(root.value) - ("format" in entries(root)), Place(str(path)))
    _tidy_text(root, str(path), set())
    if isinstance(entries(root).get("format"), ScalarNode):
        return root
    if isinstance(root, SequenceNode) and root.value and all(_has_rows(item) for item in root.value):
        named = [(entries(item).get("name") or entries(item).get("title"), item) for item in root.value]
        return _map(root, [(name or _text(item, path.stem), _table(item)) for name, item in named])
    if not isinstance(root, MappingNode) or _is_numbered(root) or _has_rows(root):
        return _map(root, [(_text(root, path.stem), _table(root))])
    return _map(root, [table for key, node in root.value for table in _tables(key, node)])


def _tidy_text(node: Node, file: str, done: set[int], is_rolled: bool = True) -> None:
    """Put every value on one line, without comments, and with its marked dice as slots. It changes the nodes."""
    if id(node) in done:
        return
    done.add(id(node))
    if isinstance(node, ScalarNode):
        if len(node.value) > limits.ROW_LENGTH.most:
            limits.ROW_LENGTH.check(len(node.value), Place(file, node.start_mark.line + 1))
        words = uncommented_value(one_line(node.value))
        node.value = with_slots(words) if is_rolled else words
        return
    limits.ROWS.check(len(node.value), Place(file))
    if isinstance(node, SequenceNode):
        for item in node.value:
            _tidy_text(item, file, done, is_rolled)
        return
    is_table = "rows" in entries(node)
    for key, value in node.value:
        _tidy_text(key, file, done, is_rolled=False)
        _tidy_text(value, file, done, is_rolled=not (is_table and key.value in ("title", "note", "columns")))


def _tables(key: Node, node: Node) -> Iterator[tuple[Node, Node]]:
    """A name over further names is a group of tables: `names`, `elf` and `dwarf` give `names-elf` and `names-dwarf`."""
    inner = entries(node)
    is_group = inner and not (inner.keys() & set(TABLE_KEYS) or _is_numbered(node) or _has_rows(node))
    if is_group and all(
        isinstance(name, ScalarNode) and not isinstance(child, ScalarNode) for name, child in node.value
    ):
        for name, table in node.value:
            yield from _tables(_text(name, f"{key.value} {name.value}"), table)
    else:
        yield key, _table(node)


def _is_numbered(node: Node) -> bool:
    return any(read_range(key) for key in entries(node))


def _has_rows(node: Node) -> bool:
    """Whether it is one table, with its rows under a key and remarks beside them."""
    inner = entries(node)
    lists = [key for key, value in inner.items() if not isinstance(value, ScalarNode)]
    if "rows" in lists:
        return True
    return len(inner) > 1 and len(lists) == 1 and _TABLE_SYNONYMS.get(lists[0]) == "rows"


def _table(node: Node) -> Node:
    if not _has_rows(node):
        return _rows(node)
    pairs = [(_text(key, _TABLE_SYNONYMS.get(str(key.value).lower(), key.value)), child) for key, child in node.value]
    if "columns" in entries(node) or not all(isinstance(key, ScalarNode) for key, _ in node.value):
        return node
    return _map(node, [(key, _rows(child) if key.value.lower() == "rows" else child) for key, child in pairs])


def _rows(node: Node) -> Node:
    """A list whose items each give their roll is a numbered table."""
    if not isinstance(node, SequenceNode) or not node.value:
        return node
    rolled = [_rolled(item) for item in node.value]
    if all(rolled):
        return _map(node, [(pair[0], _row(pair[1])) for pair in rolled if pair])
    return SequenceNode(node.tag, [_row(item) for item in node.value], node.start_mark, node.end_mark)


def _rolled(item: Node) -> tuple[Node, Node] | None:
    """The roll and the rest of `- 1-3: rain`, or of `- {roll: 1-3, result: rain}`."""
    fields = entries(item)
    if len(fields) == 1 == len(item.value) and read_range(next(iter(fields))):
        return item.value[0][0], item.value[0][1]
    if not (roll := next((fields[name] for name in _ROLLS if name in fields), None)):
        return None
    ends = roll.value if isinstance(roll, SequenceNode) else [roll]
    written = "-".join(end.value if isinstance(end, ScalarNode) else "?" for end in ends)
    rest = _map(item, [pair for pair in item.value if pair[1] is not roll])
    return (_text(roll, written), rest) if read_range(written) else None


def _row(node: Node) -> Node:
    fields = entries(node)
    if not fields or "text" in fields:
        return node
    if result := next((fields[name] for name in _RESULTS if name in fields), None):
        return _map(node, [(_text(key, "text") if child is result else key, child) for key, child in node.value])
    key, value = node.value[0]
    if len(node.value) == 1 and isinstance(value, ScalarNode) and not re.fullmatch(r"[a-z_-]+", key.value):
        return _text(node, f"{with_slots(key.value)}: {value.value}")  # a sentence with a colon in it, and no quotes
    return node


def _text(at: Node, text: str) -> Node:
    return ScalarNode(at.tag, text, at.start_mark, at.end_mark)


def _map(at: Node, pairs: list[tuple[Node, Node]]) -> Node:
    return MappingNode(at.tag, pairs, at.start_mark, at.end_mark)

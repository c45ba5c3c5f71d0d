"""Records in YAML and JSON files, and changing one field of some YAML without touching the rest."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import yaml

from zinegen.errors import Place, ZinegenError
from zinegen.storage.bounded_yaml import load_yaml
from zinegen.storage.codec import FieldError, Plain, dump, load
from zinegen.storage.decoding import read_text

T = TypeVar("T")
SHORT = 24
"""A list of values no longer than this is written on one line."""


@dataclass(frozen=True)
class Fields:
    """Lines of `name: value`, as they were typed. Names are read in any case, with spaces or `_` for hyphens."""

    text: str
    place: Place
    """Of its first line."""
    nodes: Mapping[str, tuple[yaml.Node, yaml.Node]]

    @classmethod
    def parse(cls, text: str, place: Place) -> "Fields":
        root = load_yaml(text, place)
        nodes: dict[str, tuple[yaml.Node, yaml.Node]] = {}
        if root is not None and not isinstance(root, yaml.MappingNode):
            raise ZinegenError(
                'this should be lines of "name: value"', "put a space after each colon", _at(place, root)
            )
        for key, value in root.value if root else ():
            if (name := _name(key)) in nodes:
                raise ZinegenError(f'"{name}" is here twice', "remove one", _at(place, key))
            nodes[name] = (key, value)
        return cls(text, place, nodes)

    @cached_property
    def plain(self) -> dict[str, Plain]:
        return {name: _plain(value) for name, (_, value) in self.nodes.items()}

    def place_of(self, path: Sequence[str | int]) -> Place:
        """Return the line of the value at a path of names and indexes, or the nearest line that can be found."""
        key, node = self.nodes.get(str(path[0]), (None, None)) if path else (None, None)
        for step in path[1:]:
            if isinstance(node, yaml.MappingNode):
                key, node = next((pair for pair in node.value if _name(pair[0]) == step), (key, None))
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
                key = node = node.value[step]
        return _at(self.place, key) if key else self.place

    def read(self, kind: type[T], plain: Plain = None) -> T:
        """Return these fields, or else `plain`, as a record. A value that does not fit is reported with its line."""
        try:
            record: T = load(self.plain if plain is None else plain, kind)
        except FieldError as error:
            raise ZinegenError(str(error), "mend it, or remove the line", self.place_of(error.path)) from None
        return record

    def changed(self, values: Mapping[str, Plain]) -> str:
        """Return the text with these fields set, or removed where the value is None. Comments stay."""
        text = self.text if self.text.endswith("\n") or not self.text else f"{self.text}\n"
        if self.nodes and text.lstrip().startswith("{"):
            return as_yaml({name: value for name, value in {**self.plain, **values}.items() if value is not None})
        for name in reversed(list(self.nodes)):  # from the bottom up, so that the lines above keep their numbers
            if name in values:
                text = _with_field_replaced(text, *self.nodes[name], values[name])
        added = {name: value for name, value in values.items() if name not in self.nodes and value is not None}
        return text + (as_yaml(added) if added else "")


def _with_field_replaced(text: str, key: yaml.Node, old: yaml.Node, new: Plain) -> str:
    """Return the text with one field's lines rewritten, or removed if `new` is None. Their comments stay."""
    lines = text.splitlines(keepends=True)
    first = key.start_mark.line
    last = max(first, _last_line(old))
    new_lines = [] if new is None else as_yaml({key.value: new}).splitlines()
    comments = _comments(lines, first, last, old)
    if new_lines and comments:
        new_lines[0] += comments.pop(0)
    indent = " " * key.start_mark.column
    lines[first : last + 1] = [f"{indent}{line}\n" for line in (*new_lines, *map(str.strip, comments))]
    return "".join(lines)


def read_record(file: Path, kind: type[T]) -> T:
    return parse_record(read_text(file), file, kind)


def parse_record(text: str, file: Path, kind: type[T]) -> T:
    """Return the record in the text of a YAML or JSON file."""
    if file.suffix != ".json":
        return Fields.parse(text, Place(str(file), 1)).read(kind)
    try:
        record: T = load(json.loads(text), kind)
    except (FieldError, ValueError, RecursionError) as error:
        place = Place(str(file), getattr(error, "lineno", None))
        raise ZinegenError(f"this is damaged: {error}", "put back a copy of it; it is not for editing", place) from None
    return record


def as_yaml(plain: Plain) -> str:
    return yaml.dump(plain, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=1_000_000)


def as_json(record: object) -> str:
    """Return a record as JSON with a line for each field, or each item of one, so that a change makes a small diff."""

    def compact(plain: Plain) -> str:
        return json.dumps(plain, ensure_ascii=False, separators=(",", ":"))

    def spread(plain: Plain, depth: int) -> str:
        if not (depth and isinstance(plain, dict) and plain):
            return compact(plain)
        return "{\n" + ",\n".join(f"{compact(name)}:{spread(item, depth - 1)}" for name, item in plain.items()) + "\n}"

    return spread(dump(record), 2) + "\n"


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _as_list(dumper: yaml.SafeDumper, items: list[Plain]) -> yaml.Node:
    brief = all(not isinstance(item, list | dict) and len(str(item)) <= SHORT for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=brief)


_Dumper.add_representer(list, _as_list)


def _name(key: yaml.Node) -> str:
    return re.sub(r"[\s_]+", "-", str(key.value).strip().lower())


def _plain(node: yaml.Node) -> Plain:
    if isinstance(node, yaml.MappingNode):
        return {str(key.value): _plain(value) for key, value in node.value}
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item) for item in node.value]
    is_null = isinstance(node, yaml.ScalarNode) and not node.style and node.value in ("~", "null")
    return "" if is_null else node.value


def _at(place: Place, node: yaml.Node) -> Place:
    return Place(place.file, (place.line or 1) + node.start_mark.line)


def _scalars(node: yaml.Node) -> list[yaml.Node]:
    if isinstance(node, yaml.ScalarNode):
        return [node]
    inner = (child for pair in node.value for child in pair) if isinstance(node, yaml.MappingNode) else node.value
    return [scalar for child in inner for scalar in _scalars(child)]


def _last_line(node: yaml.Node) -> int:
    """Return the index of a node's last line. A block's own end lies past any comments, so its last value is used."""
    if not isinstance(node, yaml.ScalarNode) and not node.flow_style and node.value:  # type: ignore[attr-defined]
        return _last_line(node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])
    return int(node.end_mark.line - (node.end_mark.column == 0 and node.end_mark.line > node.start_mark.line))


def _comments(lines: Sequence[str], first: int, last: int, value: yaml.Node) -> list[str]:
    """Return the comments on the lines of a value, each with the space before it."""
    spans = [
        ((scalar.start_mark.line, scalar.start_mark.column), (scalar.end_mark.line, scalar.end_mark.column))
        for scalar in _scalars(value)
    ]
    comments = []
    for number in range(first, last + 1):
        line = lines[number].rstrip("\n")
        for opener in re.finditer(r"(?:^|\s+)#", line):
            if not any(start <= (number, opener.end() - 1) < end for start, end in spans):
                comment = line[opener.start() :]
                comments.append(comment if comment[0].isspace() else f" {comment}")
                break
    return comments

"""Records in YAML and JSON files, and changing one field of some YAML without touching the rest."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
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
        root, nodes = load_yaml(text, place), dict[str, tuple[yaml.Node, yaml.Node]]()
        if root is not None and not isinstance(root, yaml.MappingNode):
            raise ZinegenError(
                'this should be lines of "name: value"', "put a space after each colon", _at(place, root)
            )
        for key, value in root.value if root else ():
            if (name := _name(key)) in nodes:
                raise ZinegenError(f'"{name}" is here twice', "remove one", _at(place, key))
            nodes[name] = (key, value)
        return cls(text, place, nodes)

    @property
    def plain(self) -> dict[str, Plain]:
        return {name: _plain(value) for name, (_, value) in self.nodes.items()}

    def place_of(self, path: Sequence[str | int]) -> Place:
        """As near as can be found."""
        key, node = self.nodes.get(str(path[0]), (None, None)) if path else (None, None)
        for step in path[1:]:
            if isinstance(node, yaml.MappingNode):
                key, node = next((pair for pair in node.value if _name(pair[0]) == step), (key, None))
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
                key = node = node.value[step]
        return _at(self.place, key) if key else self.place

    def read(self, kind: type[T], plain: Plain = None) -> T:
        try:
            record: T = load(self.plain if plain is None else plain, kind)
        except FieldError as error:
            raise ZinegenError(str(error), "mend it, or remove the line", self.place_of(error.path)) from None
        return record

    def changed(self, values: Mapping[str, Plain]) -> str:
        """The text with these values, or without those that are None. Comments stay."""
        text = self.text if self.text.endswith("\n") or not self.text else f"{self.text}\n"
        if self.nodes and text.lstrip().startswith("{"):
            return as_yaml({name: it for name, it in {**self.plain, **values}.items() if it is not None})
        for name in reversed([name for name in self.nodes if name in values]):
            (key, value), lines = self.nodes[name], text.splitlines(keepends=True)
            first, last = key.start_mark.line, max(key.start_mark.line, _last_line(value))
            new = as_yaml({key.value: values[name]}).splitlines() if values[name] is not None else []
            remarks = _remarks(lines, first, last, value)
            if new and remarks:
                new[0] += remarks.pop(0)
            indent = " " * key.start_mark.column
            text = "".join(
                [*lines[:first], *(f"{indent}{it}\n" for it in (*new, *map(str.strip, remarks))), *lines[last + 1 :]]
            )
        added = {name: it for name, it in values.items() if name not in self.nodes and it is not None}
        return text + (as_yaml(added) if added else "")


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
    """A line for each of its fields, or for each item of one, so that a change shows as a small difference."""

    def compact(plain: Plain) -> str:
        return json.dumps(plain, ensure_ascii=False, separators=(",", ":"))

    def spread(plain: Plain, depth: int) -> str:
        if not (depth and isinstance(plain, dict) and plain):
            return compact(plain)
        return "{\n" + ",\n".join(f"{compact(name)}:{spread(it, depth - 1)}" for name, it in plain.items()) + "\n}"

    return spread(dump(record), 2) + "\n"


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _as_list(dumper: yaml.SafeDumper, items: list[Plain]) -> yaml.Node:
    brief = all(not isinstance(it, list | dict) and len(str(it)) <= SHORT for it in items)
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
    inner = (each for pair in node.value for each in pair) if isinstance(node, yaml.MappingNode) else node.value
    return [scalar for each in inner for scalar in _scalars(each)]


def _last_line(node: yaml.Node) -> int:
    """A block's own end lies past any comments that follow it, so its last value is asked."""
    if not isinstance(node, yaml.ScalarNode) and not node.flow_style and node.value:  # type: ignore[attr-defined]
        return _last_line(node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])
    return int(node.end_mark.line - (node.end_mark.column == 0 and node.end_mark.line > node.start_mark.line))


def _remarks(lines: Sequence[str], first: int, last: int, value: yaml.Node) -> list[str]:
    """The comments on some lines, each with the space before it."""
    spans = [
        ((it.start_mark.line, it.start_mark.column), (it.end_mark.line, it.end_mark.column)) for it in _scalars(value)
    ]
    remarks = []
    for number in range(first, last + 1):
        hashes = re.finditer(r"(?:^|\s+)#", line := lines[number].rstrip("\n"))
        outside = (it for it in hashes if not any(start <= (number, it.end() - 1) < end for start, end in spans))
        remarks += [f"{'' if line[it.start()].isspace() else ' '}{line[it.start() :]}" for it in outside][:1]
    return remarks

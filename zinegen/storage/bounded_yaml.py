"""YAML from anyone, as nodes that know their lines. Every value is text: `010`, `no` and `1:30` stay as typed."""

from dataclasses import dataclass

import yaml

from zinegen.errors import Place, ZinegenError
from zinegen.storage import limits
from zinegen.storage.decoding import decode

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
QUOTE_IT = 'if the text has ": " or " #" in it, or starts with a sign, put it in quotes'


@dataclass(frozen=True)
class _Size:
    values: int
    characters: int
    depth: int


def load_yaml(source: str | bytes, place: Place) -> yaml.Node | None:
    """Return the one document in `source`, or None if it is empty. It is within the limits, aliases and all.

    If `place` has a line, the source starts there, and errors count from it. The nodes' own marks count from 0.
    """
    limits.BYTES.check(len(source), place)
    text = decode(source, place) if isinstance(source, bytes) else source
    try:
        _check_size(text, place)
        root: yaml.Node | None = yaml.compose(text, Loader=LOADER)
    except yaml.MarkedYAMLError as error:
        line = _below(place, error.problem_mark.line) if error.problem_mark else place
        if "nesting depth" in str(error.problem):  # the scanner reads ahead, and met its own far higher limit
            limits.NESTING.check(limits.NESTING.most + 1, line)
        hint = f"indent with spaces, in line with the rows beside it; {QUOTE_IT}"
        problem = ", ".join(filter(None, [error.context, error.problem]))
        raise ZinegenError(f"this is not YAML: {problem}", hint, line) from None
    except (yaml.YAMLError, UnicodeError):
        raise ZinegenError("there are control codes in it", "save it again as plain UTF-8 text", place) from None
    return root


def _check_size(text: str, place: Place) -> None:
    """Raise TooMuch if the YAML, with its aliases expanded, would be too large or too deep.

    It goes through the parser's events, which need no recursion. Composing deep nodes overflows the C stack.
    """
    values = characters = 0
    anchors: dict[str | None, _Size | None] = {}
    opened: list[tuple[str | None, int, int]] = []
    depths = [0]  # of the deepest thing so far in each open collection
    for event in yaml.parse(text, Loader=LOADER):
        if isinstance(event, yaml.ScalarEvent):
            values += 1
            characters += len(event.value)
            if event.anchor:
                anchors[event.anchor] = _Size(1, len(event.value), 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values, characters))
            depths.append(0)
            anchors[event.anchor] = None  # not complete yet
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, values_before, characters_before = opened.pop()
            anchors[anchor] = whole = _Size(values - values_before, characters - characters_before, depths.pop() + 1)
            depths[-1] = max(depths[-1], whole.depth)
        elif isinstance(event, yaml.AliasEvent):
            if not (size := anchors.get(event.anchor)):
                message = f'"*{event.anchor}" repeats nothing that is complete above it'
                raise ZinegenError(message, QUOTE_IT, _place_of(event, place))
            values += size.values
            characters += size.characters
            depths[-1] = max(depths[-1], size.depth)
        depth = len(opened) + depths[-1]
        if values > limits.VALUES.most or characters > limits.TEXT.most or depth > limits.NESTING.most:
            for limit, amount in ((limits.VALUES, values), (limits.TEXT, characters), (limits.NESTING, depth)):
                limit.check(amount, _place_of(event, place))


def _place_of(event: yaml.Event, place: Place) -> Place:
    return _below(place, event.start_mark.line) if event.start_mark else place


def _below(place: Place, lines: int) -> Place:
    return Place(place.file, (place.line or 1) + lines)

"""Jinja's sandbox, kept from the disk; and a stricter one that charges all that a template does to its budget."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence, Sized
from functools import wraps
from math import prod
from pathlib import PurePath
from types import ModuleType
from typing import Any

from jinja2 import TemplateSyntaxError, nodes, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment
from jinja2.visitor import NodeTransformer

from zinegen.documents.budget import Budget, current_budget

METER_VERSION = 2
"""Part of the name of each compiled template that is kept. Raise it when `_Meter` changes."""
LOREM_WORDS = 100
"""In a paragraph of `lipsum`."""
_PADDING = {"center", "ljust", "rjust", "zfill", "to_bytes"}
"""Filters and methods whose result is as long as a number that they are given."""
_COUNTING = {"batch", "slice", "round"}
"""Those that do something as many times as a number that they are given."""
_REPEATING = {"expandtabs", "indent", "tojson", "translate", "urlize", "wordwrap"}
"""Those that may add what they are given at every letter."""
_FIELD = re.compile(r"%(?:\([^)]*\))?[-+ #.*\d]*|\{[^{}]*(?:\{[^{}]*\}[^{}]*)*\}")


class Sandbox(SandboxedEnvironment):
    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Refuse whatever leads to the disk."""
        return (
            attr != "load"
            and not isinstance(value, PurePath | ModuleType)
            and not isinstance(obj, PurePath)
            and super().is_safe_attribute(obj, attr, value)
        )


class MeteredSandbox(Sandbox):
    """For use with the user's templates. Built-in ones are metered here too, since the user's can call them."""

    intercepted_binops = frozenset({"+", "*", "**", "%"})

    def meter_filters(self) -> None:
        """Charge for every filter, and add those that `_Meter` calls. Call this once all others are added."""
        self.filters = {name: _metered(name, function) for name, function in self.filters.items()}
        self.filters.update(_step=_step, _measured=_measured, _printed=_printed)

    def compile(self, source: Any, name: Any = None, filename: Any = None, *more: Any, **options: Any) -> Any:
        try:
            tree = _Meter(is_picture=str(name).endswith(".svg")).visit(self.parse(source, name, filename))
            return super().compile(tree.set_environment(self), name, filename, *more, **options)
        except (RecursionError, SyntaxError):  # Python compiles no more than twenty loops, one inside another
            raise TemplateSyntaxError("it is nested too deeply", 1, name, filename) from None

    def call(self, context: Context, function: Any, /, *arguments: Any, **named: Any) -> Any:
        method = getattr(function, "__wrapped__", function)  # the sandbox wraps `str.format`
        name, subject = getattr(method, "__name__", ""), getattr(method, "__self__", None)
        if name == "join":
            arguments = tuple(map(_listed, arguments))
        given = [*arguments, *(value for key, value in named.items() if key not in ("_loop_vars", "_block_vars"))]
        _check(name, subject if isinstance(subject, str | bytes) else "", given)
        return _charged(super().call(context, function, *arguments, **named))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        budget = current_budget()
        if operator == "*":
            budget.allow(_extent(budget, left) * _extent(budget, right))
        elif operator == "**":
            budget.allow_repeats(abs(right))
            budget.allow(abs(left) ** min(right, 30))
        elif operator == "%" and isinstance(left, str | bytes):
            _check("format", left, right if isinstance(right, tuple) else [right])
        return _charged(super().call_binop(context, operator, left, right))


class _Meter(NodeTransformer):
    """Rewrites a template so that it counts its loops, its includes and its output."""

    def __init__(self, is_picture: bool) -> None:
        self._output_filter = "_measured" if is_picture else "_printed"

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        super().generic_visit(node)
        if isinstance(node, nodes.For | nodes.Template):
            node.body.insert(0, nodes.ExprStmt(_through("_step", nodes.Const(True), node), lineno=node.lineno))
        match node:
            case nodes.For(test=nodes.Expr() as test):
                node.test = _through("_step", test, node)
            case nodes.Output():
                node.nodes = [_through(self._output_filter, part, part) for part in node.nodes]
            case nodes.Concat():
                node.nodes = [_through("_measured", part, node) for part in node.nodes]
                return _through("_measured", node, node)
            case nodes.List() | nodes.Dict() | nodes.Tuple(ctx="load"):
                return _through("_measured", node, node)
        return node


def _through(name: str, value: nodes.Expr, at: nodes.Node) -> nodes.Filter:
    return nodes.Filter(value, name, [], [], None, None, lineno=at.lineno)


# Jinja never runs a filter that takes the context while it compiles, so these three are not folded into constants.


@pass_context
def _step(_: Context, value: Any) -> Any:
    current_budget().step()
    return value


@pass_context
def _measured(_: Context, value: Any) -> Any:
    return _charged(value)


@pass_context
def _printed(_: Context, value: Any) -> Any:
    current_budget().count_printed(str(_charged(value)))
    return value


def _charged(value: Any) -> Any:
    budget = current_budget()
    budget.step(budget.measure(value))
    return value


def _metered(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    first = int(hasattr(function, "jinja_pass_arg"))  # some filters take the context before their subject

    @wraps(function)
    def metered(*arguments: Any, **named: Any) -> Any:
        subject, *others = arguments[first:]
        if name in ("join", "sum"):
            subject = _listed(subject)
        _check(name, subject, [*others, *named.values()])
        return _charged(function(*arguments[:first], subject, *others, **named))

    return metered


def _listed(value: Any) -> Any:
    return list(value) if isinstance(value, Iterator) else value


def _check(name: str, subject: Any, given: Sequence[Any]) -> None:
    """Raise RunawayError if a filter or method would make too much. It cannot be stopped once it has started."""
    budget = current_budget()
    size, sizes = budget.measure(subject), [budget.measure(value) for value in given]
    numbers = [abs(value) for value in given if isinstance(value, int)]
    if name in _PADDING:
        budget.allow(max(numbers, default=0))
    elif name in _COUNTING:
        budget.allow_repeats(max(numbers, default=0))
    elif name == "generate_lorem_ipsum":
        budget.allow_repeats(LOREM_WORDS * prod(filter(None, numbers)))
    elif name in _REPEATING:
        budget.allow(size * max([*sizes, *(numbers if name != "wordwrap" else ())], default=0))
    elif name == "replace" and len(given) > 1:
        budget.allow(str(subject).count(str(given[0])) * max(sizes))
    elif name == "join" and given:
        budget.allow(_count(subject) * _count(given[0]))  # one is the separator, and the other the items
    elif name == "sum" and any(isinstance(start, list | tuple) for start in given):
        budget.step(size * _count(subject))  # each list that is added copies all those before it
    elif name in ("format", "format_map"):
        budget.allow(_formatted_size(str(subject), given, sizes))


def _formatted_size(pattern: str, given: Sequence[Any], sizes: Sequence[int]) -> int:
    """Return the most that a `%` or `{}` pattern could make of these values."""
    fields = _FIELD.findall(pattern)
    widths = [int(digits) for field in fields for digits in re.findall(r"\d+", field)]
    if any("*" in field or "{" in field[1:] for field in fields):  # one of the values is a width
        values = [part for value in given for part in (value.values() if isinstance(value, Mapping) else [value])]
        widths += [abs(int(value)) for value in values if re.fullmatch(r"-?\d+", str(value))]
    return len(fields) * max([*widths, *sizes], default=0)


def _count(value: Any) -> int:
    return len(value) if isinstance(value, Sized) else 1


def _extent(budget: Budget, value: Any) -> Any:
    """Return a number's magnitude, or anything else's size."""
    return budget.measure(value) if isinstance(value, Sized) else abs(value)

"""Records as plain data, and back, by their type hints. Reading takes values as people type them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import MISSING, Field, fields, is_dataclass
from functools import cache
from math import isfinite
from types import NoneType, UnionType
from typing import Annotated, Any, ClassVar, Self, Union, get_args, get_origin, get_type_hints

from zinegen.storage.decoding import one_line
from zinegen.text import COINS, Money, Text
from zinegen.text.english import yes_or_no

Plain = Any
"""Text, numbers, truth values, and lists and dictionaries of them."""
Loader = Callable[[Plain], Any]

LARGEST = 10**9
NOTHING: tuple[Plain, ...] = ("", None, [])
_MONEY = re.compile(rf"(\d[\d,]{{0,14}}) ?({'|'.join(COINS)})?", re.I)


class Tagged:
    """A field whose type is a subclass of this holds one of that type's subclasses, stored with its `type:` name."""


class OneLine:
    """A record that is stored as one line of text, which `str` writes and `parse` reads."""

    IS_NUMBERED: ClassVar[bool] = False
    """Whether a note numbers a list of them."""

    @classmethod
    def parse(cls, line: str) -> Self:
        raise NotImplementedError


class FieldError(Exception):
    """A value that is not of its type."""

    def __init__(self, wanted: str, path: tuple[str | int, ...] = ()) -> None:
        self.wanted = wanted
        self.path = path

    def __str__(self) -> str:
        name = next((step for step in reversed(self.path) if isinstance(step, str)), "")
        return f"{f'{name!r}' if name else 'this'} should be {self.wanted}".replace("'", '"')


def label(name: str) -> str:
    return name.replace("_", "-")


@cache
def hints(kind: Any) -> dict[str, Any]:
    every = get_type_hints(kind, include_extras=True)
    return {field.name: every[field.name] for field in fields(kind)}


def is_key(hint: Any) -> bool:
    return get_origin(hint) is Annotated


def dump(value: Any, hint: Any = None) -> Plain:
    """A field that has its default is left out."""
    if isinstance(value, Text | Money | OneLine):
        return str(value)
    if is_dataclass(value) and not isinstance(value, type):
        types, several = hints(type(value)), len(_choices(hint)) > 1 or isinstance(value, Tagged)
        own = ((field, getattr(value, field.name)) for field in fields(value))
        plain = {label(field.name): dump(it, types[field.name]) for field, it in own if it != field.default}
        return {"type": _type_name(type(value)), **plain} if several else plain
    if isinstance(value, Mapping):
        return {key: dump(it) for key, it in value.items()}
    if isinstance(value, tuple | list | frozenset):
        inner = next(iter(get_args(hint)), None)
        return [
            dump(it, inner if is_key(inner) else None)
            for it in (sorted(value) if isinstance(value, frozenset) else value)
        ]
    return f"[[{value}]]" if is_key(hint) and value else value


def load(plain: Plain, hint: Any) -> Any:
    """Raises Misfit."""
    return _loader(hint)(plain)


@cache
def _loader(hint: Any) -> Loader:
    origin, inner = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return lambda plain: _words(plain).removeprefix("[[").removesuffix("]]")
    if origin in (Union, UnionType):
        return _either(_choices(hint))
    if origin in (dict, Mapping):
        key, value = map(_loader, inner)
        return lambda plain: {key(name): _within(name, value, it) for name, it in _entries(plain).items()}
    if origin is tuple and inner[-1] is not ...:
        return _fixed([_loader(each) for each in inner])
    if origin in (tuple, list, frozenset):
        return _several(origin, _loader(inner[0]), by_commas=origin is frozenset or inner[0] is int)
    if isinstance(hint, type) and issubclass(hint, OneLine):
        return lambda plain: hint.parse(_words(plain))
    if isinstance(hint, type) and Tagged in hint.__bases__:
        return _either(hint.__subclasses__())
    return _SCALARS.get(hint) or _record(hint)


def _within(step: str | int, loader: Loader, plain: Plain) -> Any:
    try:
        return loader(plain)
    except FieldError as error:
        raise FieldError(error.wanted, (step, *error.path)) from None


def _record(kind: type) -> Loader:
    known = [(field, label(field.name), _loader(hints(kind)[field.name])) for field in fields(kind)]

    def read(plain: Plain) -> Any:
        given, values = _entries(plain), {}
        for field, name, loader in known:
            if given.get(name) not in NOTHING or (name in given and _is_needed(field)):
                values[field.name] = _within(name, loader, given[name])
            elif _is_needed(field):
                raise FieldError("given", (name,))
        return kind(**values)

    return read


def _is_needed(field: Field[Any]) -> bool:
    return field.default is MISSING and field.default_factory is MISSING


def _choices(hint: Any) -> list[type]:
    return [each for each in get_args(hint) if each is not NoneType] if get_origin(hint) in (Union, UnionType) else []


def _type_name(kind: type) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "-", kind.__name__).lower()


def _either(choices: list[type]) -> Loader:
    named = {_type_name(kind): _loader(kind) for kind in choices}

    def read(plain: Plain) -> Any:
        if plain in NOTHING:
            return None
        if not (loader := _loader(choices[0]) if len(choices) == 1 else named.get(str(_entries(plain).get("type")))):
            raise FieldError(f"one of {', '.join(named)}", ("type",))
        return loader(plain)

    return read


def _several(kind: Any, loader: Loader, by_commas: bool) -> Loader:
    def read(plain: Plain) -> Any:
        if not isinstance(plain, list):
            plain = re.findall(r"[^,/\s]+", plain) if by_commas and isinstance(plain, str) else [plain]
        return kind(_within(index, loader, each) for index, each in enumerate(plain) if each not in ("", None))

    return read


def _fixed(loaders: list[Loader]) -> Loader:
    def read(plain: Plain) -> Any:
        if not isinstance(plain, list) or len(plain) != len(loaders):
            raise FieldError(f"a list of {len(loaders)}")
        return tuple([loader(each) for loader, each in zip(loaders, plain, strict=True)])

    return read


def _entries(plain: Plain) -> dict[str, Plain]:
    if not isinstance(plain, dict):
        raise FieldError('lines of "name: value"')
    return plain


def _words(plain: Plain) -> str:
    if isinstance(plain, list | dict):
        raise FieldError("plain text, in quotes if it has a colon or starts with a bracket")
    return one_line(str(plain))


def _number(kind: Any, wanted: str) -> Loader:
    def read(plain: Plain) -> Any:
        try:
            number: float = plain if type(plain) is kind else kind(str(plain).replace("−", "-"))
        except ValueError:
            raise FieldError(wanted) from None
        if not (abs(number) < LARGEST and isfinite(number)):
            raise FieldError(f"{wanted} under {LARGEST:,}")
        return number

    return read


def _truth(plain: Plain) -> bool:
    if (truth := yes_or_no(str(plain))) is None:
        raise FieldError("true or false")
    return truth


def _money(plain: Plain) -> Money:
    if not (found := _MONEY.fullmatch(_words(plain))):
        raise FieldError("a sum like 40 gp")
    return Money(int(found[1].replace(",", "")), (found[2] or "gp").lower())


_SCALARS: dict[Any, Loader] = {
    object: lambda plain: plain,
    str: _words,
    int: _number(int, "a whole number"),
    float: _number(float, "a number"),
    bool: _truth,
    Text: lambda plain: Text.parse(_words(plain)),
    Money: _money,
}

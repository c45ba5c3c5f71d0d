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


class Listed:
    """A record of a subclass of this can also be written as a list of its first fields, in order."""


class FieldError(Exception):
    """A value that is not of its type."""

    def __init__(self, wanted: str, path: tuple[str | int, ...] = ()) -> None:
        self.wanted = wanted
        self.path = path

    def __str__(self) -> str:
        name = next((step for step in reversed(self.path) if isinstance(step, str)), "")
        return f"{f'{name!r}' if name else 'this'} should be {self.wanted}".replace("'", '"')


def label(name: str) -> str:
    """Return a field's name as it is written in files."""
    return name.replace("_", "-")


@cache
def hints(kind: Any) -> dict[str, Any]:
    """Return the type hint of each field of a dataclass."""
    every = get_type_hints(kind, include_extras=True)
    return {field.name: every[field.name] for field in fields(kind)}


def is_key(hint: Any) -> bool:
    """Return whether a hint marks an entry's key, which is stored as a link: `[[N4]]`."""
    return get_origin(hint) is Annotated


def dump(value: Any, hint: Any = None) -> Plain:
    """Return a value as plain data. A field that has its default is left out."""
    if isinstance(value, Text | Money | OneLine):
        return str(value)
    if is_dataclass(value) and not isinstance(value, type):
        types = hints(type(value))
        names_type = len(_choices(hint)) > 1 or isinstance(value, Tagged)
        values = ((field, getattr(value, field.name)) for field in fields(value))
        plain = {label(field.name): dump(item, types[field.name]) for field, item in values if item != field.default}
        return {"type": _type_name(type(value)), **plain} if names_type else plain
    if isinstance(value, Mapping):
        return {key: dump(item) for key, item in value.items()}
    if isinstance(value, tuple | list | frozenset):
        inner = next(iter(get_args(hint)), None)
        return [
            dump(item, inner if is_key(inner) else None)
            for item in (sorted(value) if isinstance(value, frozenset) else value)
        ]
    return f"[[{value}]]" if is_key(hint) and value else value


def load(plain: Plain, hint: Any) -> Any:
    """Return plain data as a value of the hinted type, or raise FieldError."""
    return _loader(hint)(plain)


@cache
def _loader(hint: Any) -> Loader:
    """Return the function that loads values of one type."""
    origin, inner = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return lambda plain: _words(plain).removeprefix("[[").removesuffix("]]")
    if origin in (Union, UnionType):
        return _union_loader(_choices(hint))
    if origin in (dict, Mapping):
        key, value = map(_loader, inner)
        return lambda plain: {key(name): _load_part(name, value, item) for name, item in _entries(plain).items()}
    if origin is tuple and inner[-1] is not ...:
        return _tuple_loader([_loader(member) for member in inner])
    if origin in (tuple, list, frozenset):
        return _collection_loader(origin, _loader(inner[0]), by_commas=origin is frozenset or inner[0] is int)
    if isinstance(hint, type) and issubclass(hint, OneLine):
        return lambda plain: hint.parse(_words(plain))
    if isinstance(hint, type) and Tagged in hint.__bases__:
        return _union_loader(hint.__subclasses__())
    return _SCALARS.get(hint) or _record_loader(hint)


def _load_part(step: str | int, loader: Loader, plain: Plain) -> Any:
    """Load one field or item, adding its name or index to the path of any FieldError."""
    try:
        return loader(plain)
    except FieldError as error:
        raise FieldError(error.wanted, (step, *error.path)) from None


def _record_loader(kind: type) -> Loader:
    """Return a loader of a dataclass. A blank field takes its default, and unknown names are ignored."""
    known = [(field, label(field.name), _loader(hints(kind)[field.name])) for field in fields(kind)]

    def read(plain: Plain) -> Any:
        if isinstance(plain, list) and issubclass(kind, Listed):
            plain = {name: item for (_, name, _), item in zip(known, plain, strict=False)}
        given, values = _entries(plain), {}
        for field, name, loader in known:
            if given.get(name) not in NOTHING or (name in given and _is_required(field)):
                values[field.name] = _load_part(name, loader, given[name])
            elif _is_required(field):
                raise FieldError("given", (name,))
        return kind(**values)

    return read


def _is_required(field: Field[Any]) -> bool:
    return field.default is MISSING and field.default_factory is MISSING


def _choices(hint: Any) -> list[type]:
    return (
        [member for member in get_args(hint) if member is not NoneType]
        if get_origin(hint) in (Union, UnionType)
        else []
    )


def _type_name(kind: type) -> str:
    """Return the name that a class is stored under: `crawl-play` for CrawlPlay."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "-", kind.__name__).lower()


def _union_loader(choices: list[type]) -> Loader:
    """Return a loader that gives None for a blank, and picks among several classes by the field `type`."""
    named = {_type_name(kind): _loader(kind) for kind in choices}

    def read(plain: Plain) -> Any:
        if plain in NOTHING:
            return None
        if not (loader := _loader(choices[0]) if len(choices) == 1 else named.get(str(_entries(plain).get("type")))):
            raise FieldError(f"one of {', '.join(named)}", ("type",))
        return loader(plain)

    return read


def _collection_loader(kind: Any, loader: Loader, by_commas: bool) -> Loader:
    """Return a loader of a collection. It takes one value for a list of one, and leaves out blank items."""

    def read(plain: Plain) -> Any:
        if not isinstance(plain, list):
            plain = re.findall(r"[^,/\s]+", plain) if by_commas and isinstance(plain, str) else [plain]
        return kind(_load_part(index, loader, member) for index, member in enumerate(plain) if member not in ("", None))

    return read


def _tuple_loader(loaders: list[Loader]) -> Loader:
    def read(plain: Plain) -> Any:
        if not isinstance(plain, list) or len(plain) != len(loaders):
            raise FieldError(f"a list of {len(loaders)}")
        return tuple([loader(member) for loader, member in zip(loaders, plain, strict=True)])

    return read


def _entries(plain: Plain) -> dict[str, Plain]:
    if not isinstance(plain, dict):
        raise FieldError('lines of "name: value"')
    return plain


def _words(plain: Plain) -> str:
    if isinstance(plain, list | dict):
        raise FieldError("plain text, in quotes if it has a colon or starts with a bracket")
    return one_line(str(plain))


def _number_loader(kind: Any, wanted: str) -> Loader:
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
    int: _number_loader(int, "a whole number"),
    float: _number_loader(float, "a number"),
    bool: _truth,
    Text: lambda plain: Text.parse(_words(plain)),
    Money: _money,
}

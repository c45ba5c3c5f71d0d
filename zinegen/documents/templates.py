"""Jinja, in a sandbox: a template may come from a stranger."""

import traceback
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from pathlib import Path, PurePath
from types import ModuleType, SimpleNamespace
from typing import Any

from jinja2 import (
    BytecodeCache,
    FileSystemBytecodeCache,
    FunctionLoader,
    StrictUndefined,
    TemplateNotFound,
    TemplateSyntaxError,
)
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from zinegen.documents.voice import with_stop
from zinegen.errors import Place, ZinegenError
from zinegen.maps import sketches
from zinegen.resources import TEMPLATES, Shelf, inside, read_text
from zinegen.systems import anarchy, classic, crawl, daily, improv, odds, treasure, watches
from zinegen.text import Text
from zinegen.text.english import capital, listed, plural

LARGEST_PRODUCT = 10_000_000


def render(own: tuple[Path, ...], name: str, context: Mapping[str, object]) -> Markup:
    """`own` are the user's folders. A fault in one of their templates is reported with its file and line."""
    try:
        return Markup(_environment(own).get_template(name).render(context))
    except TemplateSyntaxError as error:
        raise ZinegenError(
            f"this is not Jinja: {error.message}", place=Place(str(error.filename), error.lineno)
        ) from None
    except ZinegenError:
        raise
    except Exception as error:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if inside(Path(frame.filename), own)]
        if not frames:
            raise
        message = f'no template is named "{error}"' if isinstance(error, TemplateNotFound) else str(error)
        hint = 'to extend the file that this one replaces, put "builtin/" before its name; or delete this one'
        raise ZinegenError(
            message or type(error).__name__, hint, Place(frames[-1].filename, frames[-1].lineno)
        ) from None


class _Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**"})

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Nothing that leads to the disk."""
        return (
            attr != "load"
            and not isinstance(value, PurePath | ModuleType)
            and not isinstance(obj, PurePath)
            and super().is_safe_attribute(obj, attr, value)
        )

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        sizes = [len(side) if hasattr(side, "__len__") else abs(side) for side in (left, right)]
        if max(sizes[0], sizes[0] ** min(sizes[1], 30) if operator == "**" else sizes[0] * sizes[1]) > LARGEST_PRODUCT:
            raise SecurityError(f"a template may make nothing larger than {LARGEST_PRODUCT:,}")
        return super().call_binop(context, operator, left, right)


@lru_cache(maxsize=4)
def _environment(own: tuple[Path, ...]) -> _Sandbox:
    shelf = Shelf(own, TEMPLATES)

    def load(name: str) -> tuple[str, str, Any] | None:
        if not (file := shelf.find(name)):
            return None
        source = read_text(file)
        return source, str(file), lambda: shelf.find(name) == file and read_text(file) == source

    environment = _Sandbox(
        loader=FunctionLoader(load),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=bool(own),
        bytecode_cache=_compiled(),
    )
    environment.filters.update(capital=capital, listed=listed, plural=plural, text=Text.of, stop=with_stop)
    environment.filters.update(worth=treasure.total_worth, pooled=treasure.pooled, said=lambda text, say: say(text))
    environment.filters.update(sentence=lambda text, say: say.sentence(text))
    environment.filters.update(signed=_signed, percent=_percent, figure=_figure)
    # For their figures. Nothing can be rolled with them, since a template has no stream.
    modules = (anarchy, classic, crawl, daily, improv, odds, sketches, treasure, watches)
    environment.globals.update({module.__name__.rpartition(".")[2]: _own_names(module) for module in modules})
    return environment


def _compiled() -> BytecodeCache | None:
    """Compiling takes longer than rendering, so Jinja keeps the results, in a folder of the user's own."""
    try:
        return FileSystemBytecodeCache(pattern="zinegen-%s.cache")
    except (OSError, RuntimeError):
        return None


def _own_names(module: ModuleType) -> SimpleNamespace:
    names = vars(module).items()
    return SimpleNamespace(
        **{n: it for n, it in names if n.isupper() or getattr(it, "__module__", "") == module.__name__}
    )


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def _percent(chance: Fraction) -> str:
    return f"{float(chance):.{1 if 0 < chance < 0.1 or 0.9 < chance < 1 else 0}%}".replace(".0%", "%")


def _figure(number: Fraction, places: int = 1) -> str:
    return f"{float(number):,.{places}f}".removesuffix(f".{'0' * places}")

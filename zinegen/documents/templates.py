"""Jinja, in a sandbox: a template may come from a stranger."""

import re
import traceback
from collections.abc import Mapping
from contextlib import nullcontext
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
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
from markupsafe import Markup, escape

from zinegen.documents.budget import HINT, RunawayError, budgeted
from zinegen.documents.sandbox import METER_VERSION, MeteredSandbox, Sandbox
from zinegen.documents.text_renderer import with_stop
from zinegen.errors import Place, ZinegenError
from zinegen.maps import sketches
from zinegen.options import DEFAULT_SYSTEM, SYSTEMS
from zinegen.resources import TEMPLATES, SearchPath, inside
from zinegen.rulesets import treasure
from zinegen.storage.decoding import read_text
from zinegen.systems.registry import ALL_SYSTEMS, encounters_per_day
from zinegen.text import Text
from zinegen.text.english import capital, listed, plural

_EXTEND = 'to extend the file that this one replaces, put "builtin/" before its name; or delete this one'


def render(own: tuple[Path, ...], name: str, variables: Mapping[str, object]) -> Markup:
    """Render a template, from the user's `own` folders if one has it. A fault in theirs is given with its line."""
    try:
        with budgeted(variables.values()) if own else nullcontext():
            return Markup(_environment(own).get_template(name).render(variables))
    except TemplateSyntaxError as error:
        raise ZinegenError(
            f"this is not Jinja: {error.message}", place=Place(str(error.filename), error.lineno)
        ) from None
    except Exception as error:
        if isinstance(error, ZinegenError) and not isinstance(error, RunawayError):
            raise
        frames = traceback.extract_tb(error.__traceback__)
        own_files = {file for file in {frame.filename for frame in frames} if inside(Path(file), own)}
        places = [Place(frame.filename, frame.lineno) for frame in frames if frame.filename in own_files]
        if not places:
            raise
        raise _explained(error).at(places[-1]) from None


def _explained(error: Exception) -> ZinegenError:
    """Return what went wrong in a user's template, in plain words and with a hint."""
    match error:
        case RunawayError():
            return error
        case RecursionError():
            return ZinegenError("this template calls itself without end", f"give it a way to stop; or, {_EXTEND}")
        case TemplateNotFound():
            return ZinegenError(f'no template is named "{error}"', _EXTEND)
        case OverflowError():  # as from a `range` that is too long
            return ZinegenError(str(error), HINT)
    return ZinegenError(str(error) or type(error).__name__, _EXTEND)


@lru_cache(maxsize=4)
def _environment(own: tuple[Path, ...]) -> Sandbox:
    """Return Jinja, set up for these folders of the user's. If there are any, its work is metered."""
    search_path = SearchPath(own, TEMPLATES)

    def load(name: str) -> tuple[str, str, Any] | None:
        if not (file := search_path.find(name)):
            return None
        source = read_text(file)
        return source, str(file), lambda: search_path.find(name) == file and read_text(file) == source

    environment = (MeteredSandbox if own else Sandbox)(
        loader=FunctionLoader(load),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=bool(own),
        optimized=not own,  # folding constants would do a template's work where no line can be blamed
        bytecode_cache=_compiled(f"zinegen-metered-{METER_VERSION}" if own else "zinegen"),
    )
    environment.filters.update(capital=capital, listed=listed, plural=plural, text=Text.of, stop=with_stop)
    environment.filters.update(worth=treasure.total_worth, pooled=treasure.pooled, said=lambda text, say: say(text))
    environment.filters.update(sentence=lambda text, say: say.sentence(text))
    environment.filters.update(one_line=_one_line, signed=_signed, percent=_percent, figure=_figure)
    environment.globals.update(_game_globals())
    if isinstance(environment, MeteredSandbox):
        environment.meter_filters()
    return environment


def _game_globals() -> dict[str, object]:
    """Return what templates may know of the systems. Nothing can be rolled with it, since a template has no stream."""
    modules: dict[str, ModuleType] = {"sketches": sketches, "treasure": treasure}
    for system in ALL_SYSTEMS.values():
        modules |= system.template_modules
    return {
        **{name: _own_names(module) for name, module in modules.items()},
        "system_names": SYSTEMS,
        "default_system": DEFAULT_SYSTEM,
        "day_parts": {name: system.day_parts for name, system in ALL_SYSTEMS.items()},
        "encounters_per_day": encounters_per_day,
    }


def _compiled(prefix: str) -> BytecodeCache | None:
    """Return a cache of compiled templates, if one can be made. Compiling takes longer than rendering."""
    try:
        return FileSystemBytecodeCache(pattern=f"{prefix}-%s.cache")
    except (OSError, RuntimeError):
        return None


def _own_names(module: ModuleType) -> SimpleNamespace:
    """Return a module's constants, functions and classes, without the functions and modules that it imports."""
    names = {
        name: value
        for name, value in vars(module).items()
        if name.isupper() or getattr(value, "__module__", "") == module.__name__
    }
    return SimpleNamespace(**names)


def _one_line(html: str) -> Markup:
    """Join the lines of a paragraph that is wrapped in its template, so that Markdown does not keep the breaks."""
    return Markup(re.sub(r"\n[ \n]*", " ", escape(html).strip(" \n")))


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def _percent(chance: Fraction) -> str:
    """Return a chance in whole percents, or in tenths of one if it is near to none or all."""
    places = 1 if 0 < chance < 0.1 or 0.9 < chance < 1 else 0
    return f"{float(chance):.{places}%}".replace(".0%", "%")


def _figure(number: Fraction, places: int = 1) -> str:
    return f"{float(number):,.{places}f}".removesuffix(f".{'0' * places}")

"""Where one document is written: its city, its entries, and the templates."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from typing import Any

from jinja2 import FileSystemLoader, StrictUndefined
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from zinegen import resources
from zinegen.city.records import City, Entry
from zinegen.documents.look import Look, data_uri
from zinegen.documents.voice import Voice, with_stop
from zinegen.maps import sketches
from zinegen.systems import anarchy, classic, crawl, daily, improv, odds, treasure, watches
from zinegen.systems.treasure import pooled, total_worth
from zinegen.tables import Library
from zinegen.text import Text
from zinegen.text.english import capital, listed, plural


class Desk:
    def __init__(self, look: Look, library: Library, city: City | None = None, printed: Iterable[Entry] = ()) -> None:
        """`printed` are the entries that the document holds, and that mentions can therefore lead to."""
        self.look = look
        self.library = library
        self.city = city
        self.printed = {entry.key: entry for entry in printed}

    def holding(self, city: City, printed: Iterable[Entry] = ()) -> "Desk":
        return Desk(self.look, self.library, city, printed)

    def voice(self, own: Entry | None = None) -> Voice:
        assert self.city, "only a city has entries"
        return Voice(self.city, self.printed, own)

    def render(self, template: str, **context: object) -> Markup:
        shared = {
            "city": self.city,
            "library": self.library,
            "printed": self.printed,
            "colors": self.look.colors,
            "icon": self.look.icon,
            "voice": self.voice,
            "entry": self.entry,
            "prose": self.prose,
            "picture": self.picture,
        }
        return Markup(_environment().get_template(template).render(shared | context))

    def entry(
        self, entry: Entry, form: str = "page", face: int | None = None, say: Voice | None = None, bare: bool = False
    ) -> Markup:
        """`form` is `page`, `full`, `card` or `slip`. `face` is its number on a die. `bare` is its prose alone."""
        template = f"entries/{type(entry).__name__.lower()}.html"
        return self.render(template, it=entry, form=form, face=face, say=say or self.voice(entry), bare=bare)

    def prose(self, name: str, **context: object) -> Markup:
        return self.markdown(self.render(f"prose/{name}.md", **context))[0]

    def markdown(self, text: str) -> tuple[Markup, list[Any]]:
        """As HTML, and its headings as a tree."""
        from markdown import Markdown  # only some documents have any

        converter = Markdown(extensions=["tables", "attr_list", "toc"])
        return Markup(converter.convert(text)), converter.toc_tokens

    def picture(self, name: str, **context: object) -> str:
        return data_uri(self.render(f"pictures/{name}.svg", **context).encode(), ".svg")


@cache
def _environment() -> SandboxedEnvironment:
    environment = SandboxedEnvironment(
        loader=FileSystemLoader(resources.TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        capital=capital, listed=listed, plural=plural, worth=total_worth, pooled=pooled, text=Text.of, stop=with_stop
    )
    environment.filters["said"] = lambda text, say: say(text)
    environment.filters.update(signed=_signed, percent=_percent, figure=_figure)
    # For their figures. Nothing can be rolled with them, since a template has no stream.
    modules = (anarchy, classic, crawl, daily, improv, odds, sketches, treasure, watches)
    environment.globals.update({module.__name__.rpartition(".")[2]: module for module in modules})
    return environment


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def _percent(chance: Fraction) -> str:
    return f"{float(chance):.{1 if 0 < chance < 0.1 or 0.9 < chance < 1 else 0}%}".replace(".0%", "%")


def _figure(number: Fraction, places: int = 1) -> str:
    return f"{float(number):,.{places}f}".removesuffix(f".{'0' * places}")

"""Where one document is written: its city, its entries, and the templates."""

from collections.abc import Iterable
from functools import cache

from jinja2 import FileSystemLoader, StrictUndefined
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from zinegen import resources
from zinegen.city.records import City, Entry
from zinegen.documents.look import Look, data_uri
from zinegen.documents.voice import Voice, with_stop
from zinegen.systems.treasure import pooled, total_worth
from zinegen.text import Text
from zinegen.text.english import capital, listed, plural


class Desk:
    def __init__(self, city: City, printed: Iterable[Entry], look: Look) -> None:
        """`printed` are the entries that the document holds, and that mentions can therefore lead to."""
        self.city = city
        self.look = look
        self.printed = {entry.key: entry for entry in printed}

    def voice(self, own: Entry | None = None) -> Voice:
        return Voice(self.city, self.printed, own)

    def render(self, template: str, **context: object) -> Markup:
        shared = {
            "city": self.city,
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
        from markdown import markdown  # only some documents have any

        return Markup(markdown(self.render(f"prose/{name}.md", **context), extensions=["tables", "attr_list"]))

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
    return environment

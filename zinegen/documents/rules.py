"""The rules reference, the blank trackers, and tables printed alone. None belongs to any city."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import unescape
from typing import Any

from markupsafe import Markup

from zinegen.documents import prose
from zinegen.documents.books import BOOK_TYPE, Heading, book_margins, contents_page, spine
from zinegen.documents.context import RenderContext
from zinegen.documents.document import MARGINS, PAGE_TYPE, Document
from zinegen.documents.inputs import Inputs, TableInputs
from zinegen.documents.rule_tables import PrintedTable, RuleTables
from zinegen.manuscript import SMALLEST_TYPE, Leaf
from zinegen.options import SYSTEMS
from zinegen.text.phrases import phrase

LONGEST_LIST = 20
"""A built-in list that is printed only because another table calls it is thinned to so many rows."""
TRACKERS = ("anarchy", "friends", "time", "living")


def rules_document(inputs: Inputs) -> Document:
    """Compose the reference to every system, or to the one that `--system` names."""
    context, page, system = inputs.context, inputs.job.page, inputs.options.system
    systems = [str(system)] if system else SYSTEMS
    rules = Reference(context, inputs.rule_tables(), systems)
    title = phrase("title-rules-of-one", system=system.capitalize()) if system else phrase("title-rules")

    def write() -> Iterator[Leaf]:
        chapters = rules.chapters()
        yield Leaf("cover", "the cover", context.render("book/cover.html", systems=systems), BOOK_TYPE, bare=page)
        yield contents_page(context, [chapter.heading for chapter in chapters], 9)
        yield from (chapter.leaf for chapter in chapters)
        yield Leaf("back", "the back cover", context.render("book/back.html", systems=systems), BOOK_TYPE, bare=page)

    return Document(
        context=context,
        title=title,
        job=inputs.job,
        margins=book_margins(inputs.job),
        write=write,
        extras=lambda: [spine(context, page, title)],
        tables=tuple(rules.shown),
        covers=1,
    )


def trackers_document(inputs: Inputs) -> Document:
    """Compose a page for each blank tracker."""
    context = inputs.context
    tables = inputs.rule_tables()

    def write() -> Iterator[Leaf]:
        for name in TRACKERS:
            yield Leaf(name, f"the {name} tracker", context.render(f"sheets/{name}.html", tables=tables), PAGE_TYPE)

    return Document(context=context, title=phrase("title-trackers"), job=inputs.job, margins=MARGINS, write=write)


def tables_document(inputs: TableInputs) -> Document:
    """Compose the tables that were asked for, with any that they call, so that the page can be used alone."""
    context, title = inputs.context, inputs.title
    tables = inputs.rule_tables()
    setter = _TableSetter(context, tables)
    html = "".join(setter.table(name, nested=not tables.is_own(name)) for name in inputs.table_ids)
    html = tables.linked(html + "".join(setter.called_by(html)))
    leaf = Leaf("tables", title, context.render("book/tables.html", title=title, body=Markup(html)), 11, flows=True)
    return Document(
        context=context,
        title=title,
        job=inputs.job,
        margins=MARGINS,
        write=lambda: [leaf],
        tables=tuple(setter.shown),
    )


def loose_table(context: RenderContext, tables: RuleTables, table_id: str, across: int = 1, **style: Any) -> Markup:
    """Return a table with no number, for a page that has no other tables to refer to."""
    html = context.render(
        "book/table.html", it=tables.show(table_id, **style), number=None, across=across, marked=False
    )
    return Markup(tables.unlinked(html))


class _TableSetter:
    """Sets tables as HTML, numbering them in turn."""

    marks_additions = False
    """Whether a table that its system's source does not have gets a dagger."""

    def __init__(self, context: RenderContext, tables: RuleTables) -> None:
        self.context = context
        self.tables = tables
        self.shown: list[PrintedTable] = []

    def table(self, table_id: str, across: int = 1, **style: Any) -> Markup:
        """Return a table in so many columns. `style` is passed to `RuleTables.show`."""
        shown = self.tables.show(table_id, **style)
        self.shown.append(shown)
        number = self.tables.numbers[table_id]
        return self.context.render(
            "book/table.html", it=shown, number=number, across=across, marked=self.marks_additions
        )

    def called_by(self, html: str) -> list[Markup]:
        """Return the tables that `html` refers to and are not yet printed, and those that they refer to in turn."""
        called: list[Markup] = []
        while missing := self.tables.unprinted("".join([html, *called])):
            called += [self.table(name, only=None if self.tables.is_own(name) else LONGEST_LIST) for name in missing]
        return called


@dataclass(frozen=True)
class RulesChapter:
    leaf: Leaf
    heading: Heading


class Reference(_TableSetter):
    """The chapters of the rules. Their templates, in `templates/rules/`, call its methods for tables and figures."""

    marks_additions = True

    def __init__(self, context: RenderContext, tables: RuleTables, systems: Sequence[str]) -> None:
        super().__init__(context, tables)
        introduction = ["choosing", "stat-lines"] if len(systems) == len(SYSTEMS) else ["stat-lines"]
        self._markdown = {name: self._render(name) for name in (*introduction, *systems)}
        if borrowed := self.called_by("".join(self._markdown.values())):  # so that no other book is needed
            self._markdown["borrowed"] = self._render("borrowed", borrowed=Markup("\n\n").join(borrowed))
        self._markdown |= {name: self._render(name) for name in ("index", "credits")}

    def chapters(self) -> list[RulesChapter]:
        """Return each chapter as a leaf, with its heading for the contents. The credits are last."""
        return [self._chapter(name, markdown) for name, markdown in self._markdown.items()]

    def _chapter(self, name: str, markdown: str) -> RulesChapter:
        html, (title, *_) = prose.built_in(markdown, f"{name}-")
        parts = [Heading(part["id"], unescape(part["name"])) for part in title["children"]]
        body = f'<div class="chapters">{self.tables.linked(str(html))}</div>'
        size = SMALLEST_TYPE if name == "index" else BOOK_TYPE
        leaf = Leaf(f"rules-{name}", f"the {name} chapter", body, size, flows=True)
        return RulesChapter(leaf, Heading(title["id"], unescape(title["name"]), parts))

    def _render(self, name: str, **variables: object) -> str:
        """Return a chapter's Markdown. This numbers its tables, so chapters must be rendered in order."""
        calls = {"table": self.table, "see": self.tables.see, "figure": self.figure, "ward_tables": self.ward_tables}
        return str(
            self.context.render(f"rules/{name}.md", shown=self.shown, numbers=self.tables.numbers, **calls, **variables)
        )

    def figure(self, name: str) -> Markup:
        return self.context.render(f"book/figures/{name}.html", tables=self.tables, table=self.table)

    def ward_tables(self) -> Markup:
        """Return the table of encounters for each kind of ward."""
        library = self.tables.library
        names = (f"ward-{kind}-encounters" for kind in library.table("ward-kinds").by_name)
        return Markup("\n\n").join(self.table(name) for name in names if name in library)

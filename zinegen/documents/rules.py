"""The rules reference, and the blank trackers. Neither belongs to any city."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from zinegen.documents.desk import Desk
from zinegen.documents.document import Document, Margins
from zinegen.documents.pages import MARGINS, PACKET_TYPE, notes_page
from zinegen.documents.rule_tables import RuleTables, Shown
from zinegen.manuscript import Leaf, Size
from zinegen.options import SYSTEMS

BOOK_MARGINS = Margins(top=42, side=34, foot=38)
BOOK_TYPE = 9.5
LONGEST_LIST = 20
TRACKERS = ("anarchy", "friends", "time", "living")


def rules_document(desk: Desk, tables: RuleTables, systems: Sequence[str], page: Size) -> Document:
    book, whole = _Book(desk, tables), len(systems) == len(SYSTEMS)
    chapters = [book.chapter(name) for name in (*(["choosing"] if whole else []), "stat-lines", *systems)]
    borrowed: list[str] = []
    while missing := tables.unprinted("".join([*chapters, *borrowed])):  # so that no other book is needed
        borrowed += [book.table(name, only=LONGEST_LIST) for name in missing]
    if borrowed:
        chapters.append(book.chapter("borrowed", borrowed=Markup("\n\n".join(borrowed))))
    body, contents = desk.markdown("\n\n".join([*chapters, book.chapter("index"), book.chapter("credits")]))
    html = desk.render(
        "book/book.html", body=Markup(tables.linked(body)), contents=contents, systems=systems, whole=whole
    )
    leaves = (
        Leaf("rules", "the rules", html, BOOK_TYPE, flows=True),
        Leaf("back", "the back cover", desk.render("book/back.html", systems=systems), BOOK_TYPE),
    )
    return Document(
        desk=desk,
        title="City Rules" if whole else f"City Rules: {systems[0].capitalize()}",
        kind="book",
        size=page,
        margins=BOOK_MARGINS,
        leaves=leaves,
        tables=tuple(book.shown),
        spare=notes_page(desk),
        covers=True,
    )


def trackers_document(desk: Desk, tables: RuleTables, page: Size) -> Document:
    leaves = tuple(
        Leaf(name, f"the {name} tracker", desk.render(f"sheets/{name}.html", tables=tables), PACKET_TYPE)
        for name in TRACKERS
    )
    return Document(
        desk=desk, title="Trackers", kind="pages", size=page, margins=MARGINS, leaves=leaves, spare=notes_page(desk)
    )


class _Book:
    """What a chapter's Markdown can call."""

    def __init__(self, desk: Desk, tables: RuleTables) -> None:
        self.desk = desk
        self.tables = tables
        self.shown: list[Shown] = []

    def chapter(self, name: str, **context: object) -> str:
        calls = {"table": self.table, "see": self.tables.see, "figure": self.figure, "ward_tables": self.ward_tables}
        return str(
            self.desk.render(f"rules/{name}.md", shown=self.shown, numbers=self.tables.numbers, **calls, **context)
        )

    def table(self, table_id: str, across: int = 1, **how: Any) -> Markup:
        self.shown.append(shown := self.tables.show(table_id, **how))
        return self.desk.render("book/table.html", it=shown, number=self.tables.numbers[table_id], across=across)

    def figure(self, name: str) -> Markup:
        return self.desk.render(f"book/figures/{name}.html", tables=self.tables, table=self.table)

    def ward_tables(self) -> Markup:
        kinds = self.tables.library.table("ward-kinds").by_name
        return Markup("\n\n").join(self.table(f"ward-{kind}-encounters") for kind in kinds)

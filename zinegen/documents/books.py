"""What the rules and the supplement share."""

from collections.abc import Sequence
from dataclasses import dataclass

from zinegen.documents.desk import Desk
from zinegen.manuscript import Leaf, Margins, Size

BOOK_TYPE = 9.5
SPINE = 14


@dataclass(frozen=True)
class Heading:
    """A line of the contents."""

    id: str
    name: str
    children: Sequence["Heading"] = ()
    keys: str = ""


def book_margins(safe: float, gutter: float) -> Margins:
    """The running head, too, keeps `safe` from the edge."""
    return Margins(top=max(42, safe + 17), side=max(32, safe + 1), foot=max(34, safe + 1), gutter=gutter)


def contents_page(desk: Desk, contents: Sequence[Heading], size: float = BOOK_TYPE) -> Leaf:
    lines = sum(1 + len(chapter.children) for chapter in contents)
    return Leaf(
        "contents", "the contents", desk.render("book/contents.html", contents=contents, two_columns=lines > 32), size
    )


def spine(desk: Desk, page: Size, *words: str) -> Leaf:
    return Leaf(
        "spine", "the spine", desk.render("book/spine.html", words=words), BOOK_TYPE, bare=Size(page.height, SPINE)
    )

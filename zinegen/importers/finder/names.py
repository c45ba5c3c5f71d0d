"""What found tables are called."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from zinegen.importers.finder.drafts import Draft
from zinegen.importers.finder.headings import is_generic, without_die
from zinegen.tables.numbering import order_in, table_id


@dataclass(frozen=True)
class Name:
    id: str
    title: str
    extends: bool = False
    replaces: bool = False


def names_for(drafts: Sequence[Draft], stem: str) -> Iterator[Name]:
    """A table's heading names it, unless it shares that with others; then its column's header; then the file."""
    sharing = Counter(draft.grid.title for draft in drafts)
    from_file = re.sub(r"[-_ ]+", " ", stem).strip()
    from_file = from_file[:1].upper() + from_file[1:]
    for draft in drafts:
        heading = _tidied(draft.grid.title, len(draft.entries))
        header = without_die(draft.labels[0]) if len(draft.labels) == 1 else ""
        header = header if table_id(header) and not is_generic(header) else ""
        alone = len(drafts) == 1
        marked = [header, heading, from_file if alone else ""]
        if order := next((order for order in map(order_in, marked) if order and order.title), None):
            yield Name(table_id(order.title) or "table", order.title, order.extends, order.replaces)
            continue
        shared = sharing[draft.grid.title] > 1 and not draft.variant
        title = (header if shared else "") or heading or header or from_file
        title = f"{title}: {draft.variant}" if draft.variant else title
        yield Name(table_id(title if heading or not alone else stem) or "table", title or "Table")


def unused(name: Name, taken: set[str]) -> Name:
    """Repeats are numbered, so that none hides another."""
    if name.extends or name.replaces or name.id not in taken:
        return name
    number = next(number for number in count(2) if f"{name.id}-{number}" not in taken)
    return Name(f"{name.id}-{number}", f"{name.title} {number}")


def _tidied(title: str, rows: int) -> str:
    title = without_die(re.sub(r"(?i)^table(?: [\d.-]{1,6})? ?[-–—:.] ", "", title)).removeprefix(f"{rows} ")
    return title if table_id(title) else ""

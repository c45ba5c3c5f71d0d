"""Fitting the GM's tables across a page or card. One that is too wide is split into several, one below another."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from html import unescape
from unicodedata import east_asian_width

from zinegen.manuscript import Leaf, Margins, Size

# Widths are in ems.
PADDING = 0.5
"""What the styles leave between columns."""
PROSE_COLUMN = 7
"""Running text is hard to read in a column narrower than this."""
LONGEST_LINE = 40
"""A longer cell wins no more room for its column."""
FIRST_COLUMN = 0.4
"""The most of the width that the first column can claim, since every part repeats it."""
TALL_ROW = 6
"""In lines. A table with a taller row may break anywhere, and does not repeat its heading. Otherwise WeasyPrint
leaves pages empty in search of room for the row, and then drops the heading."""
_LETTER_WIDTHS = dict.fromkeys(" fijlrtI.,:;!'’()-/", 0.33) | dict.fromkeys("mwMW@%&—", 0.88)
_TABLE = re.compile(r'<table class="written">(.*?)</table>', re.S)
_ROW = re.compile(r"<tr>(.*?)</tr>", re.S)
_CELL = re.compile(r"<t[hd]\b.*?</t[hd]>", re.S)


@dataclass(frozen=True)
class _Column:
    cells: tuple[str, ...]
    """As HTML, with the heading first."""
    least: float
    """The width that it needs to be read with no word broken."""
    most: float
    """The width past which it gains nothing."""


def with_tables_fitted(leaf: Leaf, page: Size, margins: Margins) -> Leaf:
    """Return the leaf with a width given to each column of the GM's tables, so that none can pass the margin."""
    room = margins.text_area(page).width / leaf.size
    return replace(leaf, html=_TABLE.sub(lambda table: _fitted(table[1], room), leaf.html))


def _fitted(table: str, room: float) -> str:
    """Return a table that fits in so many ems; or several that do, each of which repeats its first column."""
    rows = [_CELL.findall(row) for row in _ROW.findall(table)]
    columns = [_measured(cells) for cells in zip(*rows, strict=True)]
    if sum(column.least for column in columns) <= room:
        return _as_html(columns, room)
    first = replace(columns[0], least=min(columns[0].least, FIRST_COLUMN * room))
    parts = [[first]]
    for column in columns[1:]:
        narrowed = replace(column, least=min(column.least, room - first.least))
        if len(parts[-1]) > 1 and sum(placed.least for placed in parts[-1]) + narrowed.least > room:
            parts.append([first])
        parts[-1].append(narrowed)
    return "\n".join(_as_html(part, room) for part in parts)


def _measured(cells: Sequence[str]) -> _Column:
    texts = [_text(cell) for cell in cells]
    longest_word = max(_width(word) for text in texts for word in text.split(" "))
    longest_line = min(LONGEST_LINE, max(map(_width, texts)))
    least = max(longest_word, min(longest_line, PROSE_COLUMN))
    return _Column(tuple(cells), least + PADDING, max(least, longest_line) + PADDING)


def _as_html(columns: Sequence[_Column], room: float) -> str:
    """Return one table, in which each column has its least width and a share of what is left."""
    least, most = sum(column.least for column in columns), sum(column.most for column in columns)
    spare = max(0, room - least)
    wants = [column.most - column.least if most > least + spare else column.most for column in columns]
    widths = [column.least + spare * want / sum(wants) for column, want in zip(columns, wants, strict=True)]
    group = "".join(f'<col style="width: {width / sum(widths):.2%}">' for width in widths)
    heading, *rows = (f"<tr>{''.join(row)}</tr>" for row in zip(*(column.cells for column in columns), strict=True))
    lines = (
        _width(_text(cell)) / width for column, width in zip(columns, widths, strict=True) for cell in column.cells
    )
    if not rows or max(lines) > TALL_ROW:
        return f'<table class="written tall"><colgroup>{group}</colgroup>{heading}{"".join(rows)}</table>'
    return f'<table class="written"><colgroup>{group}</colgroup><thead>{heading}</thead>{"".join(rows)}</table>'


def _text(cell: str) -> str:
    """Return a cell's words. A picture counts as one word, as wide as a column of prose."""
    return unescape(re.sub(r"<[^>]*>", "", re.sub(r"<img [^>]*>", f" {'M' * PROSE_COLUMN} ", cell)))


def _width(text: str) -> float:
    """Return a generous estimate. If a theme's type is wider still, a word is broken and nothing is lost."""
    return sum(_LETTER_WIDTHS.get(letter) or _letter_width(letter) for letter in text)


def _letter_width(letter: str) -> float:
    if east_asian_width(letter) in "WF":
        return 1
    return 0.68 if letter.isupper() else 0.54

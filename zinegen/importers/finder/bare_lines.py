"""Lists with neither numbers nor bullets: one row to a line."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from zinegen.errors import ZinegenError
from zinegen.importers.finder.grid import Cells, Grid, Shape
from zinegen.importers.finder.headings import dice_in, names_die
from zinegen.importers.finder.text_line import TextLine
from zinegen.storage.decoding import one_line
from zinegen.tables.numbering import directive_in, table_id
from zinegen.tables.remarks import Remarks

LONGEST_TITLE = 80

_Paragraph = list[TextLine]


def is_title(line: TextLine) -> bool:
    """Return whether it is marked as one."""
    text = line.text
    is_marked = names_die(text) or text.endswith(":") or directive_in(text) is not None
    return line.is_heading or (is_marked and len(text) <= LONGEST_TITLE)


def bare_lists(lines: Sequence[TextLine], stem: str, alone: bool, remarks: Remarks) -> Iterator[Grid]:
    """If the lines are `alone` in their file, they must be lists. Otherwise, only those under a title may be."""
    sections = _sections(lines, stem, alone)
    for title, paragraphs in sections:
        rows = [line for paragraph in paragraphs for line in paragraph]
        if not title and len(sections) > 1 and len(rows) < 3:
            continue  # the title of the whole file, or a word about it
        dice = dice_in(title) if names_die(title) else []
        if dice and not alone:
            rows = _up_to(str(dice[0]), paragraphs)
        if not rows or not (alone or (len(rows) > 1 and title) or _look_like_rows(paragraphs)):
            continue
        if alone and not dice and (long := [other for other in paragraphs[1:] if len(other) > 1]):
            hint = "if it is the title of another list, end it with a colon"
            remarks.warn(f'"{long[0][0].text[:40]}" was read as a row of the list above', hint, long[0][0].place)
        if len(rows) == 1 and re.search(r"\b1\b.+\b2\b.+\b3\b", rows[0].text):
            raise ZinegenError("the whole table is on one line", "start a new line for each row", rows[0].place)
        cells = tuple(Cells(row.place, (one_line(row.text),)) for row in rows)
        yield Grid(cells, Shape.LIST, title, amid_prose=not alone)


def _sections(lines: Sequence[TextLine], stem: str, alone: bool) -> list[tuple[str, list[_Paragraph]]]:
    paragraphs = [list(group) for filled, group in groupby(lines, lambda line: bool(line.text)) if filled]
    sections: list[tuple[str, list[_Paragraph]]] = [("", [])]
    for index, paragraph in enumerate(paragraphs):
        below = paragraphs[index + 1] if index + 1 < len(paragraphs) else []
        stands_over = alone and len(paragraph) == 1 < len(below) and _may_stand_over(paragraph[0], sections[-1][0])
        for number, line in enumerate(paragraph):
            title, body = sections[-1]
            names_file = index == number == 0 and table_id(line.text) == table_id(stem)
            names_file |= index == number == 0 and alone and _is_only_line_without_stop(paragraphs)
            if line.is_heading and number and names_die(title) and not body:
                continue  # a remark under the title
            if names_file or stands_over or _starts_list(paragraph, number, below):
                sections.append((one_line(line.text), []))
            elif number and body:
                body[-1].append(line)
            else:
                body.append([line])
    return sections


def _look_like_rows(paragraphs: Sequence[_Paragraph]) -> bool:
    return any(len(lines) > 3 and all(len(line.text) <= LONGEST_TITLE // 2 for line in lines) for lines in paragraphs)


def _is_only_line_without_stop(paragraphs: Sequence[_Paragraph]) -> bool:
    first, *others = (line.text for paragraph in paragraphs for line in paragraph)
    return (
        len(first.split()) <= 4
        and first[-1].isalpha()
        and len(others) > 2
        and all(other[-1] in ".!?" for other in others)
    )


def _may_stand_over(line: TextLine, title: str) -> bool:
    return len(line.text) <= LONGEST_TITLE and not (title and line.text.endswith("."))


def _starts_list(paragraph: _Paragraph, number: int, below: _Paragraph) -> bool:
    """`1d6 goblins` is a row, unless six rows follow it."""
    line = paragraph[number]
    if not is_title(line) or line.is_heading or line.text.endswith(":") or not names_die(line.text):
        return is_title(line)
    rows = len(paragraph) - 1 or len(below)
    has_its_rows = number == 0 and any(str(die) == f"d{rows}" for die in dice_in(line.text))
    if number:
        return line.text[0] in "dD" and line.text.partition(" ")[2][:1].isupper()
    is_count = line.text[0].isdigit() and line.text.partition(" ")[2][:1].islower()
    is_like_its_rows = line.text[0] not in "dD" and any(
        other.text[-1] == line.text[-1] == ")" for other in paragraph[1:]
    )
    return has_its_rows or not (is_count or is_like_its_rows)


def _up_to(die: str, paragraphs: Sequence[_Paragraph]) -> list[TextLine]:
    """The lines under a title, as far as a paragraph that fills its die. Prose may follow."""
    rows: list[TextLine] = []
    for paragraph in paragraphs:
        rows += paragraph
        if die == f"d{len(rows)}":
            break
    return rows

"""Text typed or pasted from a PDF, a forum or a spreadsheet."""

import io
import re
from collections.abc import Iterable
from pathlib import Path

from zinegen.errors import Place
from zinegen.importers import delimited
from zinegen.importers.comments import uncommented
from zinegen.importers.finder.grid import Grid
from zinegen.importers.finder.lines import grids_in_lines
from zinegen.importers.finder.text_line import TextLine
from zinegen.storage import limits
from zinegen.storage.decoding import decode_merged
from zinegen.tables.remarks import Remarks
from zinegen.text.comments import unescaped

_PIPE_TABLE = re.compile(r"(?m)^[ |:]{0,9}-{2,}+[ :]*+\|[-|: ]*+$|^\| ?:?-++:? ?\|")
_HEADING = re.compile(r"#{1,6} (.+)|\*\*([^*]+)\*\*:?")
_RULE = re.compile(r"[-=_*~]{3,}")


def grids(data: bytes, file: str, remarks: Remarks) -> Iterable[Grid]:
    text = decode_merged(data, Place(file))
    limits.check_lines(io.StringIO(text), file)
    if _PIPE_TABLE.search(text):
        from zinegen.importers import markdown

        return markdown.grids(data, file, remarks)
    source = uncommented(text, file, remarks)
    written = [unescaped(line.strip()) for line in source.text.split("\n")]
    tabbed = sum("\t" in line and not re.match(r"\W\t", line) for line in written)  # a bullet and a tab is no table
    if tabbed * 4 >= sum(map(bool, written)) * 3:
        return delimited.split(source, "\t", remarks)
    lines = [
        _line(source.place(index), line, below)
        for index, (line, below) in enumerate(zip(written, [*written[1:], ""], strict=True))
    ]
    return grids_in_lines(lines, remarks, stem=Path(file).stem)


def _line(place: Place, text: str, below: str) -> TextLine:
    if heading := _HEADING.fullmatch(text):
        return TextLine(place, heading[1] or heading[2], is_heading=True)
    if _RULE.fullmatch(text):
        return TextLine(place, "")
    return TextLine(place, text, is_heading=bool(text and _RULE.fullmatch(below) and not text[0].isdigit()))

"""Reading a column of rolls, even where a spreadsheet has turned `1-2` into a date."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import pairwise

from zinegen.errors import Place, ZinegenError
from zinegen.tables.numbering import Ends, follows, read_range
from zinegen.tables.remarks import Remarks

NO_ROLL = ("", "-", "--", "–", "—", "n/a", "N/A")

_MONTHS = (
    *("jan", "feb|fév", "mar|mär|mrz", "apr|avr", "ma[yi]", "jun|juin"),
    *("jul|juil", "aug|aoû", "sep", "o[ck]t", "nov", "d[eé][cz]"),
)
_MONTH = rf"(?:{'|'.join(_MONTHS)})[a-zé]{{0,6}}\.?"
_DATE = re.compile(
    rf"\d\d?[-. /]+{_MONTH}(?:[-. /]+\d{{2,4}})?|{_MONTH}[-. /]+\d\d?(?:,? \d{{4}})?"
    r"|(?:\d{4}[-/]\d\d[-/]\d\d|\d\d?([./])\d\d?\1\d{2,4})(?:[ t]00:00(?::00)?)?"
)


def is_roll(text: str) -> bool:
    return bool(text and (read_range(text) or _DATE.fullmatch(text.lower())))


def start_of(text: str) -> int | None:
    """The first number that a cell rolls on."""
    ends = read_range(text, after=99) if text in ("00", "000") else read_range(text)
    if not ends and _DATE.fullmatch(text.lower()):
        ends = _ranges_in_date(text)[0]
    return ends and (ends[1] if ends[0] is None else ends[0])


def run_on(texts: Sequence[str]) -> list[Ends]:
    """Return the cells' rolls, if there are several and each follows the one before; otherwise an empty list."""
    rolls: list[Ends] = []
    for text in texts:
        if text not in NO_ROLL:
            if not (ends := read_range(text, rolls[-1][1] if rolls else None)):
                return []
            rolls.append(ends)
    return rolls if len(rolls) > 1 and all(follows(a[1], b[0]) for a, b in pairwise(rolls)) else []


def across(texts: Sequence[str]) -> list[Ends]:
    """The rolls of a row that holds nothing else, but for a corner cell."""
    rolls = run_on(texts) or run_on(texts[1:])
    return rolls if rolls and (rolls[0][0] or 0) <= 3 and (rolls[-1][1] is None or rolls[-1][1] > 2) else []


def read_rolls(cells: Sequence[tuple[str, Place]], remarks: Remarks, after: int | None = None) -> list[Ends | None]:
    """Return each cell's roll, or None. A date is read as the range that was typed, with a warning."""
    rolls: list[Ends | None] = []
    for index, (text, place) in enumerate(cells):
        ends = read_range(text, after)
        day = _day_numbered(text) if len(cells) < 1000 else None
        if day or (not ends and _DATE.fullmatch(text.lower())):
            below = read_range(cells[index + 1][0], after=99) if index + 1 < len(cells) else None
            ends = _range_behind_date(day or text, after, below and below[0], place)
            hint = "format the column as text, then type the rolls again"
            remarks.warn(f'"{text}" is a date, and was read as {ends[0]}-{ends[1]}', hint, place)
        rolls.append(ends)
        after = ends[1] if ends and ends[1] is not None else after
    return rolls


def _day_numbered(text: str) -> str | None:
    """Return the date that a number stands for, if it looks like a spreadsheet's count of days."""
    return str(date(1899, 12, 30) + timedelta(int(text))) if re.fullmatch(r"4[0-9]{4}", text) else None


def _range_behind_date(text: str, above: int | None, below: int | None, place: Place) -> tuple[int, int]:
    """Return the range that a spreadsheet turned into this date, judging by the rolls above and below it."""
    for low, high in _ranges_in_date(text):
        if low < high and (low <= 3 if above is None else follows(above, low)) and below in (None, high + 1):
            return low, high
    hint = "a spreadsheet has changed it: format the column as text, then type the rolls again"
    raise ZinegenError(f'"{text}" is a date, and the rows beside it do not show which roll it was', hint, place)


def _ranges_in_date(text: str) -> list[tuple[int, int]]:
    """What may have been typed: a day and a month in either order, or else a month and a year."""
    numbers = [int(digits) for digits in re.findall(r"\d+", text)]
    months = [month for month, name in enumerate(_MONTHS, 1) if re.search(name, text.lower())]
    if numbers[0] > 99:
        year, month, day = numbers[:3]
    else:
        month, day, year = [*months[:1], *numbers, 0][:3]
    ranges = [(min(month, day), max(month, day))]
    return [*ranges, (max(month, day), year % 100 or 100)] if year and 1 in (month, day) else ranges

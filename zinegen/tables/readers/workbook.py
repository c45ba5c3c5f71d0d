"""Excel and LibreOffice spreadsheets."""

import io
import re
from datetime import date, datetime, time, timedelta

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from zinegen.errors import Place, ZinegenError
from zinegen.tables import limits
from zinegen.tables.decoding import one_line
from zinegen.tables.finder.grid import Cells, Grid
from zinegen.tables.readers.sheet import sheet_grids
from zinegen.tables.readers.workbook_size import UNREADABLE, hold_workbook
from zinegen.tables.remarks import Remarks

_UNNAMED = re.compile(r"(?:sheet|tabelle|feuille|feuil|hoja|foglio|blad|planilha|arkusz|лист) ?\d*", re.I)


def grids(data: bytes, file: str, remarks: Remarks) -> list[Grid]:
    hold_workbook(data, Place(file))
    found = []
    for name, values in _sheets(data, Place(file)):
        rows = [Cells(Place(file, line), tuple(map(_text, row))) for line, row in enumerate(values, 1)]
        found += sheet_grids(rows, "" if _UNNAMED.fullmatch(name) else one_line(name), remarks)
    return found


def _sheets(data: bytes, place: Place) -> list[tuple[str, list[list[object]]]]:
    sheets: list[tuple[str, list[list[object]]]] = []
    cells = 0
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            limits.SHEETS.hold(len(book.sheets_metadata), place)
            for it in book.sheets_metadata:
                if it.typ == SheetTypeEnum.WorkSheet and it.visible == SheetVisibleEnum.Visible:
                    values = book.get_sheet_by_name(it.name).to_python(skip_empty_area=False)
                    limits.CELLS.hold(cells := cells + sum(map(len, values)), place)
                    sheets.append((it.name, [list(row) for row in values]))
    except BaseException as error:
        # A panic in Rust arrives as a BaseException, whose class cannot be imported.
        if isinstance(error, CalamineError | ValueError | OverflowError) or type(error).__name__ == "PanicException":
            raise ZinegenError(*UNREADABLE, place) from None
        raise
    return sheets


def _text(value: object) -> str:
    """A value as it was most likely typed."""
    match value:
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"
        case datetime() if value.time() == time():
            return value.date().isoformat()
        case date():
            return str(value)
        case time():
            return f"{value.hour}:{value.minute:02}" + (f":{value.second:02}" if value.second else "")
        case timedelta():
            return "{}:{:02}".format(*divmod(int(value.total_seconds()) // 60, 60))
    return one_line(str(value))

"""Random tables: their rows, the row language, the library that finds them and the roller that rolls them."""

from zinegen.tables.conditions import Condition
from zinegen.tables.library import Library
from zinegen.tables.model import CONTENT_TAGS, Row, Table
from zinegen.tables.results import Result
from zinegen.tables.roller import Lookup, Roller, Unfit
from zinegen.tables.scope import Subject

__all__ = [
    "CONTENT_TAGS",
    "Condition",
    "Library",
    "Lookup",
    "Result",
    "Roller",
    "Row",
    "Subject",
    "Table",
    "Unfit",
]

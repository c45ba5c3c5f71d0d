"""Random tables: their rows, the row language, the library that finds them and the roller that rolls them."""

from zinegen.tables.conditions import Condition
from zinegen.tables.library import Library
from zinegen.tables.model import CONTENT_TAGS, Row, Table
from zinegen.tables.results import Result
from zinegen.tables.roller import Roller, Stage, Unfit
from zinegen.tables.scope import Subject

__all__ = ["CONTENT_TAGS", "Condition", "Library", "Result", "Roller", "Row", "Stage", "Subject", "Table", "Unfit"]

"""Single rolls: of dice, a table or a procedure."""

import re
import secrets
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from zinegen.app.sources import chosen_table, open_source
from zinegen.city.ground import city_roller
from zinegen.city.lookup import CityLookup
from zinegen.dice import Stream, parse_dice
from zinegen.errors import UsageError, suggest
from zinegen.importers import is_table_path, load_library
from zinegen.options import Options
from zinegen.prep.source import Source
from zinegen.prep.system import Game
from zinegen.tables import Condition, Library, Result, Roller
from zinegen.tables.numbering import table_id
from zinegen.text import PRONOUNS, Text

_FORMULA = re.compile(r"(?=\s*[-+\d(]|\s*d[\d%]|d$)(?!.*[a-z]{3}|.*\.[a-z]).*", re.I)
"""What is meant as dice, rightly written or not: it starts like them, and has no word in it."""


def roll_lines(what: str, options: Options) -> tuple[list[str], tuple[str, ...]]:
    """Results of a formula, a table or a table file, one to a line; and warnings."""
    times = range(options.count or 1)
    if _FORMULA.fullmatch(what):
        dice, stream = parse_dice(what), Stream(options.seed or secrets.token_hex()).child("roll")
        return [str(dice.roll(stream)) for _ in times], ()
    is_file = is_table_path(what)
    # A campaign keeps its seed, so each roll in it needs another, or it would be the last again.
    dice_seed = options.seed or (secrets.token_hex() if options.city else None)
    asked = replace(options, tables=(*options.tables, Path(what)) if is_file else options.tables)
    source, library, warnings = open_source(replace(asked, seed=None) if options.city else asked)
    lookup, name, stream = _LazyLookup(source), table_id(what), Stream(dice_seed or source.spec.seed)
    if not is_file and name not in library:
        return _run_procedure(name, source, library, stream, len(times)), warnings
    table = chosen_table(
        load_library([Path(what)]) if is_file and options.city else library, options.table if is_file else what
    )
    roller = Roller(library, stream.child(f"roll {table}"), lookup, source.spec.without)
    return [lookup.line(roller.on(str(time)).roll(table)) for time in times], warnings


def _run_procedure(name: str, source: Source, library: Library, stream: Stream, times: int) -> list[str]:
    from zinegen.documents.procedures import procedure_lines
    from zinegen.systems.procedures import PROCEDURES, roll_procedure

    if name not in PROCEDURES:
        known = [*PROCEDURES, *library.ids]
        raise UsageError(f'no table named "{name}"', suggest(name, known, '"zinegen tables list" names them all'))
    roller = replace(city_roller(source.spec, library, source.city), stream=stream).dealing(f"roll {name}")
    results = roll_procedure(name, Game(source.city, roller, source.rules), times)
    return procedure_lines(PROCEDURES[name], results, source.city, library)


@dataclass(frozen=True)
class _LazyLookup:
    """A city that is rolled only if a row turns out to speak of it."""

    source: Source

    @cached_property
    def city(self) -> CityLookup:
        return CityLookup(self.source.city)

    @property
    def traits(self) -> frozenset[str]:
        return self.city.traits

    def find(self, kind: str, only: Condition, taken: set[str], roller: Roller) -> Result:
        return self.city.find(kind, only, taken, roller)

    def line(self, result: Result) -> str:
        """Its text, after its name and before what follows from it; or, with no text, all of its fields."""
        if not result.text:
            fields = {name: field for name, field in result.fields.items() if field.text and name not in PRONOUNS}
            return "; ".join(f"{name}: {self._plain(field.text)}" for name, field in fields.items())
        text, heading = self._plain(result.text), self._plain((result.get("title") or result.get("name")).text)
        notes = {**result.get("notes").fields, "If ignored": result.get("ignored"), "GM": result.get("gm")}
        after = [f"{label}: {self._plain(note.text)}" for label, note in notes.items() if note.text]
        return " ".join([f"{heading}: {text}" if heading not in text else text, *after])

    def _plain(self, text: Text) -> str:
        return self.city.plain(text) if "[[" in str(text) else str(text)

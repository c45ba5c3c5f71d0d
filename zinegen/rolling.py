"""From options to what is rolled: the tables, the filter and the seed; and single rolls."""

import re
import secrets
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from zinegen.city.ground import Charter, city_roller
from zinegen.city.growth import roll_city
from zinegen.city.records import City
from zinegen.city.stage import CityStage
from zinegen.dice import Stream, parse_dice
from zinegen.errors import UsageError, ZinegenError, suggest
from zinegen.options import Options, Scale, System
from zinegen.prep.play import Game
from zinegen.tables import CONTENT_TAGS, Condition, Library, Result, Roller, Table
from zinegen.tables.check import die_faults, faults_in
from zinegen.tables.numbering import table_id
from zinegen.tables.readers import is_table_path
from zinegen.text import PRONOUNS, Text

_FORMULA = re.compile(r"(?=\s*[-+\d(]|\s*d[\d%]|d$)(?!.*[a-z]{3}|.*\.[a-z]).*", re.I)
"""What is meant as dice, rightly written or not: it starts like them, and has no word in it."""


def load_tables(options: Options) -> tuple[Library, tuple[str, ...]]:
    """The library, and warnings. A gap or overlap in the GM's tables is a warning; any other fault stops the run."""
    library = Library.load(options.tables)
    gaps = (fault for name in dict.fromkeys(it.id for it in library.own) for fault in die_faults(library.table(name)))
    warnings = dict.fromkeys(map(str, [*library.remarks.warnings, *gaps]))
    for fault in faults_in(library, library.own):
        if str(fault) not in warnings:
            raise fault
    return library, tuple(warnings)


def charter_of(options: Options, library: Library) -> Charter:
    return Charter(
        seed=_new_seed(library) if options.seed is None else options.seed,
        name=options.name,
        water=options.water and options.water.value,
        settlement=options.settlement.value,
        level=options.level,
        without=barred_tags(options, library),
    )


def barred_tags(options: Options, library: Library) -> frozenset[str]:
    asked = {tag for given in options.without for tag in given.lower().replace(",", " ").split()}
    known = set(CONTENT_TAGS).union(*(row.tags for table in library.own for row in table.within()))
    for tag in sorted(asked - known):
        raise UsageError(f'no rows are tagged "{tag}"', suggest(tag, known))
    return frozenset(asked | (set(CONTENT_TAGS) - {"alcohol"} if options.family else set()))


def _new_seed(library: Library) -> str:
    words = library.table("seed-words").rows
    return "-".join(secrets.choice(words).plain() for _ in range(2))


def chosen_table(library: Library, asked: str | None, default: str | None = None) -> Table:
    """The table asked for; or else the GM's new table that no other calls; or else the default."""
    own = list(dict.fromkeys(table.id for table in library.own if not table.column_of))
    loose = library.loose_ends(replacements=not default) or ([default] if default else own)
    if not (asked or loose):
        raise ZinegenError("there are no tables to roll on", "name a table file, or a folder that has some")
    if asked or len(loose) == 1:
        return library.table(table_id(asked or loose[0]))
    raise UsageError("there are several tables to roll on", f"choose with --table: {', '.join(loose)}")


def roll_lines(what: str, options: Options) -> tuple[list[str], tuple[str, ...]]:
    """Results of a formula, a table or a table file, one to a line; and warnings."""
    times = range(options.count or 1)
    if _FORMULA.fullmatch(what):
        dice, stream = parse_dice(what), Stream(options.seed or secrets.token_hex()).child("roll")
        return [str(dice.roll(stream)) for _ in times], ()
    is_file = is_table_path(what)
    library, warnings = load_tables(replace(options, tables=(*options.tables, Path(what))) if is_file else options)
    charter = charter_of(options, library)
    stage, name = _WaitingStage(charter, library), table_id(what)
    if not is_file and name not in library:
        return _run_procedure(name, options, stage), warnings
    table = chosen_table(library, options.table if is_file else what)
    roller = Roller(library, Stream(charter.seed).child(f"roll {table.id}"), stage, charter.without)
    return [stage.line(roller.on(str(time)).roll(table.id)) for time in times], warnings


def _run_procedure(name: str, options: Options, stage: "_WaitingStage") -> list[str]:
    from zinegen.documents.procedures import PROCEDURES, run

    if name not in PROCEDURES:
        known = [*PROCEDURES, *(table.id for table in stage.library)]
        raise UsageError(f'no table named "{name}"', suggest(name, known, '"zinegen tables list" names them all'))
    city = stage.city.city
    roller = city_roller(stage.charter, stage.library, city).dealing(f"roll {name}")
    return run(name, game_of(options, city, roller), options.count or 1)


def game_of(options: Options, city: City, roller: Roller) -> Game:
    scale = options.scale or (Scale.VILLAGE if city.settlement == "village" else Scale.CITY)
    return Game(city, roller, (options.system or System.CRAWL).value, scale.value, parse_dice(options.floors))


@dataclass(frozen=True)
class _WaitingStage:
    """A city that is rolled only if a row turns out to speak of it."""

    charter: Charter
    library: Library

    @cached_property
    def city(self) -> CityStage:
        return CityStage(roll_city(self.charter, self.library))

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

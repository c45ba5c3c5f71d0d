"""A row read as a rule, with its dice unrolled: "2d6 drunks", where a roll would say "seven drunks"."""

import re
from collections.abc import Mapping

from zinegen.tables.conditions import Condition
from zinegen.tables.language import Branch, Call, Chance, Choice, Naming, Phrase, Roll, Slot
from zinegen.tables.library import Library
from zinegen.tables.model import Field, Line, Row, Table
from zinegen.text import COINS, PRONOUNS, Text
from zinegen.text.english import plural

_UNNAMED = {"someone": "someone in the city", "city": "the city", "keeper": "the keeper", "merchant": "the merchant"}


def row_as_rule(library: Library, table: Table, row: Row) -> str:
    """The row's `rule` if it has one; otherwise its text, or its first telling, unrolled."""
    fields = {**table.each, **row.fields, **(row.tellings[0].fields if row.tellings else {})}
    reader = _RuleReader(library, fields)
    line = row.rule or fields.get("text")
    if not isinstance(line, Line):
        lines = {name: line for name, line in fields.items() if isinstance(line, Line)}
        return "; ".join(f"{name}: {reader.read(line)}" for name, line in lines.items())
    if (called := line.only_call) and called not in fields and called in library:
        inner = library.table(called)
        if inner.rule:
            return f"{inner.title}. {table_as_rule(library, inner)}"
    return reader.read(line)


def table_as_rule(library: Library, table: Table) -> str:
    """What holds for the whole table, whichever row comes up."""
    return _RuleReader(library, table.each).read(table.rule) if table.rule else ""


class _RuleReader:
    def __init__(self, library: Library, fields: Mapping[str, Field]) -> None:
        self.library = library
        self.fields = dict(fields)
        self.named: dict[str, Slot] = {}

    def read(self, line: Line) -> str:
        text = self._phrase(line.phrase).stripped()
        return str(text.capitalized() if text.is_sentence and line.written.startswith("$") else text)

    def _phrase(self, phrase: Phrase) -> Text:
        """Dice keep their small letter at the start of a sentence."""
        text = Text.join(piece if isinstance(piece, Text) else Text.of(self._slot(piece)) for piece in phrase)
        return Text.of(re.sub(r"\bD(?=\d)", "d", str(text))) if len(phrase) > 1 else text

    def _slot(self, slot: Slot) -> str:
        match slot:
            case Roll(number, noun):
                dice = self._call(number) if isinstance(number, Call) else re.sub(r"(?<=[\d)])[x*]", " × ", str(number))
                words = str(self._phrase(noun))
                return (
                    f"{dice} {words if words in COINS else plural(words, 1 if dice == '1' else 2)}" if words else dice
                )
            case Chance(written=written):
                return written
            case Choice(options):
                numbered = (f"{face} {self._phrase(option) or 'nothing'}" for face, option in enumerate(options, 1))
                return f"(d{len(options)}: {'; '.join(numbered)})"
            case Branch(test, yes, no):
                when = f"if {test}" if isinstance(test, Condition) else self._slot(test)
                return f"({when}: {self._phrase(yes) or 'nothing'}{f'; otherwise {self._phrase(no)}' if no else ''})"
            case Naming(inner, name):
                self.named[name] = inner
                return self._slot(inner)
            case Call():
                return self._call(slot)

    def _call(self, call: Call) -> str:
        part = call.parts[-1] if call.parts else call.name
        if part in PRONOUNS:
            return part if part == PRONOUNS[part] else f"{part}/{PRONOUNS[part]}"
        if call.name in self.named:
            return f"that {call.name}"
        if isinstance(line := self.fields.pop(call.name, None), Line):
            words = str(self._phrase(line.phrase))
            self.fields[call.name] = line
            return words
        if call.name in self.library:
            return f"[{self.library.table(call.name).title}]"
        return _UNNAMED.get(call.name, f"[{call.name}]")

"""Which die a found table is rolled on."""

from collections.abc import Sequence
from dataclasses import replace

from zinegen.dice import Dice, parse_dice
from zinegen.dice.formula import Constant, Pool, Term
from zinegen.importers.finder.drafts import FoundTable
from zinegen.importers.finder.headings import dice_in, names_die
from zinegen.tables.model import Row
from zinegen.tables.numbering import die_for, number_rows
from zinegen.tables.remarks import Remarks


def numbered(draft: FoundTable, rows: Sequence[Row], remarks: Remarks) -> tuple[tuple[Row, ...], Dice]:
    """The rows and their die: the one in the header, or in the title, or in the lead, or the one the rows call for."""
    heading = draft.labels[0] if draft.roll_header is None and names_die(draft.labels[0]) else draft.grid.title
    in_header, in_title = dice_in(draft.roll_header or ""), dice_in(heading)
    named = [*in_header, *in_title, *reversed(dice_in(draft.grid.lead))]
    if draft.roll_header is None:
        for die in named:
            if len(faces := _faces(die)) == len(rows):
                return tuple(replace(row, low=face, high=face) for row, face in zip(rows, faces, strict=True)), die
        rows = number_rows((row, 1) for row in rows)
    called_for = die_for(rows)
    if fitting := next((die for die in (in_header or named) if _fits(die, rows)), None):
        return tuple(rows), fitting
    if any(_is_other_name(die, called_for) for die in in_header or in_title):
        return tuple(rows), called_for
    if in_header:
        return tuple(rows), in_header[-1]
    if (
        in_title
        and _span(in_title[0].term)[0] == _span(called_for.term)[0]
        and _span(in_title[0].term) > _span(called_for.term)
    ):
        return tuple(rows), in_title[0]
    if in_title:
        hint = "change the title or the rows, if that is not meant"
        remarks.warn(f"the title says {in_title[0]}, but the rows call for {called_for}", hint, rows[0].place)
    return tuple(rows), called_for


def lead_names_die(draft: FoundTable) -> bool:
    """Return whether the prose above it speaks of just the die that it needs."""
    last = draft.entries[-1].ends[1] or len(draft.entries)
    return any(_span(die.term)[1] == last for die in dice_in(draft.grid.lead))


def _faces(die: Dice) -> Sequence[int]:
    low, high = _span(die.term)
    return die.term.faces if isinstance(die.term, Pool) and die.term.count == 1 else range(low, high + 1)


def _span(term: Term) -> tuple[int, int]:
    """The lowest and highest total of a die in a heading, which only adds dice, and adds or takes away numbers."""
    if isinstance(term, Constant):
        return term.value, term.value
    if isinstance(term, Pool):
        return term.keep * term.faces[0], term.keep * term.faces[-1]
    (low, high), (least, most) = _span(term.left), _span(term.right)
    return (low + least, high + most) if term.sign == "+" else (low - most, high - least)


def _fits(die: Dice, rows: Sequence[Row]) -> bool:
    """Return whether the rows reach its two ends and go no further, but for open ones."""
    low, high = _span(die.term)
    inside = all(low <= row.low and row.high <= high for row in rows if row.low is not None and row.high is not None)
    return inside and any(row.covers(low) for row in rows) and any(row.covers(high) for row in rows)


def _is_other_name(die: Dice, called_for: Dice) -> bool:
    """`d100` over 0-99, `2d6` over 1-6 or over 11-66, and `d66` over 1-66 all mean the die that the rows call for."""
    if not isinstance(die.term, Pool):
        return False
    sides, span = die.term.faces[-1], _span(called_for.term)
    as_digits = sides == 6 and die.term.count in (2, 3) and span == _span(parse_dice("d" + "6" * die.term.count).term)
    as_percentiles = (die.term.count, sides) == (2, 10) and span in ((1, 100), (0, 99))
    return span in ((0, sides - 1), (1, sides)) or as_digits or as_percentiles

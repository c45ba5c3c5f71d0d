"""Choosing rows: by the die or from a pile, within their conditions and the GM's filter."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from typing import Protocol, TypeVar

from zinegen.dice import Stream
from zinegen.errors import Place, ZinegenError
from zinegen.tables.conditions import Condition
from zinegen.tables.library import Library
from zinegen.tables.memory import Memory
from zinegen.tables.model import Row, Table
from zinegen.tables.piles import Piles
from zinegen.tables.results import Result, Throw
from zinegen.tables.scope import Scope, Subject

ANY = frozenset[str]()
DEEPEST_CALL = 30
OUTER_TRIES, INNER_TRIES = 100, 6
MOST_ROWS = 5_000
"""How many rows one roll may go through, so that tables which call each other cannot run on without end."""
NEVER_TOGETHER = frozenset({"sex", "minor"})
"""No result carries both of these tags, whatever the filter."""


class Unfit(ZinegenError):
    """The row needs something that this city lacks, so another should be rolled."""


class Lookup(Protocol):
    """The city, as rows see it."""

    @property
    def traits(self) -> frozenset[str]: ...

    def find(self, kind: str, only: Condition, taken: set[str], roller: "Roller") -> Result:
        """Someone or somewhere that meets the condition and whose key is not taken, or else raise Unfit."""


class Tagged(Protocol):
    @property
    def tags(self) -> frozenset[str]: ...


Made = TypeVar("Made", bound=Tagged)


@dataclass(frozen=True)
class Roller:
    """Rolls on a library's tables from one stream."""

    library: Library
    stream: Stream
    lookup: Lookup
    without: frozenset[str] = frozenset()
    piles: Piles | None = None
    """With piles, rows are drawn without replacement. Without, every roll is fresh."""
    spare_piles: Piles | None = None
    memory: Memory | None = None
    underway: tuple[Row, ...] = ()
    tally: Iterator[int] | None = None

    def on(self, name: str) -> "Roller":
        """A roller on a stream of its own, drawing from the same piles."""
        return replace(self, stream=self.stream.child(name))

    def dealing(self, name: str) -> "Roller":
        """A roller on a stream of its own, with new piles."""
        stream = self.stream.child(name)
        piles = Piles(stream)
        return replace(self, stream=stream, piles=piles, spare_piles=piles.bottoms())

    def fresh(self) -> "Roller":
        """A roller whose every roll has the table's own odds, whatever came before."""
        return replace(self, piles=None, spare_piles=None)

    def beside(self, tags: frozenset[str]) -> "Roller":
        """A roller for something that will be joined to what has these tags."""
        return replace(self, without=self.without | NEVER_TOGETHER - tags) if tags & NEVER_TOGETHER else self

    def roll_together(self, table_ids: Iterable[str], subject: Subject, tags: frozenset[str]) -> list[Result]:
        """The parts of one thing, which has these tags already."""
        results: list[Result] = []
        for table_id in table_ids:
            results.append(self.beside(tags.union(*(each.tags for each in results))).roll(table_id, subject))
        return results

    def roll(
        self, table_id: str, subject: Subject | None = None, face: int | None = None, having: frozenset[str] = ANY
    ) -> Result:
        """Roll on a table, or read the row for `face`. Nothing that the filter bars is in the result.

        With `having`, only rows that give those traits can come up.
        """
        return self.allowed(
            table_id, lambda roller: roller.attempt(table_id, subject, face if roller is self else None, having)
        )

    @property
    def city_traits(self) -> frozenset[str]:
        return self.lookup.traits

    def find_in_city(self, kind: str, only: Condition, taken: set[str]) -> Result:
        return self.lookup.find(kind, only, taken, self)

    def call(self, name: str, caller: Place | None, subject: Subject | None) -> Result:
        """Roll on the table that the line at `caller` names.

        A result that stays barred is returned as it is, so that the outer row gets the stand-in.
        """
        table_id = self.library.id_called(name, caller)
        tries = 1 if self.bars(self.library.table(table_id).tags) else INNER_TRIES
        return self._best(lambda roller: roller.attempt(table_id, subject), tries)

    def allowed(self, table_id: str, make: Callable[["Roller"], Made]) -> Made:
        """Make something from a table, or a stand-in for it if it is barred."""
        made = self._best(make, OUTER_TRIES)
        if barred := self.bars(made.tags):
            raise ZinegenError(
                f'nothing is left of "{table_id}" without {", ".join(sorted(barred))}',
                "allow that theme, or add a row without the tag",
                self.library.table(table_id).place,
            )
        return made

    def _best(self, make: Callable[["Roller"], Made], tries: int) -> Made:
        """Stand-ins come from other streams and the bottoms of the piles, so that a filter changes nothing else."""
        roller, mark = self, self.stream.random()
        for attempt in range(1, tries):
            with suppress(Unfit):
                if not self.bars((made := make(roller)).tags):
                    return made
            roller = self._spare(f"{mark} {attempt}")
        return make(roller)

    def _spare(self, name: str) -> "Roller":
        return replace(self.on(f"stand-in {name}"), piles=self.spare_piles)

    def bars(self, tags: frozenset[str]) -> frozenset[str]:
        return tags & self.without or (NEVER_TOGETHER if tags >= NEVER_TOGETHER else frozenset())

    def attempt(
        self, table_id: str, subject: Subject | None = None, face: int | None = None, having: frozenset[str] = ANY
    ) -> Result:
        """One roll on a table, which may be barred."""
        table = self.library.table(table_id)
        scope = self.scope(table, subject)
        face = self.pick(table, scope, having) if face is None else face
        row = table.row_for(face)
        result = self.tell(table, row, scope)
        if row.instead and self.bars(result.tags):
            spare = self._spare(f"{table.id} {face}")
            result = spare.tell(table, row.instead, spare.scope(table, scope.subject))
        return replace(result, throws=(Throw(table.id, face), *result.throws))

    def scope(self, table: Table, subject: Subject | None = None, given: Mapping[str, Result] | None = None) -> Scope:
        """The names that a table's rows start with. A table about something is given one, if none is at hand."""
        if table.about and not (subject and subject.kind == table.about):
            subject = Subject(table.about, self.find_in_city(table.about, Condition(), set()))
        scope = Scope(self, subject, given)
        scope.promise(table.each)
        return scope

    def pick(self, table: Table, scope: Scope, having: frozenset[str] = ANY) -> int:
        """A face of the table's die whose row's condition holds."""

        def fits(face: int) -> bool:
            row = table.by_face[face]
            return having <= row.traits and not self._repeats(table, row) and scope.holds(row.when, row.place)

        if self.piles and table.even_faces:
            piles, memory = self.piles, self.memory
            face = (
                memory.draw(table, piles, fits)
                if memory
                else piles.draw(table.id, table.even_faces, fits, table.added_faces)
            )
        else:
            face = table.die.roll(self.stream)
            if face not in table.by_face or not fits(face):
                odds = {other: float(table.die.odds[other]) for other in table.by_face if fits(other)}
                face = self.stream.choices(list(odds), list(odds.values()))[0] if odds else None
        if face is None:
            raise Unfit(
                f'no row of "{table.id}" can come up here',
                "add a row with no condition, which does not call this table again",
                table.place,
            )
        return face

    def tell(self, table: Table, row: Row, scope: Scope) -> Result:
        """Roll all of a row's fields, in one of its tellings."""
        tally = self.tally or count()
        if len(self.underway) >= DEEPEST_CALL or next(tally) >= MOST_ROWS:
            raise ZinegenError(
                f"one roll may go {DEEPEST_CALL} tables deep, and through {MOST_ROWS:,} rows",
                "look for tables that keep calling each other",
                row.place,
            )
        scope.roller = replace(self, underway=(*self.underway, row), tally=tally)
        scope.enter(row)
        if row.tellings:
            scope.enter(self._telling(table, row, scope))
        return scope.result(table.tags)

    def deal(self, pile: str, size: int, fits: Callable[[int], bool] = lambda _: True) -> int | None:
        """An index below `size` that fits, without replacement."""
        piles = self.piles or Piles(self.stream.child(str(self.stream.random())))
        return piles.draw(pile, [[index] for index in range(size)], fits)

    def _repeats(self, table: Table, row: Row) -> bool:
        """A row cannot come up inside itself, nor inside a row of its table that gives one of the same traits."""
        return any(
            outer is row or (outer.traits & row.traits and outer in table.with_stand_ins) for outer in self.underway
        )

    def _telling(self, table: Table, row: Row, scope: Scope) -> Row:
        def fits(index: int) -> bool:
            return scope.holds(row.tellings[index].when, row.tellings[index].place)

        index = self.deal(f"{table.id} {row.low}", len(row.tellings), fits)
        if index is None:
            raise Unfit("no telling of this row suits here", "add one with no condition", row.place)
        return row.tellings[index]

"""Drawing one encounter from a table."""

from collections.abc import Callable
from dataclasses import dataclass

from zinegen.city.records import Scene
from zinegen.city.scenes import scene_of
from zinegen.errors import Place
from zinegen.tables import Result, Roller
from zinegen.text.english import capital


@dataclass(frozen=True)
class Draw:
    """A rolled encounter, before it has a key."""

    scene: Scene
    kind: str
    """What its table calls the row."""
    table: str
    face: int
    source: str
    """The table that holds its words."""
    telling: Place | None
    """The file and line of its words. One face may have several tellings."""

    @property
    def tags(self) -> frozenset[str]:
        return self.scene.tags


Drawer = Callable[[Roller, int | None], Draw]
"""Draws the next encounter; or, given a face, tells that row afresh."""


def from_table(table_id: str) -> Drawer:
    """Return a drawer that rolls on one table."""
    return lambda roller, face: draw_of(roller.roll(table_id, face=face), roller)


def draw_of(row: Result, roller: Roller) -> Draw:
    """Turn a rolled row into a scene, with its foes rolled and a record of where it came from."""
    first_throw = row.throws[0]
    # A row that calls another table gets its words from the second throw.
    wording_throw = row.throws[1] if len(row.throws) > 1 else first_throw
    source = roller.library.table(wording_throw.table)
    kind = capital(str(row.get("name"))) or source.title
    return Draw(scene_of(row, roller.fresh(), kind), kind, first_throw.table, first_throw.face, source.id, row.place)

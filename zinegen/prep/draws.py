"""How each system draws one encounter."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from zinegen.city.records import Scene
from zinegen.city.scenes import scene_of
from zinegen.errors import Place
from zinegen.systems import classic
from zinegen.systems.stats import Foes, person_stats
from zinegen.systems.treasure import roll_treasure
from zinegen.tables import Condition, Result, Roller, Subject
from zinegen.text import Text
from zinegen.text.english import article_for, capital


@dataclass(frozen=True)
class Draw:
    scene: Scene
    kind: str
    """What its table calls the row."""
    table: str
    face: int
    source: str
    """The table that holds its words."""
    telling: Place | None

    @property
    def tags(self) -> frozenset[str]:
        return self.scene.tags


Drawer = Callable[[Roller, int | None], Draw]
"""Draws the next encounter; or, given a face, tells that row afresh."""


def from_table(table_id: str) -> Drawer:
    return lambda roller, face: _draw(roller.roll(table_id, face=face), roller)


def _draw(row: Result, roller: Roller) -> Draw:
    first, source = row.throws[0], roller.library.table(row.throws[:2][-1].table)
    kind = capital(str(row.get("name"))) or source.title
    return Draw(scene_of(row, roller.fresh(), kind), kind, first.table, first.face, source.id, row.place)


def classic_encounter(roller: Roller, face: int | None) -> Draw:
    """Who, their level, hit points and treasure, and what is happening, joined in one scene."""
    return roller.allowed("classic-situations", lambda own: _classic(own, face))


def _classic(roller: Roller, face: int | None) -> Draw:
    def roll(table_id: str) -> int:
        table = roller.library.table(table_id)
        if table_id == "classic-who" and face is not None:
            return face
        dealer = roller.fresh() if table_id == "classic-level" else roller
        return dealer.pick(table, dealer.scope(table, Subject("meeting", stranger)))

    stranger = roller.lookup.find("stranger", Condition.parse("not young"), set(), roller)
    met = classic.meet(roller.library, roll, roller.without)
    calling = met.calling
    names = {
        "who": replace(stranger, text=Text.of(f"{stranger} the {calling.name}")),
        "calling": Result.of(calling.name),
    }
    person = replace(stranger, fields={**stranger.fields, **names}, tags=calling.tags)
    draw = _draw(roller.attempt("classic-situations", Subject("meeting", person), met.situation), roller)
    own = roller.fresh().on("person")
    foes = Foes(stranger["last"].text, 1, person_stats(calling, met.level, own), roll_treasure(calling.treasure, own))
    scene = replace(draw.scene, foes=(foes, *draw.scene.foes))
    return replace(draw, scene=scene, table="classic-who", face=met.who)


def watches_encounter(roller: Roller, face: int | None) -> Draw:
    """With who they are, how they take to the party, how far off they are, and who is surprised."""
    row, fresh = roller.roll("watches-encounters", face=face), roller.fresh()
    reaction, distance, surprise = (fresh.roll(f"watches-{name}") for name in ("reactions", "distance", "surprise"))
    who = f"{_person(str(row['origin']), str(row['age']))}, " if row.get("origin") else ""
    met = Text.of(f"{capital(str(reaction))}. {capital(f'{who}{distance}')}. {surprise}".strip())
    draw = _draw(row, roller)
    return replace(draw, scene=replace(draw.scene, notes=(("Reaction", met), *draw.scene.notes)))


def _person(origin: str, age: str) -> str:
    """In words: "a young foreigner", "an elf child"."""
    words = f"young {origin.replace('foreign', 'foreigner')}" if age == "young adult" else f"{origin} {age}"
    return article_for("a ", words) + words

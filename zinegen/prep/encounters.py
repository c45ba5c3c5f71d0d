"""Dealing encounters. The first cards of a deck are the same however many follow them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count

from zinegen.city.records import City, Entry, Scene
from zinegen.city.scenes import scene_of
from zinegen.city.stage import CityStage
from zinegen.tables import Result, Roller

CRAWL = "crawl-encounters"
QUIET = "crawl-quiet"
MOST_RETELLINGS = 4


@dataclass(frozen=True, kw_only=True)
class Encounter(Entry):
    scene: Scene
    kind: str
    """What the table calls this row."""
    system: str
    die: str
    roll: int


def deal(city: City, roller: Roller, table_id: str = CRAWL) -> Iterator[Encounter]:
    """Encounters without end, in the table's own proportions. The first quiet streets show the live situations."""
    roller, table = roller.dealing(f"encounters {table_id}"), roller.library.table(table_id)
    hooks = [situation for situation in city.situations if situation.street]
    told: set[object] = set()
    for number in count(1):
        key = f"E{number:02}{'' if table_id == CRAWL else 't'}"
        row = _untold(roller.on(key), table_id, told)
        source = roller.library.table(row.throws[min(1, len(row.throws) - 1)].table)
        scene, situations = scene_of(row, roller.fresh().on(key), source.title), ()
        if source.id == QUIET and hooks:
            hook = hooks.pop(0)
            scene, situations = hook.street or scene, hook.situations
        yield Encounter(
            key=key,
            name=CityStage(city).plain(scene.title),
            scene=_with_loot(scene, roller.on(f"{key} loot")),
            kind=source.title,
            system="crawl" if table_id == CRAWL else "own",
            die=table.die_name,
            roll=row.throws[0].face,
            tags=scene.tags,
            situations=situations,
        )


def _untold(roller: Roller, table_id: str, told: set[object]) -> Result:
    """The next row of the pile, in a telling that has not been used, while it has one."""
    row = roller.roll(table_id)
    for attempt in range(MOST_RETELLINGS):
        if row.place not in told:
            break
        row = roller.on(f"again {attempt}").roll(table_id, face=row.throws[0].face)
    told.add(row.place)
    return row


def _with_loot(scene: Scene, roller: Roller) -> Scene:
    """Beside their coin, people have something in their pockets."""
    pocket = roller.roll("pockets")
    if len(scene.foes) != 1 or not scene.foes[0].treasure:  # two lines of foes leave no room
        return scene
    return replace(scene, pocket=pocket.text, tags=scene.tags | pocket.tags)

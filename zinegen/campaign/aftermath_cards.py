"""Deals a street card for someone or somewhere that an ending has marked."""

from collections.abc import Iterator
from dataclasses import replace

from zinegen.city.lookup import CityLookup
from zinegen.city.model import City
from zinegen.city.records import GONE, Entry, Person, Pub, Scene, Shop
from zinegen.city.scenes import scene_of
from zinegen.city.stage_records import Effect
from zinegen.tables import Roller
from zinegen.text import Text
from zinegen.text.english import capital
from zinegen.text.phrases import phrase

TABLE = "aftermath-cards"


def deal_aftermath_scene(city: City, roller: Roller) -> tuple[Scene, ...]:
    """Return one scene, for the latest effect of an ending that has never had one; or none.

    The roller's memory records that it is dealt. `city` is as it prints.
    """
    assert roller.memory
    dealt, lookup = roller.memory.dealt.setdefault("marks", {}), CityLookup(city)
    kinds = {kind for row in roller.library.table(TABLE).rows for kind in row.traits}
    for entry, effect, person in sorted(_latest_effects(city), key=lambda latest: -latest[1].game):
        if effect.kind in kinds and (name := f"{entry.key} {effect.kind} {effect.game}") not in dealt:
            dealt[name] = None
            row = roller.beside(person.tags).roll(TABLE, lookup.about(person), having=frozenset({effect.kind}))
            scene = scene_of(row, roller, "")
            # In plain words, since a card that links to a shut place leaves the deck.
            where = "" if entry is person else phrase("mark-of-place", name=capital(entry.name))
            since = Text.parse(f"{where} {lookup.plain(effect.text)}".strip())
            return (replace(scene, notes=((phrase("mark-note"), since), *scene.notes)),)
    return ()


def _latest_effects(city: City) -> Iterator[tuple[Entry, Effect, Person]]:
    """Yield each entry's latest effect, and who shows it. They are free, in no situation, and not the GM's own."""
    for entry in (entry for entry in city.entries.values() if entry.aftermath):
        person = city.entries.get(entry.host) if isinstance(entry, Pub | Shop) else entry
        if isinstance(person, Person) and person.origin != "own" and not (person.marks & GONE or person.situations):
            yield entry, entry.aftermath[-1], person

"""Rolls a situation's later stages and its endings, from the row of `stages` that has its name."""

from dataclasses import dataclass, fields
from typing import Any

from zinegen.city.model import City
from zinegen.city.recall import recall
from zinegen.city.records import NO_TEXT, Entry, Person, Pub, Shop, Situation
from zinegen.city.stage_records import MARK_KINDS, Effect, Stage
from zinegen.errors import ZinegenError
from zinegen.tables import Result, Roller
from zinegen.text import Text

_ONLY_FOR_PLACES = ("shut", "sold", "dearer", "cheaper")


@dataclass(frozen=True)
class Ending:
    news: Text = NO_TEXT
    public: Text = NO_TEXT
    effects: tuple[tuple[str, Effect], ...] = ()
    """Each with the key of the entry that it falls on."""


@dataclass(frozen=True)
class Course:
    """All that is written of how one situation goes on."""

    affair: str = ""
    stages: tuple[Stage, ...] = ()
    """The second and the third."""
    solved: Ending = Ending()
    failed: Ending = Ending()


def roll_course(city: City, roller: Roller, situation: Situation) -> Course:
    """Return a stored situation's course. It is empty if none is written, or the GM has made the story another."""
    is_retold = "truth" in situation.edited and not set(situation.truth.keys) & set(situation.people)
    origin = None if situation.origin == "own" or is_retold else recall(city, roller.library, situation)
    told = origin.continued(roller.dealing(f"{situation.key} stages"), "stages") if origin else None
    if told is None or roller.bars(told.tags | situation.tags):
        return Course()
    return Course(
        affair=str(told.get("affair")),
        stages=(_stage(told.get("stage2")), _stage(told.get("stage3"))),
        solved=_ending(city, told.get("solved")),
        failed=_ending(city, told.get("failed")),
    )


def _stage(told: Result) -> Stage:
    parts: dict[str, Any] = {field.name: told.get(field.name).text for field in fields(Stage)}
    return Stage(**parts)


def _ending(city: City, told: Result) -> Ending:
    effects = tuple(_effect(city, mark) for mark in told.get("marks").items)
    return Ending(told.get("news").text, told.get("public").text, effects)


def _effect(city: City, mark: Result) -> tuple[str, Effect]:
    """Return the key that a rolled mark names, and its effect."""
    kind = next((kind for kind in MARK_KINDS if kind in mark.fields), "")
    key = next(iter(mark.get(kind).text.keys), "")
    suited = Entry if kind == "changed" else Pub | Shop if kind in _ONLY_FOR_PLACES else Person
    if not isinstance(city.entries.get(key), suited):
        hint = f'write it like "ruined: $keeper" or "shut: $pub"; the marks are {", ".join(MARK_KINDS)}'
        raise ZinegenError("this mark names nothing that can take it", hint, mark.place)
    return key, Effect(kind=kind, text=mark.text, to=next(iter(mark.get("to").text.keys), ""))

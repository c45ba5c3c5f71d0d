"""The city as it prints: without the omitted, and with the dead no longer up and about."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any

from zinegen.campaign.filtering import stored_filter
from zinegen.city.model import City
from zinegen.city.records import GONE, Entry, Faction, Landmark, Person, Pub, Rumor, Shop, Situation, Ward
from zinegen.rulesets.foes import foes_at_level
from zinegen.tables import Roller
from zinegen.text import Mention, Money, Pronoun, Text

_PAST = ("truth", "cast", "secret", "talk", "history")
"""The fields that still hold when someone in them has died."""
_SHOWING = {Pub: "tonight", Shop: "knows"}


def printable_city(city: City, roller: Roller) -> City:
    """What is filtered out is omitted. A rolled rumor that is over, or a place whose host is dead, is `stale`."""
    city = stored_filter(roller.library, roller.without).filtered(city)
    marked = {
        mark: {key for key, it in city.entries.items() if mark in it.marks} for mark in ("dead", "omitted", "solved")
    }
    gone, over = marked["dead"] | marked["omitted"], marked["solved"] | marked["omitted"]
    changed = []
    for entry in city.entries.values():
        if isinstance(entry, Situation) and entry.level not in (0, city.level):
            entry = _at_level(entry, city.level, roller)
        if isinstance(entry, Rumor):
            kept = entry.origin == "own" or "pinned" in entry.marks
            if not kept and (keys_in(entry) & gone or over.intersection(entry.situations)):
                entry = _marked(entry, "stale")
        elif gone or over:
            entry = _without(_moved_on(entry, over), marked["dead"], marked["omitted"])
        changed.append(_nameless(entry) if "omitted" in entry.marks else entry)
    return city.updated(*changed)


def keys_in(value: object) -> set[str]:
    """Of all that is mentioned anywhere in some record."""
    return {span.key for text in _texts(value) for span in text.spans if isinstance(span, Mention | Pronoun)}


def is_out(value: object, city: City) -> bool:
    """Whether it speaks of something that is dead, omitted or deleted."""
    return any(key not in city.entries or city.entries[key].marks & GONE for key in keys_in(value))


def _texts(value: object) -> Iterator[Text]:
    if isinstance(value, Text):
        yield value
    elif isinstance(value, tuple | list | Mapping) or is_dataclass(value):
        parts = vars(value).values() if is_dataclass(value) else value.values() if isinstance(value, Mapping) else value
        yield from (text for part in parts for text in _texts(part))


def _marked(entry: Entry, mark: str) -> Entry:
    return replace(entry, marks=entry.marks | {mark})


def _moved_on(entry: Entry, over: set[str]) -> Entry:
    """Once its situation is over, a place has an ordinary trouble, unless the GM has written its own."""
    if isinstance(entry, Situation) or not over.intersection(entry.situations):
        return entry
    changes: dict[str, Any] = {"situations": tuple(key for key in entry.situations if key not in over)}
    if isinstance(entry, Pub | Shop) and entry.later and _SHOWING[type(entry)] not in entry.edited:
        changes[_SHOWING[type(entry)]] = entry.later
    return replace(entry, **changes)


def _without(entry: Entry, dead: Collection[str], omitted: Collection[str]) -> Entry:
    """Rolled text that has the dead doing things is dropped. What the GM wrote stays."""
    changes: dict[str, Any] = {}
    for field in fields(entry):
        value, avoided = getattr(entry, field.name), {*dead, *(omitted if field.name == "street" else ())}
        if field.name == "public_forms":
            continue
        if field.name in ("keeper", "merchant") and value in (*dead, *omitted):
            changes |= {field.name: ""} if value in omitted else {"marks": entry.marks | {"stale"}}
        elif field.name not in (*_PAST, *entry.edited) and keys_in(value) & avoided:
            changes[field.name] = (
                tuple(it for it in value if not keys_in(it) & avoided) if isinstance(value, tuple) else field.default
            )
    if entry.key in dead:
        changes |= {
            name: Text() for name in ("mannerism", "found", "want", "offer", "tell") if name not in entry.edited
        }
    return replace(entry, **changes)


def _nameless(entry: Entry) -> Entry:
    """What others call something that is not to be printed."""
    match entry:
        case Person():
            return replace(entry, name=f"the {entry.trade or 'stranger'}")
        case Shop():
            return replace(entry, name=f"the {entry.trade}’s shop" if entry.trade else "a certain shop")
        case Ward():
            return Ward(
                key=entry.key,
                name=f"the {entry.label or 'ward'}",
                sort=entry.sort,
                wealth=entry.wealth,
                traits=entry.traits,
                marks=entry.marks,
            )
        case Faction():
            return replace(entry, name=entry.label)
    return replace(entry, name=f"a certain {({Pub: 'pub', Landmark: 'place'}).get(type(entry), 'matter')}")


def _at_level(situation: Situation, level: int, roller: Roller) -> Situation:
    """The party has risen since it was rolled, and the pay and opposition rise with it."""
    pay, foes = situation.pay, situation.against
    if pay and "pay" not in situation.edited:
        pay = Money.about(pay.copper * level / situation.level)
    if foes and foes.calling in roller.library.table("classic-who").by_name and "against" not in situation.edited:
        foes = foes_at_level(foes, level, roller.on(f"{situation.key} at {level}"))
    return replace(situation, level=level, pay=pay, against=foes)

"""The fields of a note, as an entry."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, get_args
from zlib import crc32

from zinegen.campaign.kinds import BOOKKEEPING, BY_WORD, CHOICES, Kind, statistics_in
from zinegen.campaign.links import in_every_text
from zinegen.campaign.privacy import public_part
from zinegen.campaign.vault import EntryNote, Vault
from zinegen.city.model import City
from zinegen.city.records import Entry, Location, Person, Pub, Shop
from zinegen.dice import Stream
from zinegen.errors import ZinegenError, suggest
from zinegen.rulesets.bx import NEEDED_STATS
from zinegen.rulesets.callings import Calling
from zinegen.rulesets.foes import person_stats
from zinegen.storage.codec import NOTHING, FieldError, Plain, dump, is_key, label, load
from zinegen.tables import Roller
from zinegen.text import Text
from zinegen.text.english import yes_or_no

MOST_LEVEL = 100
_LEADS_TO = {
    "ward": "ward",
    "keeper": "person",
    "merchant": "person",
    "pub": "pub",
    "shop": "merchant",
    "situations": "situation",
}
_SPELLINGS = {
    "f": "female",
    "woman": "female",
    "m": "male",
    "man": "male",
    "yes": "true",
    "no": "false",
    "partly true": "partly",
}


def fields_of(filed: EntryNote, vault: Vault) -> tuple[dict[str, Plain], str]:
    """Its fields and its prose, with every link by key."""
    values, prose = filed.note.fields(filed.kind)
    keyed = {}
    for name, value in values.items():
        hint = filed.kind.fields[name]
        if value in NOTHING:
            continue
        if is_key(hint) or any(map(is_key, get_args(hint))):
            value = _references(name, value, filed, vault, several=not is_key(hint))
        keyed[name] = in_every_text(value, lambda text: vault.by_key(text, filed.note)) if name != "name" else value
    return keyed | {"key": filed.key, "name": filed.target.name}, vault.prose(prose, filed.note)


def checksums(values: Mapping[str, Plain]) -> dict[str, str]:
    """Of what a note says, however it is laid out, and whatever the things that it links to are now called."""
    return {
        name: f"{crc32(' '.join(_words_in(value)).encode()):08x}"
        for name, value in values.items()
        if name not in BOOKKEEPING and value not in NOTHING
    }


def entry_of(kind: Kind, values: Mapping[str, Plain], roller: Roller) -> Entry:
    """Raises Misfit."""
    values = dict(values)
    for name, choices in CHOICES.items():
        if name in values and name not in kind.prose:
            values[name] = _SPELLINGS.get(word := str(values[name]).lower(), word)
            if values[name] not in choices:
                raise FieldError(f"one of {', '.join(choices)}", (name,))
    if kind.record is Person and (stats := statistics_in(values)):
        values["stats"] = _usual_stats(values, roller) | stats
    if "hidden" in values:  # whatever else is written there, it is safer hidden
        values["hidden"] = yes_or_no(str(values["hidden"])) is not False
    if isinstance(values.get("treasure"), str):  # as a GM would type it: 40 gp and a key
        values["treasure"] = {"grade": "", "magic": [values["treasure"]]}
    marks = load({mark: values[mark] for mark in kind.marks if mark in values}, dict[str, bool])
    entry: Entry = load(values, kind.record)
    if isinstance(entry, Person) and entry.stats and not entry.stats.hp:
        raise FieldError("a whole number", ("hp",))
    return replace(entry, marks=frozenset(filter(marks.get, marks)))


def public_forms(entry: Entry, filed: EntryNote) -> tuple[tuple[str, object], ...]:
    """Return what the players may see of each public field that the note keeps wholly or partly from them."""
    private, forms = filed.note.private_fields(filed.kind), {}
    for name in entry.PUBLIC:
        value = getattr(entry, name)
        if name in private:
            forms[name] = type(value)()
        elif label(name) in entry.edited and (public := _public_part(value)) != value:
            forms[name] = public
    return tuple(forms.items())


def _public_part(value: object) -> object:
    """A list is public down to the first item that has a remark for the GM."""
    if isinstance(value, tuple):
        parts = [_public_part(item) for item in value]
        last = next((index for index, item in enumerate(value) if parts[index] != item), len(value))
        return tuple(filter(None, parts[: last + 1]))
    if isinstance(value, Text):
        return Text.parse(public_part(str(value)))
    return public_part(value) if isinstance(value, str) else value


def with_backlinks(city: City) -> City:
    """With what follows from other notes: who keeps what, who is in which situation, and a ward for each."""
    places = {it.merchant: it.key for it in city.shops} | {it.keeper: it.key for it in city.pubs}
    affairs: dict[str, list[str]] = {}
    for situation in city.situations:
        for key in (situation.key, situation.pub, situation.shop, *situation.people):
            affairs.setdefault(key, []).append(situation.key)
    changed = []
    for entry in (*city.sites, *city.people, *city.situations):
        changes: dict[str, Any] = {"situations": tuple(dict.fromkeys(affairs.get(entry.key, ())))}
        if isinstance(entry, Person):
            changes["place"] = places.get(entry.key, "")
        if isinstance(entry, Location | Person) and not entry.ward:
            home = city.entries.get(changes.get("place", ""))
            changes["ward"] = (isinstance(home, Pub | Shop) and home.ward) or Stream(entry.key).choice(city.wards).key
        changed.append(replace(entry, **changes))
    return city.updated(*changed)


def _references(name: str, value: Plain, filed: EntryNote, vault: Vault, several: bool) -> Plain:
    """A link, or just a name. Without quotes, YAML reads `[[Eelmarket]]` as a list in a list."""
    found, wanted = [], BY_WORD[_LEADS_TO[name]]
    for each in value if several and isinstance(value, list) else [value]:
        words = re.sub(r"^\[\[|(?:[|#].*)?\]\]$", "", ", ".join(_texts_in(each)))
        target, place = vault.links.find(words), filed.note.front.place_of([name])
        if target and vault.notes[target.key].kind is wanted:
            found.append(f"[[{target.key}]]")
        else:
            known = {it.target.stem.lower(): it for it in vault.notes.values() if it.kind is wanted}
            hint = suggest(words, known, f'"zinegen list {wanted.folder}" names them, and "zinegen add" makes one')
            vault.doubts.append(ZinegenError(f'no {wanted.name} is named "{words}"', hint, place))
    return found if several else "".join(found)


def _texts_in(plain: Plain) -> list[str]:
    inner = plain.values() if isinstance(plain, dict) else plain if isinstance(plain, list) else None
    return [str(plain)] if inner is None else [text for each in inner for text in _texts_in(each)]


def _words_in(plain: Plain) -> list[str]:
    return [word for text in _texts_in(plain) for word in text.split()]


def _usual_stats(values: Mapping[str, Plain], roller: Roller) -> dict[str, Plain]:
    """For someone of that calling and level, to fill in whatever the note leaves out."""
    level = load({"level": values.get("level", 1)}, dict[str, int])["level"]
    if not 0 <= level <= MOST_LEVEL:
        raise FieldError(f"from 0 to {MOST_LEVEL}", ("level",))
    if values.keys() >= NEEDED_STATS:
        return {"level": level}
    names = (str(values.get(name, "")).lower() for name in ("calling", "trade"))
    calling = next((name for name in names if name in roller.library.table("classic-who").by_name), "commoner")
    usual: dict[str, Plain] = dump(
        person_stats(Calling.named(roller.library, calling), level, roller.on(values["key"]))
    )
    return usual

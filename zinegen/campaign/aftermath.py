"""The city as its situations have left it: each at its present stage, and with the marks of those that have ended."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from zinegen.city.backlinks import with_backlinks
from zinegen.city.model import City
from zinegen.city.records import ENDED, NO_TEXT, E, Entry, Person, Pub, Rumor, Shop, Situation, mentioned_keys
from zinegen.city.stage_records import AWAY, PART_KINDS, PRICE_FACTORS, Effect
from zinegen.text import Mention, Text
from zinegen.text.phrases import phrase

_SCENE_FIELDS = {Pub: "tonight", Shop: "knows"}
_PRICED_FIELDS = {Pub: ("dish", "drink", "bed"), Shop: ("stock", "only")}


def with_stages_and_aftermath(city: City, troubles: Mapping[str, Text]) -> City:
    """Return the city with its stages, marks and this game's `troubles` applied. What the GM wrote stays."""
    ended = {situation.key for situation in city.situations if situation.marks & {*ENDED, "omitted"}}
    involved = (entry for entry in city.entries.values() if not ended.isdisjoint(entry.situations))
    city = city.updated(*(_after_its_situations(entry, ended, city) for entry in involved))
    for situation in city.situations:
        if situation.stages and situation.key not in ended:
            city = city.updated(*_at_its_stage(city, situation))
    for pub in (pub for pub in city.pubs if pub.key in troubles):
        city = city.updated(*_with_trouble(city, pub, troubles[pub.key]))
    city = city.updated(*(_with_effects(entry) for entry in city.entries.values() if entry.aftermath))
    places: list[Pub | Shop] = [*city.pubs, *city.shops]
    for place in places:
        if place.aftermath:
            city = city.updated(*_in_new_hands(city, place))
    return city


def as_it_was(city: City, game: int, stages: Mapping[str, int]) -> City:
    """Return the city's notes as they were in an earlier game, whose situations were at these `stages`."""
    later = {each.key for each in city.situations if each.follows and each.origin != "own" and each.key not in stages}
    came_with_them = {key for key, entry in city.entries.items() if entry.situations and set(entry.situations) <= later}
    is_new = (key for key in came_with_them if not isinstance(city.entries[key], Pub | Shop))
    city = city.only(city.entries.keys() - set(is_new))
    city = city.updated(*(replace(each, stage=stages.get(each.key, 1)) for each in city.situations))
    marked = (entry for entry in city.entries.values() if entry.aftermath)
    earlier = (replace(each, aftermath=tuple(one for one in each.aftermath if one.game <= game)) for each in marked)
    return with_backlinks(city.updated(*earlier))


def _unless_edited(entry: E, **changes: Any) -> E:
    return replace(entry, **{name: value for name, value in changes.items() if name not in entry.edited})


def _after_its_situations(entry: Entry, ended: set[str], city: City) -> Entry:
    """Return an entry without its ended situations. A place has its ordinary scene; the cast lose their parts."""
    if isinstance(entry, Situation | Rumor):
        return entry
    parts = (city.find(key, Situation) for key in ended.intersection(entry.situations))
    was_cast = any(entry.key in each.people and each.origin != "own" and each.marks & ENDED for each in parts)
    entry = replace(entry, situations=tuple(key for key in entry.situations if key not in ended))
    if isinstance(entry, Pub | Shop) and entry.later:
        return _unless_edited(entry, **{_SCENE_FIELDS[type(entry)]: entry.later})
    if isinstance(entry, Person) and was_cast:
        return _unless_edited(entry, want=NO_TEXT, found=entry.found if entry.place else NO_TEXT)
    return entry


def _at_its_stage(city: City, situation: Situation) -> Iterator[Entry]:
    """Yield a live situation as its stages so far leave it, and its pub, shop and rumors if they change."""
    reached = situation.stages[: situation.stage]
    retired = {word for stage in reached for word in stage.retired}
    latest = {
        name: text
        for stage in reached
        for name in ("tonight", "knows", "next", "job")
        if (text := getattr(stage, name))
    }
    pub, shop = city.entries.get(situation.pub), city.entries.get(situation.shop)
    if isinstance(pub, Pub) and "tonight" in latest and "tonight" not in pub.edited:
        yield replace(pub, tonight=latest["tonight"])
        if any(stage.tonight for stage in reached[1:]):
            situation = _with_clue_at(situation, pub)
    if isinstance(shop, Shop) and "knows" not in shop.edited:
        yield replace(shop, knows=shop.later if "knows" in retired else latest.get("knows", shop.knows))
        if "knows" in retired or any(stage.knows for stage in reached[1:]):
            situation = _with_clue_at(situation, shop, is_lost="knows" in retired)
    for rumor in city.rumors if retired - {""} else ():
        if situation.key in rumor.situations and f"{rumor.truth} rumor" in retired and rumor.origin == "rolled":
            yield replace(rumor, marks=rumor.marks | {"stale"})
    moves: dict[str, Any] = {name: latest[name] for name in ("next", "job") if name in latest}
    situation = replace(situation, **moves) if "stages" in situation.edited else _unless_edited(situation, **moves)
    situation = _unless_edited(situation, street=None) if "street" in retired else situation
    yield replace(situation, clues=(*situation.clues, *(stage.clue for stage in reached if stage.clue)))


def _with_clue_at(situation: Situation, place: Pub | Shop, is_lost: bool = False) -> Situation:
    """Return a situation whose rolled clue at a place, which told of its first scene, points at the present one."""
    clues = list(situation.clues)
    index = next((index for index, clue in enumerate(clues) if place.key in clue.keys), None)
    if index is not None:
        pointer = Text.parse(phrase(f"clue-{_SCENE_FIELDS[type(place)]}", place=Mention(place.key)))
        clues[index : index + 1] = [] if is_lost else [pointer]
    return _unless_edited(situation, clues=tuple(clues))


def _with_trouble(city: City, pub: Pub, trouble: Text) -> Iterator[Entry]:
    if "tonight" not in pub.edited:
        yield replace(pub, tonight=trouble)
        yield from (_with_clue_at(city.find(key, Situation), pub) for key in pub.situations)


def _with_effects(entry: Entry) -> Entry:
    """Return an entry with its prices and its part in a sequel applied, and with only the effects that still show.

    In a sequel, someone's rolled secret is left out, since it belonged to the forerunner.
    """
    effects = entry.aftermath
    if isinstance(entry, Person):
        parts = {effect.kind: effect.text for effect in effects if effect.kind in PART_KINDS and entry.situations}
        entry = _unless_edited(entry, **parts, secret=NO_TEXT, tell=NO_TEXT) if parts else entry
    elif isinstance(entry, Pub | Shop) and (prices := [each.kind for each in effects if each.kind in PRICE_FACTORS]):
        factor, names = PRICE_FACTORS[prices[-1]], _PRICED_FIELDS[type(entry)]
        entry = _unless_edited(entry, **{name: _priced(getattr(entry, name), factor) for name in names})
    return replace(entry, aftermath=tuple(effect for effect in effects if _still_shows(effect, entry)))


def _still_shows(effect: Effect, entry: Entry) -> bool:
    if effect.kind in (*AWAY, "dead"):
        return effect.kind in entry.marks
    return effect.kind not in (*PART_KINDS, "back") and entry.marks.isdisjoint({*AWAY, "dead"})


def _priced(value: Text | tuple[Text, ...], factor: float) -> Text | tuple[Text, ...]:
    return value.priced(factor) if isinstance(value, Text) else tuple(item.priced(factor) for item in value)


def _in_new_hands(city: City, place: Pub | Shop) -> Iterator[Entry]:
    """Yield a place that has been sold, and its old and new keepers. Rolled text about the old one goes."""
    buyers = [city.entries.get(effect.to) for effect in place.aftermath if effect.kind == "sold"]
    host_field = "keeper" if isinstance(place, Pub) else "merchant"
    if not buyers or not isinstance(new := buyers[-1], Person) or host_field in place.edited:
        return
    if isinstance(old := city.entries.get(place.host), Person):
        yield _unless_edited(old, place="", found=NO_TEXT)
    yield _unless_edited(new, place=place.key, found=Text.parse(phrase("found-at", place=Mention(place.key))))
    texts = {name: value for name, value in vars(place).items() if isinstance(value, Text)}
    outdated = {name: NO_TEXT for name, text in texts.items() if place.host in mentioned_keys(text)}
    yield _unless_edited(place, **outdated, **{host_field: new.key})

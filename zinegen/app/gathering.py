"""Gathers from a source what a document's spec says that it takes. A handout's secrets are removed here."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from zinegen.app.sources import chosen_table
from zinegen.city.addresses import addressed
from zinegen.city.ground import city_roller
from zinegen.city.model import City
from zinegen.city.players import harmless_rumors, players_view, secret_detector
from zinegen.city.records import Entry, Location, Ward
from zinegen.city.undercity import with_undercity
from zinegen.documents.inputs import CityInputs, Inputs, TableInputs
from zinegen.documents.specs import DocumentSpec, Takes
from zinegen.errors import UsageError, ZinegenError, suggest
from zinegen.options import DEFAULT_SYSTEM, Options
from zinegen.prep.broadsheet import Broadsheet, roll_broadsheet
from zinegen.prep.emblems import arms_of, skyline_of
from zinegen.prep.encounters import Deal
from zinegen.prep.packet import Packet
from zinegen.prep.picks import SIZES, in_play
from zinegen.prep.source import Book, Source
from zinegen.systems.registry import DEFAULT_ENCOUNTERS
from zinegen.tables import Library
from zinegen.text.english import capital

if TYPE_CHECKING:
    from zinegen.maps.floorplans import FloorPlan


@dataclass(frozen=True)
class _Taken:
    """A city, and what a document has taken from it."""

    city: City
    entries: tuple[Entry, ...] = ()
    packet: Packet | None = None
    deck_name: str = ""
    broadsheet: Broadsheet | None = None
    plan: "FloorPlan | None" = None


def gather(spec: DocumentSpec, inputs: Inputs, source: Source) -> Inputs:
    """Return the inputs that every document has, with what this one takes added to them."""
    if spec.takes is Takes.NOTHING:
        return inputs
    if spec.takes is Takes.TABLES:
        return _with_tables(inputs)
    taken = _take(spec, source, inputs.options, inputs.context.library)
    gm_city = taken.city
    if spec.is_handout:
        taken = _for_players(taken)
        inputs = replace(inputs, options=replace(inputs.options, seed=None))  # the seed would give every secret
    return CityInputs(
        **vars(inputs),
        **vars(taken),
        ward=_ward_asked_for(taken.city, inputs.options),
        system=source.rules.system.name,
        book=source.book if inputs.job.kind == "book" else Book(),
        town=cache(source.town),
        plan_of=partial(_plan_of, source, gm_city, spec.is_handout),
        arms=cache(partial(arms_of, gm_city)),
        skyline=partial(skyline_of, gm_city),
    )


def _take(spec: DocumentSpec, source: Source, options: Options, library: Library) -> _Taken:
    match spec.takes:
        case Takes.PACKET:
            city, packet = source.packet()
            return _Taken(city, packet=packet)
        case Takes.NEWS:
            return _news(source, library)
        case Takes.CARDS:
            deal = _deal_asked_for(source, options, library)
            cards = _with_keys(source.cards(deal, options.count, options.only), options.only)
            return _Taken(source.city, cards, deck_name=_deck_name(deal, library))
        case Takes.ENTRIES:
            count = options.count or spec.default_count or SIZES[spec.lists]
            city, entries = source.entries(spec.lists, count, options.only)
            return _Taken(city, _with_keys(entries, options.only))
        case Takes.PLACE:
            return _place(source, options, spec.is_handout)
        case Takes.JOBS:
            return _jobs(source, options)
        case Takes.HIGHLIGHTS:
            city = source.whole()
            picks = source.picks
            keys = [*picks.pubs, *picks.shops, *harmless_rumors(city.only(picks.rumors).rumors)]
            return _Taken(city, _entries_in(city, keys))
    return _Taken(_with_tunnels(source, library) if options.below else source.whole())


def _with_tunnels(source: Source, library: Library) -> City:
    """Return the whole city. A campaign that has no undercity yet is shown the one that its next game will save."""
    city = source.whole()
    return city if city.tunnels else with_undercity(city, source.town(), city_roller(source.spec, library, city))


def _jobs(source: Source, options: Options) -> _Taken:
    """Return the sites that `--only` names, by their keys or their situations'; or else those of so many situations."""
    city, situations = source.entries("situations", options.count or SIZES["situations"], options.only)
    city = addressed(city)
    if options.only:
        sites = [site for site in city.jobs if "omitted" not in site.marks]
        named = _with_keys([*sites, *filter(city.site_of, situations)], options.only)
        return _Taken(city, tuple({site.key: site for site in (city.site_of(one) or one for one in named)}.values()))
    picked = () if options.count else source.picks.jobs
    keys = dict.fromkeys([*(site.key for site in map(city.site_of, situations) if site), *picked])
    if not keys:
        raise ZinegenError("no job here has a site", 'in an older campaign, "zinegen next" gives each job one')
    return _Taken(city, _entries_in(city, list(keys)))


def public_news(source: Source, library: Library) -> Broadsheet | None:
    """Return all that a game's broadsheet can say."""
    return _for_players(_news(source, library)).broadsheet


def _news(source: Source, library: Library) -> _Taken:
    city, packet = source.packet()
    roller = city_roller(source.spec, library, in_play(city, source.picks))
    keys = [*source.picks.shops, *harmless_rumors(city.only(source.picks.rumors).rumors)]
    return _Taken(city, _entries_in(city, keys), broadsheet=roll_broadsheet(city, packet, roller))


def _for_players(taken: _Taken) -> _Taken:
    """Return the players' view of the city, and of each chosen entry that they may know of, with their plan."""
    public_city = players_view(taken.city.updated(*taken.entries))
    entries = _entries_in(public_city, [entry.key for entry in taken.entries])
    broadsheet = taken.broadsheet and taken.broadsheet.without(secret_detector(taken.city))
    return _Taken(public_city, entries, plan=taken.plan, broadsheet=broadsheet)


def _place(source: Source, options: Options, is_handout: bool) -> _Taken:
    """Return the place that was asked for, and its plan."""
    from zinegen.app.places import find_place  # documents without plans are spared its imports

    city, place = find_place(source, options.place)
    if place.hidden and is_handout:
        hint = 'leave out --players; or, in a campaign, remove "hidden" from its note once they find it'
        raise UsageError(f"{place.key} is hidden from the players, so it has no handout", hint)
    return _Taken(city, (place,), plan=_plan_of(source, city, is_handout, place))


def _plan_of(source: Source, city: City, is_handout: bool, place: Location) -> "FloorPlan":
    """Return the plan of a place, or of the job site inside it. A handout's has nothing secret."""
    from zinegen.city.floor_plans import plan_owner, with_room_names
    from zinegen.maps.floorplans import for_players

    owner = plan_owner(city, place)
    plan = source.plan_of(city, owner)
    return for_players(plan) if is_handout else with_room_names(plan, city, owner)


def _entries_in(city: City, keys: Sequence[str]) -> tuple[Entry, ...]:
    return tuple(city.entries[key] for key in keys if key in city.entries)


def _with_keys(entries: Sequence[Entry], keys: Sequence[str]) -> tuple[Entry, ...]:
    """Return the entries that `--only` names, or all if it names none. `E7`, `e07` and `E07c` can name one card."""
    by_key: dict[str, Entry] = {}
    for entry in entries:
        key = _normal_key(entry.key)
        by_key.setdefault(key, entry)
        by_key.setdefault(re.sub(r"(?<=\d)\D.*", "", key), entry)  # without what follows its number
    for key in keys:
        if _normal_key(key) not in by_key:
            example = f"keys look like {entries[0].key}; " if entries else ""
            hint = f"{example}give the options that they were printed with"
            raise UsageError(f'there is no "{key}" among these', hint)
    return tuple(by_key[_normal_key(key)] for key in keys) or tuple(entries)


def _normal_key(key: str) -> str:
    """Return a key in lower case, with no zeros before its number."""
    return re.sub(r"(?<=^\D)0+", "", key.lower())


def _with_tables(inputs: Inputs) -> TableInputs:
    """Add the table that `--table` names, or else all those in the last path given to `--tables`."""
    options = inputs.options
    library = inputs.context.library
    if options.table or not options.tables:
        table_id = chosen_table(library, options.table, DEFAULT_ENCOUNTERS)
        return TableInputs(**vars(inputs), table_ids=(table_id,), title=library.table(table_id).title)
    path = options.tables[-1]
    tables = [table for table in library.own if not table.column_of and Path(table.place.file).is_relative_to(path)]
    title = tables[0].title if len(tables) == 1 else capital(re.sub(r"[-_]", " ", path.stem))
    return TableInputs(**vars(inputs), table_ids=tuple(dict.fromkeys(table.id for table in tables)), title=title)


def _deal_asked_for(source: Source, options: Options, library: Library) -> Deal:
    """Return what to deal. With no `--system`, a new table that the GM gives with `--tables` is what they mean."""
    means_a_table = options.table or (options.tables and not options.system)
    table = chosen_table(library, options.table, DEFAULT_ENCOUNTERS) if means_a_table else None
    return Deal(
        source.rules.system,
        None if table == DEFAULT_ENCOUNTERS else table,
        time=options.time and options.time.value,
        ward=_ward_asked_for(source.city, options),
    )


def _deck_name(deal: Deal, library: Library) -> str:
    """Return the words that tell a deck from the usual one: its table or system, its ward and its time."""
    system = "" if deal.system.name == DEFAULT_SYSTEM else deal.system.name
    dealt_from = library.table(deal.table).title if deal.table else system
    return " · ".join(filter(None, [dealt_from, deal.ward.name if deal.ward else None, deal.time]))


def _ward_asked_for(city: City, options: Options) -> Ward | None:
    """Return the ward whose key, number, kind or name was given as `--ward`, if that was given."""
    if not options.ward:
        return None
    wards = {word.lower(): ward for ward in city.wards for word in (ward.key, str(ward.number), ward.sort, ward.name)}
    word = options.ward.lower()
    if ward := wards.get(word) or wards.get(word.replace("'", "’")):
        return ward
    every_ward = ", ".join(f"{ward.key} {ward.name} ({ward.sort})" for ward in city.wards)
    hint = suggest(options.ward, wards, f"its wards are {every_ward}")
    raise UsageError(f'{city.name} has no ward "{options.ward}"', hint)

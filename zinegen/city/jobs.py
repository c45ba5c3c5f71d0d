"""Rolling a job's site: the row of `jobs` that has a situation's name is told with that situation's people."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from string import ascii_uppercase

from zinegen.city.job_sites import ROUTE, Area, Exit, JobSite, Way
from zinegen.city.recall import recall_names
from zinegen.city.records import City, Person, Pub, Shop, Site, Situation, Ward
from zinegen.city.stage import CityStage, staged
from zinegen.dice import Stream
from zinegen.errors import ZinegenError
from zinegen.maps.floorplans import FloorPlan, lay_out
from zinegen.systems.stats import Foes, roll_foes
from zinegen.tables import Condition, Library, Result, Roller, Row, Subject
from zinegen.text import Text
from zinegen.text.english import capital, in_words

SITUATION_FIELDS = frozenset(
    {"name", "trade", "truth", "tonight", "knows", "clues", "next", "job", "stakes", "against", "street", "rumors"}
)
"""Any other field of a situation's row is a name, which its job may use too."""
OUTSIDE, LANDMARK = "outside", "landmark"
_EXIT = re.compile(r"(\d{1,2})(?: (\w+))?")


@dataclass(frozen=True)
class _Location:
    ward: Ward
    place: Site | None = None
    outside: bool = False


def roll_job_site(city: City, roller: Roller, situation: Situation, key: str) -> JobSite | None:
    """Roll the site of a situation's job, from its stored record.

    Return None if no job is written for it, if the filter bars the job, or if its pub, shop or cast is incomplete.
    """
    library, stage = roller.library, CityStage(city)
    table = library.table("jobs")
    row, source = table.by_name.get(situation.name), library.table("situations").by_name.get(situation.name)
    if not (row and source and _is_whole(city, situation, source)):
        return None
    roller = staged(roller, city).on(f"{situation.key} site")
    setting = stage.setting(city.find(situation.pub, Pub), city.find(situation.shop, Shop))
    cast = {
        role: stage.result(city.entries[person]) for role, person in zip(source.cast, situation.people, strict=True)
    }
    named = {name: field for name, field in source.fields.items() if name not in SITUATION_FIELDS}
    recalled = recall_names(city, situation, source, named)
    known = {**setting.fields, **cast, **recalled}
    location = _locate(city, row.plain("where", ""), known, city.find(city.find(situation.pub, Pub).ward, Ward))
    scope = roller.scope(table, Subject("situation", setting), known | _site_names(city, situation, location))
    scope.promise({name: field for name, field in named.items() if name not in recalled})
    told = roller.tell(table, row, scope)
    if roller.bars(told.tags | situation.tags):
        return None
    site = _site(city, told, known, location)
    figures = tuple(_figures(line, roller, situation.level) for line in told.get("figures").items)
    return replace(site, key=key, figures=figures, tags=told.tags | situation.tags, situations=(situation.key,))


def lay_out_site(city: City, library: Library, site: JobSite) -> FloorPlan:
    """Return a site's floor plan, which follows from the city's seed, the site's key and its areas."""
    return lay_out(site.plan_spec(), library, Stream(city.seed).child(f"{site.key} plan"))


def _is_whole(city: City, situation: Situation, source: Row) -> bool:
    """Return whether a situation still has everything that its row gave it, since a GM may have edited it."""
    pub, shop = city.entries.get(situation.pub), city.entries.get(situation.shop)
    if not (isinstance(pub, Pub) and isinstance(shop, Shop) and len(situation.people) == len(source.cast)):
        return False
    return all(isinstance(city.entries.get(key), Person) for key in (*situation.people, pub.keeper, shop.merchant))


def _locate(city: City, where: str, known: Mapping[str, Result], home: Ward) -> _Location:
    """Find the place that a row's `where` means: a name's, or else the nearest to `home` that meets a condition."""
    if where in known:
        entry = next((city.entries.get(key) for key in known[where].text.keys), None)
        if isinstance(entry, Site | Person):
            return _Location(city.find(entry.ward, Ward), entry if isinstance(entry, Site) else None)
    if where == LANDMARK:
        return _Location(home, next((site for site in city.landmarks if site.ward == home.key), None))
    crossings = city.plan.crossings(home.number - 1)
    nearest = sorted(city.wards, key=lambda ward: crossings.get(ward.number - 1, len(city.wards)))
    if where == OUTSIDE:
        return _Location(next((ward for ward in nearest if _gate_of(city, ward) is not None), home), outside=True)
    condition = Condition.parse(where)

    def suits(ward: Ward) -> bool:
        return condition.suits(ward.traits | {ward.sort} | ({"elsewhere"} if ward != home else set()))

    return _Location(next(filter(suits, nearest), home))


def _gate_of(city: City, ward: Ward) -> str | None:
    gates = zip(city.plan.gates, city.gates, strict=True)
    return next((name for gate, name in gates if gate.plot == ward.number - 1), None)


def _site_names(city: City, situation: Situation, location: _Location) -> dict[str, Result]:
    """Return the names that a job has besides its situation's."""
    gate = _gate_of(city, _locate(city, OUTSIDE, {}, location.ward).ward)
    names = {"ward": CityStage(city).result(location.ward), "gate": Result.of(gate or "the gate")}
    if location.ward.streets:
        names["street"] = Result.of(location.ward.streets[situation.number % len(location.ward.streets)])
    if foes := situation.against:
        names["foes"] = Result.of(str(foes.who).replace(str(foes.count), in_words(foes.count), 1))
    return names


def _site(city: City, told: Result, known: Mapping[str, Result], location: _Location) -> JobSite:
    """Return the site that a rolled row describes, as yet without its key or its figures."""
    areas, ways, hoard = told["areas"].fields, told["ways"].fields, told.get("hoard")
    if list(areas) != [str(number) for number in range(1, len(areas) + 1)]:
        raise ZinegenError("these areas are not numbered in order", 'start with "1:", then "2:"', told.place)
    if list(ways) != list(ascii_uppercase[: len(ways)]):
        raise ZinegenError("these ways are not lettered in order", 'start with "A:", then "B:"', told.place)
    is_route = str(told["kind"]) == ROUTE
    owners = hoard["whose"].text.keys if hoard else ("",)
    if not owners:
        raise ZinegenError("this hoard belongs to nobody in the cast", 'write it like "whose: $keeper"', hoard.place)
    return JobSite(
        key="",
        name=CityStage(city).plain(told["site"].text),
        ward=location.ward.key,
        address=location.place.address if location.place else 0,
        place=location.place.key if location.place else "",
        outside=location.outside,
        sort=str(told["sort"]),
        kind=str(told["kind"]),
        gist=told["gist"].text,
        headings=tuple(map(capital, _listed(told.get("headings")))),
        ways=tuple(map(_way, ways.values())),
        areas=tuple(_stop(city, area, known, location.ward) if is_route else _area(area) for area in areas.values()),
        day=told["day"].text,
        night=told["night"].text,
        tick=told["tick"].text,
        trouble=tuple(step.text for step in told["trouble"].items),
        wants=told["wants"].text,
        losing=told["losing"].text,
        twist=told["twist"].text,
        success=told["success"].text,
        failure=told["failure"].text,
        hoard_owner=owners[0],
        hoard_area=int(hoard["area"]) if hoard else 0,
        hoard_guard=hoard.text,
    )


def _way(told: Result) -> Way:
    return Way(
        name=told["name"].text,
        text=told.get("talk").text or told.text,
        to=tuple(door.to for door in _exits(told["to"])),
        by=str(told.get("by")) or "door",
        talking=bool(told.get("talk")),
    )


def _area(told: Result) -> Area:
    return Area(
        name=told["name"].text,
        seen=told["seen"].text,
        hidden=told.get("hidden").text,
        exits=_exits(told.get("exits")),
        room=str(told.get("room")),
        floor=int(told["floor"]) if told.get("floor") else 0,
        furniture=_listed(told.get("furniture")),
    )


def _stop(city: City, told: Result, known: Mapping[str, Result], home: Ward) -> Area:
    location = _locate(city, str(told.get("where")), known, home)
    return replace(_area(told), at=(location.place or location.ward).key, outside=location.outside)


def _exits(line: Result) -> tuple[Exit, ...]:
    exits = []
    for written in _listed(line):
        if not (found := _EXIT.fullmatch(written)):
            raise ZinegenError(f'"{written}" is not an area’s number', 'write it like "2, 3 locked"', line.place)
        exits.append(Exit(int(found[1]), found[2] or "door"))
    return tuple(exits)


def _listed(line: Result) -> tuple[str, ...]:
    if line.items:
        return tuple(map(str, line.items))
    return tuple(filter(None, (item.strip() for item in str(line).split(","))))


def _figures(line: Result, roller: Roller, party_level: int) -> Foes:
    """Roll figures for someone whom a row adds. A level such as `+2` is counted from the party's."""
    fields = dict(line.fields)
    if str(line.get("level")).startswith("+"):
        fields["level"] = Result.count(party_level + int(line["level"]))
    elif str(line["as"]) not in roller.library.table("beasts").by_name:
        fields.setdefault("level", Result.count(1))
    foes = roll_foes(replace(line, fields=fields), roller.fresh().on(f"figures {line['who']}"))
    who = Text.join([foes.who, Text.of(", "), trade.text]) if (trade := line.get("trade")) else foes.who
    return replace(foes, who=who, treasure=None)

"""What goes into a packet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from zinegen.city.growth import PEOPLE, PLACES, SITUATIONS
from zinegen.city.names import Name, roll_name, roll_tradition
from zinegen.city.records import City, Person, Pub, Rumor, Shop, Situation
from zinegen.city.rumors import SHEET
from zinegen.maps.survey import survey
from zinegen.maps.town import Town
from zinegen.prep.encounters import Deal, Encounter, deal
from zinegen.prep.play import Game, classic, crawl, daily, improv, watches
from zinegen.systems.crawl import distance_die
from zinegen.systems.stats import LONGEST_RUN, Foes
from zinegen.tables import Condition, Roller, Subject
from zinegen.text import Text

NPC_SHEETS, ENCOUNTERS, SPARE_NAMES, SPARES = 8, 12, 20, 8
IMPROV_ENCOUNTERS = 24
"""Its whole d20, and four replacements."""

Play = crawl.CrawlPlay | classic.ClassicPlay | improv.ImprovPlay | daily.DailyPlay | watches.WatchesPlay


@dataclass(frozen=True)
class Spare:
    name: str
    text: Text


@dataclass(frozen=True, kw_only=True)
class Packet:
    system: str
    play: Play
    weather: Text
    watch: Foes
    gear: tuple[Text, ...]
    pubs: tuple[Pub, ...]
    shops: tuple[Shop, ...]
    situations: tuple[Situation, ...]
    people: tuple[Person, ...]
    rumors: tuple[Rumor, ...]
    encounters: tuple[Encounter, ...]
    town: Town
    distances: tuple[tuple[int, ...], ...]
    """The Distance Die from each ward to each."""
    names: tuple[Name, ...]
    passers: tuple[Spare, ...]
    buildings: tuple[Spare, ...]


def prepare_packet(game: Game) -> Packet:
    city, roller, plan = game.city, game.roller, game.city.plan
    spares, dealt = roller.dealing("spares"), deal(city, roller, Deal(game.system))
    encounters = tuple(islice(dealt, IMPROV_ENCOUNTERS if game.system == "improv" else ENCOUNTERS))
    if game.system == "improv":  # its d20 is rolled at the table
        encounters = (*sorted(encounters[:20], key=lambda encounter: encounter.roll), *encounters[20:])
    rumors = rumor_sheet(city, roller, game.system, SHEET)
    return Packet(
        system=game.system,
        play=_play(replace(game, roller=roller.dealing(f"{game.system} play")), encounters, dealt, rumors),
        weather=roller.on("weather").roll("weather").text,
        watch=watches.guards(LONGEST_RUN, roller.on("watch")),
        gear=tuple(Text.parse(row.plain()) for row in roller.library.table("gear").rows),
        pubs=city.pubs[:PLACES],
        shops=city.shops[:PLACES],
        situations=city.situations[:SITUATIONS],
        people=leading_people(city, NPC_SHEETS),
        rumors=rumors,
        encounters=encounters,
        town=survey(
            plan, [(ward.kind, ward.wealth) for ward in city.wards], city.settlement, roller.stream.child("town")
        ),
        distances=tuple(
            tuple(distance_die(crossed, city.settlement) for _, crossed in sorted(plan.crossings(start).items()))
            for start in range(len(plan.plots))
        ),
        names=tuple(_name(city, spares.on(f"name {index}"), index < SPARE_NAMES // 2) for index in range(SPARE_NAMES)),
        passers=tuple(_passer(spares.on(f"passer {index}")) for index in range(SPARES)),
        buildings=tuple(_building(spares.on(f"building {index}")) for index in range(SPARES)),
    )


def _play(game: Game, encounters: Sequence[Encounter], more: Iterator[Encounter], rumors: Sequence[Rumor]) -> Play:
    match game.system:
        case "classic":
            return classic.prepare(game, more)
        case "improv":
            return improv.prepare(game)
        case "daily":
            return daily.prepare(game, encounters)
        case "watches":
            return watches.prepare(game, encounters, rumors)
    return crawl.prepare(game)


def rumor_sheet(city: City, roller: Roller, system: str, count: int) -> tuple[Rumor, ...]:
    return tuple(islice(watches.rumors_heard(city, roller) if system == "watches" else city.rumors, count))


def leading_people(city: City, count: int) -> tuple[Person, ...]:
    """Game by game: the situations' casts, then the other keepers and merchants."""
    ranked = sorted(city.people, key=lambda person: ((person.number - 1) // PEOPLE, not person.situations))
    return tuple(sorted(ranked[:count], key=lambda person: person.number))


def _name(city: City, roller: Roller, female: bool) -> Name:
    return roll_name(city, roller, roll_tradition(city, roller, any_ancestry=True), female)


def _passer(roller: Roller) -> Spare:
    about = Subject("stranger", roller.stage.find("stranger", Condition(), set(), roller))
    who, doing = roller.roll("improv-passers-by", about), roller.roll("passer-doings", about)
    return Spare(str(about.result), Text.of(*who.text.spans, ", ", *doing.text.spans))


def _building(roller: Roller) -> Spare:
    return Spare(str(roller.roll("improv-buildings")), roller.roll("building-details").text)

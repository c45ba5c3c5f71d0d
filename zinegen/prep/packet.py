"""What goes into a packet."""

from dataclasses import dataclass
from itertools import islice

from zinegen.city.growth import PEOPLE, PLACES, SITUATIONS
from zinegen.city.names import Name, roll_name, roll_tradition
from zinegen.city.records import City, Person, Pub, Rumor, Shop, Situation
from zinegen.city.rumors import SHEET
from zinegen.maps.blocks import cut_blocks
from zinegen.maps.plan import Path
from zinegen.prep.encounters import Encounter, deal
from zinegen.systems.crawl import distance_die
from zinegen.tables import Condition, Roller, Subject
from zinegen.text import Text

NPC_SHEETS, ENCOUNTERS, SPARE_NAMES, SPARES = 8, 12, 20, 10


@dataclass(frozen=True)
class Spare:
    name: str
    text: Text


@dataclass(frozen=True, kw_only=True)
class Packet:
    weather: Text
    pubs: tuple[Pub, ...]
    shops: tuple[Shop, ...]
    situations: tuple[Situation, ...]
    people: tuple[Person, ...]
    rumors: tuple[Rumor, ...]
    encounters: tuple[Encounter, ...]
    blocks: tuple[Path, ...]
    distances: tuple[tuple[int, ...], ...]
    """The Distance Die from each ward to each."""
    names: tuple[Name, ...]
    passers: tuple[Spare, ...]
    buildings: tuple[Spare, ...]


def prepare_packet(city: City, roller: Roller) -> Packet:
    spares, plan = roller.dealing("spares"), city.plan
    return Packet(
        weather=roller.on("weather").roll("weather").text,
        pubs=city.pubs[:PLACES],
        shops=city.shops[:PLACES],
        situations=city.situations[:SITUATIONS],
        people=leading_people(city, NPC_SHEETS),
        rumors=city.rumors[:SHEET],
        encounters=tuple(islice(deal(city, roller), ENCOUNTERS)),
        blocks=tuple(
            block
            for plot, ward in zip(plan.plots, city.wards, strict=True)
            for block in cut_blocks(plot, ward.wealth, roller.stream.child(f"{ward.key} blocks"))
        ),
        distances=tuple(
            tuple(distance_die(crossed, city.settlement) for _, crossed in sorted(plan.crossings(start).items()))
            for start in range(len(plan.plots))
        ),
        names=tuple(_name(city, spares.on(f"name {index}"), index < SPARE_NAMES // 2) for index in range(SPARE_NAMES)),
        passers=tuple(_passer(spares.on(f"passer {index}")) for index in range(SPARES)),
        buildings=tuple(_building(spares.on(f"building {index}")) for index in range(SPARES)),
    )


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

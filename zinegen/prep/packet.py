"""What goes into a packet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice

from zinegen.city.model import City
from zinegen.city.names import Name, roll_name, roll_tradition
from zinegen.city.records import Entry, Rumor
from zinegen.prep.encounters import Encounter
from zinegen.prep.picks import SIZES, Picks
from zinegen.prep.play import Game, classic, crawl, daily, improv, watches
from zinegen.systems.stats import LONGEST_RUN, Foes
from zinegen.tables import Condition, Roller, Subject
from zinegen.text import Text
from zinegen.text.english import capital

ENCOUNTERS, SPARE_NAMES, SPARES = 12, 20, 8
IMPROV_ENCOUNTERS = 24
"""Its whole d20, and four replacements."""

Play = crawl.CrawlPlay | classic.ClassicPlay | improv.ImprovPlay | daily.DailyPlay | watches.WatchesPlay


@dataclass(frozen=True)
class Spare:
    name: str
    text: Text


@dataclass(frozen=True, kw_only=True)
class Ready:
    """What is rolled for one game, and is no part of the city."""

    system: str
    weather: Text
    watch: Foes
    gear: tuple[Text, ...]
    names: tuple[Name, ...]
    passers: tuple[Spare, ...]
    buildings: tuple[Spare, ...]
    play: Play


@dataclass(frozen=True, kw_only=True)
class News:
    """Where a campaign stands as a game begins, and what has changed since the last."""

    game: int = 1
    day: int = 1
    anarchy: int = 0
    friends: tuple[Text, ...] = ()
    enemies: tuple[Text, ...] = ()
    lines: tuple[tuple[str, Text], ...] = ()
    """Each under a heading."""
    fresh: tuple[str, ...] = ()
    """The keys of what the last game did not have."""


@dataclass(frozen=True, kw_only=True)
class Packet:
    pubs: tuple[Entry, ...]
    shops: tuple[Entry, ...]
    situations: tuple[Entry, ...]
    people: tuple[Entry, ...]
    rumors: tuple[Entry, ...]
    encounters: tuple[Encounter, ...]
    ready: Ready
    news: News = News()


def packet_size(system: str) -> int:
    """How many cards from the top of the deck a packet holds."""
    return {"improv": IMPROV_ENCOUNTERS, "classic": ENCOUNTERS + classic.ENCOUNTERS}.get(system, ENCOUNTERS)


def assemble(city: City, picks: Picks, cards: Sequence[Encounter], ready: Ready) -> Packet:
    encounters = tuple(cards[:ENCOUNTERS])
    if ready.system == "improv":  # its d20 is rolled at the table
        encounters = (*sorted(cards[:20], key=lambda card: card.roll), *cards[20:IMPROV_ENCOUNTERS])
    pubs, shops, situations, people, rumors = (
        tuple(city.entries[key] for key in getattr(picks, kind)) for kind in SIZES
    )
    return Packet(
        pubs=pubs, shops=shops, situations=situations, people=people, rumors=rumors, encounters=encounters, ready=ready
    )


def roll_ready(game: Game, cards: Sequence[Encounter], rumors: Sequence[Rumor]) -> Ready:
    city, roller, spares = game.city, game.roller, game.roller.dealing("spares")
    play = _play(replace(game, roller=roller.dealing(f"{game.rules.system} play")), cards, rumors)
    return Ready(
        system=game.rules.system,
        play=play,
        weather=_weather(play, roller.on("weather")),
        watch=watches.guards(LONGEST_RUN, roller.on("watch")),
        gear=tuple(Text.parse(row.plain()) for row in roller.library.table("gear").rows),
        names=tuple(_name(city, spares.on(f"name {index}"), index < SPARE_NAMES // 2) for index in range(SPARE_NAMES)),
        passers=tuple(_passer(spares.on(f"passer {index}")) for index in range(SPARES)),
        buildings=tuple(_building(spares.on(f"building {index}")) for index in range(SPARES)),
    )


def _play(game: Game, cards: Sequence[Encounter], rumors: Sequence[Rumor]) -> Play:
    match game.rules.system:
        case "classic":
            return classic.prepare(game, islice(cycle(cards), ENCOUNTERS, None))
        case "improv":
            return improv.prepare(game)
        case "daily":
            return daily.prepare(game, cards[:ENCOUNTERS])
        case "watches":
            return watches.prepare(game, cards[:ENCOUNTERS], rumors)
    return crawl.prepare(game)


def _weather(play: Play, roller: Roller) -> Text:
    """A system that rolls a week of weather gives the front page its first day."""
    match play:
        case daily.DailyPlay(days=(first, *_)):
            return Text.of(f"{capital(first.weather)}. ", *first.sky.spans)
        case watches.WatchesPlay():
            return play.weather
    return roller.roll("weather").text


def rumor_sheet(city: City, roller: Roller, system: str, count: int) -> tuple[Rumor, ...]:
    return tuple(islice(watches.rumors_heard(city, roller) if system == "watches" else city.rumors, count))


def _name(city: City, roller: Roller, female: bool) -> Name:
    return roll_name(city, roller, roll_tradition(city, roller, any_ancestry=True), female)


def _passer(roller: Roller) -> Spare:
    about = Subject("stranger", roller.lookup.find("stranger", Condition(), set(), roller))
    who, doing = roller.roll("improv-passers-by", about), roller.roll("passer-doings", about)
    return Spare(str(about.result), Text.of(*who.text.spans, ", ", *doing.text.spans))


def _building(roller: Roller) -> Spare:
    return Spare(str(roller.roll("improv-buildings")), roller.roll("building-details").text)

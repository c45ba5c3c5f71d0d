"""A week of watches with the event die resolved; guards; pockets; and rumors by the system's own odds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count, cycle

from zinegen.city.growth import PEOPLE
from zinegen.city.model import City
from zinegen.city.records import Rumor
from zinegen.city.rumors import SHEET, with_teller, roll_rumor
from zinegen.city.situations import rumor_of
from zinegen.prep.encounters import Encounter
from zinegen.prep.play import Game
from zinegen.systems import watches
from zinegen.systems.stats import Foes, roll_foes
from zinegen.tables import Result, Roller
from zinegen.text import Money, Text

DAYS, GUARDS, POCKETS, PURCHASES, MISSIONS = 7, 6, 20, 8, 10


@dataclass(frozen=True)
class Watch:
    name: str
    event: str
    text: Text
    key: str = ""
    """The encounter or rumor that it brings."""
    spoiled: tuple[int, ...] = ()


@dataclass(frozen=True)
class Purchase:
    price: Money
    rumors: int
    leaks: bool


@dataclass(frozen=True)
class WatchesPlay:
    days: tuple[tuple[Watch, ...], ...]
    guards: tuple[tuple[int, Foes], ...]
    """The rounds that they take to come, and who comes."""
    pockets: tuple[watches.Pockets, ...]
    purchases: tuple[Purchase, ...]
    missions: tuple[Text, ...]
    weather: Text = field(default_factory=Text)
    """As the week begins. Its shifts keep to the same season."""


def prepare(game: Game, encounters: Sequence[Encounter], rumors: Sequence[Rumor]) -> WatchesPlay:
    roller, stream, met, heard = game.roller, game.roller.stream.child("purchases"), iter(encounters), cycle(rumors)
    season = roller.stream.child("season").choice(watches.SEASONS)
    return WatchesPlay(
        weather=watches.roll_weather(roller.on("weather"), season).text,
        days=tuple(
            tuple(roll_watch(roller.on(f"{day} {name}"), name, met, heard, season) for name in watches.WATCHES)
            for day in range(DAYS)
        ),
        guards=tuple(roll_guards(roller.on(f"guards {n}")) for n in range(GUARDS)),
        pockets=tuple(watches.pick_pockets(roller.on(f"pockets {n}")) for n in range(POCKETS)),
        purchases=tuple(
            Purchase(
                watches.rumor_price(stream), len(watches.hear(roller.library, stream)), watches.question_leaks(stream)
            )
            for _ in range(PURCHASES)
        ),
        missions=tuple(roller.on(f"mission {n}").roll("watches-missions").text for n in range(MISSIONS)),
    )


def roll_watch(
    roller: Roller, name: str, encounters: Iterator[Encounter], rumors: Iterator[Rumor], season: str
) -> Watch:
    return resolve(watches.roll_event(roller), roller, name, encounters, rumors, season)


def resolve(
    event: str, roller: Roller, name: str, encounters: Iterator[Encounter], rumors: Iterator[Rumor], season: str = ""
) -> Watch:
    match event:
        case "encounter" if met := next(encounters, None):
            return Watch(name, event, met.scene.brief, met.key)
        case "mission":
            return Watch(name, event, roller.roll("watches-missions").text)
        case "depletion":
            return Watch(name, event, Text(), spoiled=watches.spoiled(roller.stream))
        case "shift":
            return Watch(name, event, watches.roll_shift(roller, season).text)
        case "sign":
            rumor = next(rumors)
            return Watch(name, event, rumor.text, rumor.key)
    return Watch(name, event, Text())


def roll_guards(roller: Roller) -> tuple[int, Foes]:
    called = watches.call_guards(roller.stream)
    return called.rounds, guards(called.count, roller)


def guards(number: int, roller: Roller) -> Foes:
    line = {"who": Result.count(number, "guard"), "as": Result.of("guard"), "level": Result.count(1)}
    return roll_foes(Result(fields=line), roller.fresh())


def rumors_heard(city: City, roller: Roller) -> Iterator[Rumor]:
    """Rumors without end, by the d12's own odds. A 7 is rolled again. The city's own are used where they fit."""
    roller, unheard, numbers = (
        roller.dealing("watches rumors"),
        sorted(city.rumors[:SHEET], key=lambda rumor: not rumor.situations),
        count(1),
    )
    told = {rumor.behind for rumor in unheard}
    untold = [person for person in city.people[:PEOPLE] if len(person.talk) > 1 and person.secret not in told]
    for attempt in count():
        for index, heard in enumerate(watches.hear(roller.library, roller.stream.child(str(attempt)), but=("none",))):
            own, truth = roller.on(f"{attempt} {index}"), "true" if heard.true else "false"
            kind = roller.library.table("watches-rumors").row_for(heard.face).plain("kind")
            if kind == "encounter" and heard.true and own.stream.chance(1, 6):
                yield with_teller(rumor_of(own.roll("rumors-wild-encounter"), kind, truth), f"R{next(numbers)}w", own)
            elif known := next((rumor for rumor in unheard if (rumor.about, rumor.truth) == (kind, truth)), None):
                unheard.remove(known)
                yield known
            else:
                yield with_teller(roll_rumor(own, heard.face, truth, untold), f"R{next(numbers)}w", own)

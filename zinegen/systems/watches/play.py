"""A week of watches with the event die resolved; guards, pockets, rumors to buy and spare missions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import cycle

from zinegen.city.records import Rumor
from zinegen.dice import Stream
from zinegen.prep.encounters import Encounter
from zinegen.prep.system import Game, Play, usual_encounters
from zinegen.rulesets.foes import Foes, roll_guards
from zinegen.systems.watches import rules
from zinegen.tables import Library, Roller
from zinegen.text import Money, Text

DAYS = 7
GUARDS = 6
POCKETS = 20
PURCHASES = 8
MISSIONS = 10


@dataclass(frozen=True)
class Watch:
    """One watch, with its event resolved."""

    name: str
    event: str
    text: Text
    key: str = ""
    """The encounter or rumor that it brings."""
    spoiled: tuple[int, ...] = ()


@dataclass(frozen=True)
class Purchase:
    """A watch spent buying rumors: the price, how many are heard, and whether a question gets about."""

    price: Money
    rumors: int
    leaks: bool


@dataclass(frozen=True)
class WatchesPlay(Play):
    days: tuple[tuple[Watch, ...], ...]
    guards: tuple[tuple[int, Foes], ...]
    """The rounds that they take to come, and who comes."""
    pockets: tuple[rules.Pockets, ...]
    purchases: tuple[Purchase, ...]
    missions: tuple[Text, ...]
    weather: Text = field(default_factory=Text)
    """As the week begins. Its shifts keep to the same season."""

    @property
    def opening_weather(self) -> Text:
        return self.weather


def roll_play(game: Game, cards: Sequence[Encounter], rumors: Sequence[Rumor]) -> WatchesPlay:
    roller = game.roller
    purchase_stream = roller.stream.child("purchases")
    season = roller.stream.child("season").choice(rules.SEASONS)
    unmet = iter(usual_encounters(cards))
    signs = cycle(rumors)

    def roll_watch(day: int, name: str) -> Watch:
        watch_roller = roller.on(f"{day} {name}")
        return resolve(rules.roll_event(watch_roller), watch_roller, name, unmet, signs, season)

    return WatchesPlay(
        weather=rules.roll_weather(roller.on("weather"), season).text,
        days=tuple(tuple(roll_watch(day, name) for name in rules.WATCHES) for day in range(DAYS)),
        guards=tuple(roll_called_guards(roller.on(f"guards {number}")) for number in range(GUARDS)),
        pockets=tuple(rules.pick_pockets(roller.on(f"pockets {number}")) for number in range(POCKETS)),
        purchases=tuple(_roll_purchase(roller.library, purchase_stream) for _ in range(PURCHASES)),
        missions=tuple(roller.on(f"mission {number}").roll("watches-missions").text for number in range(MISSIONS)),
    )


def resolve(
    event: str, roller: Roller, name: str, encounters: Iterator[Encounter], rumors: Iterator[Rumor], season: str = ""
) -> Watch:
    """Roll what one face of the event die brings. An encounter or a sign takes the next of those given."""
    match event:
        case "encounter" if met := next(encounters, None):
            return Watch(name, event, met.scene.brief, met.key)
        case "mission":
            return Watch(name, event, roller.roll("watches-missions").text)
        case "depletion":
            return Watch(name, event, Text(), spoiled=rules.spoiled(roller.stream))
        case "shift":
            return Watch(name, event, rules.roll_shift(roller, season).text)
        case "sign":
            rumor = next(rumors)
            return Watch(name, event, rumor.text, rumor.key)
    return Watch(name, event, Text())


def roll_called_guards(roller: Roller) -> tuple[int, Foes]:
    """Roll how many rounds the guards take to come when called, and who comes."""
    called = rules.call_guards(roller.stream)
    return called.rounds, roll_guards(called.count, roller)


def _roll_purchase(library: Library, stream: Stream) -> Purchase:
    return Purchase(rules.rumor_price(stream), len(rules.hear(library, stream)), rules.question_leaks(stream))

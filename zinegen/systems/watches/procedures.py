"""What `zinegen roll` can roll of `watches`."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle, islice
from typing import NamedTuple

from zinegen.city.records import Entry, Rumor
from zinegen.prep.encounters import Deal, deal
from zinegen.prep.system import Game, Procedure, repeated
from zinegen.systems.watches import play, rules
from zinegen.systems.watches.rumors import rumors_heard
from zinegen.text import Money, Text

WATCHES_ASLEEP = 2


class WatchInFull(NamedTuple):
    """A watch, with the whole entry of any encounter or rumor: there is no packet to look it up in."""

    watch: play.Watch
    entry: Entry | None = None


class BoughtRumors(NamedTuple):
    price: Money
    rumors: list[Rumor]


class Question(NamedTuple):
    """The GM compares the roll with Charisma. The rumors are what a failure gets."""

    roll: int
    bought: BoughtRumors
    leaks: bool


def _watches(game: Game, asleep: bool = False) -> Iterator[WatchInFull]:
    encounters = deal(game.city, game.roller, Deal(game.rules.system))
    rumors = rumors_heard(game.city, game.roller)
    names = rules.WATCHES[-WATCHES_ASLEEP:] if asleep else rules.WATCHES
    for number, name in enumerate(cycle(names)):
        roller = game.roller.on(str(number))
        event = rules.roll_event(roller, asleep)
        if event == "encounter":
            yield WatchInFull(play.Watch(name, event, Text()), next(encounters))
        elif event == "sign":
            yield WatchInFull(play.Watch(name, event, Text()), next(rumors))
        else:
            yield WatchInFull(play.resolve(event, roller, name, encounters, rumors))


def _purchases(game: Game) -> Iterator[BoughtRumors]:
    rumors = rumors_heard(game.city, game.roller)
    stream = game.roller.stream
    while True:
        price = rules.rumor_price(stream)
        how_many = len(rules.hear(game.roller.library, stream))
        yield BoughtRumors(price, list(islice(rumors, how_many)))


def _questions(game: Game) -> Iterator[Question]:
    stream = game.roller.stream.child("questions")
    return (Question(stream.die(20), bought, rules.question_leaks(stream)) for bought in _purchases(game))


PROCEDURES = {
    "watches-watch": Procedure("Watch after watch, with the event die resolved", "watches.watch", _watches),
    "watches-asleep": Procedure("Watches spent safely asleep", "watches.watch", partial(_watches, asleep=True)),
    "watches-rumor": Procedure("A watch spent buying rumors", "watches.purchase", _purchases),
    "watches-question": Procedure("A watch spent asking about one thing", "watches.question", _questions),
    "watches-call": Procedure("Calling the guards", "watches.guards", repeated(play.roll_called_guards)),
    "watches-pockets": Procedure("What someone carries", "watches.pockets", repeated(rules.pick_pockets)),
}

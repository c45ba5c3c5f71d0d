"""The systems' procedures as `zinegen roll` calls them: each result is one line of `templates/procedures.txt`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import count, cycle, islice, repeat

from zinegen.city.furnishing import place_unique
from zinegen.dice import Stream, parse_dice
from zinegen.documents.context import RenderContext
from zinegen.documents.text_renderer import plain
from zinegen.documents.theme import Theme
from zinegen.options import SYSTEMS
from zinegen.prep.encounters import Deal, deal
from zinegen.prep.play import Game
from zinegen.prep.play.crawl import roll_friend
from zinegen.prep.play.daily import roll_day
from zinegen.prep.play.improv import ask
from zinegen.prep.play.watches import Watch, resolve, roll_guards, rumors_heard
from zinegen.systems import anarchy, classic, crawl, daily, improv, watches
from zinegen.systems.treasure import roll_treasure
from zinegen.tables import Roller, Row
from zinegen.text import Text

WATCHES_ASLEEP = 2

Results = Callable[[Game], Iterator[object]]


@dataclass(frozen=True)
class Procedure:
    title: str
    line: str
    """Which part of the template prints it."""
    results: Results


def run(name: str, game: Game, times: int) -> list[str]:
    procedure, context = PROCEDURES[name], RenderContext(Theme(), game.roller.library, game.city)
    lines = (context.render("procedures.txt", line=procedure.line, it=result) for result in procedure.results(game))
    return list(map(plain, islice(lines, times)))


def _each(once: Callable[[Roller], object]) -> Results:
    return lambda game: (once(game.roller.on(str(time))) for time in count())


def _journey(die: int, how: str, roller: Roller) -> object:
    return crawl.journey(die, roller.stream, directions=how == "-directions", known=how == "-known")


def _days_of_anarchy(game: Game) -> Iterator[object]:
    state, scale = anarchy.Anarchy(), anarchy.Scale.named(game.roller.library, game.rules.scale)
    for day in count(1):
        state = anarchy.next_day(state, scale, game.roller.on(str(day)))
        yield day, state


def _checks(time: str, game: Game) -> Iterator[object]:
    library = game.roller.library
    return classic.checks(library, next(it for it in classic.hours(library) if it.name == time), game.roller.stream)


def _at(procedure: Callable[[Row, Stream], object], table_id: str, name: str) -> Results:
    return _each(lambda roller: procedure(roller.library.row_named(table_id, name), roller.stream))


def _watches(asleep: bool, game: Game) -> Iterator[object]:
    """Each watch, with the whole entry of any encounter or rumor: there is no packet to look it up in."""
    met, heard = deal(game.city, game.roller, Deal("watches")), rumors_heard(game.city, game.roller)
    for time, name in enumerate(cycle(watches.WATCHES[-WATCHES_ASLEEP:] if asleep else watches.WATCHES)):
        roller = game.roller.on(str(time))
        event = watches.roll_event(roller, asleep)
        if event in ("encounter", "sign"):
            yield Watch(name, event, Text()), next(met) if event == "encounter" else next(heard)
        else:
            yield resolve(event, roller, name, met, heard), None


def _purchases(game: Game) -> Iterator[object]:
    rumors, stream = rumors_heard(game.city, game.roller), game.roller.stream
    while True:
        yield watches.rumor_price(stream), list(islice(rumors, len(watches.hear(game.roller.library, stream))))


def _questions(game: Game) -> Iterator[object]:
    """The GM compares the roll with Charisma. The purchase is what a failure gets."""
    stream = game.roller.stream.child("questions")
    return ((stream.die(20), purchase, watches.question_leaks(stream)) for purchase in _purchases(game))


def _work(work: Row, stream: Stream) -> object:
    """The GM compares the roll with the skill. The wage is for one who makes it."""
    roll = daily.THREE_DICE.roll(stream)
    outcome, mishap = daily.Check(roll, score=roll), parse_dice(work.plain("mishap")).roll(stream)
    return outcome, daily.wage(work, outcome), mishap


def _encounters(system: str, game: Game) -> Iterator[object]:
    return deal(game.city, game.roller, Deal(system))


def _buildings(game: Game) -> Iterator[object]:
    return _each(lambda roller: improv.roll_building(roller, game.rules.floors))(game)


def _asking(roller: Roller) -> object:
    """The GM compares the roll with Charisma, and reads the failure that applies."""
    return roller.stream.die(20), [ask(roller.on(str(n)), n) for n in range(1, improv.WORST_FAILURE + 1)]


_WAYS = {"": "", "-directions": ", having asked the way", "-known": ", by a known route"}
PROCEDURES = {
    **{f"{s}-encounter": Procedure(f"A whole {s} encounter", "encounter", partial(_encounters, s)) for s in SYSTEMS},
    **{
        f"crawl-journey-d{die}{how}": Procedure(
            f"A journey on a d{die}{words}", "journey", _each(partial(_journey, die, how))
        )
        for die in crawl.DICE
        for how, words in _WAYS.items()
    },
    "crawl-detour": Procedure("A detour", "journey", _each(partial(_journey, 4, ""))),
    "crawl-anarchy": Procedure("Day after day of the Anarchy Index, from 0", "anarchy", _days_of_anarchy),
    "crawl-disruption": Procedure("A disruption, to its end", "disruption", _each(anarchy.roll_disruption)),
    "crawl-friend": Procedure("A friend or enemy", "friend", _each(roll_friend)),
    **{
        f"classic-{time}": Procedure(f"Check after check, by {time}", "check", partial(_checks, time))
        for time in ("day", "evening", "night")
    },
    **{
        f"classic-treasure-c{n}": Procedure(
            f"Treasure of class C{n}", "treasure", _each(partial(roll_treasure, f"C{n}"))
        )
        for n in range(1, 9)
    },
    "improv-asking": Procedure("Asking the way", "asking", _each(_asking)),
    "improv-street": Procedure(
        "The streets ahead", "street", _each(lambda roller: improv.street_numeral(roller.stream))
    ),
    "improv-building": Procedure("A building, with its rooms and floors", "building", _buildings),
    "improv-places": Procedure(
        "Where the unique buildings are", "unique", lambda game: repeat(place_unique(game.city, game.roller.library))
    ),
    "daily-day": Procedure("A day's weather and checks", "day", _each(lambda roller: roll_day(roller, iter(())))),
    **{
        f"daily-night-{name}": Procedure(
            f"A night's cutpurse and bedbugs: {name}", "night", _at(daily.lodge, "daily-lodgings", name)
        )
        for name in ("inn", "tavern", "dive", "street")
    },
    **{
        f"daily-layoff-{name}": Procedure(f"A layoff: {name}", "layoff", _at(daily.lay_off, "daily-layoffs", name))
        for name in ("poor", "destitute")
    },
    **{
        f"daily-work-{name}": Procedure(f"A day’s work: {name}", "work", _at(_work, "daily-wages", name))
        for name in ("skilled", "unskilled")
    },
    "daily-hunger": Procedure("Going hungry", "hunger", _each(lambda roller: daily.hunger(-2, roller.stream))),
    "daily-fever": Procedure(
        "A course of bedbug fever", "fever", _each(lambda roller: daily.roll_fever(roller.stream))
    ),
    "watches-watch": Procedure("Watch after watch, with the event die resolved", "watch", partial(_watches, False)),
    "watches-asleep": Procedure("Watches spent safely asleep", "watch", partial(_watches, True)),
    "watches-rumor": Procedure("A watch spent buying rumors", "purchase", _purchases),
    "watches-question": Procedure("A watch spent asking about one thing", "question", _questions),
    "watches-call": Procedure("Calling the guards", "guards", _each(roll_guards)),
    "watches-pockets": Procedure("What someone carries", "pockets", _each(watches.pick_pockets)),
}

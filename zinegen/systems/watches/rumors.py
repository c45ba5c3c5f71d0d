"""Rumors by the odds of the system's own d12."""

from collections.abc import Iterator
from itertools import count

from zinegen.city.growth import PEOPLE
from zinegen.city.model import City
from zinegen.city.records import Rumor
from zinegen.city.rumors import SHEET, roll_rumor, with_teller
from zinegen.city.situations import rumor_of
from zinegen.systems.watches import rules
from zinegen.tables import Roller


def rumors_heard(city: City, roller: Roller) -> Iterator[Rumor]:
    """Yield rumors without end, using the city's own where they fit the roll. "No rumor" is rolled again."""
    roller = roller.dealing("watches rumors")
    unheard = sorted(city.rumors[:SHEET], key=lambda rumor: not rumor.situations)
    told_secrets = {rumor.behind for rumor in unheard}
    untold = [person for person in city.people[:PEOPLE] if len(person.talk) > 1 and person.secret not in told_secrets]
    keys = (f"R{number}w" for number in count(1))
    for heard, rumor_roller in _rolls(roller):
        truth = "true" if heard.true else "false"
        kind = roller.library.table("watches-rumors").row_for(heard.face).plain("kind")
        fitting = [rumor for rumor in unheard if rumor.about == kind and rumor.truth == truth]
        if kind == "encounter" and heard.true and rumor_roller.stream.chance(1, 6):
            wild = rumor_of(rumor_roller.roll("rumors-wild-encounter"), kind, truth)
            yield with_teller(wild, next(keys), rumor_roller)
        elif fitting:
            unheard.remove(fitting[0])
            yield fitting[0]
        else:
            yield with_teller(roll_rumor(rumor_roller, heard.face, truth, untold), next(keys), rumor_roller)


def _rolls(roller: Roller) -> Iterator[tuple[rules.Heard, Roller]]:
    """Yield each rumor's kind and truth, with a roller of its own for its words."""
    for attempt in count():
        stream = roller.stream.child(str(attempt))
        for index, heard in enumerate(rules.hear(roller.library, stream, but=("none",))):
            yield heard, roller.on(f"{attempt} {index}")

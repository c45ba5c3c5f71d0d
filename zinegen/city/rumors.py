"""A sheet of twelve rumors: half from the live situations, one from a theme, and the rest by the kinds of `watches`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from zinegen.city.lookup import with_city
from zinegen.city.model import City
from zinegen.city.records import Person, Rumor
from zinegen.city.situations import rumor_of
from zinegen.tables import Result, Roller, Subject
from zinegen.text.phrases import phrase

QUOTAS = Counter({"true": 6, "partly": 4, "false": 2})
SHEET = QUOTAS.total()
FROM_SITUATIONS = (("true", "partly"), ("true", "false"), ("true", "partly"))
ABOUT_THE_CITY = ("mission", "settlement", "npc", "encounter")
ABOUT_ELSEWHERE = ("world", "wilderness", "monster", "site")
MOST_FROM_ELSEWHERE = 4
TOWN_TALK = 5
"""The face that talk turns to when every secret is out."""


def roll_rumors(
    city: City, roller: Roller, first: int, of_situations: Sequence[Sequence[Rumor]], news: Sequence[Rumor]
) -> tuple[Rumor, ...]:
    """Return a sheet of rumors, numbered from `first`. `news` are true ones that must be among them."""
    roller = with_city(roller, city).on(f"R{first}")
    stream = roller.stream
    rumors = [
        rumor
        for told, truths in zip(of_situations, stream.sample(FROM_SITUATIONS, len(FROM_SITUATIONS)), strict=True)
        for truth in truths
        for rumor in [rumor for rumor in told if rumor.truth == truth][:1]
    ]
    rumors += news
    truths = list((QUOTAS - Counter(rumor.truth for rumor in rumors)).elements())
    kinds = roller.library.table("watches-rumors")
    untold = [person for person in city.people if len(person.talk) > 1]
    for index, truth in enumerate(truths):
        far = sum(rumor.about in ABOUT_ELSEWHERE for rumor in rumors)
        wanted = ABOUT_THE_CITY + (ABOUT_ELSEWHERE if far < MOST_FROM_ELSEWHERE else ())
        face = stream.choice([face for face, row in kinds.by_face.items() if row.plain("kind") in wanted])
        rumors.append(roll_rumor(roller.on(str(index)), face, truth, untold))
    stream.shuffle(rumors)
    return tuple(with_teller(rumor, f"R{first + index}", roller) for index, rumor in enumerate(rumors))


def roll_rumor(roller: Roller, face: int, truth: str, untold: list[Person]) -> Rumor:
    """Return a rumor of the kind on that face of `watches-rumors`.

    What is true of a person is the secret of one of the `untold`, who is then taken off that list.
    """
    kind = roller.library.table("watches-rumors").row_for(face).plain("kind")
    if kind == "npc" and truth != "false":
        if not untold:
            return roll_rumor(roller, TOWN_TALK, truth, untold)
        person = untold.pop(roller.stream.randrange(len(untold)))
        said = Result(person.talk[truth == "partly"], {"gm": Result(person.secret)}, tags=person.tags)
        return rumor_of(said, kind, truth)
    said = roller.roll("watches-rumors", Subject("rumor", Result(traits=frozenset({truth}))), face)
    return rumor_of(said, kind, truth)


def with_key(rumor: Rumor, key: str) -> Rumor:
    """Return a rumor with this key, and the name that follows from it."""
    return replace(rumor, key=key, name=phrase("rumor-name", number=key[1:]))


def with_teller(rumor: Rumor, key: str, roller: Roller) -> Rumor:
    """Return a rumor with this key, and someone who tells it."""
    teller = roller.on(f"{key} teller").roll("rumor-tellers")
    return replace(with_key(rumor, key), teller=teller.text, tags=rumor.tags | teller.tags)

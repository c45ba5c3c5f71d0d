"""Which of a city's entries one game uses."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import astuple, dataclass

from zinegen.city.growth import PLACES, SITUATIONS
from zinegen.city.model import City
from zinegen.city.records import GONE, Entry, Person, Pub, Shop, Situation
from zinegen.city.rumors import SHEET

NPC_SHEETS = 8
SIZES = {"pubs": PLACES, "shops": PLACES, "situations": SITUATIONS, "people": NPC_SHEETS, "rumors": SHEET}
OVER = GONE | {"solved", "stale"}
"""The marks of what no game can use."""


@dataclass(frozen=True)
class Picks:
    pubs: tuple[str, ...] = ()
    shops: tuple[str, ...] = ()
    situations: tuple[str, ...] = ()
    people: tuple[str, ...] = ()
    rumors: tuple[str, ...] = ()

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(key for kind in astuple(self) for key in kind)

    @property
    def is_short(self) -> bool:
        return any(len(getattr(self, kind)) < size for kind, size in SIZES.items())


def pick(city: City, kept: Picks = Picks(), used: Collection[str] = (), wanted: Collection[str] = ()) -> Picks:
    """What is `kept` stays at its number on the die, and gaps are filled from what is not `used`.

    The `wanted` are always in, though others must make way.
    """

    def chosen(kind: str, rank: Callable[[Entry], int]) -> tuple[str, ...]:
        old: tuple[str, ...] = getattr(kept, kind)
        fit = [it for it in getattr(city, kind) if not it.marks & OVER and it.key not in used]
        must = [it for it in getattr(city, kind) if it.key in wanted and not it.marks & GONE]
        # People follow their situations and places, but the rest stay until they are used.
        fit.sort(key=lambda it: (it.key not in old and kind != "people", rank(it), it.key not in old, it.number))
        every = list({it.key: it for it in (*must, *fit)}.values())[: max(len(must), SIZES[kind])]
        return _in_place(old if kind != "people" else (), [it.key for it in sorted(every, key=lambda it: it.number)])

    situations = chosen("situations", lambda _: 0)

    def rank(entry: Entry) -> int:
        return 0 if set(entry.situations) & set(situations) else 2 if entry.situations else 1

    pubs, shops = chosen("pubs", rank), chosen("shops", rank)

    def standing(person: Entry) -> int:
        return rank(person) and (
            1 if isinstance(person, Person) and person.place in (*pubs, *shops) else 1 + rank(person)
        )

    return Picks(pubs, shops, situations, chosen("people", standing), chosen("rumors", rank))


def _in_place(old: Sequence[str], keys: Sequence[str]) -> tuple[str, ...]:
    new = iter([key for key in keys if key not in old])
    return tuple(filter(None, [*(key if key in keys else next(new, "") for key in old), *new]))


def in_play(city: City, picks: Picks) -> City:
    """The picks, and whoever keeps or is cast in them: all that a game's cards and rolls may speak of."""
    keys = set(picks.keys)
    for key in picks.keys:
        match city.entries[key]:
            case Pub(keeper=host) | Shop(merchant=host):
                keys.add(host)
            case Situation(people=people):
                keys.update(people)
    return city.only(keys)


def in_turn(city: City, kind: str, picks: Picks, used: Collection[str] = ()) -> list[Entry]:
    """For a sheet of one kind: the game's own, and then those that are waiting."""
    first: tuple[str, ...] = getattr(picks, kind)
    rest = [it for it in getattr(city, kind) if not it.marks & OVER and it.key not in (*first, *used)]
    return [*(city.entries[key] for key in first), *rest]

"""Which of a city's entries one game uses."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import astuple, dataclass

from zinegen.city.growth import PLACES, SITUATIONS
from zinegen.city.model import City
from zinegen.city.records import ENDED, GONE, Entry, Person, Pub, Rumor, Shop, Situation
from zinegen.city.rumors import SHEET

NPC_SHEETS = 8
SIZES = {"pubs": PLACES, "shops": PLACES, "situations": SITUATIONS, "people": NPC_SHEETS, "rumors": SHEET}
"""How many of each kind a game has."""
OVER = GONE | ENDED | {"stale"}
"""The marks of what no game can use."""


@dataclass(frozen=True)
class Picks:
    """The keys of one game's entries. Each kind is in the order of its die."""

    pubs: tuple[str, ...] = ()
    shops: tuple[str, ...] = ()
    situations: tuple[str, ...] = ()
    people: tuple[str, ...] = ()
    rumors: tuple[str, ...] = ()
    jobs: tuple[str, ...] = ()
    """The sites of its situations, and any others that are wanted."""

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(key for kind in astuple(self) for key in kind)

    @property
    def is_short(self) -> bool:
        """Whether any kind has fewer than a game needs."""
        return any(len(getattr(self, kind)) < size for kind, size in SIZES.items())


def pick(city: City, kept: Picks = Picks(), used: Collection[str] = (), wanted: Collection[str] = ()) -> Picks:
    """Choose one game's entries: its situations first, then the places, people and rumors that best go with them.

    What is `kept` stays at its number on the die, and gaps are filled from what is not `used`. The `wanted` are
    always in, though others must make way.
    """

    def choose(kind: str, rank: Callable[[Entry], int], needed: Collection[str] = ()) -> tuple[str, ...]:
        """Choose the keys of one kind, preferring entries of low rank. The `needed` never make way."""
        entries: Sequence[Entry] = getattr(city, kind)
        last_time: tuple[str, ...] = getattr(kept, kind)
        # People follow their situations and places, but the rest stay until they are used.
        staying = () if kind == "people" else last_time
        fixed = {*wanted, *needed}
        required = [entry for entry in entries if entry.key in fixed and not entry.marks & GONE]
        others = [entry for entry in entries if _is_available(entry, used) and entry.key not in fixed]
        if kind == "rumors":
            others = [entry for entry in others if _can_be_heard(entry, situations, last_time)]
        others.sort(key=lambda entry: (entry.key not in staying, rank(entry), entry.key not in last_time, entry.number))
        if kind in ("pubs", "shops"):
            # First to make way is a place that shows an unprinted situation, and last one that an ending has marked.
            others.sort(key=lambda entry: (rank(entry) == 2, not (entry.aftermath and entry.key in staying)))
        room = max(0, SIZES[kind] - len(required))
        chosen = sorted([*required, *others[:room]], key=lambda entry: entry.number)
        return _in_old_places(staying, [entry.key for entry in chosen])

    themed = _themed_situation(city, {*kept.situations, *wanted}, used)
    situations = choose("situations", lambda situation: situation.key != themed)

    def by_situation(entry: Entry) -> int:
        """Rank first what is in this game's situations, then what is in none, and last what another game needs."""
        if set(entry.situations) & set(situations):
            return 0
        return 2 if entry.situations else 1

    parts = _parts(city, situations, used)
    pubs = choose("pubs", by_situation, parts)
    shops = choose("shops", by_situation, parts)

    def by_situation_and_place(person: Entry) -> int:
        """Rank as `by_situation` does, but put the keepers of this game's pubs and shops second."""
        rank = by_situation(person)
        if rank == 0:
            return 0
        keeps_a_place = isinstance(person, Person) and person.place in (*pubs, *shops)
        return 1 if keeps_a_place else rank + 1

    people = choose("people", by_situation_and_place, parts)
    return Picks(pubs, shops, situations, people, choose("rumors", by_situation), _sites(city, situations, wanted))


def _sites(city: City, situations: Sequence[str], wanted: Collection[str]) -> tuple[str, ...]:
    """Return the keys of the sites of these situations, in their order, and then of any others that are wanted."""
    sites = [site for site in city.jobs if not site.marks & GONE]
    following = [site.key for key in situations for site in sites if site.situation == key]
    return tuple(dict.fromkeys([*following, *(site.key for site in sites if site.key in wanted)]))


def _themed_situation(city: City, staying: Collection[str], used: Collection[str]) -> str:
    """Return the key of a situation that grows out of a theme: one that is `staying` if any is, or else the first."""
    keys = [situation.key for situation in city.situations if situation.cause and _is_available(situation, used)]
    return min(keys, key=lambda key: key not in staying, default="")


def _parts(city: City, situations: Sequence[str], used: Collection[str]) -> set[str]:
    """Return the keys of the places and people that these situations' clues lead to. A host is printed with a place.

    What the GM has crossed off is left out, unless a plot of their own needs it.
    """
    parts = set()
    for situation in (city.find(key, Situation) for key in situations):
        entries = filter(None, map(city.entries.get, (situation.pub, situation.shop, *situation.people)))
        for entry in entries:
            is_a_host = isinstance(entry, Person) and entry.place in (situation.pub, situation.shop) and entry.place
            if not is_a_host and _is_available(entry, () if situation.is_own else used):
                parts.add(entry.key)
    return parts


def _can_be_heard(rumor: Entry, situations: Collection[str], last_time: Collection[str]) -> bool:
    """Return whether a rumor tells of no situation but a printed one, and is not old talk that has left the sheet."""
    is_old_talk = isinstance(rumor, Rumor) and rumor.game and rumor.key not in last_time
    return not is_old_talk and (not rumor.situations or any(key in situations for key in rumor.situations))


def _is_available(entry: Entry, used: Collection[str]) -> bool:
    return not entry.marks & OVER and entry.key not in used


def _in_old_places(old: Sequence[str], chosen: Sequence[str]) -> tuple[str, ...]:
    """Order the chosen keys so that the old keep their places, and newcomers fill the gaps and then follow."""
    newcomers = [key for key in chosen if key not in old]
    ordered = []
    for key in old:
        if key in chosen:
            ordered.append(key)
        elif newcomers:
            ordered.append(newcomers.pop(0))
    return (*ordered, *newcomers)


def in_play(city: City, picks: Picks) -> City:
    """Return the city cut down to what a game's rolls may speak of: the picks, their keepers and their casts."""
    keys = set(picks.keys)
    for key in picks.keys:
        match city.entries[key]:
            case Pub(keeper=host) | Shop(merchant=host):
                keys.add(host)
            case Situation(people=people):
                keys.update(people)
    return city.only(keys)


def in_turn(city: City, kind: str, picks: Picks, used: Collection[str] = ()) -> list[Entry]:
    """Return the entries for a sheet of one kind: the game's own, and then those that are waiting."""
    picked: tuple[str, ...] = getattr(picks, kind)
    waiting = [entry for entry in getattr(city, kind) if _is_available(entry, used) and entry.key not in picked]
    return [*(city.entries[key] for key in picked), *waiting]

"""What a city is made of. Records refer to one another by key."""

import re
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, Self, TypeVar, cast

from zinegen.maps.plan import SitePlan
from zinegen.systems.stats import Foes, Stats
from zinegen.systems.treasure import Treasure
from zinegen.text import Money, Text

E = TypeVar("E", bound="Entry")
NO_TEXT = Text()


def gm_only(empty: object = NO_TEXT) -> Any:
    """A field that players must not see. It is `empty` in what is printed for them."""
    return field(default=empty, metadata={"gm": True})


@dataclass(frozen=True, kw_only=True)
class Entry:
    """Anything with a key."""

    key: str
    name: str
    tags: frozenset[str] = gm_only(frozenset())
    situations: tuple[str, ...] = gm_only(())

    @property
    def number(self) -> int:
        return int(re.findall(r"\d+", self.key)[0])

    def for_players(self) -> Self:
        hidden: dict[str, Any] = {each.name: each.default for each in fields(self) if each.metadata.get("gm")}
        return replace(self, **hidden)


@dataclass(frozen=True, kw_only=True)
class Ward(Entry):
    kind: str
    label: str
    wealth: str
    traits: frozenset[str]
    look: Text = NO_TEXT
    streets: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Landmark(Entry):
    ward: str
    text: Text
    secret: Text = gm_only()


@dataclass(frozen=True)
class Theme:
    name: str
    text: Text
    signs: str = ""
    """The table of how it shows."""


@dataclass(frozen=True, kw_only=True)
class Faction(Entry):
    kind: str
    label: str
    text: Text
    sign: Text
    offer: Text
    means: Text = gm_only()
    theme: str = gm_only("")
    """The name of the theme that it takes a side in."""
    goal: Text = gm_only()
    steps: tuple[Text, ...] = gm_only(())


@dataclass(frozen=True, kw_only=True)
class Person(Entry):
    first: str
    last: str
    short: str
    """What they are called the second time: the family name, unless they share it."""
    female: bool
    age: str
    ancestry: str
    tradition: str
    trade: str
    ward: str
    place: str = ""
    """The pub or shop that they keep."""
    traits: frozenset[str] = frozenset()
    calling: str
    alignment: str = gm_only("")
    stats: Stats | None = gm_only(None)
    treasure: Treasure | None = gm_only(None)
    found: Text = gm_only()
    look: Text = NO_TEXT
    mannerism: Text = NO_TEXT
    want: Text = gm_only()
    offer: Text = gm_only()
    secret: Text = gm_only()
    tell: Text = gm_only()
    talk: tuple[Text, ...] = gm_only(())
    """What is said of the secret: a true rumor, and a partly true one."""


@dataclass(frozen=True, kw_only=True)
class Pub(Entry):
    ward: str
    keeper: str
    premise: Text = NO_TEXT
    crowd: Text = NO_TEXT
    regulars: tuple[Text, ...] = ()
    dish: Text = NO_TEXT
    drink: Text = NO_TEXT
    bed: Text = NO_TEXT
    pocket: Text = gm_only()
    tonight: Text = gm_only()


@dataclass(frozen=True, kw_only=True)
class Shop(Entry):
    ward: str
    merchant: str
    trade: str
    traits: frozenset[str] = frozenset()
    premise: Text = NO_TEXT
    stock: tuple[Text, ...] = ()
    only: Text = NO_TEXT
    knows: Text = gm_only()


@dataclass(frozen=True, kw_only=True)
class Scene:
    """An encounter, before it is dealt and given a key."""

    title: Text
    icon: str
    text: Text
    notes: tuple[tuple[str, Text], ...] = ()
    ignored: Text = NO_TEXT
    brief: Text = NO_TEXT
    foes: tuple[Foes, ...] = ()
    pocket: Text = NO_TEXT
    tags: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Role:
    person: str
    part: Text


@dataclass(frozen=True)
class Job:
    text: Text
    pay: Money
    against: Foes | None


@dataclass(frozen=True, kw_only=True)
class Situation(Entry):
    pub: str
    shop: str
    cast: tuple[Role, ...] = gm_only(())
    truth: Text = gm_only()
    clues: tuple[Text, ...] = gm_only(())
    next_move: Text = gm_only()
    job: Job | None = gm_only(None)
    street: Scene | None = gm_only(None)


@dataclass(frozen=True, kw_only=True)
class Rumor(Entry):
    text: Text
    teller: Text = NO_TEXT
    kind: str = gm_only("")
    truth: str = gm_only("")
    """`true`, `partly` or `false`."""
    behind: Text = gm_only()


@dataclass(frozen=True, kw_only=True)
class City:
    seed: str
    name: str
    water: str
    settlement: str
    level: int
    """The party's."""
    plan: SitePlan
    traditions: tuple[str, ...] = ()
    """The naming traditions of those born here."""
    gates: tuple[str, ...] = ()
    themes: tuple[Theme, ...] = ()
    arrival: tuple[tuple[str, Text], ...] = ()
    wards: tuple[Ward, ...] = ()
    landmarks: tuple[Landmark, ...] = ()
    factions: tuple[Faction, ...] = ()
    pubs: tuple[Pub, ...] = ()
    shops: tuple[Shop, ...] = ()
    people: tuple[Person, ...] = ()
    situations: tuple[Situation, ...] = ()
    rumors: tuple[Rumor, ...] = ()
    signs: tuple[tuple[str, Scene], ...] = ()
    """Street scenes that show a theme, each with its name."""

    @cached_property
    def entries(self) -> dict[str, Entry]:
        kinds = (
            self.wards,
            self.landmarks,
            self.factions,
            self.pubs,
            self.shops,
            self.people,
            self.situations,
            self.rumors,
        )
        return {entry.key: entry for kind in kinds for entry in kind}

    def find(self, key: str, kind: type[E]) -> E:
        entry = self.entries[key]
        assert isinstance(entry, kind), f"{key} is not a {kind.__name__}"
        return entry

    def updated(self, *entries: Entry) -> Self:
        """The city with these in place of the pubs, shops and people that have their keys."""
        new = {entry.key: entry for entry in entries}

        def swapped(old: tuple[E, ...]) -> tuple[E, ...]:
            return tuple(cast(E, new.get(entry.key, entry)) for entry in old)

        return replace(self, pubs=swapped(self.pubs), shops=swapped(self.shops), people=swapped(self.people))

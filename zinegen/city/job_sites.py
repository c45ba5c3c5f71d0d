"""The records of a job's site: everything that its page says. Areas are numbered from 1, and ways lettered from A."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from string import ascii_uppercase

from zinegen.city.records import NO_TEXT, City, Key, Person, Site, Situation, gm_only
from zinegen.maps.floorplans.spec import EntranceSpec, LinkSpec, PlanSpec, RoomSpec
from zinegen.systems.hoards import NOTORIOUS, copper_in, pounds_in, split_treasure
from zinegen.systems.stats import Foes
from zinegen.systems.treasure import Treasure
from zinegen.text import Text

ROUTE = "route"
"""The kind of site that is stops on the city's map, and has no floor plan."""


@dataclass(frozen=True)
class Exit:
    to: int
    kind: str = "door"


@dataclass(frozen=True, kw_only=True)
class Area:
    """A room of a plan, or a stop on a route."""

    name: Text
    seen: Text = NO_TEXT
    hidden: Text = NO_TEXT
    exits: tuple[Exit, ...] = ()
    """Each is written in one of its two areas, and leads both ways."""
    room: str = ""
    floor: int = 0
    furniture: tuple[str, ...] = ()
    at: Key = ""
    """The ward, pub, shop or landmark where a stop is."""
    outside: bool = False
    """Whether a stop is beyond its ward's gate."""


@dataclass(frozen=True, kw_only=True)
class Way:
    """A way into a plan, or along a route."""

    name: Text
    text: Text = NO_TEXT
    to: tuple[int, ...] = (1,)
    """The area that it enters. On a route, every stop that it passes, in order."""
    by: str = "door"
    talking: bool = False


@dataclass(frozen=True)
class Hoard:
    """The part of someone's treasure that lies at a site."""

    treasure: Treasure
    pounds: int
    notorious: bool


@dataclass(frozen=True, kw_only=True)
class JobSite(Site):
    """Where a situation's job is done. Its one `situations` key leads to the job, the pay and the opposition."""

    sort: str = gm_only("")
    """A word for the job, such as `rescue`."""
    kind: str = gm_only("")
    """A name from `plan-kinds`, or `route`."""
    place: Key = gm_only("")
    """The pub, shop or landmark that it is, if it has no building of its own."""
    outside: bool = gm_only(False)
    """Whether it is beyond its ward's gate."""
    gist: Text = gm_only()
    headings: tuple[str, ...] = gm_only(())
    """What to call its ways and its areas, if the usual words do not suit."""
    ways: tuple[Way, ...] = gm_only(())
    areas: tuple[Area, ...] = gm_only(())
    day: Text = gm_only()
    night: Text = gm_only()
    tick: Text = gm_only()
    """What brings on the next step of `trouble`."""
    trouble: tuple[Text, ...] = gm_only(())
    wants: Text = gm_only()
    losing: Text = gm_only()
    figures: tuple[Foes, ...] = gm_only(())
    """Those who are here and have no entry of their own. A trade may follow each name, after a comma."""
    twist: Text = gm_only()
    success: Text = gm_only()
    failure: Text = gm_only()
    hoard_owner: Key = gm_only("")
    hoard_area: int = gm_only(0)
    hoard_guard: Text = gm_only()
    """What the hoard is kept in, and what protects it."""

    @property
    def is_route(self) -> bool:
        return self.kind == ROUTE

    @property
    def lettered_ways(self) -> dict[str, Way]:
        return dict(zip(ascii_uppercase, self.ways, strict=False))

    @property
    def entrances(self) -> frozenset[int]:
        """The numbers of the areas that can be entered from outside."""
        return frozenset(number for way in self.ways for number in way.to[:1])

    @property
    def links(self) -> tuple[LinkSpec, ...]:
        """One link for each pair of areas that an exit or a route joins."""
        written = [
            LinkSpec(number, door.to, door.kind) for number, area in enumerate(self.areas, 1) for door in area.exits
        ]
        legs = [LinkSpec(one, other, "open") for way in self.ways for one, other in pairwise(way.to)]
        by_ends: dict[frozenset[int], LinkSpec] = {}
        for link in (*written, *legs):
            by_ends.setdefault(frozenset({link.one, link.other}), link)
        return tuple(by_ends.values())

    def exits_of(self, number: int) -> tuple[int, ...]:
        """Return the numbers of the areas that adjoin one, whichever of the two has the exit written in it."""
        pairs = [{link.one, link.other} for link in self.links]
        return tuple(sorted(end for pair in pairs if number in pair for end in pair - {number}))

    def plan_spec(self) -> PlanSpec:
        """Return what its floor plan is laid out from."""
        return PlanSpec(
            kind=self.kind,
            rooms=tuple(RoomSpec(str(area.name), area.room, area.floor, area.furniture) for area in self.areas),
            links=self.links,
            entrances=tuple(EntranceSpec(way.to[0], way.by, letter) for letter, way in self.lettered_ways.items()),
        )

    def texts(self) -> Iterator[Text]:
        """Yield all that it says, in the order of its page."""
        yield self.gist
        yield from self._play()
        yield from (self.twist, self.success, self.failure)

    def _play(self) -> Iterator[Text]:
        """Yield what it says of the job while it is being done."""
        for way in self.ways:
            yield from (way.name, way.text)
        yield from (self.day, self.night)
        for area in self.areas:
            yield from (area.name, area.seen, area.hidden)
        yield from (self.hoard_guard, self.tick, *self.trouble, self.wants, self.losing)

    def situation(self, city: City) -> Situation:
        return city.find(self.situations[0], Situation)

    def people(self, city: City) -> tuple[Person, ...]:
        """Return everyone with an entry who may be met on the job."""
        keys = dict.fromkeys(key for text in self._play() for key in text.keys)
        return tuple(entry for key in keys if isinstance(entry := city.entries.get(key), Person))

    def hoard(self, city: City) -> Hoard | None:
        """Return what the hoard's owner keeps here, or None if they are poor enough to carry all that they have."""
        owner, pay = city.entries.get(self.hoard_owner), self.situation(city).pay
        if not (isinstance(owner, Person) and owner.treasure and pay):
            return None
        _, guarded = split_treasure(owner.treasure, pay)
        copper = copper_in(guarded)
        return Hoard(guarded, pounds_in(guarded), copper > NOTORIOUS * pay.copper) if copper else None

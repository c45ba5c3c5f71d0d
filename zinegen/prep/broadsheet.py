"""What goes into the players' broadsheet."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from zinegen.city.lookup import CityLookup
from zinegen.city.model import City
from zinegen.city.records import Pub, Situation
from zinegen.prep.news import Warrant
from zinegen.prep.packet import Packet
from zinegen.prep.picks import OVER
from zinegen.tables import Result, Roller
from zinegen.text import Money, Text

STORIES, NOTICES, ODD_JOBS = 12, 9, 3
"""How many are rolled. The page prints as many stories as it has room for."""


@dataclass(frozen=True)
class Item:
    """A story, a notice or an offer of work."""

    headline: Text
    text: Text
    pay: Money | None = None


@dataclass(frozen=True, kw_only=True)
class Broadsheet:
    name: str
    number: int
    day: int
    weather: Text
    events: tuple[Item, ...]
    """What has happened in the campaign, as the town tells it."""
    stories: tuple[Item, ...]
    notices: tuple[Item, ...]
    jobs: tuple[Item, ...]
    warrant: Warrant | None

    def without(self, gives_away: Callable[[object], bool]) -> "Broadsheet":
        """Return the sheet without any item, charge or weather that gives something away."""

        def safe(items: Iterable[Item]) -> tuple[Item, ...]:
            return tuple(item for item in items if not (gives_away(item.headline) or gives_away(item.text)))

        charges = self.warrant.charges if self.warrant else ()
        return replace(
            self,
            weather=Text() if gives_away(self.weather) else self.weather,
            events=safe(self.events),
            stories=safe(self.stories),
            notices=safe(self.notices),
            jobs=safe(self.jobs),
            warrant=self.warrant and replace(self.warrant, charges=tuple(c for c in charges if not gives_away(c))),
        )


def roll_broadsheet(city: City, packet: Packet, roller: Roller) -> Broadsheet:
    """Gather the public side of one game's news, and roll the rest of the sheet."""
    news = packet.news
    this_week = roller.dealing(f"broadsheet {news.game}")

    def rolled(table: str, count: int) -> tuple[Item, ...]:
        return tuple(dict.fromkeys(_item(this_week.roll(table)) for _ in range(count)))

    offers = (_offer(entry, city, this_week) for entry in packet.situations if isinstance(entry, Situation))
    return Broadsheet(
        name=str(roller.on("broadsheet").roll("broadsheet-names")),
        number=news.game,
        day=news.day,
        weather=Text.parse(re.split(r"(?<=\.) ", str(packet.ready.weather))[0]),  # the rest is rules
        events=tuple(Item(line.headline, line.public) for line in news.lines if line.public),
        stories=rolled("broadsheet-stories", STORIES),
        notices=rolled("broadsheet-notices", NOTICES),
        jobs=(*filter(None, offers), *rolled("broadsheet-jobs", ODD_JOBS)),
        warrant=news.warrant,
    )


def _item(row: Result) -> Item:
    return Item(row.get("headline").text, row.text)


def _offer(situation: Situation, city: City, roller: Roller) -> Item | None:
    """Return an advertisement that gives only a job's pay, and the pub where the situation can be met with."""
    pub = city.entries.get(situation.pub)
    if not isinstance(pub, Pub) or pub.marks & OVER or situation.hidden or not situation.job:
        return None
    return replace(_item(roller.roll("broadsheet-offers", CityLookup(city).about(pub))), pay=situation.pay)

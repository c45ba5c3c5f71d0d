"""Puts into words what has changed between two games."""

from collections.abc import Iterator, Sequence

from zinegen.campaign.files import Prep
from zinegen.campaign.report import Deed
from zinegen.city.model import City
from zinegen.city.records import Faction
from zinegen.prep.news import Line
from zinegen.systems.crawl.anarchy import Anarchy
from zinegen.text import Mention, Text
from zinegen.text.english import capital, plural
from zinegen.text.phrases import phrase


def time_passing(days: int, index_before: int, anarchy: Anarchy) -> Iterator[Line]:
    name = "news-index-same" if anarchy.index == index_before else "news-index-changed"
    sentences = [phrase(name, days=_days(days), before=index_before, index=anarchy.index)]
    sentences += [phrase("news-collapse")] if anarchy.collapsed else []
    yield _line("news-time", " ".join(sentences))


def deeds_done(deeds: Sequence[Deed]) -> Iterator[Line]:
    return (_line("news-party", f"{capital(deed.words.rstrip('.'))}.") for deed in deeds if deed.words)


def deaths(city: City, before: Prep, now: Prep) -> Iterator[Line]:
    """Yield who has died."""
    ended = set(now.over) - set(before.over)
    for person in (person for person in city.people if person.key in ended):
        shut = f" {phrase('news-shut', place=Mention(person.place))}" if person.place else ""
        yield _line("news-dead", f"{person.name}.{shut}")


def faction_moves(factions: Sequence[Faction], before: Prep) -> Iterator[Line]:
    for faction in factions:
        gained = faction.progress - before.progress.get(faction.key, 0)
        step = faction.steps[min(faction.progress, len(faction.steps)) - 1] if faction.steps else ""
        if gained:
            name = "news-faction-gains" if gained > 0 else "news-faction-loses"
            yield _line("news-factions", phrase(name, faction=Mention(faction.key), step=step).strip())


def unrest(anarchy: Anarchy) -> Iterator[Line]:
    for event in anarchy.running:
        days_left = _days(event.days - event.days_run)
        yield _line("news-unrest", phrase("news-disruption", name=event.name, days=days_left, text=event.text))


def _line(heading: str, words: str) -> Line:
    return Line(phrase(heading), Text.parse(words))


def _days(count: int) -> str:
    return f"{count} {plural('day', count)}"

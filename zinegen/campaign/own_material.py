"""Brings what the GM has written into the rumors and the cards."""

from collections.abc import Collection, Iterator, Sequence

from zinegen.campaign.games import GrowingCity
from zinegen.campaign.privacy import public_part
from zinegen.campaign.told import Told, checksum
from zinegen.city.model import City
from zinegen.city.records import GONE, Entry, Faction, Location, Person, Rumor, Situation
from zinegen.city.rumors import with_key
from zinegen.prep.picks import OVER
from zinegen.tables import Result, Subject
from zinegen.text import Mention, Text
from zinegen.text.phrases import phrase

_SORTS = {Person: "person", Location: "place", Faction: "faction", Situation: "situation"}


def own_subjects(city: City, printed: Collection[str]) -> list[Subject]:
    """Return the GM's own entries that the town can talk of. A plot is among them only while it is printed."""
    return [
        Subject("own", Result(fields={"it": Result(Text.of(Mention(entry.key)))}, traits=frozenset({sort})))
        for entry in city.entries.values()
        if entry.origin == "own" and not entry.marks & OVER and not entry.hidden
        for record, sort in _SORTS.items()
        if isinstance(entry, record) and (record is not Situation or entry.key in printed)
    ]


def in_rotation(subjects: Sequence[Subject], game: int, count: int) -> list[Subject]:
    """Return so many of the subjects, going round them from game to game."""
    return [subjects[(game * count + index) % len(subjects)] for index in range(min(count, len(subjects)))]


def adopt_written_rumors(growing: GrowingCity) -> None:
    """Make a rumor of each item under `**Rumors:**` in any note, unless one has been made of it before."""
    told = Told(growing.memory)
    for source, entry, text in _written(growing.city):
        if source not in told:
            told.add(source)
            growing.city = growing.city.updated(with_key(_rumor(source, entry, text), growing.next_key("R")))


def withdrawn_rumors(city: City) -> set[str]:
    """Return the keys of the rumors whose words are no longer in the note that they came from."""
    sources = {source for source, _, _ in _written(city)}
    return {rumor.key for rumor in city.rumors if rumor.source and rumor.source not in sources}


def _written(city: City) -> Iterator[tuple[str, Entry, Text]]:
    for entry in city.entries.values():
        if entry.rumors and not (entry.marks & GONE - {"dead"}):
            yield from ((f"{entry.key} {checksum(text)}", entry, text) for text in entry.rumors)


def _rumor(source: str, entry: Entry, text: Text) -> Rumor:
    """Return a written rumor, with any remark for the GM moved behind it."""
    said = public_part(str(text))
    remark = str(text)[len(said) :].strip() if said else ""
    return Rumor(
        key="",
        name="",
        source=source,
        text=Text.parse((said or str(text)).strip('“”"')),
        behind=Text.parse(phrase("rumor-from-note", note=Mention(entry.key), remark=remark).strip()),
        situations=(entry.key,) if isinstance(entry, Situation) else (),
        hidden=entry.hidden or not said,
    )

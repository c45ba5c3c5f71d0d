"""The one list of the kinds of entry that a city has. Its notes, keys, JSON and index all follow from it."""

from dataclasses import dataclass

from zinegen.city.job_sites import JobSite
from zinegen.city.records import (
    Entry,
    Faction,
    Landmark,
    Law,
    Overview,
    Person,
    Pub,
    Rumor,
    Shop,
    Situation,
    Underplace,
    Ward,
)


@dataclass(frozen=True)
class Kind:
    record: type[Entry]
    """Its template is `entries/NAME.html`, after this class's name in lower case."""
    name: str
    """What a note's `kind` says."""
    letters: str
    """Those that start its keys. A new entry takes the first."""
    folder: str
    """Where its notes are kept."""
    listed_as: str
    """The name of its list in JSON."""
    main_field: str
    """The field that a note's first plain paragraph is."""
    marks: tuple[str, ...] = ("pinned", "omitted")
    """Those that its note can set."""
    synonyms: tuple[str, ...] = ()
    is_ground: bool = False
    """Whether it belongs to every game. Each game picks only a few entries of the other kinds."""
    described_by: str = ""
    """The field that says in a word or two what one of them is."""
    chapter_name: str = ""
    """Its chapter of the book, if that is not named after its folder."""
    is_indexed: bool = True
    """Whether the book's index lists its entries by name."""

    @property
    def chapter(self) -> str:
        """Return the name of the book's chapter that holds entries of this kind."""
        return self.chapter_name or self.folder


KINDS = (
    Kind(Overview, "city", "C", "", "", "history", marks=(), is_ground=True, chapter_name="city", is_indexed=False),
    Kind(Ward, "ward", "W", "wards", "wards", "text", marks=("omitted",), is_ground=True, described_by="label"),
    Kind(Underplace, "undercity", "D", "undercity", "undercity", "text", marks=("omitted",), is_ground=True),
    Kind(
        Landmark,
        "landmark",
        "ULB",
        "landmarks",
        "landmarks",
        "text",
        synonyms=("building", "place", "location"),
        chapter_name="buildings",
        is_ground=True,
        described_by="label",
    ),
    Kind(Faction, "faction", "F", "factions", "factions", "text", is_ground=True, described_by="label"),
    Kind(Pub, "pub", "P", "pubs", "pubs", "premise", synonyms=("tavern", "inn")),
    Kind(Shop, "merchant", "M", "merchants", "merchants", "premise", synonyms=("shop",), described_by="trade"),
    Kind(
        Person, "person", "N", "people", "npcs", "look", ("pinned", "omitted", "dead"), ("npc",), described_by="trade"
    ),
    Kind(Situation, "situation", "S", "situations", "situations", "truth", ("pinned", "omitted", "solved", "failed")),
    Kind(JobSite, "site", "J", "sites", "sites", "gist", synonyms=("job",), chapter_name="situations"),
    Kind(Rumor, "rumor", "R", "rumors", "rumors", "text", synonyms=("rumour",), is_indexed=False),
    Kind(Law, "law", "T", "", "law", "text", ("omitted",), ("trouble",), is_ground=True, chapter_name="rules"),
)
_BY_RECORD = {kind.record: kind for kind in KINDS}
KINDS_BY_WORD = {
    word: kind
    for kind in KINDS
    for singular in (kind.name, *kind.synonyms)
    for word in (singular, f"{singular}s", kind.folder)
    if word
}
"""Each kind, under every word that a GM may use for it."""


def kind_of(entry: Entry | type[Entry]) -> Kind:
    """Return the kind of an entry, or of a class of entries. A card has none, since it is no part of a city."""
    return _BY_RECORD[entry if isinstance(entry, type) else type(entry)]


def kinds_within(record: type[Entry]) -> list[Kind]:
    """Return the kinds that a link to this class can lead to. No place is inside a job's site."""
    return [
        kind for kind in KINDS if issubclass(kind.record, record) and (kind.record is not JobSite or record is JobSite)
    ]


def description_of(entry: Entry) -> str:
    """Return a word or two for what an entry is, such as "baker" or "a guild", if its kind has any."""
    field = kind_of(entry).described_by
    return getattr(entry, field) if field else ""

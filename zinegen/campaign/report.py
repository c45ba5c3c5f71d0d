"""What the GM says happened in a game, and which entries their words mean."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from zinegen.campaign.links import folded
from zinegen.campaign.snapshot import ambiguous
from zinegen.campaign.source import CampaignSource
from zinegen.city.kinds import kind_of
from zinegen.city.records import E, Entry
from zinegen.errors import UsageError
from zinegen.prep.encounters import Encounter
from zinegen.tables import Library
from zinegen.text import Mention, Text

_SCORED_DEED = re.compile(r"(?P<change>[-+−]?\d{1,3})(?:[:,]?\s+(?P<words>.*))?")


@dataclass(frozen=True, kw_only=True)
class Report:
    """What happened. Entries are given by key or by name."""

    used: Sequence[str] = ()
    everything: bool = False
    """Whether all that the game held counts as used."""
    dead: Sequence[str] = ()
    solved: Sequence[str] = ()
    failed: Sequence[str] = ()
    held: Sequence[str] = ()
    """The situations that stay at their stage."""
    deeds: Sequence[str] = ()
    helped: Sequence[str] = ()
    hindered: Sequence[str] = ()
    friends: Sequence[str] = ()
    enemies: Sequence[str] = ()
    days: int = 7
    away: bool = False
    """Whether the party spent those days out of town."""


@dataclass(frozen=True)
class Deed:
    change: int
    """To the Anarchy Index."""
    words: str


def card_or_entry(source: CampaignSource, asked: str) -> Entry:
    """Return the card of this game, or else the entry of the city, that has this key or name."""
    card = next((card for card in source.prepared.cards if _is_called(card, asked)), None)
    return card or source.all_entries.entries.get(asked.upper()) or source.campaign.find(asked)


def entries_named(source: CampaignSource, names: Sequence[str], record: type[E]) -> list[E]:
    """Return the entries with these keys or names, or raise UsageError if one is not of this class."""
    found = []
    for name in names:
        entry = source.all_entries.entries.get(name.upper()) or source.campaign.find(name, record)
        if not isinstance(entry, record):
            kind = kind_of(record)
            raise UsageError(
                f"{entry.key} {entry.name} is not a {kind.name}", f'"zinegen list {kind.folder}" names them'
            )
        found.append(entry)
    return found


def someone_named(source: CampaignSource, words: str) -> Text:
    """Return a link to the entry with this key, or to the person or faction with this name; or else just the words."""
    city, links = source.all_entries, source.campaign.vault.links
    if re.fullmatch(r"[A-Za-z]\d+", words.strip()):
        return Text.of(Mention(entries_named(source, [words.strip()], Entry)[0].key))
    name, target = folded(words), links.find(words)
    candidates: list[Entry] = [*city.people, *city.factions]
    found = (
        [entry for entry in candidates if folded(entry.name).removeprefix("the ") == name.removeprefix("the ")]
        or [entry for entry in candidates if target and entry.key == target.key]
        or [person for person in city.people if name in (folded(person.first), folded(person.last))]
    )
    if len(found) > 1:
        raise ambiguous(words, found)
    return Text.of(Mention(found[0].key)) if found else Text.parse(links.by_key(words))


def read_deed(typed: str, library: Library) -> Deed:
    """Return a deed with the number that it starts with, or else with that of the one row that has all its words."""
    typed = " ".join(typed.split())
    scored = _SCORED_DEED.fullmatch(typed)
    if scored and (scored["change"][0] in "-+−" or not scored["words"]):
        return Deed(int(scored["change"].replace("−", "-")), scored["words"] or "")
    rows = [row for row in library.table("crawl-deeds").rows if _words_in(typed) <= _words_in(row.plain())]
    return Deed(rows[0].number("change") if len(rows) == 1 else 0, typed)


def _words_in(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))


def _is_called(card: Encounter, asked: str) -> bool:
    """Return whether the words are a card's title, or its key with or without its noughts and its ending."""
    words, ending = asked.lower().replace("'", "’"), card.key.lstrip("E0123456789")
    return words == card.name.lower() or bool(re.fullmatch(rf"e0*{card.number}(?:{re.escape(ending)})?", words))

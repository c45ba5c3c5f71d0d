"""Gives a pub a new trouble for the night whenever it would have last game's again."""

from dataclasses import replace

from zinegen.campaign.aftermath import with_stages_and_aftermath
from zinegen.campaign.games import GrowingCity
from zinegen.campaign.source import CampaignSource
from zinegen.city.lookup import CityLookup
from zinegen.city.model import City
from zinegen.city.records import GONE, Person, Pub, Situation
from zinegen.prep.picks import Picks, in_play
from zinegen.text import Mention, Text
from zinegen.text.phrases import phrase


def fresh_troubles(growing: GrowingCity, source: CampaignSource, picks: Picks) -> dict[str, Text]:
    """Return a trouble for each of the next game's pubs whose notes give it none, or the same as before.

    What the GM wrote stays. The troubles are kept with the game, so that the notes do not change.
    """
    before = with_stages_and_aftermath(source.all_entries, {})
    city, troubles = replace(growing, troubles={}).printable(), {}
    roller = growing.roller(in_play(city, picks)).dealing(f"troubles after game {source.number}")
    for pub in _pubs_of(city, picks).values():
        is_repeated = pub.key in _pubs_of(before, source.picks) and pub.tonight == before.find(pub.key, Pub).tonight
        is_the_gms = "tonight" in pub.edited or (pub.origin == "own" and not pub.tonight)
        if (is_repeated or not pub.tonight) and not is_the_gms and pub.keeper and "stale" not in pub.marks:
            trouble = roller.on(pub.key).beside(pub.tags).roll("pub-troubles", CityLookup(city).about(pub))
            troubles[pub.key] = Text.parse(f"{trouble.text} {_talk(city, pub)}".strip())
    return troubles


def _pubs_of(city: City, picks: Picks) -> dict[str, Pub]:
    """Return a game's pubs by key, and those of its situations, whose scenes print with the situation instead."""
    keys = (*picks.pubs, *(city.find(key, Situation).pub for key in picks.situations))
    return {key: city.find(key, Pub) for key in keys if key in city.entries}


def _talk(city: City, pub: Pub) -> str:
    """Return a sentence that leads to someone in the pub's situation, in place of the scene that was its clue."""
    situations = (city.find(key, Situation) for key in pub.situations if key in city.entries)
    cast = (city.entries.get(key) for situation in situations for key in (*situation.job.keys, *situation.people))
    people = (person for person in cast if isinstance(person, Person) and person.key != pub.keeper)
    person = next((each for each in people if not each.marks & GONE and "hidden" not in each.traits), None)
    return phrase("still-talked-of", person=Mention(person.key)) if person else ""

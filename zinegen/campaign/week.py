"""From one game to the next."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from zinegen.campaign.files import Deck, Log, Prep, game_file
from zinegen.campaign.kinds import kind_of
from zinegen.campaign.links import folded
from zinegen.campaign.printable import is_out
from zinegen.campaign.saving import Draft
from zinegen.campaign.source import CampaignSource
from zinegen.city.model import City
from zinegen.city.records import Entry, Faction, Person, Situation
from zinegen.errors import UsageError
from zinegen.prep.packet import News
from zinegen.prep.picks import Picks
from zinegen.storage.codec import dump
from zinegen.systems.crawl import anarchy
from zinegen.tables import Library, Roller
from zinegen.text import Mention, Text
from zinegen.text.english import capital, plural

MOST_DAYS = 3650
_SCORED = re.compile(r"([-+−]?\d{1,3})(?:[:,]?\s+(.*))?")


@dataclass(frozen=True, kw_only=True)
class Report:
    """What happened. Things are given by key or by name."""

    used: Sequence[str] = ()
    everything: bool = False
    dead: Sequence[str] = ()
    solved: Sequence[str] = ()
    deeds: Sequence[str] = ()
    helped: Sequence[str] = ()
    hindered: Sequence[str] = ()
    friends: Sequence[str] = ()
    enemies: Sequence[str] = ()
    days: int = 7
    away: bool = False


def named(saved: CampaignSource, asked: str, kind: type[Entry] = Entry) -> Entry:
    """A card of the latest game, or anything in the city."""
    words = asked.lower().replace("'", "’")
    for card in saved.prepared.cards if kind is Entry else ():
        if words == card.name.lower() or re.fullmatch(
            rf"e0*{card.number}{card.key.lstrip('E0123456789')}?" if card.key[-1].isalpha() else rf"e0*{card.number}",
            words,
        ):
            return card
    return saved.stock.city.entries.get(asked.upper()) or saved.campaign.find(asked, kind)


def cross_off(saved: CampaignSource, asked: Sequence[str]) -> list[Entry]:
    entries, draft, log = [named(saved, each) for each in asked], draft_of(saved), saved.logs[-1]
    draft.write(
        game_file(saved.number, "log"),
        replace(log, used=tuple(dict.fromkeys([*log.used, *(it.key for it in entries)]))),
    )
    draft.save()
    return entries


def next_game(saved: CampaignSource, report: Report) -> tuple[City, News]:
    if not 0 <= report.days <= MOST_DAYS:
        raise UsageError(f"--days cannot be {report.days}", f"use a whole number from 0 to {MOST_DAYS:,}")
    last, stock, settings, number = saved.prepared, saved.stock, saved.campaign.settings, saved.number + 1
    used = [*saved.logs[-1].used, *(named(saved, each).key for each in report.used)]
    made, kept = saved.stored[0].picks, last.prep.picks
    carried = _added_since(saved, made, used)
    if report.everything:
        used += [key for key in (*made.keys, *kept.keys, *(card.key for card in last.cards)) if key not in carried]
    roller, day = stock.roller(last.city, f"before game {number}"), last.prep.news.day
    deeds = [_deed(words, stock.library) for words in report.deeds]
    state = anarchy.Anarchy(settings.anarchy, last.prep.disruptions, settings.collapsed)
    state = _days_later(
        state,
        anarchy.Scale.named(stock.library, saved.rules.scale),
        replace(roller, memory=None),
        report,
        sum(score for score, _ in deeds),
    )
    stock.city = _marked(
        saved, _marked(saved, stock.city, report.dead, Person, "dead"), report.solved, Situation, "solved"
    )
    stock.city = _advanced(
        saved, stock.city, report, (day - 1 + report.days) // anarchy.WEEK - (day - 1) // anarchy.WEEK, roller
    )
    gone, shown = saved.used | set(used), [key for key in kept.keys if key not in carried]
    picks = stock.picked(kept, gone, saved.wanted([*shown, *used]))
    friends, enemies = _sides(saved, report)
    news = News(game=number, day=day + report.days, anarchy=state.index, friends=friends, enemies=enemies)
    over = tuple(key for key, entry in stock.city.entries.items() if entry.marks & {"dead", "solved"})
    progress = {faction.key: faction.progress for faction in stock.city.factions if faction.progress}
    prep = Prep(news=news, picks=picks, level=stock.city.level, over=over, progress=progress, disruptions=state.running)
    if saved.rules.system.own_rumors:
        prep = replace(prep, picks=stock.by_the_odds(prep, set(kept.rumors) | saved.wanted(), gone, saved.rules))
    lines = tuple(
        _what_changed(
            stock.view(), saved.stored[0], prep, report, [words for _, words in deeds], settings.anarchy, state
        )
    )
    prep = replace(
        prep, news=replace(news, lines=lines, fresh=tuple(key for key in prep.picks.keys if key not in kept.keys))
    )
    prepared = stock.filled(prep, last.cards, saved.rules, gone)
    draft = draft_of(saved)
    draft.write(
        game_file(saved.number, "log"),
        Log(
            used=tuple(dict.fromkeys(used)),
            shown=kept.keys,
            carried=carried,
            deeds=(*saved.logs[-1].deeds, *report.deeds),
        ),
    )
    draft.write(game_file(number, "prep"), prepared.prep)
    draft.write(game_file(number, "cards"), Deck(prepared.cards))
    now = replace(
        settings,
        level=stock.city.level,
        anarchy=state.index,
        collapsed=state.collapsed,
        friends=friends,
        enemies=enemies,
    )
    draft.settings = {name: dump(it) for name, it in vars(now).items() if it != getattr(settings, name)}
    draft.save()
    return prepared.city, prepared.prep.news


def draft_of(saved: CampaignSource) -> Draft:
    draft = Draft(saved.campaign)
    draft.city, draft.grown, draft.memory = (
        saved.stock.city,
        saved.stock.grown,
        saved.stock.spec.memory or draft.memory,
    )
    return draft


def _added_since(saved: CampaignSource, made: Picks, used: Sequence[str]) -> tuple[str, ...]:
    """What the GM has added to this game and not used, with the places, people and rumors that came in with it."""
    entries = [saved.city.entries[key] for key in saved.picks.keys if key not in (*made.keys, *used)]
    own = saved.wanted().intersection(it.key for it in entries if it.origin == "own")
    return tuple(it.key for it in entries if own & {it.key, *it.situations, it.place if isinstance(it, Person) else ""})


def _of_kind(saved: CampaignSource, asked: Sequence[str], kind: type[Entry]) -> list[Entry]:
    entries = [named(saved, each, kind) for each in asked]
    for entry in entries:
        if not isinstance(entry, kind):
            wanted = kind_of(kind(key="", name=""))
            raise UsageError(
                f"{entry.key} {entry.name} is not a {wanted.name}", f'"zinegen list {wanted.folder}" names them'
            )
    return entries


def _marked(saved: CampaignSource, city: City, asked: Sequence[str], kind: type[Entry], mark: str) -> City:
    return city.updated(*(replace(it, marks=it.marks | {mark}) for it in _of_kind(saved, asked, kind)))


def _deed(words: str, library: Library) -> tuple[int, str]:
    """What it adds to the index: the number that it starts with, or else that of the one row that has its words."""
    if (scored := _SCORED.fullmatch(words := " ".join(words.split()))) and (scored[1][0] in "-+−" or not scored[2]):
        return int(scored[1].replace("−", "-")), scored[2] or ""
    rows = [
        row
        for row in library.table("crawl-deeds").rows
        if set(re.findall(r"\w+", words.lower())) <= set(re.findall(r"\w+", row.plain().lower()))
    ]
    return (rows[0].number("change") if len(rows) == 1 else 0), words


def _days_later(
    state: anarchy.Anarchy, scale: anarchy.Scale, roller: Roller, report: Report, deeds: int
) -> anarchy.Anarchy:
    state = replace(state, index=max(0, state.index + deeds))
    for day in range(report.days):
        state = anarchy.next_day(state, scale, roller.on(str(day)), present=not report.away)
    return state


def _advanced(saved: CampaignSource, city: City, report: Report, weeks: int, roller: Roller) -> City:
    """The party's part first. Then each week one faction in each theme gains a box, until one of them has won."""
    boxes = {faction.key: faction.progress for faction in city.factions}
    for asked, change in ((report.helped, 1), (report.hindered, -1)):
        for faction in _of_kind(saved, asked, Faction):
            boxes[faction.key] += change
    racing = [it for it in city.factions if it.steps and "omitted" not in it.marks]
    for theme in [*dict.fromkeys(it.theme for it in racing)] * weeks:
        sides = [it for it in racing if it.theme == theme]
        if all(boxes[it.key] < len(it.steps) for it in sides):
            boxes[roller.stream.choice(sides).key] += 1
    return city.updated(*(replace(it, progress=max(0, min(boxes[it.key], len(it.steps)))) for it in racing))


def _sides(saved: CampaignSource, report: Report) -> tuple[tuple[Text, ...], tuple[Text, ...]]:
    """Friends and enemies. One can become the other, and the dead are neither."""

    settings, city = saved.campaign.settings, saved.stock.city
    friends, enemies = ([_someone(saved, words) for words in given] for given in (report.friends, report.enemies))
    for words, friend in zip(report.friends, friends, strict=True):
        if friend in enemies:
            raise UsageError(f'"{words}" cannot be both a friend and an enemy', "leave out one of them")

    def side(old: Sequence[Text], new: Sequence[Text], crossed: Sequence[Text]) -> tuple[Text, ...]:
        return tuple(it for it in dict.fromkeys([*old, *new]) if it not in crossed and not is_out(it, city))

    return side(settings.friends, friends, enemies), side(settings.enemies, enemies, friends)


def _someone(saved: CampaignSource, words: str) -> Text:
    """Return a link to the entry with that key, the faction or person of that name, or else the words as typed."""
    city, asked = saved.stock.city, folded(words).removeprefix("the ")
    if re.fullmatch(r"[A-Za-z]\d+", words.strip()):
        return Text.of(Mention((city.entries.get(words.strip().upper()) or saved.campaign.find(words)).key))
    target = saved.campaign.vault.links.find(words)
    whole = [it for it in (*city.people, *city.factions) if folded(it.name).removeprefix("the ") == asked]
    whole = whole or [it for it in (*city.people, *city.factions) if target and it.key == target.key]
    found = whole or [person for person in city.people if folded(words) in (folded(person.first), folded(person.last))]
    if len(found) > 1:
        raise UsageError(f'"{words}" could be {", ".join(f"{it.key} {it.name}" for it in found[:6])}', "give the key")
    return Text.of(Mention(found[0].key)) if found else Text.parse(saved.campaign.vault.links.by_key(words))


def _what_changed(
    city: City, before: Prep, now: Prep, report: Report, deeds: Sequence[str], index: int, state: anarchy.Anarchy
) -> Iterator[tuple[str, Text]]:
    days = f"{report.days} {plural('day', report.days)}"
    change = f"is still {index}" if state.index == index else f"has gone from {index} to {state.index}"
    yield "Time", Text.of(f"After {days}, the Anarchy Index {change}.{' Order has collapsed.' * state.collapsed}")
    yield from (("The party", Text.parse(capital(words.rstrip(".")) + ".")) for words in deeds if words)
    for entry in (city.entries[key] for key in now.over if key not in before.over):
        if isinstance(entry, Person):
            yield "Dead", Text.of(entry.name, ".", *((" ", Mention(entry.place), " is shut.") if entry.place else ()))
    yield from (
        ("Settled", Text.of(f"{it.name}."))
        for it in city.situations
        if it.key in now.over and it.key not in before.over
    )
    for faction in city.factions:
        if (gained := faction.progress - before.progress.get(faction.key, 0)) and faction.steps:
            step = faction.steps[min(faction.progress, len(faction.steps)) - 1].spans if gained > 0 else ()
            yield (
                "Factions",
                Text.of(Mention(faction.key), " gains ground. " if gained > 0 else " loses ground.", *step),
            )
    for event in state.running:
        left = event.days - event.days_run
        yield "Unrest", Text.of(f"*{event.name},* with {left} {plural('day', left)} still to run. ", *event.text.spans)

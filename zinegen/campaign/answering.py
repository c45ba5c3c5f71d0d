"""The city's answer to the party: what their friends, their enemies and their deeds bring into the next game."""

from collections.abc import Sequence
from dataclasses import replace

from zinegen.campaign import repute
from zinegen.campaign.aftermath_cards import deal_aftermath_scene
from zinegen.campaign.files import Prep
from zinegen.campaign.games import GrowingCity
from zinegen.campaign.moves import moves
from zinegen.campaign.own_material import in_rotation, own_subjects
from zinegen.campaign.printable import speaks_of_the_gone
from zinegen.campaign.report import Deed
from zinegen.campaign.told import Told
from zinegen.city.records import Rumor
from zinegen.city.rumors import with_teller
from zinegen.city.scenes import scene_of
from zinegen.city.situations import rumor_of
from zinegen.prep.acquaintances import acquaintances
from zinegen.prep.news import News
from zinegen.prep.picks import in_play
from zinegen.tables import Roller, Subject
from zinegen.text import Text

OWN_RUMORS, OWN_CARDS = 2, 2
"""How many of each, in one game, point at the GM's own entries."""


def with_answers(prep: Prep, growing: GrowingCity, before: News, deeds: Sequence[Deed]) -> Prep:
    """Return the next game with the city's answers among its news, cards and rumors. The rumors join the city."""
    city, news, told = growing.printable(), prep.news, Told(growing.memory)
    roller = growing.roller(in_play(city, prep.picks)).dealing(f"answers {news.game}")
    deeds, everyone = repute.known_deeds(deeds), list(acquaintances(news, city))
    own = own_subjects(city, prep.picks.keys)

    made = list(moves(everyone, before.streaks, news.game, roller.on("moves"), told))
    warrant = repute.next_warrant(before.warrant, deeds, news.game, city.level, news.day - before.day)
    hunt = repute.warrant_scene(warrant, city.level, roller.on("warrant")) if warrant else None
    pointers = [roller.roll("own-scenes", subject) for subject in in_rotation(own[::-1], news.game, OWN_CARDS)]
    rumors = [
        *repute.deed_rumors(deeds, roller.on("rumors")),
        *(_rumor_pointing_at(subject, roller) for subject in in_rotation(own, news.game, OWN_RUMORS)),
    ]
    lines = (
        *news.lines,
        *(move.line for move in sorted(made, key=lambda move: move.streak.side)),
        *repute.warrant_news(before.warrant, warrant, hunt),
        *repute.price_changes(deeds, news.day, roller.on("prices")),
        *repute.echo(before.talked_of, roller.on("echo")),
    )
    lasting = [line for line in (*before.standing, *before.lines) if line.until > news.day]
    streaks = {(streak.side, streak.who): streak for streak in (*before.streaks, *(move.streak for move in made))}
    news = replace(
        news,
        lines=tuple(map(told.tell, lines)),
        standing=tuple(line for line in lasting if not speaks_of_the_gone(line, city)),
        streaks=tuple(streaks[key] for each in everyone if (key := (each.side, each.who)) in streaks),
        warrant=warrant,
        talked_of=next(filter(None, map(repute.quoted, deeds)), Text()),
        scenes=(
            *(move.scene for move in made),
            *([hunt] if hunt else []),
            *deal_aftermath_scene(city, roller.on("marks")),
            *(scene_of(row, roller.fresh(), "") for row in pointers),
        ),
    )
    return _with_rumors(replace(prep, news=news), rumors, growing, roller)


def _rumor_pointing_at(subject: Subject, roller: Roller) -> Rumor:
    rumor = rumor_of(roller.roll("own-rumors", subject), "settlement", "true")
    is_a_plot = "situation" in subject.result.traits
    return replace(rumor, situations=subject.result["it"].text.keys) if is_a_plot else rumor


def _with_rumors(prep: Prep, rumors: Sequence[Rumor], growing: GrowingCity, roller: Roller) -> Prep:
    """Put rumors on a game's sheet: in place of last week's talk, or else of what bears on no situation."""
    sheet = list(prep.picks.rumors)
    old = [growing.city.find(key, Rumor) for key in sheet]
    spare = [rumor for rumor in old if not (rumor.is_own or "pinned" in rumor.marks)]
    spare.sort(key=lambda rumor: (not rumor.game, bool(rumor.situations), rumor.key not in prep.news.fresh))
    added = []
    for rumor in rumors:
        key = growing.next_key("R")
        growing.city = growing.city.updated(with_teller(replace(rumor, game=prep.news.game), key, roller))
        place = sheet.index(spare.pop(0).key) if spare else len(sheet)
        sheet[place : place + 1] = [key]
        added.append(key)
    picks = replace(prep.picks, rumors=tuple(sheet))
    fresh = tuple(key for key in picks.keys if key in (*prep.news.fresh, *added))
    return replace(prep, picks=picks, news=replace(prep.news, fresh=fresh))

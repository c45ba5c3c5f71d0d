"""The commands that start a campaign, and take it from week to week."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from zinegen.app.preferences import with_preferences
from zinegen.cli.asking import ask, is_attended, several, whole_number
from zinegen.cli.flags import examples, taking
from zinegen.cli.output import tell, warn
from zinegen.errors import UsageError
from zinegen.options import PLAY_OPTIONS, SYSTEMS, Options, read_options, refuse_mixed

if TYPE_CHECKING:
    from zinegen.campaign.source import CampaignSource
    from zinegen.campaign.week import Report
    from zinegen.city.model import City
    from zinegen.prep.packet import News

CAMPAIGN = "Keep a campaign"
MOST_GAMES = 30
MOST_ATTEMPTS = 3
T = TypeVar("T")
Names = Annotated[list[str], typer.Argument(metavar="ID...", help="Keys or names.")]
Several = list[str] | None
_QUESTIONS = {
    "name": "What is your town called?",
    "water": "Is it on a river, on the coast, or neither? (river, coast, none)",
    "settlement": "Is it a village, a town or a city?",
    "level": "What level is the party?",
    "system": f"Which rules will you play by? ({', '.join(SYSTEMS)})",
    "without": 'Any themes to leave out? (like "gore, madness"; or "family" for all but alcohol)',
}

app = typer.Typer()


def campaign_options(given: dict[str, Any]) -> tuple[Path, Options]:
    options = with_preferences(given)
    if not options.city:
        raise UsageError(
            "this folder is not a campaign", 'give one with --city DIR, or start one with "zinegen new DIR"'
        )
    return options.city, options


def opened(given: dict[str, Any]) -> "CampaignSource":
    from zinegen.app.sources import open_campaign

    saved, warnings = open_campaign(*campaign_options(given))
    warn([*warnings, *saved.notices])
    saved.top_up()
    return saved


def changed(given: dict[str, Any], change: Callable[[], T]) -> T:
    """Make a change under the campaign's lock. If the GM edits a file meanwhile, it is made again from the start."""
    from zinegen.campaign.folder import settings_of
    from zinegen.storage.journal import ChangedMeanwhile, set_aside
    from zinegen.storage.lock import locked
    from zinegen.storage.reader import FolderReader

    root = campaign_options(given)[0]
    settings_of(FolderReader(root))
    with locked(root):
        earlier = set(set_aside(root))
        try:
            for _ in range(MOST_ATTEMPTS - 1):
                with suppress(ChangedMeanwhile):
                    return change()
            return change()
        finally:
            warn(f"{file} has an edit that you made during the save" for file in set_aside(root) if file not in earlier)


def settled(given: dict[str, Any]) -> "CampaignSource":
    """With a note for all that its packet prints, so that nothing else takes their keys."""
    from zinegen.app.sources import open_campaign
    from zinegen.campaign.week import draft_of

    if not (saved := opened(given)).unsaved:
        return saved
    draft_of(saved).save()
    return open_campaign(*campaign_options(given))[0]


@app.command(
    rich_help_panel=CAMPAIGN,
    epilog=examples("new saltmere", 'new saltmere --name Saltmere --water coast --wards "Old Harbor, Tanneries"'),
)
@taking(*PLAY_OPTIONS, "seed", "name", "water", "settlement", "level", "tables", "without", "family")
def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    wards: Annotated[
        list[str] | None,
        typer.Option("--wards", "--ward", metavar="NAMES", help="Names for any of its ten wards, with commas between."),
    ] = None,
    games: Annotated[
        int, typer.Option(metavar="N", min=1, max=MOST_GAMES, help="How many games' worth to roll now.")
    ] = 3,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Ask nothing, and roll what is not given.")] = False,
    **given: Any,
) -> None:
    """Start a campaign: roll a city, and save it as a folder of notes."""
    from zinegen.app.sources import city_spec, load_tables
    from zinegen.campaign.founding import found, refuse_unless_empty
    from zinegen.systems.registry import rules_for

    refuse_unless_empty(folder)
    library, warnings = load_tables(read_options(given))

    def checked(name: str) -> Callable[[str], dict[str, Any]]:
        def read(answer: str) -> dict[str, Any]:
            values = (
                {"family": True}
                if (name, answer.lower()) == ("without", "family")
                else {name: whole_number(answer) if name == "level" else answer}
            )
            refuse_mixed(answered := read_options(values))
            city_spec(answered, library)
            return values

        return read

    if is_attended() and not yes:
        tell("Press Enter to leave any of these to the dice, or to the usual.")
        for name, question in _QUESTIONS.items():
            if not given[name] and not (name == "without" and given["family"]):
                given |= ask(question, checked(name)) or {}
        wards = wards or ask("Do any of its ten wards have names already? (with commas between)", several)
    refuse_mixed(options := read_options(given))
    names = tuple(str(read_options({"ward": name}).ward) for each in wards or () for name in several(each))
    spec = replace(city_spec(options, library), wards=names)
    city = found(
        folder,
        spec,
        library,
        rules_for(spec.settlement, options.system, options.scale, options.floors),
        games,
        options.tables,
    )
    warn(warnings)
    counts = (
        f"{len(getattr(city, kind))} {kind}" for kind in ("wards", "pubs", "shops", "people", "factions", "situations")
    )
    tell(f"{city.name}, seed {city.seed}, is in {folder}: {', '.join(counts)}")
    tell(f'Print its first game with: zinegen kit --city "{folder}"')


@app.command(rich_help_panel=CAMPAIGN, epilog=examples('used P1 R7 E31 "the Drowned Bell"'))
@taking("city")
def used(names: Names, **given: Any) -> None:
    """Cross off pubs, merchants, rumors and cards, for "next" to replace."""
    from zinegen.campaign.week import cross_off

    for entry in changed(given, lambda: cross_off(opened(given), _keys_apart(names))):
        tell(f"Crossed off {entry.key} {entry.name}")


def _told(description: str, name: str, metavar: str = "ID") -> Any:
    return typer.Option(name, help=f"{description} May be repeated.", metavar=metavar, show_default=False)


@app.command(
    "next",
    rich_help_panel=CAMPAIGN,
    epilog=examples("next", 'next --used P1,R7 --dead N3 --solved S2 --deed "+2 burned the mill" --days 7'),
)
@taking("city", "level")
def next_(
    used: Annotated[Several, _told("What was used.", "--used")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Replace everything, used or not.")] = False,
    dead: Annotated[Several, _told("Who died.", "--dead")] = None,
    solved: Annotated[Several, _told("Which situation is over.", "--solved")] = None,
    deeds: Annotated[
        Several,
        _told('What the party did, after its change to the Anarchy Index: "+2 burned the mill".', "--deed", "WORDS"),
    ] = None,
    helped: Annotated[Several, _told("A faction that gains a box.", "--helped")] = None,
    hindered: Annotated[Several, _told("A faction that loses one.", "--hindered")] = None,
    friends: Annotated[Several, _told("A new friend.", "--friend", "WHO")] = None,
    enemies: Annotated[Several, _told("A new enemy.", "--enemy", "WHO")] = None,
    days: Annotated[int | None, typer.Option(metavar="N", help="How many passed. Default: 7.")] = None,
    away: Annotated[bool, typer.Option("--away", help="The party spent them out of town.")] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Ask nothing.")] = False,
    **given: Any,
) -> None:
    """Say what happened, let days pass, and start the next game's prep."""
    from zinegen.campaign.week import Report, next_game
    from zinegen.city.lookup import CityLookup

    told = {
        "used": used,
        "dead": dead,
        "solved": solved,
        "helped": helped,
        "hindered": hindered,
        "friends": friends,
        "enemies": enemies,
    }
    lists: dict[str, Any] = {name: _keys_apart(values) for name, values in told.items() if values}
    report = Report(**lists, deeds=deeds or (), everything=everything, days=7 if days is None else days, away=away)
    if is_attended() and not yes and report == Report() and days is None:
        report = _debriefed(opened(given))

    def advance() -> tuple["City", "News"]:
        result = next_game(saved := opened(given), report)
        warn(saved.stock.spent())
        return result

    city, news = changed(given, advance)
    tell(f"Game {news.game}, on day {news.day}.")
    tell("\n".join(f"  {title}: {CityLookup(city).plain(line).replace('*', '')}" for title, line in news.lines))
    for title, side in (("Friends", news.friends), ("Enemies", news.enemies)):
        if side:
            tell(f"  {title}: {', '.join(' '.join([*it.keys, CityLookup(city).plain(it)]) for it in side)}")
    tell(f"  New: {', '.join(news.fresh) or 'nothing'}\nPrint it with: zinegen packet")


def _keys_apart(names: list[str]) -> list[str]:
    """`P1,R7` is two, and so is `P1 R7`; a name may have a comma in it."""
    key = r"[A-Za-z]\d+[a-z]?"
    return [
        each
        for name in names
        for each in (re.findall(key, name) if re.fullmatch(rf"(?:{key}[,\s]*\b[,\s]*)+", name) else [name])
    ]


def _debriefed(saved: "CampaignSource") -> "Report":
    from zinegen.campaign.week import Report, named

    def things(answer: str) -> list[str]:
        return [named(saved, each).key for each in _keys_apart(several(answer))] if answer.lower() != "all" else ["all"]

    city, picks = saved.city, saved.prepared.prep.picks
    for kind in (picks.pubs, picks.shops, picks.situations, picks.people, [faction.key for faction in city.factions]):
        tell("; ".join(f"{key} {city.entries[key].name}" for key in kind))
    tell("\nAnswer with keys or names, with commas between. Enter is none.")
    used = ask('Which pubs, merchants, rumors and cards were used? (or "all")', things) or []
    dead, solved = (ask(question, things) or [] for question in ("Who died?", "Which situations are over?"))
    tell("A killing or a wrecked shop is +1 to the Anarchy Index, someone powerful up to +5, and a rescue -1.")
    deeds = list(iter(lambda: ask('What did the party do? (like "+2 burned the mill"; one at a time)', str) or "", ""))
    helped, hindered = (ask(f"Which factions did they {verb}?", things) or [] for verb in ("help", "hinder"))
    friends, enemies = (ask(f"Who is a new {side}?", several) or [] for side in ("friend", "enemy"))
    days = ask("How many days pass? (7)", whole_number)
    report = Report(
        dead=dead, solved=solved, deeds=deeds, helped=helped, hindered=hindered, friends=friends, enemies=enemies
    )
    return replace(
        report, used=[key for key in used if key != "all"], everything="all" in used, days=7 if days is None else days
    )

"""The commands that list, check and change a campaign's notes."""

import json
from textwrap import shorten
from typing import TYPE_CHECKING, Annotated, Any

import typer

from zinegen.cli.campaign import CAMPAIGN, campaign_options, changed, opened, settled
from zinegen.cli.flags import Listing, examples, taking
from zinegen.cli.output import is_json, tell, warn
from zinegen.errors import UsageError, ZinegenError, suggest
from zinegen.text.english import counted

if TYPE_CHECKING:
    from zinegen.city.records import Entry

Id = Annotated[str, typer.Argument(metavar="ID", help="A key or a name.")]

app = typer.Typer()


@app.command("list", rich_help_panel=CAMPAIGN, epilog=examples("list npcs", "list pubs --format json"))
@taking("city")
def list_(
    word: Annotated[
        str | None,
        typer.Argument(
            metavar="[KIND]", help="wards, landmarks, factions, pubs, merchants, npcs, situations or rumors."
        ),
    ] = None,
    listing: Listing = "text",
    **given: Any,
) -> None:
    """Name a campaign's entries, and say which are as rolled."""
    from zinegen.campaign.kinds import BY_WORD, kind_of

    if word and word.lower() not in BY_WORD:
        raise UsageError(
            f'there is no kind of note named "{word}"',
            suggest(word, BY_WORD, "try wards, pubs, merchants, npcs or factions"),
        )
    as_json, saved = is_json(listing), opened(given)
    notes, unsaved = saved.campaign.vault.notes, saved.unsaved
    rows = [
        {
            "id": it.key,
            "name": it.name,
            "file": notes[it.key].path if it.key in notes else "",
            "origin": it.origin,
            "marks": sorted(it.marks | ({"used"} if it.key in saved.used else set())),
        }
        for it in saved.stock.city.entries.values()
        if (it.key in notes or it.key in unsaved) and (not word or kind_of(it) is BY_WORD[word.lower()])
    ]
    width = max((len(row["name"]) for row in rows), default=0)
    lines = (f"{row['id']:5}{row['name']:{width}}  {', '.join([str(row['origin']), *row['marks']])}" for row in rows)
    typer.echo(json.dumps(rows, ensure_ascii=False, indent=2) if as_json else "\n".join(lines))


@app.command(
    rich_help_panel=CAMPAIGN,
    epilog=examples(
        'add pub "the Drowned Bell" --text "Boots are left at the door."',
        'add person "Odile Marsh" --set calling=thief --set level=4',
    ),
)
@taking("city")
def add(
    kind: Annotated[str, typer.Argument(metavar="KIND", help="pub, merchant, person, faction or situation.")],
    called: Annotated[str | None, typer.Argument(metavar="[NAME]")] = None,
    name: Annotated[str | None, typer.Option("--name", metavar="WORDS", hidden=True)] = None,
    text: Annotated[str | None, typer.Option(metavar="WORDS", help="Its first paragraph.")] = None,
    ward: Annotated[str | None, typer.Option("--ward", metavar="WARD", help="Where it is.")] = None,
    settings: Annotated[
        list[str] | None, typer.Option("--set", metavar="FIELD=VALUE", help="Any other field. May be repeated.")
    ] = None,
    fill: Annotated[bool, typer.Option("--fill", help="Roll the rest even with --text. It may not fit.")] = False,
    **given: Any,
) -> None:
    """Make a new entry from what you give. Unless you give its text, the rest is rolled."""
    from zinegen.campaign.adding import add as add_entry
    from zinegen.options import read_options

    values = {"name": read_options({"name": called or name}).name, "text": text, "ward": ward}
    for setting in settings or ():
        if "=" not in setting:
            raise UsageError(f'--set cannot be "{setting}"', "write it like --set level=3")
        values |= [map(str.strip, setting.split("=", 1))]  # type: ignore[list-item]
    fields = {field: value for field, value in values.items() if value}
    entry, file, rolled = changed(given, lambda: add_entry(settled(given).campaign, kind, fields, fill))
    _report("Added", entry, file)
    if rolled:
        tell("\n  ".join(["These were rolled. Edit any that do not fit:", *(shorten(line, 116) for line in rolled)]))


@app.command(rich_help_panel=CAMPAIGN, epilog=examples("reroll P2", 'reroll "Odile Marsh" --field mannerism'))
@taking("city")
def reroll(
    asked: Id,
    fields: Annotated[
        list[str] | None, typer.Option("--field", metavar="FIELD", help="Only this field. May be repeated.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace even what you wrote.")] = False,
    **given: Any,
) -> None:
    """Roll one thing again, or one field of it. The old note is kept in history/."""
    from zinegen.campaign import rerolling
    from zinegen.campaign.week import named
    from zinegen.prep.encounters import Encounter

    def roll_again() -> None:
        saved = settled(given)
        if isinstance(old := named(saved, asked), Encounter):
            if fields:
                raise UsageError("a card is rerolled whole", "leave out --field")
            _report(f"{old.name} is now", *rerolling.redeal(saved, old))
        else:
            new, file, doubtful = rerolling.reroll(saved.campaign, saved.campaign.find(asked), fields or (), force)
            _report("Rerolled", new, file)
            warn(f"what you wrote is kept, and may no longer fit, in {place}" for place in doubtful)

    changed(given, roll_again)


@app.command(rich_help_panel=CAMPAIGN, epilog=examples('rename N4 "Odile Marsh"', "rename --undo"))
@taking("city")
def rename(
    asked: Annotated[str | None, typer.Argument(metavar="ID", help="A key or a name.")] = None,
    name: Annotated[str | None, typer.Argument(metavar="NAME")] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Put every file back as it was before the last rename.")] = False,
    **given: Any,
) -> None:
    """Give something a new name, in every note. The old files are kept in history/."""
    from zinegen.campaign import renaming

    if undo and asked is None:
        for path in changed(given, lambda: renaming.undo_rename(campaign_options(given)[0])):
            tell(f"Put back {path}")
        return
    if undo or asked is None or name is None:
        raise UsageError("rename takes an entry and its new name, or --undo alone", 'like: rename N4 "Odile Marsh"')

    def apply() -> renaming.Renamed:
        campaign = settled(given).campaign
        return renaming.rename(campaign, campaign.find(asked), name)

    done = changed(given, apply)
    _report(f"{done.old.name} is now", done.new, done.file)
    for other in done.other_files:
        tell(f"  also changed {other}")
    for place in done.left:
        tell(f'  left "{done.old.name}" at {place}, where it may not be the name')
    warn(f"any links in it are not changed: {fault}" for fault in done.unread)
    tell(f'The old files are in "{done.history}". To put them back: zinegen rename --undo')


@app.command(rich_help_panel=CAMPAIGN, epilog=examples("check --city saltmere", "check --players"))
@taking("city")
def check(
    players: Annotated[bool, typer.Option("--players", help="Show all that the players' handouts can print.")] = False,
    **given: Any,
) -> None:
    """Report every broken link and bad field in a campaign, and whatever would stop it from printing."""
    from zinegen.app.checking import players_text, printing_faults
    from zinegen.app.sources import own_folders
    from zinegen.campaign.checking import faults_of

    root, options = campaign_options(given)
    faults, warnings, notes = faults_of(root, own_folders(options, "tables"))
    faults = faults or printing_faults(options)
    warn(map(str, warnings))
    for fault in faults:
        tell(str(fault))
    if faults:
        raise ZinegenError(counted(len(faults), "fault"))
    typer.echo(players_text(options) if players else f"{notes} notes, no faults")


def _report(verb: str, entry: "Entry", file: str) -> None:
    typer.echo(entry.key)
    tell(f"{verb} {entry.key} {entry.name}, in {file}")

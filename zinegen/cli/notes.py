"""The commands that list, check and change a campaign's notes."""

import json
from dataclasses import asdict
from textwrap import shorten
from typing import TYPE_CHECKING, Annotated, Any

import typer

from zinegen.app.preferences import with_preferences
from zinegen.cli.campaign import CAMPAIGN
from zinegen.cli.flags import Listing, examples, taking
from zinegen.cli.output import is_json, tell, warn
from zinegen.errors import UsageError, ZinegenError
from zinegen.options import read_options
from zinegen.text.english import counted

if TYPE_CHECKING:
    from zinegen.campaign.renaming import Renamed
    from zinegen.city.records import Entry

Id = Annotated[str, typer.Argument(metavar="ID", help="A key or a name.")]

app = typer.Typer()


@app.command("list", rich_help_panel=CAMPAIGN, epilog=examples("list npcs", "list pubs --format json"))
@taking("city")
def list_(
    kind: Annotated[str | None, typer.Argument(metavar="[KIND]", help="Such as wards, pubs, npcs or rumors.")] = None,
    listing: Listing = "text",
    **given: Any,
) -> None:
    """Name a campaign's entries, and say which are as rolled."""
    from zinegen.app import campaigns

    as_json = is_json(listing)
    outcome = campaigns.list_entries(with_preferences(given), kind)
    warn(outcome.warnings)
    rows = outcome.result
    if as_json:
        typer.echo(json.dumps([asdict(row) for row in rows], ensure_ascii=False, indent=2))
    else:
        width = max((len(row.name) for row in rows), default=0)
        typer.echo("\n".join(f"{row.id:5}{row.name:{width}}  {', '.join([row.origin, *row.marks])}" for row in rows))


@app.command(
    rich_help_panel=CAMPAIGN,
    epilog=examples(
        'add pub "the Drowned Bell" --text "Boots are left at the door."',
        'add person "Odile Marsh" --set calling=thief --set level=4',
    ),
)
@taking("city")
def add(
    kind: Annotated[str, typer.Argument(metavar="KIND", help="Such as pub, merchant, person, faction or situation.")],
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
    from zinegen.app import campaigns

    typed = {"name": read_options({"name": called or name}).name, "text": text, "ward": ward}
    typed |= dict(map(_field_and_value, settings or ()))
    outcome = campaigns.add(
        with_preferences(given), kind, {field: words for field, words in typed.items() if words}, fill
    )
    warn(outcome.warnings)
    added = outcome.result
    _report("Added", added.entry, added.path)
    if added.rolled:
        tell("These were rolled. Edit any that do not fit:")
        tell("\n".join(f"  {shorten(line, 116)}" for line in added.rolled))


@app.command("set", rich_help_panel=CAMPAIGN, epilog=examples('set P1 dish "eel pie, 4 cp"', "set N4 pinned true"))
@taking("city")
def set_(
    asked: Id,
    field: Annotated[str, typer.Argument(metavar="FIELD")],
    value: Annotated[str, typer.Argument(metavar="VALUE", help='Put semicolons between items. "" removes the field.')],
    **given: Any,
) -> None:
    """Change one field of a note."""
    from zinegen.app import campaigns

    outcome = campaigns.set_field(with_preferences(given), asked, field, value)
    warn(outcome.warnings)
    _report(f"Set {field} of", outcome.result.entry, outcome.result.path)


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
    from zinegen.app import campaigns

    outcome = campaigns.reroll(with_preferences(given), asked, fields or (), force)
    warn(outcome.warnings)
    rerolled = outcome.result
    _report("Rerolled", rerolled.new, rerolled.path)
    warn(f"what you wrote is kept, and may no longer fit, in {place}" for place in rerolled.doubtful)


@app.command(rich_help_panel=CAMPAIGN, epilog=examples('rename N4 "Odile Marsh"', "rename --undo"))
@taking("city")
def rename(
    asked: Annotated[str | None, typer.Argument(metavar="ID", help="A key or a name.")] = None,
    name: Annotated[str | None, typer.Argument(metavar="NAME")] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Put every file back as it was before the last rename.")] = False,
    **given: Any,
) -> None:
    """Give something a new name, in every note. The old files are kept in history/."""
    from zinegen.app import campaigns

    options = with_preferences(given)
    if undo and asked is None:
        for path in campaigns.undo_rename(options).result:
            tell(f"Put back {path}")
    elif not undo and asked is not None and name is not None:
        outcome = campaigns.rename(options, asked, name)
        warn(outcome.warnings)
        _report_rename(outcome.result)
    else:
        raise UsageError("rename takes an entry and its new name, or --undo alone", 'like: rename N4 "Odile Marsh"')


@app.command(rich_help_panel=CAMPAIGN, epilog=examples("check --city saltmere", "check --players"))
@taking("city")
def check(
    players: Annotated[bool, typer.Option("--players", help="Show all that the players' handouts can print.")] = False,
    **given: Any,
) -> None:
    """Report every broken link and bad field in a campaign, and whatever would stop it from printing."""
    from zinegen.app import checking

    options = with_preferences(given)
    checked = checking.check(options)
    warn(map(str, checked.warnings))
    for fault in checked.faults:
        tell(str(fault))
    if players and checked.is_readable:
        typer.echo(checking.players_text(options))
    if checked.faults:
        raise ZinegenError(counted(len(checked.faults), "fault"))
    if not players:
        typer.echo(f"{checked.notes} notes, no faults")


def _field_and_value(setting: str) -> tuple[str, str]:
    field, equals, value = setting.partition("=")
    if not equals:
        raise UsageError(f'--set cannot be "{setting}"', "write it like --set level=3")
    return field.strip(), value.strip()


def _report(verb: str, entry: "Entry", path: str) -> None:
    """Give the key to a script, and the rest to the user."""
    typer.echo(entry.key)
    tell(f"{verb} {entry.key} {entry.name}, in {path}")


def _report_rename(renamed: "Renamed") -> None:
    _report(f"{renamed.old.name} is now", renamed.new, renamed.path)
    for path in renamed.other_files:
        tell(f"  also changed {path}")
    for place in renamed.left:
        tell(f'  left "{renamed.old.name}" at {place}, where it may not be the name')
    warn(f"any links in it are not changed: {error}" for error in renamed.unread)
    tell(f'The old files are in "{renamed.history}". To put them back: zinegen rename --undo')

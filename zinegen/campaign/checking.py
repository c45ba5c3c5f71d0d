"""Every fault in a campaign at once."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from zinegen.campaign.files import Deck, Log, Prep
from zinegen.campaign.folder import Campaign
from zinegen.errors import ZinegenError, suggest
from zinegen.tables import CONTENT_TAGS, Library
from zinegen.tables.check import faults_in


def faults_of(root: Path, tables: Sequence[Path]) -> tuple[list[ZinegenError], list[ZinegenError], int]:
    """The faults, some warnings about its tables, and how many notes there are."""
    library = Library.survey(tables)
    campaign, faults = Campaign(root, library), list(faults_in(library, library.own))
    files = (("prep", Prep), ("cards", Deck), ("log", Log))
    readings: list[Callable[[], object]] = [lambda: campaign.book, campaign.town]
    readings += [partial(campaign.game, number, *file) for number in range(1, campaign.latest + 1) for file in files]
    for read in readings:
        try:
            read()
        except ZinegenError as fault:
            faults.append(fault)
    tags = set(CONTENT_TAGS).union(
        *(row.tags for table in library.own for row in table.within()),
        *(it.tags for it in campaign.city.entries.values()),
    )
    for tag in sorted(campaign.settings.without - tags):
        faults.append(
            ZinegenError(f'nothing is tagged "{tag}"', suggest(tag, tags), campaign.typed.place_of(["without"]))
        )
    every = {str(fault): fault for fault in (*campaign.vault.faults, *campaign.vault.doubts, *faults)}.values()
    return (
        sorted(every, key=lambda it: (it.place.file, it.place.line or 0) if it.place else ("", 0)),
        library.remarks.warnings,
        len(campaign.vault.notes),
    )

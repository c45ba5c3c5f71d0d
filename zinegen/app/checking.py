"""Checks a campaign, tries its documents without printing them, and shows what its handouts can hold."""

import re
from dataclasses import replace
from pathlib import Path

from zinegen.app.build import prepare
from zinegen.app.gathering import public_news
from zinegen.app.sources import campaign_root, open_source, own_folders
from zinegen.campaign.checking import Checked, check_campaign
from zinegen.campaign.snapshot import Campaign, read_campaign
from zinegen.city.lookup import CityLookup
from zinegen.city.players import players_view
from zinegen.documents.data import as_json
from zinegen.errors import ZinegenError
from zinegen.importers import survey_library
from zinegen.manuscript import Manuscript
from zinegen.options import Options
from zinegen.press.pango import has_pango
from zinegen.press.pool import TypesetPool
from zinegen.resources import STYLES
from zinegen.storage.reader import FolderReader
from zinegen.text import Text
from zinegen.text.phrases import phrase

TRIED = ("packet", "deck", "supplement", "minizine")
"""Between them, these hold every entry and use every table that a campaign prints from."""
_UNUSUAL_LETTER = re.compile("[^\x00-\u017f\u2010-\u2027−→▲■□◆]")
"""Any but the Latin letters and the signs that the built-in fonts are known to have."""
_NOT_WORDS = ("ward", "address", "place", "sex", "familiar")


def check(options: Options) -> Checked:
    """Return every fault in a campaign's files; or, if they have none, whatever stops its documents."""
    library = survey_library(own_folders(options, "tables"))
    campaign = read_campaign(FolderReader(campaign_root(options)), library)
    checked = check_campaign(campaign)
    if checked.faults:
        return checked
    return replace(checked, faults=tuple(_printing_faults(options, _needs_pages(campaign, options))))


def _needs_pages(campaign: Campaign, options: Options) -> bool:
    """Return whether anything of the GM's could stop a page, and not only an entry. Pages are slow, for their maps."""
    texts = (data.decode(errors="replace") for data in campaign.as_read.values())
    has_own_looks = own_folders(options, "templates") or own_folders(options, "styles")
    has_own_pages = campaign.book.own or campaign.book.blurb or campaign.library.own
    return bool(has_own_looks or has_own_pages) or any(map(_UNUSUAL_LETTER.search, texts))


def _printing_faults(options: Options, as_pages: bool) -> list[ZinegenError]:
    """Write each document's entries, or its whole pages, and return the faults that stop any."""
    faults = {}
    for name in TRIED:
        try:
            prepared = prepare(name, options)
            if as_pages:
                _try_fonts(prepared.document.manuscript(prepared.job.safe))
            else:
                as_json(prepared.document, seed="")
        except ZinegenError as fault:
            faults[str(fault)] = fault
    return list(faults.values())


def _try_fonts(manuscript: Manuscript) -> None:
    """Set the pages that have unusual letters, and one page if there are fonts of the user's. It needs Pango."""
    leaves = [leaf for leaf in (*manuscript.leaves, *manuscript.extras) if _UNUSUAL_LETTER.search(leaf.html)]
    if any(not Path(place.file).is_relative_to(STYLES) for _, place in manuscript.setting.url_places):
        leaves = leaves or list(manuscript.leaves[:1])
    if leaves and has_pango():
        from zinegen.press.letters import require_letters

        done = TypesetPool().set(manuscript.setting, leaves)
        require_letters((leaf.label, page) for leaf in leaves for page in done[leaf].pages)


def players_text(options: Options) -> str:
    """Return every word of the players' view of a city, entry by entry."""
    opened = open_source(replace(options, game=None))
    city = players_view(opened.source.whole())
    lookup = CityLookup(city)
    lines = []
    for entry in (entry for entry in city.entries.values() if "omitted" not in entry.marks):
        lines.append(f"{entry.key} {entry.name}")
        for name in (name for name in entry.PUBLIC if name not in _NOT_WORDS):
            value = getattr(entry, name)
            items = value if isinstance(value, tuple) else [value]
            words = "; ".join(lookup.plain(item) if isinstance(item, Text) else item for item in items)
            lines += [f"  {name}: {words}"] if words else []
    if sheet := public_news(opened.source, opened.library):
        lines.append(phrase("title-news", city=city.name, name=sheet.name))
        items = (*sheet.events, *sheet.stories, *sheet.jobs, *sheet.notices)
        lines += [
            f"  {lookup.plain(item.headline)}: {lookup.plain(item.text)} {item.pay or ''}".rstrip() for item in items
        ]
        lines += [f"  charge: {lookup.plain(charge)}" for charge in (sheet.warrant.charges if sheet.warrant else ())]
        lines.append(f"  weather: {lookup.plain(sheet.weather)}")
    return "\n".join(lines)

"""Finds the faults of a campaign's sites, each with its line in the note that has it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from zinegen.campaign.plans import plan_of
from zinegen.campaign.snapshot import Campaign
from zinegen.campaign.source import working_copy
from zinegen.campaign.vault import EntryNote
from zinegen.city.job_checks import SiteFault, site_faults
from zinegen.city.job_sites import ROUTE, JobSite
from zinegen.city.model import City
from zinegen.city.site_plans import MOST_EXITS, completed, is_drawable, written_areas
from zinegen.errors import Place, ZinegenError, suggest
from zinegen.maps.floorplans.program import MOST_ENTRANCES, MOST_FLOORS, MOST_ROOMS


def faults_of_sites(campaign: Campaign) -> Iterator[ZinegenError]:
    """Yield each number that leads nowhere, each area that is cut off, and each plan that cannot be had."""
    city = working_copy(campaign).city
    for site in city.jobs:
        whole = completed(city, campaign.library, site)
        for fault in _faults(campaign, city, site, whole):
            yield ZinegenError(fault.message, fault.hint, _place(campaign, site, fault))
        try:
            if is_drawable(whole) and not whole.is_route:
                plan_of(campaign.reader(), city, campaign.library, whole)
        except ZinegenError as error:
            yield error.at(_place(campaign, site, SiteFault("", "", "areas")))
    for note in campaign.vault.notes.values():
        if "areas" in note.schema.numbered:
            yield from _misnumbered(campaign, note)


def _faults(campaign: Campaign, city: City, site: JobSite, whole: JobSite) -> Iterator[SiteFault]:
    shapes = [*campaign.library.table("plan-kinds").by_name, ROUTE]
    if site.shape and site.shape not in shapes:
        yield SiteFault(f'there is no shape named "{site.shape}"', suggest(site.shape, shapes), "shape")
    if whole.areas and not is_drawable(whole):
        most = f"{MOST_ROOMS} areas, {MOST_FLOORS} floors, {MOST_EXITS} exits and {MOST_ENTRANCES} ways"
        yield SiteFault("this site is too large to have a plan", f"split it; the most is {most}", "areas")
        return
    areas = written_areas(city, site) or whole.areas
    described = sum(len(getattr(city.entries.get(key), "areas", ())) for key in (site.key, site.situation))
    for fault in site_faults(replace(site, areas=areas)):
        is_of_a_bare_name = fault.field == "areas" and (fault.index or 0) >= described  # it could have no exits
        if not is_of_a_bare_name:
            yield fault


def _place(campaign: Campaign, site: JobSite, fault: SiteFault) -> Place:
    """Return the line of a fault. The areas that follow the site's own are in its situation's note."""
    notes, index = campaign.vault.notes, fault.index
    is_borrowed = fault.field == "areas" and (index or 0) >= len(site.areas) and site.situation in notes
    note = notes[site.situation if is_borrowed or site.key not in notes else site.key]
    if is_borrowed and index is not None:
        index -= len(site.areas)
    return note.note.place_of_field(note.schema, fault.field, index)


def _misnumbered(campaign: Campaign, note: EntryNote) -> Iterator[ZinegenError]:
    """Yield a fault if a list of areas skips a number, as when one has been deleted, since the rest then move up."""
    lines = note.note.text.split("\n")
    for index in range(len(getattr(campaign.city.entries.get(note.key), "areas", ()))):
        place = note.note.place_of_field(note.schema, "areas", index)
        written = re.match(r"\s*(\d{1,3})[.)] ", lines[(place.line or 1) - 1])
        if written and int(written[1]) not in (1, index + 1):
            hint = "number the areas in order, and mend the exits and [numbers] that lead to them"
            yield ZinegenError(f"this is numbered {written[1]}, but it is area {index + 1}", hint, place)
            return

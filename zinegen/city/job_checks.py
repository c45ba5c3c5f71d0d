"""Finds what would keep a job's page from agreeing with its plan."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, fields

from zinegen.city.job_sites import JobSite
from zinegen.city.records import parts_of
from zinegen.errors import suggest
from zinegen.maps.floorplans.spec import ENTRANCE_KINDS, LINK_KINDS
from zinegen.text import Text

_REFERENCE = re.compile(r"(?<!\[)\[(\d+|[A-Z])\](?!\()")


@dataclass(frozen=True)
class SiteFault:
    message: str
    hint: str
    field: str
    index: int | None = None
    """Which item of the field has it, if the field is a list."""


def site_faults(site: JobSite) -> Iterator[SiteFault]:
    """Yield each number that leads nowhere, each unknown kind of exit, and each area that is cut off."""
    numbers = range(1, len(site.areas) + 1)
    numbering = f"the areas are numbered from 1 to {len(numbers)}" if numbers else 'list its areas under "**Areas:**"'
    yield from _stray_references(site, numbering)
    for index, (letter, way) in enumerate(site.lettered_ways.items()):
        if not set(way.to) <= set(numbers):
            yield SiteFault(f"way {letter} leads to an area that does not exist", numbering, "ways", index)
        if len(way.to) > 1 and not site.is_route:
            yield SiteFault(f"way {letter} can enter only one area", "only a route has several stops", "ways", index)
        if way.by not in ENTRANCE_KINDS:
            yield SiteFault(f'way {letter} cannot be by "{way.by}"', suggest(way.by, ENTRANCE_KINDS), "ways", index)
    for index, area in enumerate(site.areas):
        for door in area.exits:
            if door.to not in numbers or door.to == index + 1:
                yield SiteFault(f'area {index + 1} cannot have an exit to "{door}"', numbering, "areas", index)
            elif door.kind not in LINK_KINDS:
                yield SiteFault(f'an exit cannot be "{door.kind}"', suggest(door.kind, LINK_KINDS), "areas", index)
    if site.links:  # a list with no exits at all asks for them to be chosen
        for number in sorted(set(numbers) - site.reachable):
            hint = 'give it an exit, like "(exits: 1)"'
            yield SiteFault(f"area {number} cannot be reached from any way in", hint, "areas", number - 1)
    if site.hoard_owner and site.hoard_area not in numbers:
        yield SiteFault(f"the hoard is in area {site.hoard_area}, which does not exist", numbering, "hoard-area")


def _stray_references(site: JobSite, hint: str) -> Iterator[SiteFault]:
    """Yield a fault for each `[3]` or `[A]` that is no area or way."""
    marks = {*map(str, range(1, len(site.areas) + 1)), *site.lettered_ways}
    for field in fields(site):
        value = getattr(site, field.name)
        for index, item in enumerate(value) if isinstance(value, tuple) else [(None, value)]:
            words = " ".join(str(part) for part in parts_of(item) if isinstance(part, Text))
            for mark in dict.fromkeys(_REFERENCE.findall(words)):
                if mark not in marks:
                    yield SiteFault(f"[{mark}] is not on the plan", hint, field.name, index)

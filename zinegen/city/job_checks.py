"""Finding what would keep a job's page from agreeing with its plan."""

import re
from collections.abc import Iterator

from zinegen.city.job_sites import JobSite
from zinegen.maps.floorplans.spec import ENTRANCE_KINDS, LINK_KINDS

_REFERENCE = re.compile(r"(?<!\[)\[(\d+|[A-Z])\]")


def site_faults(site: JobSite) -> Iterator[str]:
    """Yield a sentence for each number that leads nowhere, each unknown kind, and each area that is cut off."""
    numbers = range(1, len(site.areas) + 1)
    marks = {*map(str, numbers), *site.lettered_ways}
    for mark in dict.fromkeys(mark for text in site.texts() for mark in _REFERENCE.findall(str(text))):
        if mark not in marks:
            yield f"[{mark}] is not on the plan"
    for letter, way in site.lettered_ways.items():
        if not way.to or not set(way.to) <= set(numbers):
            yield f"way {letter} leads to an area that does not exist"
        if len(way.to) > 1 and not site.is_route:
            yield f"way {letter} can enter only one area"
        if way.by not in ENTRANCE_KINDS:
            yield f'way {letter} cannot be by "{way.by}"; choose from {", ".join(ENTRANCE_KINDS)}'
    for link in site.links:
        if link.other not in numbers or link.other == link.one:
            yield f"area {link.one} cannot have an exit to {link.other}"
        if link.kind not in LINK_KINDS:
            yield f'an exit of area {link.one} cannot be "{link.kind}"; choose from {", ".join(LINK_KINDS)}'
    for number in sorted(set(numbers) - _reachable(site)):
        yield f"area {number} cannot be reached from any way in"
    if site.hoard_owner and site.hoard_area not in numbers:
        yield f"the hoard is in area {site.hoard_area}, which does not exist"


def _reachable(site: JobSite) -> set[int]:
    reached = list(site.entrances)
    for number in reached:
        reached += [other for other in site.exits_of(number) if other not in reached]
    return set(reached)

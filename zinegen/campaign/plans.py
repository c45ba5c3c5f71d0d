"""A campaign's floor plans. Each is stored, and is laid out again only when its site's rooms or exits change."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar
from zlib import crc32

from zinegen.city.job_sites import JobSite
from zinegen.city.model import City
from zinegen.city.site_plans import completed, is_drawable, lay_out_site, plan_spec
from zinegen.maps.floorplans import FloorPlan
from zinegen.resources import inside
from zinegen.storage.codec import dump
from zinegen.storage.files import as_json, parse_record
from zinegen.storage.reader import FolderReader
from zinegen.tables import Library


@dataclass(frozen=True)
class _Heading:
    rooms: str
    """A checksum of all that the plan was laid out from."""


@dataclass(frozen=True)
class _StoredPlan(_Heading):
    plan: FloorPlan


Stored = TypeVar("Stored", bound=_Heading)


def plan_of(reader: FolderReader, city: City, library: Library, site: JobSite) -> FloorPlan:
    """Return a completed site's stored plan; or, if none suits its rooms, the one that the next save will store."""
    return stored_plan(reader, site) or lay_out_site(city, library, site)


def stored_plan(reader: FolderReader, site: JobSite) -> FloorPlan | None:
    stored = _read(reader, site, _StoredPlan)
    return stored.plan if stored else None


def new_plan_files(reader: FolderReader, city: City, library: Library) -> Iterator[tuple[str, bytes]]:
    """Yield the path and bytes of the plan of each site that has no stored one to suit it."""
    for site in (completed(city, library, site) for site in city.jobs):
        if is_drawable(site) and not site.is_route and not _read(reader, site, _Heading):
            yield _path(site), as_json(_StoredPlan(_checksum(site), lay_out_site(city, library, site))).encode()


def _read(reader: FolderReader, site: JobSite, record: type[Stored]) -> Stored | None:
    """Return a site's file, if it has one that was made for the rooms that it has now."""
    file = reader.root / _path(site)
    if not inside(file, [reader.root]):
        return None
    stored = parse_record(reader.merged_text(_path(site)), file, record)
    return stored if stored.rooms == _checksum(site) else None


def _path(site: JobSite) -> str:
    return f"data/plans/{site.key}.json"


def _checksum(site: JobSite) -> str:
    return f"{crc32(f'{site.plan} {dump(plan_spec(site))}'.encode()):08x}"

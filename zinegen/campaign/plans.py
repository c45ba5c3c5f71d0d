"""A campaign's floor plans. Each is stored, and is laid out again only when its place's rooms or exits change."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar
from zlib import crc32

from zinegen.city.floor_plans import has_plan, lay_out_place, plan_basis, plan_owner
from zinegen.city.model import City
from zinegen.city.records import Location
from zinegen.city.site_plans import completed
from zinegen.errors import ZinegenError
from zinegen.maps.floorplans import FloorPlan
from zinegen.resources import inside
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


def plan_of(reader: FolderReader, city: City, library: Library, place: Location) -> FloorPlan:
    """Return a place's stored plan; or, if none suits its rooms, the one that the next save will store."""
    return stored_plan(reader, place) or lay_out_place(city, library, place)


def stored_plan(reader: FolderReader, place: Location) -> FloorPlan | None:
    stored = _read(reader, place, _StoredPlan)
    return stored.plan if stored else None


def new_plan_files(reader: FolderReader, city: City, library: Library) -> Iterator[tuple[str, bytes]]:
    """Yield the path and bytes of the plan of each place that has no stored one to suit it."""
    city = city.updated(*(completed(city, library, site) for site in city.jobs))
    for place in filter(has_plan, city.all(Location)):
        if plan_owner(city, place) is not place or _read(reader, place, _Heading):
            continue
        try:
            plan = lay_out_place(city, library, place)
        except ZinegenError:
            continue  # the rest can still be saved, and `zinegen plan` says what is wrong with these rooms
        yield _path(place), as_json(_StoredPlan(_checksum(place), plan)).encode()


def _read(reader: FolderReader, place: Location, record: type[Stored]) -> Stored | None:
    """Return a place's file, if it has one that was made for the rooms that it has now."""
    file = reader.root / _path(place)
    if not inside(file, [reader.root]):
        return None
    stored = parse_record(reader.merged_text(_path(place)), file, record)
    return stored if stored.rooms == _checksum(place) else None


def _path(place: Location) -> str:
    return f"data/plans/{place.key}.json"


def _checksum(place: Location) -> str:
    return f"{crc32(plan_basis(place).encode()):08x}"

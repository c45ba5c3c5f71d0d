"""A campaign's floor plans. Each is stored once, so that neither new tables nor a new zinegen can move a wall."""

import json
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

from zinegen.campaign.files import PLAN_FOLDER, required_text
from zinegen.city.floor_plans import has_plan, lay_out_place, plan_basis, with_present_names
from zinegen.city.model import City
from zinegen.city.records import Location
from zinegen.errors import ZinegenError
from zinegen.maps.floorplans.model import FloorPlan
from zinegen.storage.files import as_json, parse_record
from zinegen.storage.reader import FolderReader
from zinegen.tables import Library


def stored_plan(reader: FolderReader, place: Location) -> FloorPlan | None:
    """Return the plan that is stored for a place with these rooms, if there is one."""
    path = _path_of(place)
    if not (reader.root / path).exists():
        return None
    return with_present_names(parse_record(required_text(reader, path), reader.root / path, FloorPlan), place)


def missing_plans(root: Path, city: City, library: Library) -> Iterator[tuple[str, bytes]]:
    """Yield the path and bytes of each plan that the folder lacks."""
    for place in filter(has_plan, city.all(Location)):
        path = _path_of(place)
        if (root / path).exists():
            continue
        try:
            plan = lay_out_place(city, place, library)
        except ZinegenError:
            continue  # the rest can still be saved, and `zinegen plan` says what is wrong with these rooms
        yield path, as_json(plan).encode()


def _path_of(place: Location) -> str:
    """Return a plan's path. It holds a digest of the rooms, so undoing an edit to them brings the old plan back."""
    digest = sha256(json.dumps(plan_basis(place)).encode()).hexdigest()
    return f"{PLAN_FOLDER}/{place.key}-{digest[:8]}.json"

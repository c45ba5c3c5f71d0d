"""A city’s map, and which building of its ward each place is."""

from dataclasses import replace
from itertools import chain, count

from zinegen.city.model import City
from zinegen.city.records import Location
from zinegen.dice import Stream
from zinegen.maps.town import Town
from zinegen.tables import Library

ADDRESSES = 12


def addressed(city: City) -> City:
    """Return the city with an address for each place. One that has an address to itself keeps it."""
    needing = [site for site in city.sites if not is_centerpiece(site)]
    taken, moved = set[tuple[str, int]](), list[Location]()
    for site in sorted(needing, key=lambda site: (not site.address, site.number, site.key)):
        # Unique buildings count down, so that pubs and shops stand in the same places on a map without them.
        in_turn = chain(range(ADDRESSES, 0, -1), count(1)) if site.key.startswith("U") else count(1)
        choices = chain([site.address] if site.address > 0 else [], in_turn)
        address = next(number for number in choices if (site.ward, number) not in taken)
        taken.add((site.ward, address))
        moved.append(replace(site, address=address))
    return city.updated(*moved)


def survey_city(city: City, library: Library) -> Town:
    """Return a city's streets and buildings, in the styles that the library's `map-` tables give."""
    from zinegen.maps.survey import survey
    from zinegen.maps.ward_styles import read_density, read_ward_style

    styles = [read_ward_style(library, ward.sort, ward.wealth) for ward in city.wards]
    return survey(city.plan, styles, read_density(library, city.settlement), Stream(city.seed).child("town"))


def is_centerpiece(site: Location) -> bool:
    """Return whether a place is its ward's own landmark, which has a spot on the map and needs no address."""
    return site.key == f"L{site.ward[1:]}"

"""A city’s map, and which building of its ward each place is."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, count

from zinegen.city.job_sites import JobSite
from zinegen.city.model import City
from zinegen.city.records import Location
from zinegen.dice import Stream
from zinegen.maps.town import Town
from zinegen.tables import Library

ADDRESSES = 12


def addressed(city: City) -> City:
    """Return the city with an address for each place. One that has an address to itself keeps it."""
    needing = [site for site in city.sites if not is_centerpiece(site) and not _shares_a_pin(site)]
    taken, moved = set[tuple[str, int]](), list[Location]()
    for site in sorted(needing, key=lambda site: (not site.address, site.number, site.key)):
        choices = chain([site.address] if site.address > 0 else [], _addresses_for(site))
        address = next(number for number in choices if (site.ward, number) not in taken)
        taken.add((site.ward, address))
        moved.append(replace(site, address=address))
    return city.updated(*moved)


def _addresses_for(site: Location) -> Iterator[int]:
    """Yield the addresses that a place may take, the best first.

    Unique buildings and bases count down and job sites come after, so that pubs and shops stand still without them.
    """
    if isinstance(site, JobSite):
        return count(ADDRESSES + 1)
    return chain(range(ADDRESSES, 0, -1), count(1)) if site.key.startswith(("U", "B")) else count(1)


def _shares_a_pin(site: Location) -> bool:
    return isinstance(site, JobSite) and bool(site.inside)


def survey_city(city: City, library: Library) -> Town:
    """Return a city's streets and buildings, in the styles that the library's `map-` tables give."""
    from zinegen.maps.survey import survey
    from zinegen.maps.ward_styles import read_density, read_ward_style

    styles = [read_ward_style(library, ward.sort, ward.wealth) for ward in city.wards]
    return survey(city.plan, styles, read_density(library, city.settlement), Stream(city.seed).child("town"))


def is_centerpiece(site: Location) -> bool:
    """Return whether a place is its ward's own landmark, which has a spot on the map and needs no address."""
    return site.key == f"L{site.ward[1:]}"

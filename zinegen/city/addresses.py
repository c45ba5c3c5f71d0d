"""A city’s map, and which building of its ward each place is."""

from dataclasses import replace
from itertools import chain, count

from zinegen.city.model import City
from zinegen.city.records import Location
from zinegen.dice import Stream
from zinegen.maps.town import Town

ADDRESSES = 12


def addressed(city: City) -> City:
    """Each place keeps its address, if it has one to itself. A ward's own landmark has a spot, and needs none."""
    sites = sorted(
        (site for site in city.sites if not is_centerpiece(site)), key=lambda it: (not it.address, it.number, it.key)
    )
    taken, moved = set[tuple[str, int]](), list[Location]()
    for site in sites:
        # Unique buildings count down, so that pubs and shops stand in the same places on a map without them.
        free = chain(range(ADDRESSES, 0, -1), count(1)) if site.key.startswith("U") else count(1)
        address = next(
            number for number in chain([site.address], free) if number > 0 and (site.ward, number) not in taken
        )
        taken.add((site.ward, address))
        moved.append(replace(site, address=address))
    return city.updated(*moved)


def survey_city(city: City) -> Town:
    """Its streets and buildings."""
    from zinegen.maps.survey import survey

    return survey(
        city.plan, [(ward.sort, ward.wealth) for ward in city.wards], city.settlement, Stream(city.seed).child("town")
    )


def is_centerpiece(site: Location) -> bool:
    return site.key == f"L{site.ward[1:]}"

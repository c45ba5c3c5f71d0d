"""The pictures that stand for a city. Each follows from its seed, and loads its drawing code only when asked for."""

from typing import TYPE_CHECKING

from zinegen.city.model import City
from zinegen.dice import Stream

if TYPE_CHECKING:
    from zinegen.art.arms import Arms
    from zinegen.art.skyline import Skyline


def arms_of(city: City) -> "Arms":
    """Roll a city's coat of arms."""
    from zinegen.art.arms import roll_arms

    return roll_arms(city.water, city.settlement, Stream(city.seed).child("arms"))


def skyline_of(city: City) -> "Skyline":
    """Roll a city's skyline, with buildings to suit its wards."""
    from zinegen.art.skyline import roll_skyline

    ward_sorts = [ward.sort for ward in city.wards]
    return roll_skyline(city.water, city.settlement, ward_sorts, Stream(city.seed).child("skyline"))

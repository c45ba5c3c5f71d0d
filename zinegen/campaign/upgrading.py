"""Gives a campaign that an earlier release saved the parts that it lacks. `zinegen next` runs this."""

from collections.abc import Callable

from zinegen.campaign.games import GrowingCity
from zinegen.campaign.sites import add_job_sites
from zinegen.city.law import LAW_KEY, first_law
from zinegen.city.undercity import with_undercity


def add_law(growing: GrowingCity) -> None:
    """Add the page for trouble."""
    if LAW_KEY not in growing.past_keys and not growing.city.laws:
        growing.city = growing.city.updated(first_law(growing.city, growing.spec, growing.library))


def add_undercity(growing: GrowingCity) -> None:
    """Add the tunnels, under the streets of the stored map, and their places."""
    if growing.town and not growing.city.tunnels:
        growing.city = with_undercity(growing.city, growing.town(), growing.roller(), growing.past_keys)


STEPS: tuple[Callable[[GrowingCity], None], ...] = (add_law, add_job_sites, add_undercity)
"""Each adds one part. It does nothing if the campaign has that part, or had it and the GM deleted it."""


def upgrade(growing: GrowingCity) -> None:
    """Add to a working copy whatever parts it has never had."""
    for step in STEPS:
        step(growing)

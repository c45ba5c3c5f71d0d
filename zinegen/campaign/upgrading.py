"""Gives a campaign that an earlier release saved the parts that it lacks. `zinegen next` runs this."""

from collections.abc import Callable

from zinegen.campaign.games import GrowingCity
from zinegen.campaign.sites import add_job_sites

STEPS: tuple[Callable[[GrowingCity], None], ...] = (add_job_sites,)
"""Each adds one part. It does nothing if the campaign has that part, or had it and the GM deleted it."""


def upgrade(growing: GrowingCity) -> None:
    """Add to a working copy whatever parts it has never had."""
    for step in STEPS:
        step(growing)

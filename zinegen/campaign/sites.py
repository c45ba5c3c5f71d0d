"""Gives a campaign's situations the sites that they lack."""

from zinegen.campaign.games import GrowingCity
from zinegen.city.backlinks import with_backlinks
from zinegen.city.job_sites import JobSite
from zinegen.city.jobs import has_had_site, with_job_site
from zinegen.city.records import ENDED
from zinegen.text.phrases import phrase


def add_job_sites(growing: GrowingCity) -> None:
    """Roll a site for each live situation that has never had one."""
    for situation in growing.city.situations:
        is_over = bool(situation.marks & {*ENDED, "omitted"})
        has_site = situation.key in growing.city.sites_by_key
        if not (is_over or has_site or has_had_site(growing.memory, situation)):
            growing.city = with_job_site(growing.city, growing.roller(), situation, growing.next_key("J"))


def add_listed_sites(growing: GrowingCity) -> None:
    """Make a site for each situation whose own note lists rooms. They stay in that note."""
    for situation in growing.city.situations:
        if (situation.rooms or situation.areas) and situation.key not in growing.city.sites_by_key:
            site = JobSite(
                key=growing.next_key("J"), name=phrase("site-of", name=situation.name), situation=situation.key
            )
            growing.city = with_backlinks(growing.city.updated(site))

"""The places and people that stand in for any that a job's page lacks. They are the same in every city."""

from dataclasses import dataclass

from zinegen.city.job_sites import JobSite
from zinegen.city.jobs import read_area, read_way
from zinegen.city.lookup import CityLookup
from zinegen.city.model import City
from zinegen.city.site_plans import plan_spec
from zinegen.dice import Stream
from zinegen.maps.floorplans import FloorPlan, lay_out
from zinegen.rulesets.combatants import HIT_POINT_TOTALS
from zinegen.rulesets.foes import Foes, roll_commoners, roll_guards
from zinegen.tables import Library, Result, Roller

TABLE = "off-plan-places"
STREAM = "off the plan"


@dataclass(frozen=True)
class StockPlace:
    """A keyed place that is no entry of the city, and its plan."""

    site: JobSite
    plan: FloorPlan


@dataclass(frozen=True)
class Stock:
    """All that "Off the Plan" takes from tables."""

    places: tuple[StockPlace, ...]
    commoners: Foes
    watch: Foes


def stock_for(city: City, library: Library) -> Stock:
    """Return the stock places and people. They come from a fixed stream, so they never shift and are not stored."""
    roller = Roller(library, Stream(STREAM), CityLookup(city))
    return Stock(
        places=tuple(_place(roller.roll(TABLE, face=face), library) for face in library.table(TABLE).by_face),
        commoners=roll_commoners(HIT_POINT_TOTALS, roller.on("commoners")),
        watch=roll_guards(HIT_POINT_TOTALS, roller.on("watch")),
    )


def _place(told: Result, library: Library) -> StockPlace:
    site = JobSite(
        key="",
        ward="",
        name=str(told["name"]),
        shape=str(told["kind"]),
        plan=int(told["plan"]) if told.get("plan") else 0,
        gist=told.get("gist").text,
        ways=tuple(read_way(letter, way) for letter, way in told["ways"].fields.items()),
        areas=tuple(map(read_area, told["areas"].fields.values())),
    )
    return StockPlace(site, lay_out(plan_spec(site), library, Stream(STREAM).child(f"plan {site.plan}")))

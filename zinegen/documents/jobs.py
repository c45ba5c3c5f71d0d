"""Job pages: one for each site, with its plan or its route."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from zinegen.art.plans import draw_plan
from zinegen.city.job_sites import JobSite
from zinegen.city.records import City
from zinegen.documents.atlas.routes import draw_route
from zinegen.documents.desk import Desk
from zinegen.documents.document import PAGE_TYPE, Document
from zinegen.documents.pages import MARGINS
from zinegen.manuscript import GROWTH, Leaf, Size, bulk, type_size
from zinegen.maps.floorplans import FloorPlan
from zinegen.maps.town import Town

LEAST_PLAN, USUAL_PLAN = 130, 165
"""The heights of a plan, in points, that the words must leave and that they should leave."""
INK_OF_A_LETTER = 45
"""The square points of a job page that each letter takes at 9 pt, with its share of the headings, as measured."""
LETTERS_OF_A_ROW, LETTERS_OF_AN_AREA = 45, 50
"""The letters that would fill the gaps in a line of figures, and those around an area."""
MOST_LETTERS = 3400
"""A page with no more than this, by `letters_on_page`, fits in every built-in theme."""


@dataclass(frozen=True)
class Grounds:
    """Where a page gets the geometry that it draws. Each is slow to make, so it is asked for only when needed."""

    town: Callable[[], Town]
    plan: Callable[[JobSite], FloorPlan]


def jobs_document(desk: Desk, city: City, sites: Sequence[JobSite], grounds: Grounds, page: Size) -> Document:
    """Return a document of job pages alone."""
    desk = desk.holding(city, sites)

    def write() -> Iterator[Leaf]:
        return (job_leaf(desk, site, grounds, page) for site in sites)

    title = f"{city.name}: jobs"
    return Document(desk=desk, title=title, kind="pages", size=page, margins=MARGINS, write=write, entries=tuple(sites))


def job_leaf(desk: Desk, site: JobSite, grounds: Grounds, page: Size) -> Leaf:
    """Return a site's page. Its picture is drawn for the height that the words should leave, and the press fits it."""
    width, height = page.width - 2 * MARGINS.side, page.height - MARGINS.top - MARGINS.foot
    letters = letters_on_page(desk, site)
    size = type_size(letters, width * (height - USUAL_PLAN) / INK_OF_A_LETTER, PAGE_TYPE)
    words_height = letters * INK_OF_A_LETTER / width * (size / 9) ** GROWTH
    drawing = _drawing(desk, site, grounds, Size(width, max(LEAST_PLAN, round(height - words_height))))
    html = desk.render("entries/jobsite.html", it=site, form="page", say=desk.voice(site), bare=False, drawing=drawing)
    return Leaf(f"job-{site.key}", f"the page of {site.key}", html, size)


def letters_on_page(desk: Desk, site: JobSite) -> int:
    """Return how much room a site's words and figures take, in letters."""
    html = desk.entry(site)
    return bulk(html) + LETTERS_OF_A_ROW * html.count('class="who"') + LETTERS_OF_AN_AREA * len(site.areas)


def _drawing(desk: Desk, site: JobSite, grounds: Grounds, size: Size) -> str:
    """Return the site's plan or route, as a URI."""
    if site.is_route:
        return draw_route(desk, site, grounds.town(), size)
    return desk.picture("plan", drawing=draw_plan(grounds.plan(site), size.width, size.height))

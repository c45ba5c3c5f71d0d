"""The page "Off the Plan", which answers what no job's own page has room for."""

from zinegen.documents.context import RenderContext
from zinegen.documents.document import PAGE_TYPE
from zinegen.documents.inputs import CityInputs
from zinegen.manuscript import Leaf, Margins, text_length, type_size

OFF_PLAN = "off-plan"
"""The id of its leaf."""
PLAN_HEIGHT, GAP = 60, 10
"""The height of each plan, and the space between the two columns of places, in points."""
INK_OF_A_LETTER = 52
"""The square points that each letter takes at 9 pt, with its share of the headings, as measured."""


def off_plan_leaf(context: RenderContext, inputs: CityInputs, margins: Margins) -> Leaf:
    """Return the page. In a packet, the watch has the hit points that the front page gives it."""
    from zinegen.art.plans import draw_plan  # JSON is spared these imports
    from zinegen.city.stock_places import stock_for

    area = margins.text_area(inputs.job.page)
    width, words_height = area.width, area.height - 2 * PLAN_HEIGHT
    stock = stock_for(inputs.city, context.library)
    drawings = [draw_plan(place.plan, (width - GAP) / 2, PLAN_HEIGHT) for place in stock.places]
    html = context.render(
        "off-plan.html",
        places=[place.site for place in stock.places],
        drawings=[context.picture("plan", drawing=drawing) for drawing in drawings],
        commoners=stock.commoners,
        watch=inputs.packet.ready.watch if inputs.packet else stock.watch,
        say=context.text_renderer(),
        bare=False,
    )
    size = type_size(text_length(html), width * words_height / INK_OF_A_LETTER, PAGE_TYPE)
    return Leaf(OFF_PLAN, 'the page "Off the Plan"', html, size)

"""The results of a system's procedure, as `zinegen roll` prints them."""

from collections.abc import Iterable

from zinegen.city.model import City
from zinegen.documents.context import RenderContext
from zinegen.documents.text_renderer import plain
from zinegen.documents.theme import Theme
from zinegen.prep.system import Procedure
from zinegen.tables import Library


def procedure_lines(procedure: Procedure, results: Iterable[object], city: City, library: Library) -> list[str]:
    """Put each result into one line of plain text, with `templates/procedures.txt`."""
    context = RenderContext(Theme(), library, city)
    return [plain(context.render("procedures.txt", macro=procedure.macro, result=result)) for result in results]

"""A sheet that shows how a printer turns its paper, and how far the back drifts from the front."""

from zinegen.documents.context import RenderContext
from zinegen.documents.document import Document
from zinegen.manuscript import Leaf, Margins, Size


def calibration_document(context: RenderContext, paper: Size) -> Document:
    def side(name: str) -> Leaf:
        return Leaf(name, f"the {name}", context.render("calibration.html", side=name), 11, bare=paper)

    return Document(
        context=context,
        title="Printer calibration",
        kind="sheet",
        remark="use both sides of one sheet",
        size=paper,
        margins=Margins(0, 0, 0),
        write=lambda: map(side, ("front", "back")),
    )

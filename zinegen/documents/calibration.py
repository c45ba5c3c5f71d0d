"""A sheet that shows how a printer turns its paper, and how far the back drifts from the front."""

from zinegen.documents.document import Document
from zinegen.documents.inputs import Inputs
from zinegen.manuscript import Leaf, Margins
from zinegen.text.phrases import phrase


def calibration_document(inputs: Inputs) -> Document:
    """Compose the two sides of the calibration sheet."""

    def side(name: str) -> Leaf:
        return Leaf(
            name, f"the {name}", inputs.context.render("calibration.html", side=name), 11, bare=inputs.job.paper
        )

    return Document(
        context=inputs.context,
        title=phrase("title-calibrate"),
        job=inputs.job,
        remark="use both sides of one sheet",
        margins=Margins(0, 0, 0),
        write=lambda: map(side, ("front", "back")),
    )

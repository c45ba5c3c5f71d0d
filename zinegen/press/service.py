"""What a print service would object to in a finished file."""

import io
from collections.abc import Iterator, Sequence
from math import hypot

from pikepdf import Matrix, Name, Object, Pdf, parse_content_stream

from zinegen.manuscript import BLEED, INCH, Side
from zinegen.press.job import DOTS_IN_AN_INCH, Printer


def service_faults(data: bytes, sides: Sequence[Side], printer: Printer, name: str) -> Iterator[str]:
    """Yield what is wrong with a PDF's bleed, transparency or pictures. `name` is what its pages are called."""
    with Pdf.open(io.BytesIO(data)) as pdf:
        for number, (page, side) in enumerate(zip(pdf.pages, sides, strict=True), 1):
            where = f"{name} {number}" if len(sides) > 1 else name
            bleed = printer.bleed * INCH
            size = side.size
            wanted = (0, 0, size.width, size.height, bleed, bleed, size.width - bleed, size.height - bleed)
            real = (*page.mediabox.as_list(), *page.trimbox.as_list())
            if bleed > BLEED or any(abs(a - float(b)) > 0.01 for a, b in zip(wanted, real, strict=True)):
                yield f"{where} does not have the bleed of {printer.bleed:g} in that {printer.name} asks for"
            faults = dict.fromkeys(_drawing_faults(page.obj, Matrix()))
            if printer.cards:  # they become pictures, in which nothing is see-through
                faults.pop("has transparency", None)
            yield from (f"{where} {fault}" for fault in faults)


def _drawing_faults(drawing: Object, matrix: Matrix) -> Iterator[str]:
    """Yield a fault for each transparency and coarse picture in a page or form that is drawn with `matrix`."""
    resources = drawing.Resources
    saved_matrices = []
    for instruction in parse_content_stream(drawing, "q Q cm gs Do"):
        operands = instruction.operands
        match str(instruction.operator):
            case "q":
                saved_matrices.append(matrix)
            case "Q":
                matrix = saved_matrices.pop()
            case "cm":
                matrix = Matrix(*map(float, operands)) @ matrix
            case "gs":
                state = resources.ExtGState[str(operands[0])]
                if Name.SMask in state or any(float(state.get(alpha, 1)) < 1 for alpha in ("/ca", "/CA")):
                    yield "has transparency"
            case "Do":
                drawn = resources.XObject[str(operands[0])]
                faults_of = _drawing_faults if drawn.Subtype == Name.Form else _picture_faults
                yield from faults_of(drawn, matrix)


def _picture_faults(picture: Object, matrix: Matrix) -> Iterator[str]:
    """Yield the faults of a bitmap that is drawn with `matrix`."""
    if Name.SMask in picture:
        yield "has transparency"
    dots = int(picture.Width) * INCH / max(1, hypot(matrix.a, matrix.b))
    if dots < DOTS_IN_AN_INCH - 1:
        yield f"has a picture of {dots:.0f} dpi, which is under {DOTS_IN_AN_INCH}"

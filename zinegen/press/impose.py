"""Placing finished pages on the sides of sheets, with their links and bookmarks."""

import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from pikepdf import Array, Dictionary, Matrix, Name, Object, ObjectStreamMode, OutlineItem, Page, Pdf, Rectangle

from zinegen.manuscript import GuideLine, Manuscript, Placement, Side, Size
from zinegen.press.galley import Edges, Layer, SetPage

Pages = Mapping[int | str, Sequence[Layer]]
"""The layers of each finished page, by its index, or by its id if it is an extra."""


@dataclass(frozen=True)
class PlacedPage:
    """A finished page, the PDF page that it lies on, and the transformation that puts it there."""

    sheet: Page
    page: SetPage
    matrix: Matrix


def impose(pages: Pages, sides: Sequence[Side], manuscript: Manuscript) -> bytes:
    """Return a PDF with one page for each side, on which the finished pages lie as the side places them."""
    with Pdf.new() as pdf:
        layers = (layer for side in sides for placement in side.placements for layer in pages[placement.page])
        forms = _forms(pdf, (layer.page for layer in layers))
        placed: dict[int | str, PlacedPage] = {}
        for side in sides:
            placed |= _add_side(pdf, side, pages, forms)
        in_reading_order = [placed[page] for page in pages if page in placed]
        _add_links(pdf, in_reading_order)
        _add_bookmarks(pdf, in_reading_order)
        _add_page_labels(pdf, sides)
        _add_metadata(pdf, manuscript)
        out = io.BytesIO()
        pdf.save(out, deterministic_id=True, min_version="1.7", object_stream_mode=ObjectStreamMode.generate)
    return out.getvalue()


def _add_side(pdf: Pdf, side: Side, pages: Pages, forms: Mapping[SetPage, Object]) -> dict[int | str, PlacedPage]:
    """Add a PDF page that draws one side's pages and marks. Return where each of those pages went."""
    sheet = _sheet(pdf, side)
    drawing: list[str] = []
    forms_used = Dictionary()
    placed = {}
    for placement in side.placements:
        for depth, layer in enumerate(pages[placement.page]):
            name = f"/P{len(drawing)}"
            matrix = _matrix(placement, layer, side.size)
            forms_used[name] = forms[layer.page]
            drawing.append(f"q {matrix.encode().decode()} cm {_clip(placement, layer)} re W n {name} Do Q")
            if depth == 0:
                placed[placement.page] = PlacedPage(sheet, layer.page, matrix)
    drawing += [_stroke(mark, side.size) for mark in side.marks]
    sheet.obj.Resources = Dictionary(XObject=forms_used)
    sheet.obj.Contents = pdf.make_stream("\n".join(drawing).encode("ascii"))
    return placed


def _add_page_labels(pdf: Pdf, sides: Sequence[Side]) -> None:
    """Name each PDF page by its side's label. A label with a prefix and no style of numbering is the prefix alone."""
    ranges = [part for index, side in enumerate(sides) for part in (index, Dictionary(P=side.label))]
    pdf.Root.PageLabels = Dictionary(Nums=Array(ranges))


def _add_metadata(pdf: Pdf, manuscript: Manuscript) -> None:
    """Set the title, author and language, and ask viewers to print at full size."""
    about = {"/Title": manuscript.title, "/Author": manuscript.author, "/Creator": "zinegen"}
    pdf.trailer.Info = pdf.make_indirect(Dictionary({name: words for name, words in about.items() if words}))
    pdf.Root.Lang = "en"
    pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), DisplayDocTitle=True)


def _forms(pdf: Pdf, pages: Iterable[SetPage]) -> dict[SetPage, Object]:
    """Copy each page into the PDF as a form, once however often it is placed.

    Sources are large, so one is open at a time.
    """
    by_source: dict[bytes, list[SetPage]] = {}
    for page in dict.fromkeys(pages):
        by_source.setdefault(page.pdf, []).append(page)
    forms = {}
    for data, source_pages in by_source.items():
        with Pdf.open(io.BytesIO(data)) as source:
            for page in source_pages:
                original = source.pages[page.index].obj
                forms[page] = form = pdf.copy_foreign(original.Contents)  # still compressed, and with its bleed
                form.Type, form.Subtype = Name.XObject, Name.Form
                form.BBox = Array(list(map(float, original.MediaBox.as_list())))
                form.Resources = pdf.copy_foreign(original.Resources)
    return forms


def _sheet(pdf: Pdf, side: Side) -> Page:
    """Add an empty PDF page of a side's size, with a trim box if the side has bleed."""
    width, height = round(side.size.width, 3), round(side.size.height, 3)
    bleed = side.bleed
    boxes = {"/MediaBox": Array([0, 0, width, height])}
    if bleed:
        boxes |= {
            "/BleedBox": Array([0, 0, width, height]),
            "/TrimBox": Array([bleed, bleed, width - bleed, height - bleed]),
        }
    sheet = Page(pdf.make_indirect(Dictionary({"/Type": Name.Page, **boxes})))
    pdf.pages.append(sheet)
    return sheet


def _matrix(placement: Placement, layer: Layer, sheet: Size) -> Matrix:
    """Return the matrix that turns a page about its center and moves it into place. A PDF's y grows upward."""
    page = layer.page.size
    cos, sin = ((1, 0), (0, -1), (-1, 0), (0, 1))[placement.turn // 90 % 4]
    centered = Matrix(1, 0, 0, 1, layer.shift - page.width / 2, -page.height / 2)
    return centered @ Matrix(cos, sin, -sin, cos, placement.x, sheet.height - placement.y)


def _clip(placement: Placement, layer: Layer) -> str:
    """Return the PDF rectangle, as x, y, width and height, that keeps a page and as much bleed as is wanted."""
    left, top, right, bottom = placement.bleed
    page = layer.page.size
    return f"{-left - layer.shift:.2f} {-bottom:.2f} {page.width + left + right:.2f} {page.height + top + bottom:.2f}"


def _stroke(mark: GuideLine, sheet: Size) -> str:
    """Return the PDF operators that draw a mark: dashed for a fold, and solid for a cut."""
    ends = f"{mark.x1:.3f} {sheet.height - mark.y1:.3f} m {mark.x2:.3f} {sheet.height - mark.y2:.3f} l"
    return f"q 0 G 0.35 w [{'3 3' if mark.fold else ''}] 0 d {ends} S Q"


def _area(placed: PlacedPage, box: Edges) -> Rectangle:
    """Return where a box on a finished page lies on its sheet."""
    left, top, right, bottom = box
    height = placed.page.size.height
    return placed.matrix.transform(Rectangle(left, height - bottom, right, height - top))


def _destination(placed: PlacedPage, box: Edges) -> Array:
    """Return a PDF destination at the top left of a box on a finished page."""
    area = _area(placed, box)
    return Array([placed.sheet.obj, Name.XYZ, round(area.llx), round(area.ury), 0])


def _add_links(pdf: Pdf, pages: Sequence[PlacedPage]) -> None:
    """Add the pages' links to their sheets. One that leads to no printed anchor, web page or mailbox is dropped."""
    anchors = {f"#{name}": (placed, box) for placed in reversed(pages) for name, box in placed.page.anchors.items()}
    for placed in pages:
        for target, box in _outermost(placed.page.links):
            link = Dictionary(Type=Name.Annot, Subtype=Name.Link, Border=[0, 0, 0], Rect=_area(placed, box).as_array())
            if target in anchors:
                link.Dest = _destination(*anchors[target])
            elif target.startswith(("https://", "http://", "mailto:")):
                link.A = Dictionary(S=Name.URI, URI=target)
            else:
                continue
            sheet = placed.sheet.obj
            if Name.Annots not in sheet:
                sheet.Annots = Array()
            sheet.Annots.append(pdf.make_indirect(link))


def _outermost(links: Sequence[tuple[str, Edges]]) -> Iterator[tuple[str, Edges]]:
    """Yield each link once. WeasyPrint gives a link again for each tag inside it."""
    outer_target = ""
    left = top = right = bottom = 0.0
    for target, box in links:
        x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
        if not (target == outer_target and left <= x <= right and top <= y <= bottom):
            outer_target = target
            left, top, right, bottom = box
            yield target, box


def _add_bookmarks(pdf: Pdf, pages: Sequence[PlacedPage]) -> None:
    """Add the pages' headings to the PDF's outline, nested by level and closed."""
    with pdf.open_outline() as outline:
        open_levels = [(0, outline.root)]
        for placed in pages:
            for heading in placed.page.headings:
                while open_levels[-1][0] >= heading.level:
                    open_levels.pop()
                item = OutlineItem(heading.words, _destination(placed, (0, heading.y, 0, heading.y)))
                item.is_closed = True
                open_levels[-1][1].append(item)
                open_levels.append((heading.level, item.children))

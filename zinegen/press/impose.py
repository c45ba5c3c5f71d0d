"""Placing finished pages on the sides of sheets, with their links and bookmarks."""

import io
from collections.abc import Iterable, Iterator, Mapping, Sequence

from pikepdf import Array, Dictionary, Matrix, Name, Object, ObjectStreamMode, OutlineItem, Page, Pdf, Rectangle

from zinegen.manuscript import Manuscript, Mark, Placement, Side, Size
from zinegen.press.galley import Edges, Layer, SetPage

Pages = Mapping[int | str, Sequence[Layer]]
Placed = tuple[Page, SetPage, Matrix]


def impose(pages: Pages, sides: Sequence[Side], manuscript: Manuscript) -> bytes:
    with Pdf.new() as pdf:
        forms = _forms(pdf, (layer.page for side in sides for at in side.placements for layer in pages[at.page]))
        placed: dict[int | str, Placed] = {}
        for side in sides:
            drawing, used = list[str](), Dictionary()
            sheet = _sheet(pdf, side)
            for at in side.placements:
                for index, layer in enumerate(pages[at.page]):
                    name, matrix = f"/P{len(drawing)}", _matrix(at, layer, side.size)
                    used[name] = forms[layer.page]
                    drawing.append(f"q {matrix.encode().decode()} cm {_clip(at, layer)} re W n {name} Do Q")
                    if not index:
                        placed[at.page] = (sheet, layer.page, matrix)
            drawing += [_stroke(mark, side.size) for mark in side.marks]
            sheet.obj.Resources = Dictionary(XObject=used)
            sheet.obj.Contents = pdf.make_stream("\n".join(drawing).encode("ascii"))
        in_order = [placed[page] for page in pages if page in placed]
        _add_links(pdf, in_order)
        _add_bookmarks(pdf, in_order)
        about = {"/Title": manuscript.title, "/Author": manuscript.author, "/Creator": "zinegen"}
        pdf.trailer.Info = pdf.make_indirect(Dictionary({name: words for name, words in about.items() if words}))
        pdf.Root.Lang = "en"
        pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), DisplayDocTitle=True)
        out = io.BytesIO()
        pdf.save(out, deterministic_id=True, min_version="1.7", object_stream_mode=ObjectStreamMode.generate)
    return out.getvalue()


def _forms(pdf: Pdf, pages: Iterable[SetPage]) -> dict[SetPage, Object]:
    """Each page as a form, copied once however often it is placed. Sources are large, so one is open at a time."""
    by_source: dict[bytes, list[SetPage]] = {}
    for page in dict.fromkeys(pages):
        by_source.setdefault(page.pdf, []).append(page)
    forms = {}
    for data, own in by_source.items():
        with Pdf.open(io.BytesIO(data)) as source:
            for page in own:
                original = source.pages[page.index].obj
                forms[page] = form = pdf.copy_foreign(original.Contents)  # still compressed, and with its bleed
                form.Type, form.Subtype = Name.XObject, Name.Form
                form.BBox = Array(list(map(float, original.MediaBox.as_list())))
                form.Resources = pdf.copy_foreign(original.Resources)
    return forms


def _sheet(pdf: Pdf, side: Side) -> Page:
    width, height, bleed = round(side.size.width, 3), round(side.size.height, 3), side.bleed
    boxes = {"/MediaBox": Array([0, 0, width, height])}
    if bleed:
        boxes |= {
            "/BleedBox": Array([0, 0, width, height]),
            "/TrimBox": Array([bleed, bleed, width - bleed, height - bleed]),
        }
    sheet = Page(pdf.make_indirect(Dictionary({"/Type": Name.Page, **boxes})))
    pdf.pages.append(sheet)
    return sheet


def _matrix(at: Placement, layer: Layer, sheet: Size) -> Matrix:
    """Turn the page about its center, and move that into place. A PDF's y grows upward."""
    page = layer.page.size
    cos, sin = ((1, 0), (0, -1), (-1, 0), (0, 1))[at.turn // 90 % 4]
    centered = Matrix(1, 0, 0, 1, layer.shift - page.width / 2, -page.height / 2)
    return centered @ Matrix(cos, sin, -sin, cos, at.x, sheet.height - at.y)


def _clip(at: Placement, layer: Layer) -> str:
    (left, top, right, bottom), page = at.bleed, layer.page.size
    return f"{-left - layer.shift:.2f} {-bottom:.2f} {page.width + left + right:.2f} {page.height + top + bottom:.2f}"


def _stroke(mark: Mark, sheet: Size) -> str:
    ends = f"{mark.x1:.3f} {sheet.height - mark.y1:.3f} m {mark.x2:.3f} {sheet.height - mark.y2:.3f} l"
    return f"q 0 G 0.35 w [{'3 3' if mark.fold else ''}] 0 d {ends} S Q"


def _area(placed: Placed, box: Edges) -> Rectangle:
    _, page, matrix = placed
    return matrix.transform(Rectangle(box[0], page.size.height - box[3], box[2], page.size.height - box[1]))


def _destination(placed: Placed, box: Edges) -> Array:
    area = _area(placed, box)
    return Array([placed[0].obj, Name.XYZ, round(area.llx), round(area.ury), 0])


def _add_links(pdf: Pdf, pages: Sequence[Placed]) -> None:
    anchors = {f"#{name}": (placed, box) for placed in reversed(pages) for name, box in placed[1].anchors.items()}
    for placed in pages:
        for to, box in _outermost(placed[1].links):
            link = Dictionary(Type=Name.Annot, Subtype=Name.Link, Border=[0, 0, 0], Rect=_area(placed, box).as_array())
            if to in anchors:
                link.Dest = _destination(*anchors[to])
            elif to.startswith(("https://", "http://", "mailto:")):
                link.A = Dictionary(S=Name.URI, URI=to)
            else:
                continue
            sheet = placed[0].obj
            if Name.Annots not in sheet:
                sheet.Annots = Array()
            sheet.Annots.append(pdf.make_indirect(link))


def _outermost(links: Sequence[tuple[str, Edges]]) -> Iterator[tuple[str, Edges]]:
    """WeasyPrint gives a link again for each tag inside it."""
    last, outer = "", (0.0, 0.0, 0.0, 0.0)
    for to, box in links:
        if not (
            to == last
            and outer[0] <= (box[0] + box[2]) / 2 <= outer[2]
            and outer[1] <= (box[1] + box[3]) / 2 <= outer[3]
        ):
            last, outer = to, box
            yield to, box


def _add_bookmarks(pdf: Pdf, pages: Sequence[Placed]) -> None:
    with pdf.open_outline() as outline:
        open_levels = [(0, outline.root)]
        for placed in pages:
            for heading in placed[1].headings:
                while open_levels[-1][0] >= heading.level:
                    open_levels.pop()
                item = OutlineItem(heading.words, _destination(placed, (0, heading.y, 0, heading.y)))
                item.is_closed = True
                open_levels[-1][1].append(item)
                open_levels.append((heading.level, item.children))

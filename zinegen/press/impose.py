"""Placing finished pages on the sides of sheets."""

import io
from collections.abc import Sequence
from math import cos, radians, sin

from pikepdf import Array, Dictionary, Name, Object, ObjectStreamMode, Page, Pdf

from zinegen.manuscript import Mark, Placement, Side, Size


def impose(parts: Sequence[bytes], sides: Sequence[Side], page: Size) -> bytes:
    """The pages of `parts` are numbered straight through. Where a side asks for a card's back, it is the last."""
    sources = [Pdf.open(io.BytesIO(part)) for part in parts]
    pages = [each for source in sources for each in source.pages]
    with Pdf.new() as pdf:
        forms: dict[int, Object] = {}
        for side in sides:
            drawing, used = [], Dictionary()
            for placement in side.placements:
                index = len(pages) - 1 if placement.page is None else placement.page
                if index not in forms:
                    forms[index] = pdf.copy_foreign(pages[index].as_form_xobject())
                used[f"/P{index}"] = forms[index]
                drawing.append(f"q {_matrix(placement, page, side.size)} cm /P{index} Do Q")
            drawing += [_stroke(mark, side.size) for mark in side.marks]
            sheet = Dictionary(
                Type=Name.Page,
                MediaBox=Array([0, 0, round(side.size.width, 3), round(side.size.height, 3)]),
                Resources=Dictionary(XObject=used),
                Contents=pdf.make_stream("\n".join(drawing).encode("ascii")),
            )
            pdf.pages.append(Page(sheet))
        pdf.trailer.Info = pdf.copy_foreign(sources[0].docinfo)
        pdf.Root.Lang = str(sources[0].Root.get("/Lang", "en"))
        pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), DisplayDocTitle=True)
        out = io.BytesIO()
        pdf.save(out, deterministic_id=True, min_version="1.7", object_stream_mode=ObjectStreamMode.generate)
    return out.getvalue()


def _matrix(placement: Placement, page: Size, sheet: Size) -> str:
    """Turn the page about its center, and move that into place. A PDF's y grows upward."""
    c, s = round(cos(radians(placement.turn))), round(-sin(radians(placement.turn)))
    x = placement.x - (c * page.width - s * page.height) / 2
    y = sheet.height - placement.y - (s * page.width + c * page.height) / 2
    return f"{c} {s} {-s} {c} {x:.3f} {y:.3f}"


def _stroke(mark: Mark, sheet: Size) -> str:
    ends = f"{mark.x1:.3f} {sheet.height - mark.y1:.3f} m {mark.x2:.3f} {sheet.height - mark.y2:.3f} l"
    return f"q 0 G 0.35 w [{'3 3' if mark.fold else ''}] 0 d {ends} S Q"

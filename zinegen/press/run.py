"""A manuscript into its files."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from zinegen.manuscript import INCH, Leaf, Manuscript, Side
from zinegen.options import Format
from zinegen.press.advice import advice
from zinegen.press.galley import Layer
from zinegen.press.impose import Pages, impose
from zinegen.press.job import DOTS_IN_AN_INCH, Job, JobKind, Printer
from zinegen.press.letters import require_letters
from zinegen.press.paging import set_pages
from zinegen.press.pool import TypesetPool
from zinegen.press.service import service_faults
from zinegen.press.sheets import multiple_of, sides_of, wraparound


@dataclass(frozen=True)
class Printed:
    files: dict[str, bytes]
    """By what ends each one's name. Most jobs make one, under ""."""
    sides: int
    advice: str
    faults: tuple[str, ...]


def run(manuscript: Manuscript, job: Job, pool: TypesetPool) -> Printed:
    if job.kind.is_cut_out or job.kind == JobKind.ZINE:
        printed = _print_pieces(manuscript, job, pool)
    elif job.printer:
        printed = _print_book(manuscript, job, job.printer, pool)
    else:
        paged = set_pages(manuscript, multiple_of(job, bool(manuscript.covers)), pool)
        sides = sides_of(job, len(paged.pages), bool(manuscript.covers))
        pages: Pages = dict(enumerate(paged.pages))
        files = (
            _pictures(pages, sides, [""], manuscript)
            if job.format == Format.PNG
            else _pdfs(pages, sides, manuscript, job)
        )
        printed = Printed(files, len(sides), advice(job, len(sides)), paged.faults)
    return replace(printed, faults=(*printed.faults, *pool.complaints))


def _print_pieces(manuscript: Manuscript, job: Job, pool: TypesetPool) -> Printed:
    """Cards, or the panels of a zine: they have no numbers, and none leads to another."""
    done = pool.set(manuscript.setting, [*manuscript.leaves, *manuscript.extras])
    faces = [(leaf, n, page) for leaf in manuscript.leaves for n, page in enumerate(done[leaf].pages, 1)]
    if job.kind == JobKind.ZINE:  # each panel keeps its place, and what runs on comes after them all
        faces.sort(key=lambda face: face[1] > 1)
    pages: dict[int | str, list[Layer]] = {leaf.id: [Layer(done[leaf].pages[0])] for leaf in manuscript.extras}
    for index, (_, part, page) in enumerate(faces):
        pages[index] = [Layer(page), *(pages.get("continued", ()) if part > 1 else ())]
    faults = [
        f"{leaf.label} {fault}" for leaf in (*manuscript.leaves, *manuscript.extras) for fault in done[leaf].faults
    ]
    sides = sides_of(job, len(faces))
    placed = _placed(sides)
    printed = [*manuscript.leaves, *(leaf for leaf in manuscript.extras if leaf.id in placed)]
    require_letters((leaf.label, page) for leaf in printed for page in done[leaf].pages)
    if job.format != Format.PNG:
        return Printed(_pdfs(pages, sides, manuscript, job), len(sides), advice(job, len(sides)), tuple(faults))
    sides = [*sides[::2], sides[1]]
    names = [*(leaf.id.removeprefix("card-") + f"-{n}" * (n > 1) for leaf, n, _ in faces), "back"]
    if job.printer:
        faults += service_faults(impose(pages, sides, manuscript), sides, job.printer, "card")
    return Printed(_pictures(pages, sides, names, manuscript), len(sides), advice(job, len(sides)), tuple(faults))


def _print_book(manuscript: Manuscript, job: Job, printer: Printer, pool: TypesetPool) -> Printed:
    """The interior, and beside it the covers and spine on one sheet."""
    front, *_, back = manuscript.leaves
    inside = replace(manuscript, leaves=manuscript.leaves[manuscript.covers : -1], covers=0)
    paged = set_pages(inside, multiple_of(job, covers=False), pool)
    count, outside = len(paged.pages), dict[int | str, Leaf]({0: front, 1: back})
    sides, around = sides_of(job, count), [wraparound(job.page, count, printer)]
    outside |= {leaf.id: leaf for leaf in manuscript.extras if leaf.id in _placed(around)}
    done = pool.set(manuscript.setting, list(outside.values()))
    require_letters((leaf.label, done[leaf].pages[0]) for leaf in outside.values())
    interior = impose(dict(enumerate(paged.pages)), sides, manuscript)
    cover = impose({name: [Layer(done[leaf].pages[0])] for name, leaf in outside.items()}, around, manuscript)
    faults = [*paged.faults, *(f"{leaf.label} {fault}" for leaf in outside.values() for fault in done[leaf].faults)]
    faults += [*service_faults(interior, sides, printer, "page"), *service_faults(cover, around, printer, "the cover")]
    if not printer.least_pages <= count <= printer.most_pages:
        faults.append(f"it has {count} pages, and this profile is for {printer.least_pages} to {printer.most_pages}")
    return Printed({"": interior, "cover": cover}, count, advice(job, count), tuple(faults))


def _placed(sides: Sequence[Side]) -> set[int | str]:
    return {placement.page for side in sides for placement in side.placements}


def _pdfs(pages: Pages, sides: Sequence[Side], manuscript: Manuscript, job: Job) -> dict[str, bytes]:
    parts = {"fronts": sides[::2], "backs": sides[1::2]} if job.split else {"": sides}
    return {name: impose(pages, part, manuscript) for name, part in parts.items()}


def _pictures(pages: Pages, sides: Sequence[Side], names: Sequence[str], manuscript: Manuscript) -> dict[str, bytes]:
    return dict(zip(names, _rasterized(impose(pages, sides, manuscript), sides), strict=False))


def _rasterized(pdf: bytes, sides: Sequence[Side]) -> Iterator[bytes]:
    import pypdfium2

    for page, side in zip(pypdfium2.PdfDocument(pdf), sides, strict=True):
        width, height = (round(length / INCH * DOTS_IN_AN_INCH) for length in (side.size.width, side.size.height))
        picture = page.render(scale=DOTS_IN_AN_INCH / INCH).to_pil().convert("RGB").crop((0, 0, width, height))
        picture.save(out := io.BytesIO(), "png", dpi=(DOTS_IN_AN_INCH, DOTS_IN_AN_INCH))
        yield out.getvalue()

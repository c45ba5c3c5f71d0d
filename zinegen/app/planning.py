"""From options to a job for the press; or a refusal, before anything is rolled, of what cannot be printed."""

from collections.abc import Sequence
from pathlib import Path

from zinegen.errors import UsageError, suggest
from zinegen.manuscript import CARDS, MM, PAPERS, SLIP, TRIMS, Size
from zinegen.options import Format, Layout, Options, Paper, Trim
from zinegen.press.job import UNREACHABLE, Job, Printer
from zinegen.resources import STYLES, SearchPath
from zinegen.storage.files import read_record

KINDS = {
    "deck": "cards",
    "rules": "book",
    "supplement": "book",
    "minizine": "zine",
    "map": "sheet",
    "calibrate": "sheet",
}
LAYOUTS = {
    "pages": (Layout.SPREADS, Layout.PAGES, Layout.BOOKLET),
    "book": (Layout.PAGES, Layout.SPREADS, Layout.BOOKLET),
    "cards": (Layout.DUPLEX, Layout.FRONTS, Layout.FOLD, Layout.PAGES),
    "slips": (Layout.FRONTS,),
    "sheet": (Layout.PAGES,),
    "zine": (Layout.PAGES,),
}
"""What each kind of document can be laid out as, its default first."""
TEXT_FORMATS = (Format.PDF, Format.HTML, Format.MD, Format.JSON)


def plan_job(what: str, options: Options, styles: Sequence[Path] = ()) -> Job:
    if options.cards + options.full + options.slips > 1:
        raise UsageError("--cards cannot go with --full or --slips", "choose one")
    kind = "slips" if options.slips else "cards" if options.cards else KINDS.get(what, "pages")
    printer = _printer(what, kind, options, styles) if options.printer else None
    form = _format(what, kind, options, printer)
    paper = PAPERS[options.paper or (Paper.A4 if options.trim is Trim.A5 else Paper.LETTER)]
    job = Job(
        kind=kind,
        format=form,
        layout=_layout(what, kind, options, one_by_one=bool(printer) or form is Format.PNG),
        paper=paper,
        page=_page(kind, options, paper),
        printer=printer,
        flip=options.flip,
        offset=(options.offset[0] * MM, options.offset[1] * MM),
        split=options.split,
    )
    _refuse_impossible(job, options)
    return job


def _printer(what: str, kind: str, options: Options, styles: Sequence[Path]) -> Printer:
    printers: dict[str, Printer] = {}
    for file in reversed(SearchPath(tuple(styles), STYLES).every("printers.yaml")):
        printers |= read_record(file, dict[str, Printer])
    if not (printer := printers.get(name := str(options.printer).lower())):
        raise UsageError(f'there is no print service named "{options.printer}"', suggest(name, printers))
    if kind != ("cards" if printer.cards else "book"):
        hint = "use it with deck, or with --cards" if printer.cards else "use it with supplement or rules"
        raise UsageError(f"{printer.name} prints {'cards' if printer.cards else 'books'}, and not {what}", hint)
    if printer.cards and options.card_size not in printer.cards:
        raise UsageError(f"{printer.name} has no {options.card_size} cards", f"choose from {', '.join(printer.cards)}")
    return printer


def _format(what: str, kind: str, options: Options, printer: Printer | None) -> Format:
    formats: tuple[Format, ...] = (*TEXT_FORMATS, Format.PNG) if kind == "cards" else TEXT_FORMATS
    if what == "map":
        formats = (*formats, Format.PNG, Format.SVG)
    if printer:
        formats, what = (Format.PNG, Format.PDF) if printer.cards else (Format.PDF,), printer.name
    if options.format not in (None, *formats):
        raise UsageError(f"--format {options.format} is not for {what}", f"choose from {', '.join(formats)}")
    return options.format or formats[0]


def _layout(what: str, kind: str, options: Options, one_by_one: bool) -> Layout:
    layouts = (Layout.PAGES,) if one_by_one else LAYOUTS[kind]
    if options.layout not in (None, *layouts):
        what = "pictures or a print service" if one_by_one else what
        raise UsageError(f"--layout {options.layout} is not for {what}", f"choose from {', '.join(layouts)}")
    # A liking for single pages says nothing of cards, nor one for booklets of a book too large to fold.
    liked = [
        it for it in options.layouts if it in layouts and (kind, it) != ("cards", Layout.PAGES) and not options.trim
    ]
    return options.layout or (*liked, *layouts)[0]


def _page(kind: str, options: Options, paper: Size) -> Size:
    sizes = {
        "cards": CARDS[options.card_size],
        "slips": SLIP,
        "sheet": paper,
        "zine": Size(paper.height / 4, paper.width / 2),
    }
    return sizes.get(kind) or (TRIMS[options.trim] if options.trim else paper.halved)


def _refuse_impossible(job: Job, options: Options) -> None:
    page, paper = job.page, job.paper
    if job.layout == Layout.FOLD and 2 * page.height > paper.width - 2 * UNREACHABLE:
        raise UsageError(
            f"a {options.card_size} card and its back are larger than this paper", "use --layout duplex or fronts"
        )
    if job.layout in (Layout.SPREADS, Layout.BOOKLET) and (2 * page.width > paper.height or page.height > paper.width):
        raise UsageError(
            f"two {options.trim} pages are larger than this paper", "use --layout pages, or leave out --trim"
        )
    if job.split and not (job.two_sided and job.format == Format.PDF):
        raise UsageError(
            "--split needs a PDF that is printed on both sides", "use --layout booklet, or duplex for cards"
        )

"""Turns options into a job for the press. What cannot be printed is refused here, before anything is rolled."""

from collections.abc import Sequence
from pathlib import Path

from zinegen.documents.catalog import document_named
from zinegen.documents.specs import BOOK, DECK, DocumentSpec
from zinegen.errors import UsageError, suggest
from zinegen.manuscript import MM, PAPERS
from zinegen.options import Format, Layout, Options, Paper, Trim
from zinegen.press.job import UNREACHABLE, Job, Printer
from zinegen.resources import STYLES, SearchPath
from zinegen.storage.files import read_record


def plan_job(name: str, options: Options, styles: Sequence[Path] = ()) -> Job:
    """Return the job for the document of this name. `styles` are the user's folders, which may list print services."""
    if options.cards + options.full + options.slips > 1:
        raise UsageError("--cards cannot go with --full or --slips", "choose one")
    spec = document_named(name).varied_by(options)
    printer = _print_service(spec, options, styles) if options.printer else None
    file_format = _file_format(spec, options, printer)
    if options.tiles and file_format not in (Format.PDF, Format.HTML):
        raise UsageError(f"--tiles is for paper, and not for {file_format}", "leave it out, or use --format pdf")
    default_paper = Paper.A4 if options.trim is Trim.A5 else Paper.LETTER
    paper = PAPERS[options.paper or default_paper]
    job = Job(
        kind=spec.shape.kind,
        format=file_format,
        layout=_layout(spec, options, needs_single_pages=bool(printer) or file_format is Format.PNG),
        paper=paper,
        page=spec.shape.page_size(options, paper),
        printer=printer,
        flip=options.flip,
        offset=(options.offset[0] * MM, options.offset[1] * MM),
        split=options.split,
    )
    _refuse_impossible(job, options)
    return job


def _print_service(spec: DocumentSpec, options: Options, styles: Sequence[Path]) -> Printer:
    """Return the service that `--printer` names, or raise UsageError if it cannot print this document."""
    printers: dict[str, Printer] = {}
    for file in reversed(SearchPath(tuple(styles), STYLES).every("printers.yaml")):
        printers |= read_record(file, dict[str, Printer])
    name = str(options.printer).lower()
    if name not in printers:
        raise UsageError(f'there is no print service named "{options.printer}"', suggest(name, printers))
    printer = printers[name]
    if printer.cards and spec.shape is not DECK:
        raise UsageError(f"{printer.name} prints cards, and not {spec.name}", "use it with deck, or with --cards")
    if not printer.cards and spec.shape is not BOOK:
        raise UsageError(f"{printer.name} prints books, and not {spec.name}", "use it with supplement or rules")
    if printer.cards and options.card_size not in printer.cards:
        raise UsageError(f"{printer.name} has no {options.card_size} cards", f"choose from {', '.join(printer.cards)}")
    return printer


def _file_format(spec: DocumentSpec, options: Options, printer: Printer | None) -> Format:
    """Return the format that was asked for, or the default. A print service takes fewer than the document has."""
    formats = spec.formats
    if printer:
        formats = (Format.PNG, Format.PDF) if printer.cards else (Format.PDF,)
    if options.format not in (None, *formats):
        subject = printer.name if printer else spec.name
        raise UsageError(f"--format {options.format} is not for {subject}", f"choose from {', '.join(formats)}")
    return options.format or formats[0]


def _layout(spec: DocumentSpec, options: Options, needs_single_pages: bool) -> Layout:
    """Return the layout that was asked for; or else a saved one that suits the document; or else its default."""
    layouts = (Layout.PAGES,) if needs_single_pages else spec.shape.layouts
    if options.layout not in (None, *layouts):
        subject = "pictures or a print service" if needs_single_pages else spec.name
        raise UsageError(f"--layout {options.layout} is not for {subject}", f"choose from {', '.join(layouts)}")
    if options.layout:
        return options.layout
    if options.trim:  # a book with a trim size may be too large for a saved booklet layout
        return layouts[0]
    saved = [layout for layout in options.layouts if layout in layouts]
    if spec.shape is DECK:  # a liking for single pages says nothing of cards
        saved = [layout for layout in saved if layout is not Layout.PAGES]
    return saved[0] if saved else layouts[0]


def _refuse_impossible(job: Job, options: Options) -> None:
    """Raise UsageError if the pages do not fit the paper, or if `--split` has no backs to split off."""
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

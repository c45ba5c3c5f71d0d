"""The way through, from a request to its files. The Python API and the command line both call this."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from zinegen.app.compose import DOCUMENTS, compose
from zinegen.app.naming import default_stem
from zinegen.app.planning import LAYOUTS, plan_job
from zinegen.app.sources import open_source, own_folders
from zinegen.app.stamps import stamped
from zinegen.documents.context import RenderContext
from zinegen.documents.data import as_json
from zinegen.documents.document import Document
from zinegen.documents.theme import Theme
from zinegen.errors import UsageError, ZinegenError, suggest
from zinegen.options import Format, Options, System, refuse_mixed
from zinegen.prep.source import Source
from zinegen.press.job import Job
from zinegen.press.paging import in_order
from zinegen.press.pool import TypesetPool
from zinegen.press.sheets import multiple_of, sides_of
from zinegen.text.english import counted

MOST_FAULTS = 20


@dataclass(frozen=True)
class BuiltDocument:
    """A finished document."""

    files: dict[str, bytes] = field(repr=False)
    """By a telling name for each. There is more than one for a cover, split sides, or pictures of cards."""
    seed: str
    city: str
    filename: str
    """The name of the whole: its one file, or what the names of the others are made from."""
    pages: int | None = None
    """Of a PDF."""
    advice: str = ""
    """How to print it."""
    warnings: tuple[str, ...] = ()
    is_folder: bool = False
    """Whether its files are pictures of cards, which belong in a folder of their own."""
    label: str = ""
    """What tells it from its city's other printings: the seed, or a campaign's game."""

    @property
    def data(self) -> bytes:
        """The first file."""
        return next(iter(self.files.values()))


def build(what: str, options: Options, pool: TypesetPool | None = None) -> BuiltDocument:
    document, job, source, warnings = prepare(what, options)
    city = document.context.city.name if document.context.city else ""
    label = source.label if city else ""
    filename = f"{default_stem(what, options, city, label)}.{job.format}"
    made = _write(
        document, job, pool or TypesetPool(), BuiltDocument({}, source.spec.seed, city, filename, label=label)
    )
    warnings = tuple(dict.fromkeys([*warnings, *source.notices, *made.warnings]))
    if options.strict and warnings:
        count = f"{counted(len(warnings), 'fault')}, so nothing is written"
        raise ZinegenError("\n".join([*warnings[:MOST_FAULTS], count]), "mend them, or leave out --strict")
    return replace(made, warnings=warnings, advice="; ".join(filter(None, [made.advice, document.remark])))


def prepare(what: str, options: Options) -> tuple[Document, Job, Source, tuple[str, ...]]:
    """The document, how it is to be printed, where it came from, and warnings about the tables."""
    if what not in DOCUMENTS:
        raise UsageError(f'there is no document named "{what}"', suggest(what, DOCUMENTS))
    if what != "deck":
        refuse_mixed(options)
    for folder in (*options.templates, *options.styles):
        if not folder.is_dir():
            raise ZinegenError(f"there is no folder at {folder}", '"zinegen copy" starts one, from a built-in file')
    templates, styles = (own_folders(options, name) for name in ("templates", "styles"))
    job = plan_job(what, options, styles)
    theme = Theme(options.theme, styles, [options.city] if options.city else [])
    source, library, warnings = open_source(options)
    context = RenderContext(theme, library, templates=templates, proof=options.proof, browser=job.format == Format.HTML)
    return compose(what, options, job, source, context), job, source, warnings


def kit_parts(options: Options) -> dict[str, Options]:
    """Return the options of a kit's packet, deck and rules. An option goes to those that can take it."""
    system = None if options.system is System.MIXED else options.system
    pages, cards = (options.layout if options.layout in LAYOUTS[kind] else None for kind in ("pages", "cards"))
    parts = {
        "packet": replace(options, system=system, layout=pages, split=False),
        "deck": replace(options, layout=cards, split=False),
        "rules": replace(options, system=None, layout=pages, split=False),
    }
    return {what: replace(own, split=options.split and plan_job(what, own).two_sided) for what, own in parts.items()}


def build_kit(options: Options, pool: TypesetPool | None = None) -> dict[str, BuiltDocument]:
    """Make the packet, deck and rules of one city."""
    kit: dict[str, BuiltDocument] = {}
    seed = options.seed
    for what, own in kit_parts(options).items():
        kit[what] = build(what, replace(own, seed=seed), pool)
        seed = seed if options.city else kit[what].seed
    return kit


def makes_folder(job: Job) -> bool:
    """Return whether a job makes pictures of cards, which belong in a folder of their own."""
    return job.format == Format.PNG and job.kind == "cards"


def _write(document: Document, job: Job, pool: TypesetPool, made: BuiltDocument) -> BuiltDocument:
    match job.format:
        case Format.HTML:
            text = _html(document, job)
        case Format.MD:
            text = document.markdown()
        case Format.JSON:
            text = as_json(document, made.seed)
        case Format.SVG:
            text = document.drawing()
        case _:
            return _printed(document, job, pool, made)
    return replace(made, files={made.filename: stamped(text.encode(), Format(job.format))})


def _printed(document: Document, job: Job, pool: TypesetPool, made: BuiltDocument) -> BuiltDocument:
    from zinegen.press.run import run  # other formats are spared its imports

    printed, whole = run(document.manuscript(job.safe), job, pool), Path(made.filename)
    is_folder = makes_folder(job)
    start = "" if is_folder else whole.stem
    files = {
        "-".join(filter(None, [start, part])) + whole.suffix: stamped(data, Format(job.format), part)
        for part, data in printed.files.items()
    }
    pages = printed.sides if job.format == Format.PDF else None
    return replace(made, files=files, pages=pages, advice=printed.advice, warnings=printed.faults, is_folder=is_folder)


def _html(document: Document, job: Job) -> str:
    manuscript, covers = document.manuscript(job.safe), bool(document.covers)
    if job.kind == "book":
        return document.html(manuscript, manuscript.leaves, ())
    leaves = in_order(manuscript, multiple_of(job, covers), {}) if job.kind == "pages" else manuscript.leaves
    return document.html(manuscript, leaves, sides_of(job, len(leaves), covers))

"""The way through, from a request to its files. The Python API and the command line both call this."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path

from zinegen.compose import DOCUMENTS, compose
from zinegen.documents.data import as_json
from zinegen.documents.desk import Desk
from zinegen.documents.document import Document
from zinegen.documents.look import Look
from zinegen.errors import UsageError, ZinegenError, suggest
from zinegen.options import Format, Layout, Options, System, refuse_mixed
from zinegen.planning import LAYOUTS, plan_job
from zinegen.prep.source import Source
from zinegen.press.crew import Crew
from zinegen.press.job import Job
from zinegen.press.paging import in_order
from zinegen.press.sheets import multiple_of, sides_of
from zinegen.sources import open_source, own_folders
from zinegen.text.english import counted

MOST_FAULTS = 20


@dataclass(frozen=True)
class Made:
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

    @property
    def data(self) -> bytes:
        """The first file."""
        return next(iter(self.files.values()))


def build(what: str, options: Options, crew: Crew | None = None) -> Made:
    document, job, source, warnings = prepare(what, options)
    city = document.desk.city.name if document.desk.city else ""
    filename = f"{_stem(what, options, job, city, source.label if city else '')}.{job.format}"
    made = _write(document, job, crew or Crew(), Made({}, source.charter.seed, city, filename))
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
    look = Look(options.theme, styles, [options.city] if options.city else [])
    source, library, warnings = open_source(options)
    desk = Desk(look, library, templates=templates, proof=options.proof, browser=job.format == Format.HTML)
    return compose(what, options, job, source, desk), job, source, warnings


def build_kit(options: Options, crew: Crew | None = None) -> dict[str, Made]:
    """The packet, deck and rules of one city. An option goes to those that can take it."""
    system = None if options.system is System.MIXED else options.system
    pages, cards = (options.layout if options.layout in LAYOUTS[kind] else None for kind in ("pages", "cards"))

    def part(what: str, **changes: object) -> Made:
        own = replace(options, **changes)  # type: ignore[arg-type]
        return build(what, replace(own, split=own.split and plan_job(what, replace(own, split=False)).two_sided), crew)

    packet = part("packet", system=system, layout=pages)
    seed = None if options.city else packet.seed
    return {
        "packet": packet,
        "deck": part("deck", seed=seed, layout=cards),
        "rules": part("rules", seed=seed, system=None, layout=pages),
    }


def _write(document: Document, job: Job, crew: Crew, made: Made) -> Made:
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
            return _printed(document, job, crew, made)
    return replace(made, files={made.filename: text.encode()})


def _printed(document: Document, job: Job, crew: Crew, made: Made) -> Made:
    from zinegen.press.run import run  # other formats are spared its imports

    printed, whole = run(document.manuscript(job.safe), job, crew), Path(made.filename)
    is_folder = job.format == Format.PNG and job.kind == "cards"
    start = "" if is_folder else whole.stem
    files = {"-".join(filter(None, [start, part])) + whole.suffix: data for part, data in printed.files.items()}
    pages = printed.sides if job.format == Format.PDF else None
    return replace(made, files=files, pages=pages, advice=printed.advice, warnings=printed.faults, is_folder=is_folder)


def _html(document: Document, job: Job) -> str:
    manuscript, covers = document.manuscript(job.safe), bool(document.covers)
    if job.kind == "book":
        return document.html(manuscript, manuscript.leaves, ())
    leaves = in_order(manuscript, multiple_of(job, covers), {}) if job.kind == "pages" else manuscript.leaves
    return document.html(manuscript, leaves, sides_of(job, len(leaves), covers))


def _stem(what: str, options: Options, job: Job, city: str, label: str) -> str:
    flags = (
        flag for flag in ("cards", "full", "slips", "players", "proof", "only", "family") if getattr(options, flag)
    )
    layout = job.layout if (job.layout != LAYOUTS[job.kind][0] and job.layout != Layout.PAGES) or options.layout else ""
    theme = options.theme if options.theme != Options().theme else ""
    words = [
        city,
        what,
        options.table or (options.tables[-1].stem if what == "deck" and options.tables else ""),
        *flags,
        options.system,
        options.ward,
        options.time,
        layout,
        theme,
        options.printer,
        label,
    ]
    return "-".join(filter(None, (re.sub(r"[\W_]+", "-", word.lower()).strip("-")[:40] for word in words if word)))

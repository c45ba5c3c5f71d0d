"""From options to a document: what each one takes from its source."""

import re
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

from zinegen.app.sources import chosen_table
from zinegen.city.model import City
from zinegen.city.players import harmless_rumors, players_view
from zinegen.city.records import E, Ward
from zinegen.dice import Stream
from zinegen.documents.books import book_margins
from zinegen.documents.calibration import calibration_document
from zinegen.documents.cards import card_document, slip_document
from zinegen.documents.context import RenderContext
from zinegen.documents.document import Document
from zinegen.documents.pages import packet_document, sheet_document
from zinegen.documents.rule_tables import RuleTables
from zinegen.documents.rules import Reference, rules_document, tables_document, trackers_document
from zinegen.errors import UsageError, ZinegenError, suggest
from zinegen.manuscript import INCH, Margins
from zinegen.options import SYSTEMS, Options
from zinegen.prep.encounters import CRAWL, Deal
from zinegen.prep.picks import SIZES
from zinegen.prep.source import Source
from zinegen.press.job import Job
from zinegen.tables import Library
from zinegen.text.english import capital

SHEETS = {"pubs": "pubs", "merchants": "shops", "npcs": "people", "rumors": "rumors", "situations": "situations"}
"""What a city calls each."""
SITUATIONS = 24
DOCUMENTS = ("packet", "deck", "rules", "sheets", *SHEETS, "supplement", "minizine", "map", "tables", "calibrate")


def compose(what: str, options: Options, job: Job, source: Source, context: RenderContext) -> Document:
    tables = RuleTables(context.library, source.spec.without)
    margins = book_margins(job.safe, job.printer.gutter * INCH if job.printer else 0)
    match what:
        case "supplement" | "minizine" | "map":
            return _whole_city(what, options, job, source, context, margins)
        case "rules":
            return rules_document(
                context, tables, [options.system.value] if options.system else SYSTEMS, job.page, margins
            )
        case "sheets":
            return trackers_document(context, tables, job.page)
        case "tables":
            return tables_document(context, tables, *_tables_asked(options, context.library), job.page)
        case "calibrate":
            return calibration_document(context, job.paper)
        case "packet":
            return packet_document(context, *source.packet(), source.town, job.page)
        case "deck":
            wanted = _deal(source, options, context.library)
            cards = _only(source.cards(wanted, options.count, options.only), options.only)
            system = "" if wanted.system == "crawl" else wanted.system
            name = context.library.table(wanted.table).title if wanted.table else system
            which = " · ".join(filter(None, [name, wanted.ward.name if wanted.ward else None, wanted.time]))
            return card_document(context, source.city, "encounters", cards, job.page, job.paper, which, options.blank)
    return _sheet(what, options, job, source, context)


def _whole_city(
    what: str, options: Options, job: Job, source: Source, context: RenderContext, margins: Margins
) -> Document:
    from zinegen.art.arms import roll_arms
    from zinegen.art.skyline import roll_skyline
    from zinegen.documents.maps import map_document, zine_document
    from zinegen.documents.supplement import supplement_document
    from zinegen.documents.supplement.compositor import BookInputs

    city, town, without = source.whole(), cache(source.town), source.spec.without
    if what == "map":
        city = players_view(city) if options.players else city
        return map_document(
            context, city, town, job.paper, ward_named(city, options.ward) if options.ward else None, options.players
        )
    arms = roll_arms(city.water, city.settlement, Stream(city.seed).child("arms"))
    if what == "minizine":
        picks = source.picks
        keys = [*picks.pubs, *picks.shops, *harmless_rumors(city.only(picks.rumors).rumors)]
        return zine_document(context, players_view(city), town, arms, keys, job.page)
    sorts, stream = [ward.sort for ward in city.wards], Stream(city.seed).child("skyline")
    inputs = BookInputs(
        book=source.book,
        system=source.rules.system,
        tables=RuleTables(context.library, without),
        reference=Reference(context, RuleTables(context.library, without), SYSTEMS) if options.rules else None,
        town=town,
        skyline=partial(roll_skyline, city.water, city.settlement, sorts, stream),
        arms=arms,
    )
    return supplement_document(context, city, inputs, job.page, margins)


def _sheet(what: str, options: Options, job: Job, source: Source, context: RenderContext) -> Document:
    usual = SITUATIONS if what == "situations" else SIZES[SHEETS[what]]
    city, entries = source.entries(SHEETS[what], options.count or usual, options.only)
    entries = _only(entries, options.only)
    if options.slips:
        public = players_view(city.updated(*entries))
        rumors = [public.entries[rumor.key] for rumor in entries if rumor.key in public.entries]
        if not rumors:
            raise ZinegenError("none of these rumors is public", '"zinegen check --players" shows those that are')
        return slip_document(context, public, rumors, job.paper)
    if options.cards:
        return card_document(context, city, what, entries, job.page, job.paper, blanks=options.blank)
    return sheet_document(context, city, what, entries, job.page, options.full)


def _only(entries: Sequence[E], keys: Sequence[str]) -> list[E]:
    """`E7`, `e07` and `E07c` all name the seventh card of a classic deck."""

    def forms(key: str) -> list[str]:
        short = re.sub(r"(?<=^\D)0+", "", key.lower())
        return [short, re.sub(r"(?<=\d)\D.*", "", short)]

    known = {form: entry for entry in reversed(entries) for form in reversed(forms(entry.key))}
    for key in keys:
        if forms(key)[0] not in known:
            example = f"keys look like {entries[0].key}" if entries else None
            raise UsageError(
                f'there is no "{key}" among these', f"{example}; give the options that they were printed with"
            )
    return [known[forms(key)[0]] for key in keys] or list(entries)


def _tables_asked(options: Options, library: Library) -> tuple[list[str], str]:
    if options.table or not options.tables:
        table = chosen_table(library, options.table, CRAWL)
        return [table], library.table(table).title
    own = [it for it in library.own if not it.column_of and Path(it.place.file).is_relative_to(options.tables[-1])]
    title = own[0].title if len(own) == 1 else capital(re.sub(r"[-_]", " ", Path(options.tables[-1]).stem))
    return list(dict.fromkeys(table.id for table in own)), title


def _deal(source: Source, options: Options, library: Library) -> Deal:
    """With no --system, a new table that the GM names with --tables is what they mean to deal from."""
    given = options.table or (options.tables and not options.system)
    table = chosen_table(library, options.table, CRAWL) if given else None
    ward = ward_named(source.city, options.ward) if options.ward else None
    return Deal(
        source.rules.system, None if table == CRAWL else table, time=options.time and options.time.value, ward=ward
    )


def ward_named(city: City, asked: str) -> Ward:
    known = {word.lower(): ward for ward in city.wards for word in (ward.key, str(ward.number), ward.sort, ward.name)}
    if ward := known.get(asked.lower()) or known.get(asked.lower().replace("'", "’")):
        return ward
    every = ", ".join(f"{ward.key} {ward.name} ({ward.sort})" for ward in city.wards)
    raise UsageError(f'{city.name} has no ward "{asked}"', suggest(asked, known, f"its wards are {every}"))

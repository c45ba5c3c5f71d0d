"""The city as a book."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from zinegen.city.addresses import is_centerpiece
from zinegen.city.model import City
from zinegen.city.records import Entry, Rumor, Ward
from zinegen.documents.books import BOOK_TYPE, Heading, book_margins, contents_page, spine
from zinegen.documents.context import RenderContext as RenderContext
from zinegen.documents.document import Document
from zinegen.documents.inputs import CityInputs
from zinegen.documents.inputs import Inputs as Inputs
from zinegen.documents.inputs import TableInputs as TableInputs
from zinegen.documents.rules import Reference
from zinegen.documents.supplement.chapters import chapter
from zinegen.documents.supplement.compositor import LARGEST_TYPE, LISTED_TYPE, TITLES, Compositor
from zinegen.manuscript import Leaf
from zinegen.manuscript import Margins as Margins
from zinegen.manuscript import Size as Size
from zinegen.options import SYSTEMS
from zinegen.text.phrases import phrase as phrase

FRONT_PAGES = 5
MOST_LARGE_HEADINGS = 13


def supplement_document(inputs: CityInputs) -> Document:
    """Compose the city as a book."""
    context, city, page = inputs.context, inputs.city, inputs.job.page
    margins = book_margins(inputs.job)
    book = inputs.book
    book = replace(book, title=book.title or city.name, subtitle=book.subtitle or city.overview.epithet)
    held = {name: _kept(entries) for name, entries in _by_chapter(city).items() if name in book.chapters}
    entries = [entry for each in held.values() for entry in each]
    compositor = Compositor(context.holding(city, entries), city, replace(inputs, book=book), held, page, margins)
    rolled = sum(entry.origin == "rolled" for entry in entries)
    return Document(
        context=compositor.context,
        title=book.title,
        author=book.author,
        job=inputs.job,
        margins=margins,
        write=lambda: _leaves(compositor),
        extras=lambda: [spine(context, page, book.title, book.author)],
        entries=tuple(entry for entry in entries if entry is not city.overview),
        form="book",
        covers=2,
        remark=f"{rolled} of {len(entries)} entries are still as rolled" if context.proof else "",
    )


def _kept(entries: Sequence[Entry]) -> list[Entry]:
    return [entry for entry in entries if "omitted" not in entry.marks]


def _by_chapter(city: City) -> dict[str, Sequence[Entry]]:
    in_wards = [it for it in city.landmarks if is_centerpiece(it) and "omitted" not in city.entries[it.ward].marks]
    return {
        "city": [city.overview],
        "factions": city.factions,
        "wards": [*city.wards, *in_wards],
        "buildings": [it for it in city.landmarks if it not in in_wards],
        "pubs": city.pubs,
        "merchants": city.shops,
        "people": city.people,
        "situations": city.situations,
        "rumors": [rumor for rumor in city.rumors if rumor.edited or not _tells_of_an_omitted_situation(rumor, city)],
    }


def _tells_of_an_omitted_situation(rumor: Rumor, city: City) -> bool:
    return any("omitted" in city.entries[key].marks for key in rumor.situations if key in city.entries)


def _leaves(compositor: Compositor) -> Iterator[Leaf]:
    inputs = compositor.inputs
    chapters = _chapters(compositor)
    contents = [_heading(compositor, name, leaves[0].id) for name, leaves in chapters.items()]
    body = [leaf for leaves in chapters.values() for leaf in leaves]
    if inputs.options.rules:  # before the index, and without its own credits, since the colophon has them
        (*leaves, _), (*headings, _) = Reference(inputs.context, inputs.rule_tables(), SYSTEMS).leaves()
        at_end = list(chapters)[-1:] == ["index"]
        body[len(body) - at_end : len(body) - at_end] = leaves
        contents[len(contents) - at_end : len(contents) - at_end] = [replace(it, children=()) for it in headings]
    skyline = None if inputs.book.cover else compositor.context.picture("skyline", skyline=inputs.skyline())
    yield from (
        compositor.bare(name, "covers", part=name, skyline=skyline) for name in ("cover", "inside-cover", "title")
    )
    yield contents_page(
        compositor.context, contents, LARGEST_TYPE if len(contents) <= MOST_LARGE_HEADINGS else BOOK_TYPE
    )
    yield compositor.fitted("using", "using")
    yield from body
    yield compositor.fitted("colophon", "colophon", largest=LISTED_TYPE + 0.5)
    yield compositor.bare("back", "covers", part="back")


def _chapters(compositor: Compositor) -> dict[str, list[Leaf]]:
    """If the spread of rules would start on the right, the people take a page more, to spare a blank one."""
    chapters = {
        name: chapter(compositor, name) for name in compositor.inputs.book.chapters if compositor.held.get(name, True)
    }
    names = list(chapters)
    before = names[: names.index("rules")] if "rules" in names else []
    leaves = [leaf for name in before for leaf in chapters[name]]
    if "people" in before and not any(leaf.flows for leaf in leaves) and (FRONT_PAGES + len(leaves)) % 2 == 0:
        chapters["people"] = compositor.listing("people", extra=1)
    return chapters


def _heading(compositor: Compositor, name: str, first: str) -> Heading:
    entries = compositor.held.get(name, [])
    if name == "city":
        return Heading(first, TITLES[name], [Heading("plan", "The Map"), Heading("distances", "Getting About")])
    if name == "wards":
        wards = [Heading(it.key, it.name, keys=it.key) for it in entries if isinstance(it, Ward)]
        return Heading(first, TITLES[name], wards)
    keys = "–".join(dict.fromkeys(entry.key for entry in (*entries[:1], *entries[-1:])))
    return Heading(first, TITLES.get(name) or compositor.inputs.book.own[name][0], keys=keys)

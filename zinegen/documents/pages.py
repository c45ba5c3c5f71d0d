"""The documents that are pages: the packet, and its sheets alone."""

from collections.abc import Iterator, Sequence
from math import ceil

from zinegen.city.records import Entry, Location
from zinegen.documents.context import RenderContext, is_aside
from zinegen.documents.document import PAGE_TYPE, Document
from zinegen.documents.inputs import CityInputs
from zinegen.manuscript import Leaf, Margins, Size, text_length, type_size
from zinegen.maps.town import Town
from zinegen.prep.packet import Packet
from zinegen.systems.crawl.rules import distance_chart
from zinegen.text.phrases import phrase

MARGINS = Margins(top=24, side=28, foot=38)
SHEET_TYPE = 11.0
PLAN_LEAVES = 354
"""Of the height of its page, for the margins and the table of wards."""
ON_A_PAGE = {"pubs": 4, "merchants": 4, "situations": 3, "npcs": 4, "rumors": 12, "encounters": 6}
PLAY_PAGES = 6
"""For a system's encounters and its pre-rolled play."""
HOLDS = {"pubs": 3120, "merchants": 3100, "situations": 3200, "npcs": 2800, "encounters": 3150, "rumors": 2980}
OTHER_HOLDS = 3300
"""The letters that fill a half-letter page at 9 pt, as measured."""


def packet_document(inputs: CityInputs) -> Document:
    """Compose one game's prep."""
    city, packet = inputs.city, inputs.packet
    assert packet
    play = packet.ready.play
    entries = (
        *packet.pubs,
        *packet.shops,
        *packet.situations,
        *packet.people,
        *packet.encounters,
        *play.encounters,
        *packet.rumors,
    )
    ground = [it for it in (*city.wards, *city.factions) if "omitted" not in it.marks]
    # What has no room of its own is printed with the GM's notes, if they have pinned it or written of it.
    besides = [
        it
        for it in (city.overview, *city.landmarks)
        if "omitted" not in it.marks and (it.origin != "rolled" or "pinned" in it.marks)
    ]
    context = inputs.context.holding(city, (*entries, *ground, *besides))

    def own_page(name: str, template: str = "", **variables: object) -> Leaf:
        html = context.render(
            template or f"packet/{name}.html", packet=packet, ready=packet.ready, play=play, **variables
        )
        return Leaf(name, f"the {name} page", html, type_size(text_length(html), OTHER_HOLDS, PAGE_TYPE))

    def listing(topic: str, listed: Sequence[Entry]) -> list[Leaf]:
        return _listing(context, topic, listed, ceil(len(listed) / ON_A_PAGE[topic]), PAGE_TYPE)

    def write() -> Iterator[Leaf]:
        encounters = listing("encounters", packet.encounters)
        yield own_page("front")
        yield from listing("pubs", packet.pubs) + listing("merchants", packet.shops)
        yield own_page(
            "wards",
            drawn=_plan(context, inputs.town(), packet, inputs.job.page),
            chart=distance_chart(city.plan.crossings, len(city.wards), city.settlement),
        )
        yield from listing("situations", packet.situations) + listing("npcs", packet.people) + encounters
        for number in range(1, PLAY_PAGES - len(encounters) + 1):
            yield own_page(f"play-{number}", f"play/{packet.ready.system}.html", page=number)
        yield from listing("rumors", packet.rumors)
        yield own_page("spares")
        yield from _notes(context, entries, [it for it in ground if it.notes], besides)
        yield own_page("back")

    title = phrase("title-packet", city=city.name)
    return Document(
        context=context, title=title, job=inputs.job, margins=MARGINS, write=write, entries=entries, covers=1
    )


def sheet_document(inputs: CityInputs) -> Document:
    """Compose entries of one kind, spread over whole sheets of paper with room to write; or a page for each."""
    topic, entries, full = inputs.name, inputs.entries, inputs.options.full
    context = inputs.context.holding(inputs.city, entries)
    form = "full" if full else "page"
    pages = len(entries) if full else min(len(entries), 2 * ceil(len(entries) / ON_A_PAGE[topic] / 2))

    def write() -> Iterator[Leaf]:
        yield from _listing(context, topic, entries, pages, SHEET_TYPE, form, ruled=topic != "rumors")
        yield from () if full else _notes(context, entries)

    title = phrase("title-sheet", city=inputs.city.name, topic=topic)
    return Document(
        context=context,
        title=title,
        job=inputs.job,
        margins=MARGINS,
        write=write,
        entries=tuple(entries),
        form=form,
    )


def _plan(context: RenderContext, town: Town, packet: Packet, page: Size) -> object:
    from zinegen.documents.maps import map_of  # other sheets are spared its imports

    width = page.width - 2 * MARGINS.side
    return map_of(
        context,
        town,
        [it for it in (*packet.pubs, *packet.shops) if isinstance(it, Location)],
        width,
        page.height - PLAN_LEAVES,
    )


def _listing(
    context: RenderContext,
    topic: str,
    entries: Sequence[Entry],
    pages: int,
    size: float,
    form: str = "page",
    ruled: bool = False,
) -> list[Leaf]:
    leaves = []
    for page in range(pages):
        first, end = (ceil(len(entries) * edge / pages) for edge in (page, page + 1))
        html = context.render(
            "listing.html",
            topic=topic,
            entries=entries[first:end],
            first=first,
            total=len(entries),
            form=form,
            ruled=ruled,
        )
        label = f"the {topic} page that starts with {entries[first].key}"
        flows = form == "full" and not is_aside(entries[first].notes)
        leaves.append(
            Leaf(
                f"{topic}-{page + 1}",
                label,
                html,
                PAGE_TYPE if flows else type_size(text_length(html), HOLDS[topic], size),
                flows,
            )
        )
    return leaves


def _notes(
    context: RenderContext, entries: Sequence[Entry], noted: Sequence[Entry] = (), whole: Sequence[Entry] = ()
) -> Iterator[Leaf]:
    """The GM's prose that is too long for its entry, and that of the `noted`; and the `whole` of some others."""
    noted = [*(it for it in entries if not is_aside(it.notes)), *noted]
    if noted or whole:
        yield Leaf(
            "your-notes",
            "your notes",
            context.render("your-notes.html", noted=noted, whole=whole),
            PAGE_TYPE,
            flows=True,
        )

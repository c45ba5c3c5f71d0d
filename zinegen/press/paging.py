"""Putting leaves in order: padding, page numbers, running heads, and references to pages."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count, repeat

from zinegen.manuscript import SMALLEST_TYPE, Folio, Leaf, Manuscript
from zinegen.press.galley import Layer, SetLeaf, SetPage
from zinegen.press.letters import require_letters
from zinegen.press.pool import TypesetPool

MOST_ROUNDS = 6

_Position = tuple[Leaf, SetPage | None]
"""One page of the document, and the leaf that it belongs to. It is None until that leaf has been set."""


@dataclass(frozen=True)
class Paged:
    """A document's finished pages, each as its layers, and what would print badly."""

    pages: tuple[tuple[Layer, ...], ...]
    faults: tuple[str, ...]


def in_order(manuscript: Manuscript, multiple: int, lengths: Mapping[str, int]) -> list[Leaf]:
    """Return the leaves, with spares added to put `left` leaves on the left and reach a multiple of `multiple`.

    A leaf counts as one page, unless `lengths` has its id.
    """
    spares = (
        replace(spare, id=f"{spare.id}-{number}")
        for number, spare in zip(count(1), chain(manuscript.spares, *map(repeat, manuscript.spares[-1:])))
    )
    ordered: list[Leaf] = []

    def pages() -> int:
        """Return how many pages the leaves so far take."""
        return sum(lengths.get(leaf.id, 1) for leaf in ordered)

    for leaf in manuscript.leaves:
        ordered += [next(spares), leaf] if leaf.left and pages() % 2 == 0 else [leaf]
    while pages() % multiple:
        ordered.insert(len(ordered) - bool(manuscript.covers), next(spares))
    return ordered


def set_pages(manuscript: Manuscript, multiple: int, pool: TypesetPool) -> Paged:
    """Typeset a manuscript as a multiple of `multiple` pages, with their numbers and running heads.

    Page numbers are guessed, and whatever showed a wrong guess is set again. Only short leaves ever show one.
    """
    done: dict[Leaf, SetLeaf] = {}
    if any(leaf.flows for leaf in manuscript.leaves):  # no guess would be right
        done = pool.set(manuscript.setting, [leaf for leaf in manuscript.leaves if not leaf.refers])
    latest = {leaf.id: set_leaf for leaf, set_leaf in done.items()}
    for _ in range(MOST_ROUNDS):
        leaves = in_order(manuscript, multiple, {name: len(set_leaf.pages) for name, set_leaf in latest.items()})
        pages = [(leaf, page) for leaf in leaves for page in (latest[leaf.id].pages if leaf.id in latest else [None])]
        numbers = _numbers(pages)
        furniture = dict(_furniture(manuscript, pages))
        wanted = [*(leaf.numbered(numbers) for leaf in leaves), *furniture.values()]
        missing = [leaf for leaf in wanted if leaf not in done]
        if missing:
            done |= pool.set(manuscript.setting, missing)
        elif all(latest.get(leaf.id) is done[leaf] for leaf in wanted):
            break
        latest |= {leaf.id: done[leaf] for leaf in wanted}
    overlays = {number: done[leaf] for number, leaf in furniture.items()}
    return _finished(pages, latest, overlays, manuscript.setting.margins.gutter)


def _finished(
    pages: Sequence[_Position], set_leaves: Mapping[str, SetLeaf], overlays: Mapping[int, SetLeaf], gutter: float
) -> Paged:
    """Lay each page's number and running head over it, move both away from the spine, and gather the faults."""
    numbers = _numbers(pages)
    finished = []
    named_pages: list[tuple[str, SetPage]] = []
    faults: list[str] = []
    for number, (leaf, page) in enumerate(pages, 1):
        assert page is not None
        name = f"{leaf.label} (page {number})"
        overlay = overlays.get(number, SetLeaf((), ()))
        outward = 1 if number % 2 else -1
        shift = 0 if leaf.bare else gutter / 2 * outward
        layers = (page, *overlay.pages[:1])
        finished.append(tuple(Layer(layer, shift) for layer in layers))
        named_pages += [(name, layer) for layer in layers]
        leaf_faults = set_leaves[leaf.id].faults if numbers[leaf.id] == number else ()
        faults += [f"{name} {fault}" for fault in (*leaf_faults, *overlay.faults, *_dead_links(page, numbers))]
    require_letters(named_pages)
    return Paged(tuple(finished), tuple(faults))


def _dead_links(page: SetPage, numbers: Mapping[str, int]) -> list[str]:
    """Return a fault for each anchor that a page links to, and that is on no page."""
    anchors = dict.fromkeys(target[1:] for target, _ in page.links if target.startswith("#"))
    return [f"refers to {anchor}, which is not printed" for anchor in anchors if anchor not in numbers]


def _numbers(pages: Sequence[_Position]) -> dict[str, int]:
    """Return the number of the first page that each anchor is on."""
    numbers: dict[str, int] = {}
    for number, (leaf, page) in enumerate(pages, 1):
        for name in page.anchors if page else [leaf.id]:
            numbers.setdefault(name, number)
    return numbers


def _furniture(manuscript: Manuscript, pages: Sequence[_Position]) -> Iterator[tuple[int, Leaf]]:
    """Yield the number of each page that is not bare, with a leaf that has its folio and running head."""
    chapter = part = ""
    for number, (leaf, page) in enumerate(pages, 1):
        headings = page.headings if page else ()
        chapters = [heading.words for heading in headings if heading.level == 1]
        parts = [heading.words for heading in headings if heading.level == 2]
        if chapters:
            chapter, part = chapters[0], ""
        folio = Folio(number, chapter, parts[0] if parts else part, bool(chapters), tuple(page.anchors if page else ()))
        if parts:
            part = parts[-1]
        if manuscript.furniture and not leaf.bare:
            html = manuscript.furniture(folio)
            yield number, Leaf(f"folio-{number}", "", html, SMALLEST_TYPE, bare=manuscript.setting.size)

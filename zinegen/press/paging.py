"""Putting leaves in order: padding, page numbers, running heads, and references to pages."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count, repeat

from zinegen.manuscript import SMALLEST_TYPE, Folio, Leaf, Manuscript
from zinegen.press.galley import Layer, SetLeaf, SetPage
from zinegen.press.letters import require_letters
from zinegen.press.pool import TypesetPool

MOST_ROUNDS = 6


@dataclass(frozen=True)
class Paged:
    pages: tuple[tuple[Layer, ...], ...]
    faults: tuple[str, ...]


def in_order(manuscript: Manuscript, multiple: int, lengths: Mapping[str, int]) -> list[Leaf]:
    """The leaves, with spares wherever a page must be made up. A leaf is one page, unless `lengths` knows better."""
    spares = (
        replace(spare, id=f"{spare.id}-{number}")
        for number, spare in zip(count(1), chain(manuscript.spares, *map(repeat, manuscript.spares[-1:])))
    )
    ordered: list[Leaf] = []

    def pages() -> int:
        return sum(lengths.get(leaf.id, 1) for leaf in ordered)

    for leaf in manuscript.leaves:
        ordered += [next(spares), leaf] if leaf.left and pages() % 2 == 0 else [leaf]
    while pages() % multiple:
        ordered.insert(len(ordered) - bool(manuscript.covers), next(spares))
    return ordered


def set_pages(manuscript: Manuscript, multiple: int, pool: TypesetPool) -> Paged:
    """Page numbers are guessed, and whatever showed a wrong guess is set again. Only short leaves ever show one."""
    setting, done = manuscript.setting, dict[Leaf, SetLeaf]()
    if any(leaf.flows for leaf in manuscript.leaves):  # no guess would be right
        done = pool.set(setting, [leaf for leaf in manuscript.leaves if not leaf.refers])
    latest = {leaf.id: each for leaf, each in done.items()}
    for _ in range(MOST_ROUNDS):
        leaves = in_order(manuscript, multiple, {name: len(each.pages) for name, each in latest.items()})
        pages = [(leaf, page) for leaf in leaves for page in (latest[leaf.id].pages if leaf.id in latest else [None])]
        numbers = _numbers(pages)
        furniture = dict(_furniture(manuscript, pages))
        wanted = [*(leaf.numbered(numbers) for leaf in leaves), *furniture.values()]
        missing = [leaf for leaf in wanted if leaf not in done]
        if not missing and all(latest.get(leaf.id) is done[leaf] for leaf in wanted):
            break
        done |= pool.set(setting, missing) if missing else {}
        latest |= {leaf.id: done[leaf] for leaf in wanted}
    finished, faults = [], list[str]()
    for number, (leaf, page) in enumerate(pages, 1):
        assert page is not None
        shift = 0 if leaf.bare else setting.margins.gutter / 2 * (1 if number % 2 else -1)
        over = done[furniture[number]] if number in furniture else SetLeaf((), ())
        finished.append(tuple(Layer(each, shift) for each in (page, *over.pages[:1])))
        found = [*(latest[leaf.id].faults if numbers[leaf.id] == number else ()), *over.faults]
        dead = (to[1:] for to, _ in page.links if to.startswith("#") and to[1:] not in numbers)
        found += [f"refers to {name}, which is not printed" for name in dict.fromkeys(dead)]
        faults += [f"{leaf.label} (page {number}) {fault}" for fault in found]
    require_letters(
        (f"{leaf.label} (page {number})", layer.page)
        for number, ((leaf, _), layers) in enumerate(zip(pages, finished, strict=True), 1)
        for layer in layers
    )
    return Paged(tuple(finished), tuple(faults))


def _numbers(pages: Sequence[tuple[Leaf, SetPage | None]]) -> dict[str, int]:
    """The first page that each anchor is on."""
    numbers: dict[str, int] = {}
    for number, (leaf, page) in enumerate(pages, 1):
        for name in page.anchors if page else [leaf.id]:
            numbers.setdefault(name, number)
    return numbers


def _furniture(manuscript: Manuscript, pages: Sequence[tuple[Leaf, SetPage | None]]) -> Iterator[tuple[int, Leaf]]:
    chapter = part = ""
    for number, (leaf, page) in enumerate(pages, 1):
        chapters, parts = ([it.words for it in page.headings if it.level == n] if page else [] for n in (1, 2))
        chapter, part = (chapters[0], "") if chapters else (chapter, part)
        folio = Folio(number, chapter, parts[0] if parts else part, bool(chapters), tuple(page.anchors if page else ()))
        part = parts[-1] if parts else part
        if manuscript.furniture and not leaf.bare:
            html = manuscript.furniture(folio)
            yield number, Leaf(f"folio-{number}", "", html, SMALLEST_TYPE, bare=manuscript.setting.size)

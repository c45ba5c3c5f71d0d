"""Sharing the typesetting between this process and a helper. The bytes are the same whoever sets what."""

import atexit
import gc
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from math import ceil
from multiprocessing import get_context

from zinegen.errors import ZinegenError
from zinegen.manuscript import Leaf, Setting
from zinegen.press.galley import SetLeaf
from zinegen.press.pango import require_pango

BATCH = 900
"""The most tags that are set at once, if the leaves allow. Pages take room, but each batch repeats the fonts."""
LEAF, PICTURE = 6, 1_000
"""The tags that take as long to set as an empty page, and the letters of a picture that take as long as a tag."""
HEAD_START = 200
"""The tags that the helper sets while this process is still loading WeasyPrint."""

Batch = tuple[list[SetLeaf], list[str]]


class TypesetPool:
    def __init__(self, helper: Executor | None = None, progress: Callable[[float], None] | None = None) -> None:
        """`progress` is told what share of the leaves at hand is done."""
        self._helper = helper
        self._progress = progress
        self.complaints: dict[str, None] = {}

    def set(self, setting: Setting, leaves: Sequence[Leaf]) -> dict[Leaf, SetLeaf]:
        waiting = deque(sorted(_batches(leaves), key=_weight, reverse=True))
        done: dict[tuple[Leaf, ...], Batch] = {batch: ([], []) for batch in waiting}
        helper = self._helper if len(waiting) > 1 else None
        waiting += [(), ()]  # a sign to stop, for each

        def work(setter: Callable[[Setting, tuple[Leaf, ...], bool], Batch]) -> None:
            for before, batch in enumerate(iter(waiting.popleft, ())):
                done[batch] = setter(setting, batch, before > 0)
                if self._progress:
                    self._progress(sum(len(each) for each, _ in done.values()) / len(leaves))

        with ThreadPoolExecutor(1) as foreman:
            helped = helper and foreman.submit(work, lambda *task: helper.submit(_set, *task).result())
            try:
                require_pango()
                work(_set)
            finally:
                waiting.appendleft(())
            if helped:
                helped.result()
        self.complaints |= dict.fromkeys(said for _, complaints in done.values() for said in complaints)
        return {leaf: each for batch, (results, _) in done.items() for leaf, each in zip(batch, results, strict=True)}


@contextmanager
def helper_process() -> Iterator[Executor | None]:
    """It starts at once, to load WeasyPrint while this process rolls. Some systems allow none."""
    try:
        helper = ProcessPoolExecutor(1, get_context("spawn"))
        helper.submit(_warm_up)
    except (OSError, NotImplementedError):
        yield None
        return
    with helper:
        yield helper


def _warm_up() -> None:
    gc.disable()
    with suppress(ZinegenError):
        require_pango()
        import zinegen.press.typeset  # noqa: F401
    gc.freeze()  # what is loaded stays, and so need never be searched for garbage
    atexit.register(gc.freeze)


def _set(setting: Setting, leaves: Sequence[Leaf], after_another: bool) -> Batch:
    require_pango()
    from zinegen.press.typeset import set_leaves

    if after_another:
        gc.collect(1)  # the last batch's boxes refer to one another, and what is older is still in use
    return set_leaves(setting, leaves)


def _weight(leaves: Sequence[Leaf]) -> int:
    return sum(LEAF + leaf.html.count("</") + len(leaf.html) // PICTURE for leaf in leaves)


def _batches(leaves: Sequence[Leaf]) -> list[tuple[Leaf, ...]]:
    """An even number of runs, unless there is little to set. All weigh about the same, but for a lighter last one."""
    total = _weight(leaves) + HEAD_START
    count = 2 * ceil(total / BATCH / 2) if total > 3 * HEAD_START else 1
    batches, before = [list[Leaf]() for _ in range(count)], 0
    for leaf in leaves:
        batches[int((before + _weight([leaf]) / 2) * count / total)].append(leaf)
        before += _weight([leaf])
    return [tuple(batch) for batch in batches if batch]

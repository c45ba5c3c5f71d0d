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
TAGS_IN_A_PAGE = 6
"""So many tags take as long to set as an empty page."""
LETTERS_IN_A_TAG = 1_000
"""So many letters of a picture take as long to set as a tag."""
HEAD_START = 200
"""The tags that the helper sets while this process is still loading WeasyPrint."""

SetBatch = tuple[list[SetLeaf], list[str]]
"""Some leaves once they are set, and WeasyPrint's complaints about them."""


class TypesetPool:
    """Typesets leaves in batches, in this process and in a helper process if there is one."""

    def __init__(self, helper: Executor | None = None, progress: Callable[[float], None] | None = None) -> None:
        """`progress` is told what share of the leaves at hand is done."""
        self._helper = helper
        self._progress = progress
        self.complaints: dict[str, None] = {}

    def set(self, setting: Setting, leaves: Sequence[Leaf]) -> dict[Leaf, SetLeaf]:
        """Typeset the leaves, and add what WeasyPrint says of them to `complaints`.

        Each process takes the heaviest batch that is still waiting.
        """
        waiting = deque(sorted(_batches(leaves), key=_weight, reverse=True))
        done: dict[tuple[Leaf, ...], SetBatch] = {batch: ([], []) for batch in waiting}
        helper = self._helper if len(waiting) > 1 else None
        waiting += [(), ()]  # a sign to stop, for each

        def work(setter: Callable[[Setting, tuple[Leaf, ...], bool], SetBatch]) -> None:
            """Set batches with `setter` until an empty one comes up."""
            for batches_done, batch in enumerate(iter(waiting.popleft, ())):
                done[batch] = setter(setting, batch, batches_done > 0)
                if self._progress:
                    self._progress(sum(len(set_leaves) for set_leaves, _ in done.values()) / len(leaves))

        with ThreadPoolExecutor(1) as thread:
            helped = helper and thread.submit(work, lambda *task: helper.submit(_set, *task).result())
            try:
                require_pango()
                work(_set)
            finally:
                waiting.appendleft(())
            if helped:
                helped.result()
        self.complaints |= dict.fromkeys(complaint for _, complaints in done.values() for complaint in complaints)
        return {leaf: set_leaf for batch in done for leaf, set_leaf in zip(batch, done[batch][0], strict=True)}


@contextmanager
def helper_process() -> Iterator[Executor | None]:
    """Start the helper process, or yield None on a system that allows none.

    It starts at once, to load WeasyPrint while this process rolls.
    """
    try:
        helper = ProcessPoolExecutor(1, get_context("spawn"))
        helper.submit(_warm_up)
    except (OSError, NotImplementedError):
        yield None
        return
    with helper:
        yield helper


def _warm_up() -> None:
    """Load the typesetter in the helper process, before there is anything to set."""
    gc.disable()
    with suppress(ZinegenError):
        require_pango()
        import zinegen.press.typeset  # noqa: F401
    gc.freeze()  # what is loaded stays, and so need never be searched for garbage
    atexit.register(gc.freeze)


def _set(setting: Setting, leaves: Sequence[Leaf], after_another: bool) -> SetBatch:
    """Typeset one batch, in either process. `after_another` says that this process has just set one."""
    require_pango()
    from zinegen.press.typeset import set_leaves

    if after_another:
        gc.collect(1)  # the last batch's boxes refer to one another, and what is older is still in use
    return set_leaves(setting, leaves)


def _weight(leaves: Sequence[Leaf]) -> int:
    """Return about how long the leaves take to set, counted in tags."""
    return sum(TAGS_IN_A_PAGE + leaf.html.count("</") + len(leaf.html) // LETTERS_IN_A_TAG for leaf in leaves)


def _batches(leaves: Sequence[Leaf]) -> list[tuple[Leaf, ...]]:
    """Split the leaves into an even number of batches, or into one if there is little to set.

    All weigh about the same, but for a lighter last one.
    """
    total = _weight(leaves) + HEAD_START
    count = 2 * ceil(total / BATCH / 2) if total > 3 * HEAD_START else 1
    batches: list[list[Leaf]] = [[] for _ in range(count)]
    weight_before = 0
    for leaf in leaves:
        batches[int((weight_before + _weight([leaf]) / 2) * count / total)].append(leaf)
        weight_before += _weight([leaf])
    return [tuple(batch) for batch in batches if batch]

"""How much work a template may do, so that one that runs away is stopped."""

import re
from collections.abc import Iterable, Iterator, MappingView
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import fields, is_dataclass
from functools import cached_property
from time import thread_time

from jinja2.utils import Namespace

from zinegen.errors import ZinegenError

MOST_STEPS = 400_000
"""A step is one pass of a loop, one call or filter, or the making of `LETTERS_IN_A_STEP` letters."""
LETTERS_IN_A_STEP = 500
MOST_SECONDS = 5
"""Of processor time, for steps that are few but slow."""
MOST_PRINTED = 2_000_000
LARGEST_VALUE = 10_000_000
LARGE_INPUT = 1_000_000
"""Each limit is given again for every so many letters in a template's variables, such as 10,000 cards."""
ITEM = 10
"""The letters that an item of a list counts as, beside its own."""
HINT = "look for loops inside loops, a macro or include that calls itself, or a very large number"
_PICTURE = re.compile(r";base64,[A-Za-z0-9+/]+")
_current: ContextVar["Budget | None"] = ContextVar("budget", default=None)


class RunawayError(ZinegenError):
    """A template has gone over its budget."""


class Budget:
    """What one template has used, together with all those that it calls."""

    def __init__(self, given: Iterable[object]) -> None:
        self._given = given
        self._steps = 0.0
        self._printed = 0
        self._started = thread_time()

    def step(self, letters: int = 0) -> None:
        """Count one step, which made so many letters."""
        self._steps += 1 + letters / LETTERS_IN_A_STEP
        self._limit(self._steps, MOST_STEPS, "it took more than {:,} steps")
        self._limit(thread_time() - self._started, MOST_SECONDS, "it ran for more than {:,} seconds")

    def count_printed(self, text: str) -> None:
        """Count some output. Embedded pictures cost little to set, and are left out."""
        self._printed += len(_PICTURE.sub("", text))
        self._limit(self._printed, MOST_PRINTED, "it printed more than {:,} letters")

    def allow(self, size: float) -> None:
        """Raise RunawayError if a value of this size may not be made."""
        self._limit(size, LARGEST_VALUE, "it would make something larger than {:,}")

    def allow_repeats(self, times: float) -> None:
        """Raise RunawayError if one filter or operator may not do something so many times."""
        self._limit(times, MOST_STEPS, "it would take more than {:,} steps")

    def measure(self, value: object) -> int:
        """Return about how many letters a value would print as, and raise RunawayError as soon as that is too many."""
        if isinstance(value, str):
            self.allow(len(value))
            return len(value)
        size = 0
        waiting = [value]
        while waiting:
            item = waiting.pop()
            parts = _parts(item)
            size += len(item) if isinstance(item, str | bytes | range) else 1 + ITEM * len(parts)
            self.allow(size)
            waiting += parts
        return size

    def _limit(self, used: float, most: int, message: str) -> None:
        if used > most and used > most * self._scale:
            raise RunawayError(f"this template was stopped: {message.format(most * self._scale)}", HINT)

    @cached_property
    def _scale(self) -> int:
        """Return how many times over the limits are given. It is slow, and is asked only once one is reached."""
        letters = 0
        waiting = list(self._given)
        seen: set[int] = set()
        while waiting:
            item = waiting.pop()
            if id(item) in seen:
                continue
            seen.add(id(item))
            parts = [getattr(item, field.name) for field in fields(item)] if is_dataclass(item) else _parts(item)
            letters += len(item) if isinstance(item, str) else ITEM * len(parts)
            waiting += parts
        return 1 + letters // LARGE_INPUT


@contextmanager
def budgeted(given: Iterable[object]) -> Iterator[None]:
    """Start a budget for a template that is given these values, unless it was called by one that has a budget."""
    token = _current.set(_current.get() or Budget(given))
    try:
        yield
    finally:
        _current.reset(token)


def current_budget() -> Budget:
    budget = _current.get()
    assert budget, "templates are compiled and run only inside `budgeted`"
    return budget


def _parts(value: object) -> list[object]:
    if isinstance(value, Namespace):
        return [value._Namespace__attrs]
    if isinstance(value, dict):
        return [*value, *value.values()]
    return list(value) if isinstance(value, list | tuple | set | MappingView) else []  # type: ignore[arg-type]

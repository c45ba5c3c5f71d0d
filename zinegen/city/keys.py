"""Keys, such as `P3` or `E07c`: a letter for the kind of entry, a number, and on a card perhaps an ending."""

import re
from collections import Counter
from collections.abc import Iterable

KEY = re.compile(r"[A-Z][1-9]\d{0,5}")
"""The key of anything that has a note."""


def key_number(key: str) -> int:
    return int(re.findall(r"\d+", key)[0])


def highest_numbers(keys: Iterable[str]) -> Counter[str]:
    """Return the highest number that each letter has among these keys."""
    highest = Counter[str]()
    for key in keys:
        highest[key[0]] = max(highest[key[0]], key_number(key))
    return highest

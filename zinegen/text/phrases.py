"""The few printed phrases that are made outside any template. Their words are in `templates/phrases.yaml`."""

from functools import cache

import yaml

from zinegen.resources import TEMPLATES


def phrase(name: str, /, **values: object) -> str:
    """Return the phrase with this name, with each `{field}` in it filled in."""
    return _phrases()[name].format(**values)


def has_phrase(name: str) -> bool:
    return name in _phrases()


@cache
def _phrases() -> dict[str, str]:
    phrases: dict[str, str] = yaml.safe_load((TEMPLATES / "phrases.yaml").read_bytes())
    return phrases

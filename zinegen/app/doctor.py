"""Tests this installation."""

import platform
from collections.abc import Iterator

from zinegen.errors import ZinegenError


def version() -> str:
    """Return the program's name and version."""
    from importlib import metadata

    try:
        return f"zinegen {metadata.version('zinegen')}"
    except metadata.PackageNotFoundError:
        return "zinegen, from a checkout"


def installation() -> str:
    """Return the versions of zinegen and Python, and the operating system."""
    return f"{version()}, Python {platform.python_version()}, {platform.system()}"


def passed_checks() -> Iterator[str]:
    """Try each thing that a PDF needs, and yield a line about it. Raise ZinegenError at the first that fails."""
    from zinegen import make
    from zinegen.press.pango import versions
    from zinegen.tables import Library

    yield f"{sum(1 for _ in Library())} built-in tables"
    yield versions()
    card = make("deck", seed="doctor", count=1)
    if card.warnings:
        hint = "if you have styles or templates beside your saved settings, mend them; if not, install zinegen again"
        raise ZinegenError("\n".join(["the test card has faults:", *card.warnings]), hint)
    yield f"a test card: {len(card.data):,} bytes of PDF"

"""zinegen rolls a fantasy city for tabletop games, and prints it. docs/python.md describes these names."""

from typing import TYPE_CHECKING, Any

from zinegen.errors import ZinegenError
from zinegen.options import read_options

if TYPE_CHECKING:
    from zinegen.app.build import BuiltDocument

__all__ = ["ZinegenError", "make", "roll"]


def make(document: str, **options: Any) -> "BuiltDocument":
    """Make a document, such as "packet" or "deck". The options are the command line's."""
    from zinegen.app.build import build

    return build(document, read_options(options))


def roll(what: str, **options: Any) -> list[str]:
    """Roll a dice formula or a table, `count` times."""
    from zinegen.app.rolling import roll_lines

    return roll_lines(what, read_options(options))[0]

"""zinegen rolls a fantasy city for tabletop games, and prints it. docs/python.md describes these names."""

from typing import TYPE_CHECKING, Any

from zinegen.errors import ZinegenError
from zinegen.options import ROLL_OPTIONS, read_options_of

if TYPE_CHECKING:
    from zinegen.app.output.built import BuiltDocument

__all__ = ["ZinegenError", "make", "roll"]


def make(document: str, **options: Any) -> "BuiltDocument":
    """Make a document, such as "packet" or "deck". It takes the options that its command takes."""
    from zinegen.app.build import build
    from zinegen.documents.catalog import document_named

    return build(document, read_options_of(document, document_named(document).options, options))


def roll(what: str, **options: Any) -> list[str]:
    """Roll a dice formula or a table, `count` times."""
    from zinegen.app.rolling import roll_lines

    return roll_lines(what, read_options_of("roll", ROLL_OPTIONS, options))[0]

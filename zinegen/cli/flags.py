"""Every option, declared once. A command names the ones that it takes."""

from collections.abc import Callable, Iterable
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from zinegen.options import CardSize, Format, Layout, Paper, Scale, Settlement, System, Time, Water


def _flag(kind: Any, description: str, *names: str, metavar: str | None = None) -> Any:
    return Annotated[kind, Option(*names, help=description, metavar=metavar, show_default=False)]


def _choice(choices: Iterable[str], description: str, *names: str) -> Any:
    """Checked by `read_options`, which can suggest what was meant."""
    return _flag(str | None, description, *names, metavar="|".join(choices))


FLAGS = {
    "seed": _flag(str | None, "Any words. The same seed gives the same city.", "--seed", metavar="WORDS"),
    "count": _flag(int | None, "How many.", "--count", "-n", metavar="N"),
    "name": _flag(str | None, "The city's name.", "--name", metavar="WORDS"),
    "water": _choice(Water, "What it stands on."),
    "settlement": _choice(Settlement, "Its size. Default: city."),
    "level": _flag(int | None, "The party's level, which scales jobs and pay. Default: 1.", "--level", metavar="N"),
    "system": _choice(System, "The rules to play by. Default: crawl. Only a deck can be mixed."),
    "time": _choice(Time, "Deal for one time of day."),
    "ward": _flag(str | None, "Deal for one ward: its key, name or kind.", "--ward", metavar="WARD"),
    "scale": _choice(Scale, "Of the crawl's Anarchy Index. Default: to suit the settlement."),
    "floors": _flag(
        str | None, "The dice for the floors of an improv building. Default: 2d6.", "--floors", metavar="DICE"
    ),
    "tables": _flag(list[Path] | None, "A file or folder of your own tables. May be repeated.", "--tables"),
    "table": _flag(str | None, "Which table, when your files have several.", "--table", metavar="ID"),
    "without": _flag(list[str] | None, "Leave out a theme, such as gore. May be repeated.", metavar="TAG"),
    "family": _flag(bool, "Leave out every tagged theme but alcohol.", "--family"),
    "cards": _flag(bool, "Print them as cards.", "--cards"),
    "full": _flag(bool, "Give each a page.", "--full"),
    "slips": _flag(bool, "Print slips for the players, with nothing secret on them.", "--slips"),
    "paper": _choice(Paper, "Default: letter.", "--paper"),
    "card_size": _choice(CardSize, "Default: poker."),
    "layout": _choice(
        Layout, "Pages: spreads (default), pages, booklet. Cards: duplex (default), fronts, fold, pages."
    ),
    "format": _choice(Format, "Default: what --out ends in, or pdf."),
    "out": _flag(
        str | None, "A file, a folder, or - for standard output. Default: output/.", "--out", "-o", metavar="PATH"
    ),
}
CITY = ("seed", "name", "water", "settlement", "level", "tables", "without", "family")
PLAY = ("system", "scale", "floors")
PAPER = ("paper", "layout", "format", "out")
_SWITCHES = ("family", "cards", "full", "slips")

Command = Callable[..., None]


def taking(*names: str) -> Callable[[Command], Command]:
    """Show Typer these options in the place of a command's `**given`."""

    def declare(command: Command) -> Command:
        own = [each for each in signature(command).parameters.values() if each.kind is not Parameter.VAR_KEYWORD]
        shared = [
            Parameter(
                name, Parameter.KEYWORD_ONLY, default=False if name in _SWITCHES else None, annotation=FLAGS[name]
            )
            for name in names
        ]
        command.__signature__ = Signature([*own, *shared])  # type: ignore[attr-defined]
        command.__annotations__ = {each.name: each.annotation for each in (*own, *shared)}
        return command

    return declare

"""What can be said of a document before it is made. This imports nothing heavy, so that `--help` is quick."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from typing import Self

from zinegen.manuscript import CARDS, SLIP, TRIMS, Size
from zinegen.options import Format, Layout, Options
from zinegen.press.job import JobKind


@dataclass(frozen=True)
class Shape:
    """The physical form of a document."""

    kind: JobKind
    """What the press and the style sheets call it."""
    layouts: tuple[Layout, ...]
    """The first is the default."""
    page_size: Callable[[Options, Size], Size]
    """Gives the size of one page or card, from the options and the size of the paper."""
    formats: tuple[Format, ...] = (Format.PDF, Format.HTML, Format.MD, Format.JSON)
    """The first is the default."""


def _trim_size(options: Options, paper: Size) -> Size:
    return TRIMS[options.trim] if options.trim else paper.halved


PAGES = Shape(JobKind.PAGES, (Layout.SPREADS, Layout.PAGES, Layout.BOOKLET), _trim_size)
BOOK = Shape(JobKind.BOOK, (Layout.PAGES, Layout.SPREADS, Layout.BOOKLET), _trim_size)
DECK = Shape(
    JobKind.CARDS,
    (Layout.DUPLEX, Layout.FRONTS, Layout.FOLD, Layout.PAGES),
    lambda options, paper: CARDS[options.card_size],
    (*PAGES.formats, Format.PNG),
)
SLIPS = Shape(JobKind.SLIPS, (Layout.FRONTS,), lambda options, paper: SLIP)
SHEET = Shape(JobKind.SHEET, (Layout.PAGES,), lambda options, paper: paper)
PLAN = replace(SHEET, formats=(Format.PDF, Format.HTML, Format.SVG, Format.PNG, Format.UVTT))
ZINE = Shape(JobKind.ZINE, (Layout.PAGES,), lambda options, paper: Size(paper.height / 4, paper.width / 2))


class Takes(Enum):
    """What a document takes from its source. The classes named here are in `inputs.py`."""

    NOTHING = auto()
    """It gets plain `Inputs`."""
    TABLES = auto()
    """It gets `TableInputs`, which name the tables that were asked for."""
    WHOLE_CITY = auto()
    """This and the rest get `CityInputs`. The city has all that a book holds."""
    HIGHLIGHTS = auto()
    """The whole city; its `entries` are this game's pubs, shops and harmless rumors."""
    ENTRIES = auto()
    """Its `entries` are `--count` of one kind, which the spec's `lists` names."""
    PLACE = auto()
    """Its `entries` are the one place that was asked for, and its `plan` is that place's."""
    CARDS = auto()
    """Its `entries` are `--count` encounters."""
    JOBS = auto()
    """Its `entries` are the sites of `--count` situations."""
    PACKET = auto()
    """One game's prep, as its `packet`."""
    NEWS = auto()
    """One game's public news, as its `broadsheet`; its `entries` are the game's shops and harmless rumors."""


class Panel(StrEnum):
    """The heading that a command has in `zinegen --help`."""

    PREP = "Print a game's prep"
    ONE_KIND = "Print one kind of thing"
    CITY = "Print the whole city"
    SETUP = "Set things up"


@dataclass(frozen=True)
class Variant:
    """What a switch such as `--cards` changes in a document's spec."""

    option: str
    shape: Shape | None = None
    composer: str = ""
    is_handout: bool = False


@dataclass(frozen=True)
class DocumentSpec:
    """One document. Its command, its options in `zinegen.make` and its default file name all follow from this."""

    name: str
    composer: str
    """The function that turns its inputs into a `Document`, as `module:function` in this package."""
    takes: Takes
    shape: Shape
    options: tuple[str, ...]
    """The fields of `Options` that it accepts."""
    summary: str
    examples: tuple[str, ...] = ()
    panel: Panel | None = None
    """Without one, it has no command of its own."""
    lists: str = ""
    """The kind of entry that it takes, as its source calls it."""
    default_count: int | None = None
    """How many entries it lists without `--count`. By default, one game's worth."""
    extra_formats: tuple[Format, ...] = ()
    """Those that it has besides its shape's."""
    variants: tuple[Variant, ...] = ()
    is_handout: bool = False
    """Whether it is for the players. If so, its composer is given only the players' view of the city."""
    is_large: bool = False
    """Whether it is worth starting a second process to set its type."""

    @property
    def formats(self) -> tuple[Format, ...]:
        return (*self.shape.formats, *self.extra_formats)

    def varied_by(self, options: Options) -> Self:
        """Return this spec as the first variant that is switched on changes it."""
        for variant in self.variants:
            if getattr(options, variant.option):
                return replace(
                    self,
                    shape=variant.shape or self.shape,
                    composer=variant.composer or self.composer,
                    is_handout=variant.is_handout or self.is_handout,
                )
        return self

"""Where things go in the diagram of who wants what from whom."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from math import cos, pi, sin, tau

from zinegen.city.records import NO_TEXT, Faction
from zinegen.manuscript import Size
from zinegen.text import Mention, Text

BOX = Size(96, 46)
LABEL = Size(84, 22)
CLEAR = 4


@dataclass(frozen=True)
class Connector:
    """A line from the edge of one faction's box to another's. Points are complex numbers: x + y·i."""

    start: complex
    end: complex
    words: Text

    @property
    def label(self) -> complex:
        """Return the top left of its words: on the line, or under the boxes if they stand too close for that."""
        way = self.end - self.start
        middle = (self.start + self.end) / 2
        cramped = abs(way.imag) < 1 and abs(way.real) < LABEL.width
        return middle + complex(-LABEL.width / 2, BOX.height / 2 + CLEAR if cramped else -LABEL.height / 2 + 1)


@dataclass(frozen=True)
class Web:
    """The diagram of the factions."""

    size: Size
    box: Size
    spots: dict[str, complex]
    """The center of each faction's box, by its key."""
    wants: tuple[Connector, ...]
    rivalries: tuple[Connector, ...]


def web_of(factions: Sequence[Faction], size: Size) -> Web:
    """Lay out the factions, with an arrow for each demand, and a line between rivals that no arrow joins."""
    spots = dict(zip((faction.key for faction in factions), _ring(len(factions), size), strict=True))
    wants = [
        _connector(spots[faction.key], spots[other], _thing_wanted(demand))
        for faction in factions
        for demand in faction.demands
        for other in demand.keys[-1:]
        if other in spots and other != faction.key
    ]
    joined = {frozenset({faction.key, *demand.keys[-1:]}) for faction in factions for demand in faction.demands}
    rivalries = [
        _connector(spots[one.key], spots[other.key])
        for one, other in combinations(factions, 2)
        if one.theme and one.theme == other.theme and {one.key, other.key} not in joined
    ]
    return Web(size, BOX, spots, tuple(wants), tuple(rivalries))


def _ring(count: int, size: Size) -> list[complex]:
    """Return the centers of boxes in a ring that fills the space. Each faction wants something of the next."""
    foot = LABEL.height + CLEAR if count % 2 else 0  # two stand side by side at the bottom
    half_width = (size.width - BOX.width) / 2 - 1
    half_height = (size.height - foot - BOX.height) / 2 - 1
    angles = [tau * index / count - pi / 2 for index in range(count)]
    lowest = max(map(sin, angles))
    widest = max(0.5, *map(cos, angles))
    return [
        complex(
            size.width / 2 + half_width * cos(angle) / widest,
            BOX.height / 2 + 1 + 2 * half_height * (sin(angle) + 1) / max(1, lowest + 1),
        )
        for angle in angles
    ]


def _connector(start: complex, end: complex, words: Text = NO_TEXT) -> Connector:
    """Return the line between the centers of two boxes, cut short so as to clear both."""
    way = end - start
    to_edge = way / max(abs(way.real) / (BOX.width / 2 + CLEAR), abs(way.imag) / (BOX.height / 2 + CLEAR))
    return Connector(start + to_edge, end - to_edge, words)


def _thing_wanted(demand: Text) -> Text:
    """Return a demand without the "from" and the name that end it."""
    last_name = max(index for index, span in enumerate(demand.spans) if isinstance(span, Mention))
    return Text.parse(str(Text(demand.spans[:last_name])).strip().removesuffix("from").rstrip(", "))

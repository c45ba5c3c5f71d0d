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
class Thread:
    """From the edge of one faction's box to another's."""

    start: complex
    end: complex
    words: Text

    @property
    def label(self) -> complex:
        """The top left of its words: on it, or under the boxes if they stand too close for that."""
        way, middle = self.end - self.start, (self.start + self.end) / 2
        cramped = abs(way.imag) < 1 and abs(way.real) < LABEL.width
        return middle + complex(-LABEL.width / 2, BOX.height / 2 + CLEAR if cramped else -LABEL.height / 2 + 1)


@dataclass(frozen=True)
class Web:
    size: Size
    box: Size
    spots: dict[str, complex]
    wants: tuple[Thread, ...]
    rivalries: tuple[Thread, ...]


def web_of(factions: Sequence[Faction], size: Size) -> Web:
    """They stand in a ring, since each wants something of the next."""
    foot = LABEL.height + CLEAR if len(factions) % 2 else 0  # two stand side by side at the bottom
    across, down = (size.width - BOX.width) / 2 - 1, (size.height - foot - BOX.height) / 2 - 1
    angles = [tau * index / len(factions) - pi / 2 for index in range(len(factions))]
    lowest, widest = max(map(sin, angles)), max(0.5, *map(cos, angles))
    spots = {
        it.key: complex(
            size.width / 2 + across * cos(angle) / widest,
            BOX.height / 2 + 1 + 2 * down * (sin(angle) + 1) / max(1, lowest + 1),
        )
        for it, angle in zip(factions, angles, strict=True)
    }

    def thread(start: str, end: str, words: Text = NO_TEXT) -> Thread:
        way = spots[end] - spots[start]
        edge = way / max(abs(way.real) / (BOX.width / 2 + CLEAR), abs(way.imag) / (BOX.height / 2 + CLEAR))
        return Thread(spots[start] + edge, spots[end] - edge, words)

    wants = [
        thread(it.key, key, _what(demand))
        for it in factions
        for demand in it.demands
        for key in demand.keys[-1:]
        if key in spots and key != it.key
    ]
    tied = {frozenset({it.key, *demand.keys[-1:]}) for it in factions for demand in it.demands}
    rivals = [
        thread(a.key, b.key)
        for a, b in combinations(factions, 2)
        if a.theme == b.theme != "" and {a.key, b.key} not in tied
    ]
    return Web(size, BOX, spots, tuple(wants), tuple(rivals))


def _what(demand: Text) -> Text:
    """Without the "from" and the name that end it."""
    spans = demand.spans[: max(index for index, span in enumerate(demand.spans) if isinstance(span, Mention))]
    return Text.parse(str(Text(spans)).strip().removesuffix("from").rstrip(", "))

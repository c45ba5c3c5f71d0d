"""What a floor plan is laid out from. Rooms are numbered from 1, in the order of their list."""

from dataclasses import dataclass

LINK_KINDS = ("door", "locked", "secret", "open", "bars", "stairs", "ladder", "trapdoor")
"""How two rooms are joined. Between floors, `door`, `locked` and `open` are stairs, and `secret` a hidden trapdoor."""
ENTRANCE_KINDS = ("door", "gate", "window", "hatch", "roof", "wall", "drain", "water", "secret")
"""How a room is entered from outside: `wall` is a climb over one, and `water` is by boat or by swimming."""


@dataclass(frozen=True)
class RoomSpec:
    name: str
    kind: str = ""
    """A name from `plan-rooms`. Without one, it is guessed from the words of `name`."""
    floor: int = 0
    """0 is the ground floor or the main deck, 1 is above it, and -1 is below."""
    furniture: tuple[str, ...] = ()
    """Pieces that the text speaks of, which must be drawn. The room's kind supplies the rest."""


@dataclass(frozen=True)
class LinkSpec:
    one: int
    other: int
    kind: str = "door"


@dataclass(frozen=True)
class EntranceSpec:
    room: int
    kind: str = "door"
    letter: str = ""
    """What the text calls it: A, B or C."""


@dataclass(frozen=True)
class PlanSpec:
    kind: str
    """A name from `plan-kinds`, such as `pub` or `ship`."""
    rooms: tuple[RoomSpec, ...]
    links: tuple[LinkSpec, ...] = ()
    """With none, the rooms are joined as their kinds suggest."""
    entrances: tuple[EntranceSpec, ...] = ()
    """With none, room 1 has a door to the street, and a yard or a stable has its own way in."""

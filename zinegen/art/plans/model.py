"""A drawing of a floor plan, as the plain data that `pictures/plan.svg` inks."""

from dataclasses import dataclass

UNITS = 20
"""Within a panel, and in every symbol, a square is this many units wide."""


@dataclass(frozen=True)
class PlanStamp:
    """A symbol, put down at a point of a panel. Doors, windows and stairs are fitted to a `length` and `depth`."""

    symbol: str
    x: float
    y: float
    angle: float = 0
    scale: float = 1
    mirrored: bool = False
    length: float = UNITS
    depth: float = 0


@dataclass(frozen=True)
class FloorPanel:
    """One floor. `x` and `y` say where the origin of the plan's grid falls on the drawing."""

    x: float
    y: float
    paths: dict[str, str]
    """SVG path data, by the name of its layer."""
    furniture: tuple[PlanStamp, ...]
    fittings: tuple[PlanStamp, ...]


@dataclass(frozen=True)
class PlanMark:
    """A number, letter, lock or caption, placed in points so that it can be read at any scale."""

    kind: str
    x: float
    y: float
    text: str = ""
    angle: float = 0


@dataclass(frozen=True)
class ScaleBar:
    right: float
    y: float
    squares: int


@dataclass(frozen=True)
class PlanDrawing:
    width: float
    height: float
    square: float
    """The width of a square, in points."""
    mark_radius: float
    text_size: float
    panels: tuple[FloorPanel, ...]
    marks: tuple[PlanMark, ...]
    scale_bar: ScaleBar | None

    @property
    def zoom(self) -> float:
        """Return the points to a unit."""
        return round(self.square / UNITS, 5)

    @property
    def pen(self) -> float:
        """Return the width of an ordinary line, in units. Lines thicken more slowly than the plan grows."""
        return round(float(0.092 * self.square**0.65) / self.zoom, 2)

    @property
    def symbols(self) -> list[str]:
        return sorted({stamp.symbol for panel in self.panels for stamp in panel.furniture})

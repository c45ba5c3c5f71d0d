"""Which part of the ground a map shows, and how large."""

from dataclasses import dataclass
from typing import TypeVar

import shapely
from shapely.geometry.base import BaseGeometry

from zinegen.documents.atlas.board import PaperBox
from zinegen.maps.plan import Path, Point
from zinegen.maps.rings import bounds, points
from zinegen.maps.town import EXTENT

G = TypeVar("G", bound=BaseGeometry)


@dataclass(frozen=True)
class View:
    """The part of the plan that a map shows, and where it lies on the paper."""

    frame: PaperBox
    """On paper. It is the whole picture, unless that is so long that the country would run out."""
    corner: complex
    """The place on the ground that is at the frame's top left."""
    scale: float
    """Points to a unit of the plan."""

    @classmethod
    def of(cls, subject: Path, margin: float, width: float, height: float) -> "View":
        """Return the largest view of this size in points that holds all of `subject`, with a margin round it."""
        left, top, right, bottom = bounds(points(subject))
        scale = min(width / (right - left + 2 * margin), height / (bottom - top + 2 * margin))
        west, north, east, south = EXTENT
        across, down = min(width / scale, east - west), min(height / scale, south - north)
        x = min(max(west, (left + right - across) / 2), east - across)
        y = min(max(north, (top + bottom - down) / 2), south - down)
        frame = PaperBox.around(complex(width, height) / 2, round(across * scale, 2), round(down * scale, 2))
        return cls(frame, complex(round(x, 2), round(y, 2)), round(scale, 5))

    @property
    def ground(self) -> PaperBox:
        """Return the part of the plan that is in the frame, in the plan's units."""
        return PaperBox(
            self.corner.real, self.corner.imag, self.frame.width / self.scale, self.frame.height / self.scale
        )

    def at(self, point: Point) -> complex:
        """Return where a point of the plan is on the paper."""
        return (complex(*point) - self.corner) * self.scale + complex(self.frame.left, self.frame.top)

    def on_paper(self, shape: G) -> G:
        """Return a shape of the plan as it lies on the paper."""
        origin = self.at((0, 0))
        return shapely.transform(shape, lambda xy: xy * self.scale + (origin.real, origin.imag))

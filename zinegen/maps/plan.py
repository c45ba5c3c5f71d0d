"""A site plan, as plain points. North is up, and y grows southward."""

from dataclasses import dataclass

WIDTH, HEIGHT = 1000, 760

Point = tuple[float, float]
Path = tuple[Point, ...]


@dataclass(frozen=True)
class Plot:
    """The ground of one ward."""

    outline: Path
    middle: Point
    neighbors: tuple[int, ...]
    traits: frozenset[str]


@dataclass(frozen=True)
class Gate:
    plot: int
    road: Path
    """From the gate to the edge of the plan."""


@dataclass(frozen=True)
class SitePlan:
    water: Path
    """The outline of the river or the sea. Empty for a dry city."""
    walls: tuple[Path, ...]
    gates: tuple[Gate, ...]
    bridges: tuple[Path, ...]
    plots: tuple[Plot, ...]
    borders: tuple[Path, ...]
    """The high streets that run between wards."""

    @property
    def bridged(self) -> list[tuple[int, int]]:
        """The plots at the two ends of each bridge."""
        ends = [[self._plot_at(point) for point in (bridge[0], bridge[-1])] for bridge in self.bridges]
        return sorted((min(pair), max(pair)) for pair in ends)

    def _plot_at(self, point: Point) -> int:
        from shapely import Point as Spot
        from shapely import Polygon

        return min(range(len(self.plots)), key=lambda index: Polygon(self.plots[index].outline).distance(Spot(point)))

    def crossings(self, start: int) -> dict[int, int]:
        """How many ward lines lie between one plot and each that can be reached from it."""
        crossed, queue = {start: 0}, [start]
        for here in queue:
            for there in self.plots[here].neighbors:
                if there not in crossed:
                    crossed[there] = crossed[here] + 1
                    queue.append(there)
        return crossed

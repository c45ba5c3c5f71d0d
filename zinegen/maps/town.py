"""Everything that is built on a site, as plain points. A campaign stores this whole, so that its map never shifts."""

from dataclasses import dataclass

from zinegen.maps.plan import HEIGHT, WIDTH, Path, Point

MARGIN = 100
EXTENT = (-MARGIN, -MARGIN, WIDTH + MARGIN, HEIGHT + MARGIN)
"""The country runs on beyond the plan, to fill a frame of another shape."""

Disc = tuple[float, float, float]
"""Center and radius."""


@dataclass(frozen=True)
class Feature:
    """Every thing of one kind, such as `tree` or `pier`. `pictures/map-ground.svg` says how each kind looks."""

    kind: str
    outlines: tuple[Path, ...] = ()
    lines: tuple[Path, ...] = ()
    discs: tuple[Disc, ...] = ()


@dataclass(frozen=True)
class Scenery:
    """The buildings and all else that stands on some ground."""

    houses: tuple[Path, ...]
    halls: tuple[Path, ...]
    """The great buildings: a keep, a temple, a playhouse."""
    features: tuple[Feature, ...]


@dataclass(frozen=True)
class District:
    """What stands in one ward."""

    scenery: Scenery
    streets: tuple[Path, ...]
    """Center lines. The nth bears the ward's nth street name."""
    landmark: Point
    addresses: tuple[Point, ...]
    """Each is on a house of its own. The first few are far apart, and clear of the ward's name."""


@dataclass(frozen=True)
class Town:
    """All that is built on a site."""

    wards: tuple[District, ...]
    """In the order of the plan's plots."""
    works: Scenery
    """Walls, gatehouses, bridges, piers and boats."""
    country: Scenery
    """Roads, fields and cottages outside the walls."""

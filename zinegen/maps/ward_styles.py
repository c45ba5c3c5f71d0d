"""How each kind of ward, each wealth and each size of settlement builds."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from zinegen.maps import lots, precincts, yards
from zinegen.maps.precincts import Centerpiece, works
from zinegen.maps.yards import Use, behind_sheds


@dataclass(frozen=True)
class Habit:
    centerpiece: Centerpiece = precincts.moot
    radius: float = 26
    """Of the centerpiece's grounds."""
    uses: Mapping[Use, float] = field(default_factory=dict)
    """The share of blocks given to each. The rest are homes."""
    grain: float = 1
    crooked: float = 1


@dataclass(frozen=True)
class Means:
    homes: Use
    grain: float
    """The area of a block."""
    crooked: float


@dataclass(frozen=True)
class Density:
    size: float
    rural: float
    """The share of homes that are cottages."""
    green: float
    """The share of homes that give way to orchards and gardens."""


KINDS = {
    "docks": Habit(works(yards.stores), 30, {lots.warehouses: 0.5, behind_sheds(yards.stores): 0.08}, crooked=0.5),
    "market": Habit(precincts.market, 46, {yards.stalls: 0.08}),
    "temples": Habit(precincts.temple, 47, {lots.ranges: 0.25, yards.orchard: 0.08, yards.square: 0.06}),
    "citadel": Habit(precincts.keep, 58, {lots.ranges: 0.3, lots.warehouses: 0.15}, crooked=0.3),
    "mansions": Habit(precincts.palace, 44, {lots.villa: 0.8, yards.park: 0.06}),
    "slums": Habit(precincts.tenement, 21, {lots.warren: 1}, grain=0.8, crooked=1.5),
    "forges": Habit(works(yards.kilns), 32, {behind_sheds(yards.kilns): 0.35}, grain=1.1),
    "shambles": Habit(works(yards.pens), 35, {behind_sheds(yards.pens): 0.25, behind_sheds(yards.vats): 0.12}, 1.3),
    "colleges": Habit(precincts.college, 42, {lots.ranges: 0.6, yards.park: 0.06}, crooked=0.2),
    "foreign": Habit(precincts.bazaar, 37, {lots.ranges: 0.15, yards.tents: 0.08}, grain=0.85, crooked=1.6),
    "playhouses": Habit(precincts.playhouse, 37, {yards.square: 0.1, yards.tents: 0.05}),
    "graves": Habit(precincts.graveyard, 54, {yards.graves: 0.4, yards.park: 0.05}, grain=1.2),
    "caravans": Habit(precincts.caravanserai, 41, {behind_sheds(yards.wagons): 0.35, yards.pens: 0.08}, grain=1.4),
    "looms": Habit(works(yards.vats), 33, {yards.tenters: 0.18, behind_sheds(yards.tenters): 0.18}, grain=1.1),
    "gardens": Habit(precincts.maze, 40, {yards.park: 0.25, yards.orchard: 0.2, yards.beds: 0.15, lots.villa: 0.1}),
    "counting": Habit(precincts.exchange, 35, {yards.square: 0.08, lots.ranges: 0.15}, grain=0.75, crooked=0.2),
}
ORDINARY = Habit(uses={yards.square: 0.05})

WEALTHS = {
    "poor": Means(lambda draft, block: lots.houses(draft, block, 7.4, 10.5), 1300, 0.22),
    "middling": Means(lots.houses, 1850, 0.13),
    "rich": Means(lots.courts, 2500, 0.06),
}

DENSITIES = {"village": Density(1.5, 1, 0.16), "town": Density(1.2, 0.3, 0.12), "city": Density(1, 0, 0)}
GREENS = (yards.orchard, yards.beds, yards.beds, yards.park)

"""A city's coat of arms. Metal never lies on metal, nor color on color."""

from dataclasses import dataclass

from zinegen.dice import Stream

METALS = ("silver", "gold")
SOLIDS = ("red", "red", "black")
"""Gold, blue and green are engraved as dots and lines, which are too coarse for a charge."""
TOWERS = {"village": 0, "town": 3, "city": 5}


@dataclass(frozen=True)
class Charge:
    """The emblem on a shield, with its name for one and for many."""

    key: str
    """An icon, or a shape of the picture's own."""
    one: str
    many: str = ""
    """Left empty if it is too fine to be drawn small."""


@dataclass(frozen=True)
class Design:
    """How a shield is divided, and how many charges it bears. `words` is the pattern of its description."""

    key: str
    words: str
    charges: int = 1
    watery: bool = False


@dataclass(frozen=True)
class Arms:
    """A coat of arms. `field` is the tincture of the shield's ground."""

    field: str
    design: Design
    ordinary: str
    """The tincture of the design's band or part."""
    charge: Charge
    tincture: str
    """The charge's."""
    towers: int
    """On the mural crown. A village has none, and its shield hangs from a strap."""

    @property
    def description(self) -> str:
        """Return the arms in plain words, as a sentence."""
        count = self.design.charges
        number = ("a", "two", "three", "four")[count - 1]
        name = self.charge.one if count == 1 else self.charge.many
        pair = "pair of " if name.startswith("pair of ") else ""
        charges = f"{number} {pair}{self.tincture} {name.removeprefix(pair)}"
        return self.design.words.format(field=self.field, ordinary=self.ordinary, charges=charges, name=name) + "."


DESIGNS = (
    Design("chief", "On {field}, {charges} under a {ordinary} band with three stars"),
    Design("battlements", "On {field}, {charges} under {ordinary} battlements"),
    Design("border", "On {field}, {charges} within a scalloped {ordinary} border"),
    Design("mount", "On {field}, {charges} above three {ordinary} hills"),
    Design("flanks", "On {field}, {charges} between curved {ordinary} flanks"),
    Design("checks", "On {field}, {charges} under a band checked with {ordinary}"),
    Design("halves", "Halved {field} and {ordinary}, with the {name} in the opposite colors"),
    Design("quarters", "Quartered {field} and {ordinary}, with {charges}", 2),
    Design("bend", "On {field}, a slanting {ordinary} band between {charges}", 2),
    Design("chevron", "On {field}, a {ordinary} chevron between {charges}", 3),
    Design("wall", "On {field}, a {ordinary} wall between {charges}", 3),
    Design("cross", "On {field}, a {ordinary} cross between {charges}", 4),
    Design("waves", "On {field}, {charges} above {ordinary} waves", watery=True),
    Design("stream", "On {field}, a wavy {ordinary} band between {charges}", 3, watery=True),
)
CHARGES = (
    Charge("anvil", "anvil", "anvils"),
    Charge("bear-head", "bear’s head", "bears’ heads"),
    Charge("bell", "bell", "bells"),
    Charge("cat", "cat"),
    Charge("crescent", "crescent", "crescents"),
    Charge("crossed-swords", "pair of swords"),
    Charge("crown", "crown", "crowns"),
    Charge("dove", "dove", "doves"),
    Charge("hawk-emblem", "hawk"),
    Charge("horse-head", "horse’s head", "horses’ heads"),
    Charge("hunting-horn", "hunting horn", "hunting horns"),
    Charge("keys", "pair of keys"),
    Charge("lily", "lily", "lilies"),
    Charge("lyre", "lyre", "lyres"),
    Charge("oak-leaf", "oak leaf", "oak leaves"),
    Charge("open-book", "book", "books"),
    Charge("pear", "pear", "pears"),
    Charge("rat", "rat"),
    Charge("rosette", "rose", "roses"),
    Charge("scales", "pair of scales"),
    Charge("snake", "serpent", "serpents"),
    Charge("sun", "sun", "suns"),
    Charge("tower", "tower", "towers"),
    Charge("wheel", "wheel", "wheels"),
)
WATER_CHARGES = (Charge("anchor", "anchor", "anchors"), Charge("fish", "fish", "fish"), Charge("ship", "ship"))


def roll_arms(water: str, settlement: str, stream: Stream) -> Arms:
    """Roll a city's arms. `water` is `river`, `coast` or `none`, and only a wet city may have waves or ships."""
    wet = water != "none"
    watery = wet and stream.chance(1, 3)
    design = stream.choice([design for design in DESIGNS if design.watery == watery])
    charges = WATER_CHARGES if wet and stream.chance(1, 4) else CHARGES
    charge = stream.choice([charge for charge in charges if charge.many or design.charges == 1])
    solid = stream.choice(SOLIDS)
    if design.key == "halves":
        field, ordinary, tincture = "silver", solid, solid
    elif stream.chance(1, 2):
        field, ordinary, tincture = solid, stream.choice(METALS), "silver"
    else:
        engraved = "green" if design.key == "mount" else "blue"
        choices = ("red", "black") if design.key in ("chief", "checks") else (engraved, engraved, "red", "black")
        field = "silver"
        ordinary = "blue" if watery else stream.choice(choices)
        tincture = "red" if ordinary == "black" else solid
    return Arms(field, design, ordinary, charge, tincture, TOWERS[settlement])

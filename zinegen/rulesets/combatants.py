"""What is true of a person or beast in any game. All that is random in their statistics is rolled here."""

from dataclasses import dataclass

from zinegen.dice import Stream
from zinegen.rulesets.callings import Calling
from zinegen.tables import Library, Roller, Row
from zinegen.text import Text

BEAST_DIE = 8
UNTRAINED_DIE = 4
"""The hit die of level 0, whoever it is."""
HIT_POINT_TOTALS = 4
"""A crowd gets this many hit point totals, to use again and again."""


@dataclass(frozen=True)
class Spell:
    name: str
    level: int
    effect: Text
    tags: frozenset[str] = frozenset()


@dataclass(frozen=True, kw_only=True)
class Combatant:
    """The facts that a ruleset derives its figures from."""

    calling: str = ""
    beast: str = ""
    """A person has a calling, and a beast has its name in the table `beasts`."""
    level: int
    hit_die: int
    hp: tuple[int, ...]
    """One total for each of the first few in a crowd."""
    armor: str = ""
    weapon: str
    damage: str
    special: str = ""
    spells: tuple[Spell, ...] = ()


def roll_person(calling: Calling, level: int, roller: Roller, count: int) -> Combatant:
    """Roll the hit points and spells of `count` people of one calling and level."""
    hit_die = calling.hit_die if level else UNTRAINED_DIE
    return Combatant(
        calling=calling.name,
        level=level,
        hit_die=hit_die,
        hp=_roll_hit_points(level, hit_die, count, roller.stream),
        armor=calling.armor,
        weapon=calling.weapon,
        damage=calling.damage,
        spells=_roll_spells(calling.magic, level, roller) if calling.magic else (),
    )


def roll_beast(name: str, level: int | None, roller: Roller, count: int) -> Combatant:
    """Roll the hit points of `count` beasts of one kind. With no level given, they have their usual one."""
    beast = roller.library.row_named("beasts", name)
    level = beast.number("level") if level is None else level
    hit_die = BEAST_DIE if level else UNTRAINED_DIE
    return Combatant(
        beast=name,
        level=level,
        hit_die=hit_die,
        hp=_roll_hit_points(level, hit_die, count, roller.stream),
        weapon=beast.plain("weapon"),
        damage=beast.plain("damage"),
        special=beast.plain("special", ""),
    )


def level_row(library: Library, level: int) -> Row:
    """Return the row of `stat-levels` for a level, or the nearest row that there is."""
    rows = library.table("stat-levels").rows
    return rows[max(0, min(level, len(rows) - 1))]


def _roll_hit_points(level: int, hit_die: int, count: int, stream: Stream) -> tuple[int, ...]:
    hit_dice, totals = max(1, level), min(count, HIT_POINT_TOTALS)
    return tuple(sum(stream.die(hit_die) for _ in range(hit_dice)) for _ in range(totals))


def _roll_spells(magic: str, caster_level: int, roller: Roller) -> tuple[Spell, ...]:
    """Roll a different spell for each spell level that the caster has."""
    table = roller.library.table(f"spells-{magic}")
    unused = roller.stream.sample(table.rows, len(table.rows))
    spells = []
    for spell_level in level_row(roller.library, caster_level).plain("spells").split():
        allowed = (row for row in unused if row.plain("level") == spell_level and not roller.bars(row.tags))
        if row := next(allowed, None):
            unused.remove(row)
            spell = roller.roll(table.id, face=row.low)
            spells.append(Spell(str(spell["name"]), int(spell_level), spell.text, spell.tags))
    return tuple(spells)

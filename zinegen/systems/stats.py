"""Stat lines, in the terms of the old Basic games."""

from dataclasses import dataclass, replace

from zinegen.dice import Stream
from zinegen.errors import ZinegenError, suggest
from zinegen.systems.classic import Calling, percentiles, roll_level
from zinegen.systems.treasure import Treasure, roll_treasure
from zinegen.tables import Library, Result, Roller, Row
from zinegen.text import Text
from zinegen.text.english import number_in

BEAST_DIE = 8
UNTRAINED_DIE = 4
"""Level 0 has one of these, whoever it is."""
LONGEST_RUN = 4
"""A crowd gets this many hit point totals, to use again and again."""


@dataclass(frozen=True)
class Spell:
    name: str
    level: int
    effect: Text
    tags: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Stats:
    level: int
    hit_die: int
    hp: tuple[int, ...]
    ac: int
    attack: int
    weapon: str
    damage: str
    save: int
    move: int
    morale: int
    xp: int
    special: str = ""
    spells: tuple[Spell, ...] = ()

    @property
    def ascending_ac(self) -> int:
        return 19 - self.ac

    @property
    def hit_dice(self) -> str:
        return f"{max(1, self.level)}d{self.hit_die}"


@dataclass(frozen=True)
class Foes:
    """One or more of a kind, with what they carry among them."""

    who: Text
    count: int
    stats: Stats
    treasure: Treasure | None = None
    calling: str = ""
    """Of people."""


def person_stats(calling: Calling, level: int, roller: Roller, count: int = 1) -> Stats:
    row = _level_row(roller.library, level)
    armor = roller.library.row_named("stat-armor", calling.armor)
    hit_die = calling.hit_die if level else UNTRAINED_DIE
    return Stats(
        level=level,
        hit_die=hit_die,
        hp=_hit_points(level, hit_die, count, roller.stream),
        ac=armor.number("ac"),
        attack=row.number(calling.fights),
        weapon=calling.weapon,
        damage=calling.damage,
        save=row.number("save"),
        move=armor.number("move"),
        morale=calling.morale,
        xp=row.number("xp"),
        spells=_spells(calling.magic, row.plain("spells").split(), roller) if calling.magic else (),
    )


def roll_foes(line: Result, roller: Roller) -> Foes:
    """From a row's `{who: $drunks, as: commoner, level: 0}`."""
    library, kind, who = roller.library, str(line["as"]), line["who"]
    name, count = _counted(who)
    beasts, callings = library.table("beasts").by_name, library.table("classic-who").by_name
    gear = {field: str(line[field]) for field in ("weapon", "damage", "armor") if line.get(field)}
    level = int(line["level"]) if "level" in line.fields else None
    if kind in beasts:
        stats = _beast_stats(beasts[kind], level, roller, count)
        return Foes(name, count, replace(stats, weapon=gear.get("weapon", stats.weapon)))
    if kind not in callings:
        raise ZinegenError(f'no calling or beast is named "{kind}"', suggest(kind, [*beasts, *callings]), line.place)
    usual = Calling.named(library, kind)
    calling = replace(
        usual,
        weapon=gear.get("weapon", usual.weapon),
        damage=gear.get("damage", usual.damage),
        armor=gear.get("armor", usual.armor),
    )
    if level is None:
        level = roll_level(library, calling.cap, percentiles(roller.stream))
    stats, treasure = person_stats(calling, level, roller, count), roll_treasure(calling.treasure, roller, count)
    return Foes(name, count, stats, treasure, kind)


def _counted(who: Result) -> tuple[Text, int]:
    """`$drunks`, `four watchmen` or `the captain`: what to call them, and how many they are."""
    first, _, noun = str(who).partition(" ")
    count = who.number or number_in(first)
    if count is None or not noun:
        return who.text, count or 1
    return Text.parse(f"{count} {noun}"), count


def _beast_stats(beast: Row, level: int | None, roller: Roller, count: int) -> Stats:
    level = beast.number("level") if level is None else level
    row, hit_die = _level_row(roller.library, level), BEAST_DIE if level else UNTRAINED_DIE
    return Stats(
        level=level,
        hit_die=hit_die,
        hp=_hit_points(level, hit_die, count, roller.stream),
        ac=beast.number("ac"),
        attack=row.number("well"),
        weapon=beast.plain("weapon"),
        damage=beast.plain("damage"),
        save=row.number("save"),
        move=beast.number("move"),
        morale=beast.number("morale"),
        xp=row.number("xp"),
        special=beast.plain("special", ""),
    )


def _level_row(library: Library, level: int) -> Row:
    rows = library.table("stat-levels").rows
    return rows[max(0, min(level, len(rows) - 1))]


def _hit_points(level: int, hit_die: int, count: int, stream: Stream) -> tuple[int, ...]:
    return tuple(sum(stream.die(hit_die) for _ in range(max(1, level))) for _ in range(min(count, LONGEST_RUN)))


def _spells(magic: str, levels: list[str], roller: Roller) -> tuple[Spell, ...]:
    table = roller.library.table(f"spells-{magic}")
    rows = roller.stream.sample(table.rows, len(table.rows))
    spells = []
    for level in levels:
        if row := next((row for row in rows if row.plain("level") == level and not roller.bars(row.tags)), None):
            rows.remove(row)
            spell = roller.roll(table.id, face=row.low)
            spells.append(Spell(str(spell["name"]), int(level), spell.text, spell.tags))
    return tuple(spells)

"""Starting a campaign."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from zinegen.campaign.files import GROUND, LEDGER, MAP, SETTINGS, Account, Deck, Ground, Ledger, Prep, game_file
from zinegen.campaign.games import GrowingCity
from zinegen.campaign.saving import filing, first_note
from zinegen.city.addresses import addressed, survey_city
from zinegen.city.furnishing import furnish
from zinegen.city.ground import CitySpec, city_roller
from zinegen.city.growth import roll_city
from zinegen.city.model import City
from zinegen.errors import Place, ZinegenError
from zinegen.importers import files_in
from zinegen.prep.picks import pick
from zinegen.prep.source import CHAPTERS
from zinegen.prep.system import Rules
from zinegen.resources import TEMPLATES
from zinegen.storage import journal
from zinegen.storage.codec import dump
from zinegen.storage.decoding import read_text
from zinegen.storage.files import Fields, as_json, as_yaml
from zinegen.storage.lock import LOCK_FILE
from zinegen.systems.registry import rules_for
from zinegen.tables import Library
from zinegen.tables.memory import Memory

_HARMLESS = (".git", ".obsidian", ".DS_Store", journal.PENDING, LOCK_FILE)


def refuse_unless_empty(root: Path) -> None:
    journal.finish(root)
    if root.exists() and (not root.is_dir() or any(file.name not in _HARMLESS for file in root.iterdir())):
        raise ZinegenError("there are files here already", "name a new or empty folder", Place(str(root)))


def found(root: Path, spec: CitySpec, library: Library, rules: Rules, games: int, tables: Sequence[Path] = ()) -> City:
    """With so many games' worth in stock, and the first game ready. It keeps a copy of the GM's `tables`."""
    refuse_unless_empty(root)
    spec = replace(spec, memory=(memory := Memory()))
    city = roll_city(spec, library, games)
    stock = GrowingCity(furnish(city, city_roller(spec, library, city)), spec, library, games)
    prep = Prep(picks=pick(city), level=city.level)
    if rules.system.own_rumors:
        prep = replace(prep, picks=stock.by_the_odds(prep, (), (), rules))
    prepared, city = stock.filled(prep, (), rules), addressed(stock.city)
    paths, links = filing(city.entries.values(), {}, (), set())
    files, accounts = dict[str, bytes | None](), {}
    for key, entry in city.entries.items():
        files[paths[key]], sums = first_note(entry, links)
        accounts[key] = Account({name: it for name, it in sums.items() if name not in entry.edited}, file=paths[key])
    ledger = Ledger(games, (city.name,), accounts, {table: tuple(marks) for table, marks in memory.dealt.items()})
    texts = {
        LEDGER: as_json(ledger),
        GROUND: as_json(Ground(city.plan, city.traditions, city.signs)),
        MAP: as_json(survey_city(city)),
        game_file(1, "prep"): as_yaml(dump(prepared.prep)),
        game_file(1, "cards"): as_yaml(dump(Deck(prepared.cards))),
        SETTINGS: _settings(city, spec, rules),
    }
    for path in tables:
        files |= {f"tables/{file.relative_to(path.parent).as_posix()}": file.read_bytes() for file in files_in(path)}
    journal.commit(root, files | {path: text.encode() for path, text in texts.items()}, as_read={})
    return city


def _settings(city: City, spec: CitySpec, rules: Rules) -> str:
    values = {
        "seed": city.seed,
        "water": city.water,
        "name": city.name,
        "settlement": city.settlement,
        "level": city.level,
    }
    values |= {"system": rules.system.name, "without": sorted(spec.without), "chapters": list(CHAPTERS)}
    usual = rules_for(city.settlement)
    values |= {name: str(it) for name in ("scale", "floors") if (it := getattr(rules, name)) != getattr(usual, name)}
    return Fields.parse(read_text(TEMPLATES / SETTINGS), Place(SETTINGS)).changed(values)

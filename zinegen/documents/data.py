"""A document as JSON. Other people's scripts read these names: add to them, and never change one."""

import json

from zinegen.city.kinds import kind_of
from zinegen.city.records import Entry, Person, Rumor
from zinegen.documents.document import Document
from zinegen.documents.rule_tables import Shown, unmarked
from zinegen.documents.text_renderer import plain
from zinegen.prep.encounters import Encounter
from zinegen.rulesets.treasure import VALUABLES
from zinegen.text import COINS

FORMAT = 1


def as_json(document: Document, seed: str) -> str:
    lists: dict[str, list[object]] = {"tables": list(map(_table, document.tables))} if document.tables else {}
    for entry in document.entries:
        name = "encounters" if isinstance(entry, Encounter) else kind_of(entry).listed_as
        lists.setdefault(name, []).append(_item(document, entry))
    city = document.context.city
    about = {"seed": city.seed, "city": city.name} if city else {"seed": seed}  # the players' view has no seed
    whole = {"format": FORMAT, **{name: words for name, words in about.items() if words}, **lists}
    return json.dumps(whole, ensure_ascii=False, indent=2) + "\n"


def _table(table: Shown) -> dict[str, object]:
    rows = [
        {"roll": row.faces, "name": row.name, "text": " | ".join(map(unmarked, row.cells))}
        | ({"table": _table(row.inner)} if row.inner and row.inner.rows else {})
        for row in table.rows
    ]
    return {"id": table.id, "title": table.title, "die": table.die, "rows": rows}


def _item(document: Document, entry: Entry) -> dict[str, object]:
    context = document.context
    say = context.text_renderer(entry)
    item: dict[str, object] = {
        "id": entry.key,
        "name": entry.name,
        "text": entry.name
        if document.form == "key"
        else plain(context.entry(entry, document.form, say=say, bare=True)),
        "tags": sorted(entry.tags),
        "links": list(say.mentioned),
        "situations": list(entry.situations),
        "origin": entry.origin,
    }
    match entry:
        case Encounter():
            item |= {"system": entry.system, "roll": entry.roll}
        case Person(stats=stats, treasure=treasure) if stats and treasure:
            coins = {coin: treasure.count(coin) for coin in COINS}
            valuables = {kind: [say(each).striptags() for each in getattr(treasure, kind)] for kind in VALUABLES}
            item |= {"calling": entry.calling, "level": stats.level, "hit_die": stats.hit_die, "hp": stats.hp[0]}
            item |= {"alignment": entry.alignment, "treasure": {"class": treasure.grade, **coins, **valuables}}
        case Rumor() if entry.truth:
            item |= {"truth": entry.truth, "kind": entry.about}
    return item

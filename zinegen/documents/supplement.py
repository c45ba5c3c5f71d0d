"""The city as a book."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from zinegen.city.addresses import is_centerpiece
from zinegen.city.records import City, Entry, Ward
from zinegen.documents.books import BOOK_TYPE, Heading, contents_page, spine
from zinegen.documents.desk import Desk, is_aside
from zinegen.documents.document import Document
from zinegen.documents.maps import map_of
from zinegen.documents.rule_tables import RuleTables
from zinegen.documents.rules import Reference, loose_table
from zinegen.documents.web import web_of
from zinegen.manuscript import SMALLEST_TYPE, Leaf, Margins, Size, type_size
from zinegen.maps.arms import Arms
from zinegen.maps.skyline import Skyline
from zinegen.maps.town import Town
from zinegen.prep.source import Book
from zinegen.systems.crawl import distance_chart

LISTED_TYPE, LARGEST_TYPE = 9.0, 10.5
LETTERS_TO_A_SQUARE_POINT = 0.0162
"""At 9 pt, as measured."""
TITLES = {
    "city": "The City",
    "factions": "Factions",
    "wards": "The Wards",
    "buildings": "Notable Buildings",
    "pubs": "Pubs",
    "merchants": "Merchants",
    "people": "People",
    "situations": "What Is Going On",
    "rumors": "Rumors",
    "rules": "Running the City",
    "index": "Index",
}


@dataclass(frozen=True)
class Plates:
    """The pictures, each made only if it is printed."""

    town: Callable[[], Town]
    skyline: Callable[[], Skyline]
    arms: Arms


def supplement_document(
    desk: Desk, city: City, book: Book, plates: Plates, system: str, tables: RuleTables, reference: Reference | None, page: Size, margins: Margins
) -> Document:
    held = {name: [it for it in entries if "omitted" not in it.marks] for name, entries in _by_chapter(city).items() if name in book.chapters}
    book = replace(book, title=book.title or city.name, subtitle=book.subtitle or city.overview.epithet)
    entries = [entry for chapter in held.values() for entry in chapter]
    writer = _Writer(desk.holding(city, entries), city, book, plates, page, margins, held, system, tables, reference)
    rolled = Counter(entry.origin for entry in entries)["rolled"]
    return Document(
        desk=writer.desk,
        title=book.title,
        author=book.author,
        kind="book",
        size=page,
        margins=margins,
        write=writer.leaves,
        extras=lambda: [spine(desk, page, book.title, book.author)],
        entries=tuple(entry for entry in entries if entry is not city.overview),
        form="book",
        covers=2,
        remark=f"{rolled} of {len(entries)} entries are still as rolled" if desk.proof else "",
    )


def _by_chapter(city: City) -> dict[str, Sequence[Entry]]:
    own = [it for it in city.landmarks if is_centerpiece(it) and "omitted" not in city.entries[it.ward].marks]
    return {
        "city": [city.overview],
        "factions": city.factions,
        "wards": [*city.wards, *own],
        "buildings": [it for it in city.landmarks if it not in own],
        "pubs": city.pubs,
        "merchants": city.shops,
        "people": city.people,
        "situations": city.situations,
        "rumors": [rumor for rumor in city.rumors if "stale" not in rumor.marks],
    }


@dataclass(frozen=True)
class _Writer:
    desk: Desk
    city: City
    book: Book
    plates: Plates
    page: Size
    margins: Margins
    held: dict[str, list[Entry]]
    system: str
    tables: RuleTables
    reference: Reference | None

    @property
    def area(self) -> Size:
        """What the margins leave."""
        return Size(self.page.width - 2 * self.margins.side - self.margins.gutter, self.page.height - self.margins.top - self.margins.foot)

    def leaves(self) -> Iterator[Leaf]:
        names = [name for name in self.book.chapters if self.held.get(name, True)]
        body, contents = list[Leaf](), list[Heading]()
        for name in names:
            if name == "index" and self.reference:
                body, contents = self._with_reference(body, contents)
            leaves = list(self._chapter(name))
            body += leaves
            contents.append(self._heading(name, leaves[0].id))
        if "index" not in names and self.reference:
            body, contents = self._with_reference(body, contents)
        skyline = None if self.book.cover else self.desk.picture("skyline", skyline=self.plates.skyline())
        yield from (self._bare(name, skyline=skyline) for name in ("cover", "inside-cover", "title"))
        yield contents_page(self.desk, contents, LARGEST_TYPE if len(contents) < 14 else BOOK_TYPE)
        yield self._fitted("using", "using")
        yield from body
        yield self._fitted("colophon", "colophon", largest=LISTED_TYPE)
        yield self._bare("back", skyline=skyline)

    def _with_reference(self, body: list[Leaf], contents: list[Heading]) -> tuple[list[Leaf], list[Heading]]:
        assert self.reference
        leaves, headings = self.reference.leaves()
        return body + leaves[:-1], contents + [replace(it, children=()) for it in headings[:-1]]  # the colophon has its credits

    def _heading(self, name: str, first: str) -> Heading:
        entries = [it for it in self.held.get(name, ()) if name != "city" and (name != "wards" or isinstance(it, Ward))]
        wards = [Heading(f"ward-{it.key}", it.name, keys=it.key) for it in entries if isinstance(it, Ward)]
        parts = {"city": [Heading("plan", "The Map"), Heading("distances", "Getting About")], "wards": wards}.get(name, [])
        keys = "–".join(dict.fromkeys(it.key for it in (*entries[:1], *entries[-1:]))) if not wards else ""
        return Heading(first, TITLES.get(name) or self.book.own[name][0], parts, keys)

    def _chapter(self, name: str) -> Iterator[Leaf]:
        match name:
            case "city":
                yield from self._city()
            case "factions":
                yield from self._factions()
            case "wards":
                wards = [it for it in self.held[name] if isinstance(it, Ward)]
                yield from (leaf for ward in wards for leaf in self._ward(ward, first=ward is wards[0]))
            case "rules":
                table = lambda *args, **how: loose_table(self.desk, self.tables, *args, **how)  # noqa: E731
                yield from (self._fitted(f"rules-{side}", "rules", side=side, left=side == "left", table=table, tables=self.tables) for side in ("left", "right"))
            case "index":
                yield self._flowing("names", "index", SMALLEST_TYPE + 0.5, names=self._index())
            case _ if name in self.held:
                yield self._flowing(name, "chapter", LISTED_TYPE, title=TITLES[name], entries=self.held[name])
            case _:
                title, markdown = self.book.own[name]
                yield self._flowing(f"own-{self.book.chapters.index(name)}", "own", BOOK_TYPE + 0.5, title=title, markdown=markdown)

    def _city(self) -> Iterator[Leaf]:
        area, sites = self.area, [it for it in self.city.sites if it.key in self.desk.printed]
        small = None if self.book.map else map_of(self.desk, self.plates.town(), [], area.width, area.width * 0.76)
        yield self._fitted("city", "city", left=True, side="left", drawn=small, taken=area.width * 0.76)
        yield self._fitted("about", "city", side="right")
        if self.book.map:
            yield self._fitted("plan", "plan", drawn=None)
        else:
            gutter = 2 * self.margins.gutter + 16
            drawn = map_of(self.desk, self.plates.town(), sites, 2 * (self.page.width - self.margins.side), self.page.height - 2 * self.margins.side, title=True, gutter=gutter)
            for side in ("left", "right"):
                html = self._render("plan", drawn=drawn, side=side)
                yield Leaf("plan" if side == "left" else "plan-right", "the map", html, BOOK_TYPE, left=side == "left", bare=self.page)
        yield self._fitted("distances", "distances", chart=distance_chart(self.city.plan.crossings, len(self.city.wards), self.city.settlement), largest=BOOK_TYPE)
        yield from self._long_notes([self.city.overview])

    def _factions(self) -> Iterator[Leaf]:
        factions = [it for it in self.city.factions if it.key in self.desk.printed]
        yield self._fitted("factions", "web", web=web_of(factions, Size(self.area.width, self.area.height - 100)), largest=BOOK_TYPE)
        for number, theme in enumerate(dict.fromkeys(it.theme for it in factions), 1):
            sides = [it for it in factions if it.theme == theme]
            leaf = self._fitted(f"factions-{number}", "factions", theme=theme, factions=sides, largest=11)
            yield replace(leaf, size=LISTED_TYPE, flows=True) if len(sides) > 3 or not all(is_aside(it.notes) for it in sides) else leaf

    def _ward(self, ward: Ward, first: bool) -> Iterator[Leaf]:
        sites = [it for it in self.city.sites if it.ward == ward.key and it.key in self.desk.printed]
        people = [it for it in self.city.people if it.ward == ward.key and it.key in self.desk.printed]
        landmarks = [it for it in sites if is_centerpiece(it)]
        said = len(str(ward.text)) + len(str(ward.look)) + sum(len(it.notes) for it in (ward, *landmarks) if is_aside(it.notes))
        height = max(190, self.area.height - 150 - said * 0.17)
        drawn = map_of(self.desk, self.plates.town(), sites, self.area.width, height, ward)
        context = {"ward": ward, "sites": sites, "people": people, "landmarks": landmarks, "first": first}
        yield self._fitted(f"ward-{ward.key}", "ward", left=True, side="left", drawn=drawn, taken=height, largest=BOOK_TYPE, **context)
        yield self._fitted(f"ward-{ward.key}-key", "ward", side="right", largest=BOOK_TYPE, **context)
        yield from self._long_notes([ward, *landmarks])

    def _long_notes(self, entries: Sequence[Entry]) -> Iterator[Leaf]:
        if noted := [it for it in entries if not is_aside(it.notes)]:
            yield self._flowing(f"more-{noted[0].key}", "more", BOOK_TYPE, noted=noted)

    def _index(self) -> list[tuple[str, str, str, str]]:
        """Each name as it is filed, what it is, its key, and the id that it leads to."""
        printed, city = self.desk.printed, self.city
        names = [(_filed(it.name, it.key[0] == "N"), getattr(it, "trade", "") or getattr(it, "label", "") if it.key[0] in "NMU" else "pub" * (it.key[0] == "P"), it.key, it.key) for it in printed.values() if it.key[0] not in "CR"]
        names += [(_filed(street), "", it.key, it.key) for it in city.wards if it.key in printed for street in it.streets]
        gates = zip(city.gates, (city.wards[gate.plot].key for gate in city.plan.gates), strict=True)
        names += [(_filed(name), "", key, key) for name, key in gates if name and key in printed]
        names += [(_filed(theme.name), "", "", "about") for theme in city.overview.themes if "city" in self.held]
        return sorted(names, key=lambda name: _sorting(name[0]))

    def _render(self, template: str, **context: object) -> str:
        shared = {"book": self.book, "arms": self.plates.arms, "system": self.system, "page": self.page, "margins": self.margins, "held": self.held}
        return self.desk.render(f"supplement/{template}.html", **shared, titles=TITLES, **context)

    def _bare(self, name: str, **context: object) -> Leaf:
        return Leaf(name, f"the {name.replace('-', ' ')} page", self._render("covers", part=name, **context), BOOK_TYPE, bare=self.page)

    def _fitted(self, name: str, template: str, left: bool = False, taken: float = 0, largest: float = LARGEST_TYPE, **context: object) -> Leaf:
        """`taken` is the height of its pictures."""
        html, holds = self._render(template, **context), self.area.width * (self.area.height - taken - 30) * LETTERS_TO_A_SQUARE_POINT
        return Leaf(name, f"the {name.replace('-', ' ')} page", html, type_size(html, holds, largest), left=left)

    def _flowing(self, name: str, template: str, size: float, **context: object) -> Leaf:
        return Leaf(name, f"the {context.get('title', template)} chapter", self._render(template, **context), size, flows=True)


def _filed(name: str, is_person: bool = False) -> str:
    """Marsh, Odile; and Drowned Bell, the."""
    first, _, rest = name.partition(" ")
    turned = first.lower() in ("the", "a", "an") or (is_person and " " not in rest)
    return f"{rest[:1].upper()}{rest[1:]}, {first if is_person else first.lower()}" if turned and rest else name


def _sorting(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold()).replace(" ", "0").replace(",", "0")))

"""A campaign as the source of documents. Printing never changes its files."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from math import ceil

from zinegen.campaign.book import book_of
from zinegen.campaign.files import Deck, Log, Prep
from zinegen.campaign.folder import Campaign
from zinegen.campaign.games import GrowingCity, PreparedGame
from zinegen.city.addresses import addressed
from zinegen.city.ground import CitySpec
from zinegen.city.growth import PEOPLE
from zinegen.city.model import City
from zinegen.city.records import E, Entry
from zinegen.errors import UsageError
from zinegen.maps.town import Town
from zinegen.prep.encounters import Deal, Encounter, deal, rekeyed
from zinegen.prep.packet import Packet, assemble
from zinegen.prep.picks import SIZES, Picks, in_turn, pick
from zinegen.prep.source import DECK, Book, reach
from zinegen.prep.system import Rules
from zinegen.tables.memory import Memory

MOST_DOUBTS = 5


class CampaignSource:
    def __init__(self, campaign: Campaign, spec: CitySpec, rules: Rules, number: int | None = None) -> None:
        """`spec` and `rules` are the campaign's, with whatever the GM has asked for this once."""
        self.campaign, self.spec, self.rules = campaign, spec, rules
        self.number = number or campaign.latest
        if self.number > campaign.latest:
            raise UsageError(
                f"there is no game {number} yet", f'the latest is {campaign.latest}, and "zinegen next" starts another'
            )
        self.logs: list[Log] = [campaign.game(each, "log", Log) for each in range(1, campaign.latest + 1)]
        self.used = {key for log in self.logs for key in log.used}
        ledger, city = campaign.ledger, replace(campaign.city, level=spec.level)
        self.stock = GrowingCity(
            city, replace(spec, memory=Memory(ledger.dealt)), campaign.library, ledger.grown, ledger.accounts
        )

    @classmethod
    def open(cls, campaign: Campaign, spec: CitySpec, rules: Rules, number: int | None = None) -> "CampaignSource":
        """What a packet had to roll before the GM wrote a new note may be on paper, so it keeps its keys."""
        if not campaign.vault.newcomers:
            return cls(campaign, spec, rules, number)
        before = cls(campaign, campaign.spec, rules)
        before.stock.city = campaign.city.only(campaign.city.entries.keys() - campaign.vault.newcomers)
        if not (rolled := before.top_up()):
            return cls(campaign, spec, rules, number)
        saved = cls(Campaign(campaign.root, campaign.library, [it.key for it in rolled]), spec, rules, number)
        saved.stock.city = replace(saved.stock.city.updated(*rolled), signs=before.stock.city.signs)
        saved.stock.grown = before.stock.grown
        saved.stock.spec = replace(spec, memory=before.stock.spec.memory)
        return saved

    def top_up(self) -> list[Entry]:
        """Grows the city if it has too little left for the latest game, as printing would. Returns what is new."""
        had = self.stock.city.entries
        self._as_it_is(self.stored[0])
        return [it for key, it in self.stock.city.entries.items() if key not in had]

    @property
    def unsaved(self) -> list[str]:
        """The keys of what has been rolled, and has no note yet."""
        return [key for key in self.stock.city.entries if key not in self.campaign.city.entries]

    @property
    def label(self) -> str:
        return f"game-{self.number}"

    @property
    def notices(self) -> Sequence[str]:
        doubts = list(dict.fromkeys(map(str, self.campaign.vault.doubts)))
        if len(doubts) > MOST_DOUBTS:
            doubts[MOST_DOUBTS:] = [f'"zinegen check" lists {len(doubts) - MOST_DOUBTS} more']
        return [*doubts, *map(str, self.campaign.vault.warnings), *self.stock.spent()]

    @cached_property
    def book(self) -> Book:
        return book_of(self.campaign)

    @property
    def city(self) -> City:
        return self.prepared.city

    @cached_property
    def stored(self) -> tuple[Prep, tuple[Encounter, ...]]:
        prep: Prep = self.campaign.game(self.number, "prep", Prep)
        return replace(prep, news=replace(prep.news, game=self.number)), self.campaign.game(
            self.number, "cards", Deck
        ).cards

    @cached_property
    def prepared(self) -> PreparedGame:
        (prep, cards), stock = self.stored, self.stock
        prep = self._as_it_is(prep) if self.number == self.campaign.latest else self._as_it_was(prep)
        if prep.picks.rumors != self.stored[0].picks.rumors:
            prep = replace(prep, ready=None)
        other = bool(cards) and cards[0].system != self.rules.system.name
        return stock.filled(prep, cards, self.rules, last_card=(self.number - 1) * DECK if other else 0)

    def wanted(self, shown: Sequence[str] = ()) -> set[str]:
        """What is pinned, and what the GM has made that no game has had."""
        seen = {*shown, *self.used, *(key for log in self.logs for key in log.shown if key not in log.carried)}
        return {
            key
            for key, it in self.stock.city.entries.items()
            if "pinned" in it.marks or (it.origin == "own" and key not in seen and "solved" not in it.marks)
        }

    @property
    def picks(self) -> Picks:
        return self.prepared.prep.picks

    def town(self) -> Town:
        return self.campaign.town()

    def whole(self) -> City:
        """Return what the folder has notes for, and nothing that was rolled to fill a packet."""
        if self.number != self.campaign.latest:
            self._as_it_was(self.stored[0])
        return addressed(self.stock.view().only(self.campaign.city.entries.keys()))

    def packet(self) -> tuple[City, Packet]:
        city, prep, cards = addressed(self.city), self.prepared.prep, self.prepared.cards
        assert prep.ready
        crossed = set(self.logs[-1].used if self.number == self.campaign.latest else ())
        city = city.updated(*(_crossed(city.entries[key]) for key in crossed & city.entries.keys()))
        cards = tuple(_crossed(card) if card.key in crossed else card for card in cards)
        return city, replace(assemble(city, prep.picks, cards, prep.ready, self.rules.system), news=prep.news)

    def entries(self, kind: str, count: int, only: Sequence[str] = ()) -> tuple[City, list[Entry]]:
        picks, each_game = self.prepared.prep.picks, PEOPLE if kind == "people" else SIZES[kind]
        for _ in range(4):  # what is rolled may be filtered out, so it can take another round
            lacking = count - len(in_turn(self.stock.view(), kind, picks, self.used))
            for _ in range(ceil(lacking / each_game)):
                self.stock.grow()
        city = self.stock.view()
        if only:
            return city, [entry for entry in getattr(city, kind) if "omitted" not in entry.marks]
        return city, in_turn(city, kind, picks, self.used)[
            : max(count, len(getattr(picks, kind))) if count == SIZES[kind] else count
        ]

    def cards(self, wanted: Deal, count: int | None, only: Sequence[str] = ()) -> list[Encounter]:
        game, own = self.stock.game(self.city, self.prepared.prep, self.rules), list(self.prepared.cards)
        if wanted != Deal(self.rules.system):
            before = (self.number - 1) * DECK
            dealt = deal(game.city, game.roller, wanted)
            return list(islice(rekeyed(dealt, before) if before else dealt, max(count or DECK, reach(only) - before)))
        last, names = max(card.number for card in own), {card.name for card in own}
        lacking = max((count or 0) - len(own), reach(only) - last, 0)
        more = list(islice(deal(game.city, game.roller, wanted), lacking and lacking + len(own)))
        more.sort(key=lambda card: card.name in names)
        return [*own, *rekeyed(iter(more[:lacking]), last)][: None if only else count]

    def _as_it_is(self, prep: Prep) -> Prep:
        """What was crossed off during this game is still in it, until the next."""
        settings, crossed = self.campaign.settings, set(self.logs[-1].used)
        picks = self.stock.picked(
            prep.picks, self.used - crossed.intersection(prep.picks.keys), self.wanted() | self._own_in(crossed)
        )
        news = replace(prep.news, anarchy=settings.anarchy, friends=settings.friends, enemies=settings.enemies)
        return replace(prep, picks=picks, news=news, ready=prep.ready if news.anarchy == prep.news.anarchy else None)

    def _as_it_was(self, prep: Prep) -> Prep:
        """Those who have died since are alive, and the factions and the party are where they were."""
        city, shown = self.stock.city, self.logs[self.number - 1].shown
        risen = (
            replace(it, marks=it.marks - {"dead", "solved"}) for it in city.entries.values() if it.key not in prep.over
        )
        city = city.updated(*risen)
        city = city.updated(*(replace(it, progress=prep.progress.get(it.key, 0)) for it in city.factions))
        self.stock.city = replace(city, level=prep.level)
        wanted = {key for key, it in city.entries.items() if "pinned" in it.marks} | self._own_in(shown)
        return replace(prep, picks=pick(self.stock.view(), prep.picks, city.entries.keys() - prep.picks.keys, wanted))

    def _own_in(self, keys: Sequence[str] | set[str]) -> set[str]:
        return {key for key, entry in self.stock.city.entries.items() if key in keys and entry.origin == "own"}


def _crossed(entry: E) -> E:
    return replace(entry, marks=entry.marks | {"used"})

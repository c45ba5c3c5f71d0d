"""Making a game whole: keeping what still stands, and filling each gap, from the city's stock or by growing it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, cycle, islice

from zinegen.campaign.files import Prep
from zinegen.campaign.filtering import stored_filter
from zinegen.campaign.printable import is_out, printable_city
from zinegen.city.ground import CitySpec, city_roller
from zinegen.city.growth import grow, highest
from zinegen.city.lookup import CityLookup
from zinegen.city.model import City
from zinegen.city.records import Entry, Rumor, Situation
from zinegen.prep.encounters import Deal, Encounter, deal, rekeyed
from zinegen.prep.packet import roll_ready
from zinegen.prep.picks import SIZES, Picks, in_play, pick
from zinegen.prep.source import DECK
from zinegen.prep.system import Game, Rules
from zinegen.tables import Library, Roller

MOST_GROWTH = 4
SPARE_CARDS = 12
_POOLS = {"pub-premises": "pubs", "merchant-premises": "merchants", "situations": "situations", "rumors": "rumors"}


@dataclass(frozen=True)
class PreparedGame:
    """One game, ready to print."""

    city: City
    prep: Prep
    cards: tuple[Encounter, ...]


@dataclass
class GrowingCity:
    """A city that grows when it must. Nothing here is saved unless a command saves it."""

    city: City
    spec: CitySpec
    library: Library
    grown: int
    keys: Collection[str] = ()
    """All that have ever been given."""
    notices: list[str] = field(default_factory=list)

    def roller(self, city: City, name: str = "") -> Roller:
        roller = city_roller(self.spec, self.library, city)
        return roller.on(name) if name else roller

    def view(self) -> City:
        return printable_city(self.city, self.roller(self.city))

    def next_key(self, letter: str, after: int = 0) -> str:
        return f"{letter}{highest([*self.keys, *self.city.entries])[letter] + 1 + after}"

    def grow(self) -> None:
        roller = self.roller(self.city).dealing(f"life {self.grown}")
        self.city = grow(self.city, roller, self.grown, highest([*self.keys, *self.city.entries]))
        self.grown += 1

    def spent(self) -> list[str]:
        tables = self.spec.memory.spent if self.spec.memory else ()
        return [
            f'the pool of "{table}" is spent, so the oldest {what} are reused; a file in tables/ can extend it'
            for table in sorted(tables)
            for start, what in _POOLS.items()
            if table.startswith(start)
        ]

    def picked(self, kept: Picks, used: Collection[str], wanted: Collection[str]) -> Picks:
        for _ in range(MOST_GROWTH):
            if not (picks := pick(self.view(), kept, used, wanted)).is_short:
                break
            self.grow()
        return picks

    def game(self, city: City, prep: Prep, rules: Rules) -> Game:
        """What a game's own rolls are made with. Its first is the same as the seed's."""
        number, themes = prep.news.game, len(self.city.overview.themes)
        cast = replace(in_play(city, prep.picks), signs=city.signs[(number - 1) * themes : number * themes])
        roller = replace(self.roller(cast, f"game {number}" if number > 1 else ""), memory=None)
        return Game(cast, roller, rules, prep.news.anarchy, number)

    def filled(
        self, prep: Prep, cards: Sequence[Encounter], rules: Rules, used: Collection[str] = (), last_card: int = 0
    ) -> PreparedGame:
        """With a whole deck, and its other rolls. Those that it has are kept, if nothing in them has changed."""
        city = self.view()
        game = self.game(city, prep, rules)
        deck = _restocked(
            game, city, [_as_now(card, city) for card in cards if card.system == rules.system.name], used, last_card
        )
        barred = stored_filter(self.library, self.spec.without)
        is_spoiled = is_out(prep.ready, city) or barred.bars(prep.ready)
        if not prep.ready or prep.ready.system != rules.system.name or deck != tuple(cards) or is_spoiled:
            prep = replace(prep, ready=roll_ready(game, deck, game.city.rumors))
        return PreparedGame(city, replace(prep, news=barred.without_barred_parts(prep.news)), deck)

    def by_the_odds(self, prep: Prep, kept: Collection[str], used: Collection[str], rules: Rules) -> Picks:
        """Roll this game's new rumors by the system's own odds, and add them to the city."""
        game, said = self.game(self.view(), prep, rules), {rumor.text for rumor in self.city.rumors}
        unheard = game.city.only(game.city.entries.keys() - {key for key in kept if key in prep.picks.rumors})
        roller = replace(game.roller, memory=self.spec.memory)
        assert rules.system.own_rumors
        heard = islice(rules.system.own_rumors(unheard, roller), 20 * SIZES["rumors"])
        fresh = (it for it in heard if it.key not in used and (it.key in self.city.entries or it.text not in said))
        keys = [key if key in kept else self._joined(next(fresh, None), key) for key in prep.picks.rumors]
        return replace(prep.picks, rumors=tuple(dict.fromkeys(keys)))

    def _joined(self, rumor: Rumor | None, otherwise: str) -> str:
        if rumor and rumor.key not in self.city.entries:
            key = self.next_key("R")
            self.city = self.city.updated(rumor := replace(rumor, key=key, name=f"Rumor {key[1:]}"))
        return rumor.key if rumor else otherwise


def _as_now(card: Encounter, city: City) -> Encounter:
    """A card that shows a situation says what its note says."""
    situation = city.entries.get(card.situations[0]) if card.situations else None
    if not isinstance(situation, Situation) or not situation.street:
        return card
    scene = replace(situation.street, pocket=card.scene.pocket, tags=card.scene.tags)
    return replace(card, scene=scene, kind=situation.name, name=CityLookup(city).plain(scene.title) or card.name)


def _restocked(
    game: Game, city: City, cards: Sequence[Encounter], used: Collection[str], last: int
) -> tuple[Encounter, ...]:
    """Each card that is used, or no longer makes sense, gives its place to a new one with a new key."""

    def stands(card: Entry) -> bool:
        live = all(
            key in city.entries and not city.entries[key].marks & {"solved", "omitted"} for key in card.situations
        )
        is_barred = stored_filter(game.roller.library, game.roller.without).bars(card)
        return live and card.key not in used and not is_barred and not is_out(card, city)

    kept = [card for card in cards if stands(card)]
    gaps = max(DECK, len(cards)) - len(kept)
    if not gaps:
        return tuple(cards)
    had, holds = {card.name for card in cards}, {card.name for card in kept}
    dealt = list(
        islice(deal(game.city, game.roller, Deal(game.rules.system)), 2 * gaps + SPARE_CARDS if cards else gaps)
    )
    dealt.sort(key=lambda card: (card.name in holds, card.name in had))
    new = rekeyed(cycle(dealt), max([last, *(card.number for card in cards)]))

    def instead_of(card: Encounter) -> Encounter:
        return replace(next(new), roll=card.roll) if game.rules.system.cards_own_faces else next(new)

    return tuple(islice(chain((card if stands(card) else instead_of(card) for card in cards), new), len(kept) + gaps))

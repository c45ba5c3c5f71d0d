"""Makes one game whole: it keeps what still stands, and fills each gap from the city's stock or by growing it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, cycle, islice

from zinegen.campaign.files import Prep
from zinegen.campaign.filtering import stored_filter
from zinegen.campaign.printable import printable_city, speaks_of_the_gone
from zinegen.city.causes import situations_to_come
from zinegen.city.ground import CitySpec, city_roller
from zinegen.city.growth import grow
from zinegen.city.keys import highest_numbers
from zinegen.city.lookup import CityLookup
from zinegen.city.model import City
from zinegen.city.records import ENDED, Entry, Rumor, Scene, Situation
from zinegen.city.rumors import with_key
from zinegen.city.themes import signs_in_game
from zinegen.maps.town import Town
from zinegen.prep.acquaintances import FRIENDS_TABLE, acquaintances
from zinegen.prep.encounters import Deal, Encounter, deal, rekeyed
from zinegen.prep.packet import roll_ready
from zinegen.prep.picks import SIZES, Picks, in_play, pick
from zinegen.prep.source import DECK
from zinegen.prep.system import Game, Rules
from zinegen.tables import Library, Roller
from zinegen.tables.memory import Memory
from zinegen.text import Text
from zinegen.text.phrases import phrase

MOST_GROWTH = 4
"""How many games' worth may be rolled to fill one packet. More than one is needed only if a filter bars most of it."""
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
    """A working copy of a city, which grows when it must. Nothing here is saved unless a command saves it."""

    city: City
    spec: CitySpec
    library: Library
    memory: Memory
    """The rows that the campaign has had."""
    grown: int
    """How many games' worth the city has."""
    past_keys: Collection[str] = ()
    """All that have ever been given."""
    town: Callable[[], Town] | None = None
    """Reads the stored map. A campaign that is being founded has none yet."""
    troubles: Mapping[str, Text] = field(default_factory=dict)
    """What happens at some pubs in this game, in place of what their notes say."""

    def copy(self) -> "GrowingCity":
        """Return another, which can grow without changing this one. They share only the list of spent tables."""
        memory = Memory(self.dealt)
        memory.spent = self.memory.spent
        return replace(self, memory=memory)

    @property
    def dealt(self) -> dict[str, tuple[str, ...]]:
        return {table: tuple(marks) for table, marks in self.memory.dealt.items()}

    def roller(self, city: City | None = None) -> Roller:
        """Return a roller that remembers its rows, and whose rows speak of this city or of the one given."""
        return city_roller(replace(self.spec, memory=self.memory), self.library, city or self.city)

    def printable(self) -> City:
        return printable_city(self.city, self.roller(), self.troubles)

    def next_key(self, letter: str, skip: int = 0) -> str:
        return f"{letter}{highest_numbers([*self.past_keys, *self.city.entries])[letter] + 1 + skip}"

    def grow(self) -> None:
        """Add one game's worth of places, people, situations and rumors."""
        roller = self.roller().dealing(f"life {self.grown}")
        self.city = grow(self.city, roller, self.grown, highest_numbers([*self.past_keys, *self.city.entries]))
        self.grown += 1

    def spent_pools(self) -> list[str]:
        """Return a warning for each large table whose rows have all been used."""
        return [
            f'the pool of "{table}" is spent, so the oldest {what} are reused; a file in tables/ can extend it'
            for table in sorted(self.memory.spent)
            for prefix, what in _POOLS.items()
            if table.startswith(prefix)
        ]

    def pick_growing(self, kept: Picks, used: Collection[str], wanted: Collection[str]) -> Picks:
        """Return a game's picks, and grow the city first if it has too little left."""
        for _ in range(MOST_GROWTH):
            picks = pick(self.printable(), kept, used, wanted)
            if not (picks.is_short or self._lacks_a_theme(picks, {*kept.situations, *wanted})):
                break
            self.grow()
        return picks

    def _lacks_a_theme(self, picks: Picks, fixed: set[str]) -> bool:
        """Return whether no situation of a game grows out of a theme, though it has room and one could be rolled."""
        if fixed.issuperset(picks.situations) or any(self.city.find(key, Situation).cause for key in picks.situations):
            return False
        return bool(situations_to_come(self.city, self.roller()))

    def game(self, city: City, prep: Prep, rules: Rules) -> Game:
        """Return what a game's own rolls are made with. The first game's are the same as the seed's."""
        number = prep.news.game
        in_this_game = replace(in_play(city, prep.picks), signs=signs_in_game(city, number))
        roller = replace(self.roller(in_this_game), memory=None)
        roller = roller.on(f"game {number}") if number > 1 else roller
        known = tuple(acquaintances(prep.news, city))
        # A row gives its person a part to play, so it takes nobody whom the GM wrote.
        rolled = (each for each in known if each.person and each.person.origin == "rolled")
        waiting = {FRIENDS_TABLE: [each.as_friends_row(roller.on(str(each.who))) for each in rolled]}
        return Game(in_this_game, replace(roller, waiting=waiting), rules, prep.news.anarchy, number, known)

    def prepare(
        self, prep: Prep, cards: Sequence[Encounter], rules: Rules, used: Collection[str] = (), last_card: int = 0
    ) -> PreparedGame:
        """Return the game with a whole deck and its other rolls. Those that it has are kept while they hold."""
        city = self.printable()
        game, barred = self.game(city, prep, rules), stored_filter(self.library, self.spec.without)
        current = [_as_its_note_says(card, city) for card in cards if card.system == rules.system.name]
        deck = _restocked(game, city, current, used, last_card)
        if prep.ready is None or not current:
            scenes = [
                scene for scene in prep.news.scenes if not (speaks_of_the_gone(scene, city) or barred.bars(scene))
            ]
            deck = _with_scenes(deck, scenes, {card.key for card in cards}, game)
        is_same_game = prep.ready is not None and prep.ready.system == rules.system.name and deck == tuple(cards)
        if not is_same_game or speaks_of_the_gone(prep.ready, city) or barred.bars(prep.ready):
            prep = replace(prep, ready=roll_ready(game, deck, game.city.rumors))
        return PreparedGame(city, replace(prep, news=barred.without_barred_parts(prep.news)), deck)

    def rumors_by_the_odds(self, prep: Prep, kept: Collection[str], used: Collection[str], rules: Rules) -> Picks:
        """Return the picks with their new rumors rolled by the system's own odds. Those rumors join the city."""
        if not rules.system.own_rumors:
            return prep.picks
        game, said = self.game(self.printable(), prep, rules), {rumor.text for rumor in self.city.rumors}
        unheard = game.city.only(game.city.entries.keys() - set(kept).intersection(prep.picks.rumors))
        heard = islice(rules.system.own_rumors(unheard, replace(game.roller, memory=self.memory)), 20 * SIZES["rumors"])
        fresh = (
            rumor
            for rumor in heard
            if rumor.key not in used and (rumor.key in self.city.entries or rumor.text not in said)
        )
        keys = [key if key in kept else self._adopt(next(fresh, None)) or key for key in prep.picks.rumors]
        return replace(prep.picks, rumors=tuple(dict.fromkeys(keys)))

    def _adopt(self, rumor: Rumor | None) -> str:
        """Add a rumor to the city, unless it is there already, and return its key."""
        if rumor and rumor.key not in self.city.entries:
            rumor = with_key(rumor, self.next_key("R"))
            self.city = self.city.updated(rumor)
        return rumor.key if rumor else ""


def _as_its_note_says(card: Encounter, city: City) -> Encounter:
    """Return a card that shows a situation with the scene that the situation's note has now."""
    situation = city.entries.get(card.situations[0]) if card.situations else None
    if not isinstance(situation, Situation) or not situation.street:
        return card
    scene = replace(situation.street, pocket=card.scene.pocket, tags=card.scene.tags)
    return replace(card, scene=scene, kind=situation.name, name=CityLookup(city).plain(scene.title) or card.name)


def _restocked(
    game: Game, city: City, cards: Sequence[Encounter], used: Collection[str], last_card: int
) -> tuple[Encounter, ...]:
    """Return a whole deck. Each card that is used, or no longer makes sense, gives its place to one with a new key."""
    standing = {card.key for card in cards if card.key not in used and _still_stands(card, game, city)}
    size = max(DECK, len(cards))
    if len(standing) == size:
        return tuple(cards)
    replacements = _replacements(game, cards, standing, size - len(standing))
    new = rekeyed(cycle(replacements), max([last_card, *(card.number for card in cards)]))

    def instead_of(card: Encounter) -> Encounter:
        return replace(next(new), roll=card.roll) if game.rules.system.cards_own_faces else next(new)

    return tuple(islice(chain((card if card.key in standing else instead_of(card) for card in cards), new), size))


def _with_scenes(
    deck: Sequence[Encounter], scenes: Sequence[Scene], old_keys: Collection[str], game: Game
) -> tuple[Encounter, ...]:
    """Return the deck with the week's own scenes among the cards that the packet lists, unless it has them."""
    cards = list(deck)
    if any(card.game for card in cards):
        return tuple(cards)
    listed = game.rules.system.listed_encounters(cards)
    giving_way = sorted(listed, key=lambda card: (bool(card.situations), card.key in old_keys))
    for scene, old in zip(scenes, giving_way, strict=False):
        card = next(rekeyed(iter([old]), max(card.number for card in cards))) if old.key in old_keys else old
        name, kind = CityLookup(game.city).plain(scene.title), phrase("card-of-the-week")
        cards[cards.index(old)] = replace(
            card, name=name, kind=kind, scene=scene, tags=scene.tags, situations=(), game=game.number
        )
    return tuple(cards)


def _still_stands(card: Encounter, game: Game, city: City) -> bool:
    is_over = any(_has_left_the_streets(city.entries.get(key)) for key in card.situations)
    is_barred = stored_filter(game.roller.library, game.roller.without).bars(card)
    is_elsewhere = card.game not in (0, game.number) or not game.city.entries.keys() >= set(card.situations)
    return not (is_over or is_elsewhere or is_barred or speaks_of_the_gone(card, city))


def _has_left_the_streets(situation: Entry | None) -> bool:
    """Return whether a situation is deleted or over, or has reached a stage at which its card no longer holds."""
    if not isinstance(situation, Situation) or situation.marks & {*ENDED, "omitted"}:
        return True
    return situation.stage > 1 and not situation.street


def _replacements(game: Game, cards: Sequence[Encounter], standing: Collection[str], gaps: int) -> Iterable[Encounter]:
    """Deal more cards than there are gaps, and return first those whose titles the deck has not had."""
    had, holds = {card.name for card in cards}, {card.name for card in cards if card.key in standing}
    dealt = islice(deal(game.city, game.roller, Deal(game.rules.system)), 2 * gaps + SPARE_CARDS if cards else gaps)
    return sorted(dealt, key=lambda card: (card.name in holds, card.name in had))

"""A deck: its pairs, what each card shows, and which pairs a deal number draws."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from game.decks.limits import FEWEST_PAIRS
from game.language import Words, in_language
from game.rules.cards import Face, PairCard
from game.rules.dealing import playing_cards, shuffled
from game.rules.grid import CARD_SHAPE
from game.rules.setup import PLAYING_CARDS, Setup

_SAMPLES = 3


@dataclass(frozen=True)
class Side:
    """What one card of a pair shows: a picture, or else text."""

    picture: Path | None = None
    text: Words = field(default_factory=dict)
    sound: Path | None = None

    @property
    def marks(self) -> set[str]:
        """Two cards that share one of these would be taken for each other."""
        if self.picture:
            return {str(self.picture)}
        return {text.casefold() for text in self.text.values()}


@dataclass(frozen=True)
class Pair:
    card: Side
    partner: Side
    title: Words = field(default_factory=dict)
    fact: Words = field(default_factory=dict)
    resembles: frozenset[str] = frozenset()  # other pairs, by id, that are easily mistaken for it

    @cached_property
    def marks(self) -> set[str]:
        return self.card.marks | self.partner.marks

    @property
    def alike(self) -> bool:
        """It is the same card twice."""
        return self.card.marks == self.partner.marks


@dataclass(frozen=True, eq=False)
class Deck:
    """It never changes. A changed deck is a new object, and so is drawn anew."""

    id: str
    names: Words
    pairs: Mapping[str, Pair] = field(default_factory=dict)  # by id, which stored games hold
    favourites: tuple[str, ...] = ()  # the pairs that show it off
    own: bool = False  # the players made it, and may change it
    back: Path | None = None  # in place of the theme's
    wide: bool = False  # its cards lie on their long side
    languages: tuple[str | None, str | None] = (None, None)  # of card and partner, for speech
    former: Mapping[str, Pair] = field(default_factory=dict)  # not dealt now, but in older games

    @property
    def name(self) -> str:
        return in_language(self.names)

    @property
    def shape(self) -> float:
        return 1 / CARD_SHAPE if self.wide else CARD_SHAPE

    @cached_property
    def is_all_pictures(self) -> bool:
        """Someone who cannot read can play it."""
        pairs = self.pairs.values()
        return bool(pairs) and all(pair.card.picture and pair.partner.picture for pair in pairs)

    @cached_property
    def has_unlike_pairs(self) -> bool:
        return not all(pair.alike for pair in self.pairs.values())

    def pair_of(self, face: PairCard) -> Pair:
        """For a face that has a `side`."""
        return self.pairs.get(face.pair) or self.former[face.pair]

    def side(self, face: PairCard) -> Side | None:
        """None if the deck has no trace of the pair."""
        pair = self.pairs.get(face.pair) or self.former.get(face.pair)
        if pair is None:
            return None
        return pair.partner if face.is_partner else pair.card

    @property
    def most_pairs(self) -> int:
        """How many can lie on one table."""
        return len(self._largest_game)

    @property
    def makes_any_game(self) -> bool:
        """Asked at every edit, so it stops at the first pairs that can share a table."""
        return len(self._apart(self.pairs, FEWEST_PAIRS)) == FEWEST_PAIRS or self.makes(
            2 * FEWEST_PAIRS
        )

    def makes(self, cards: int) -> bool:
        return self.id == PLAYING_CARDS or cards <= 2 * self.most_pairs

    def draw(self, cards: int, number: int) -> list[str]:
        """The pairs for a game. No two share a face, and look-alikes come last."""
        wanted = min(cards // 2, len(self.pairs))
        order = shuffled(sorted(self.pairs), number, "picture")
        drawn = self._apart(self._unlike_first(order), wanted)
        if len(drawn) < wanted:  # an early choice shut out too many others
            drawn = shuffled(self._largest_game, number, "picture")[:wanted]
        return drawn

    def samples(self, setup: Setup) -> Sequence[Face]:
        """A few cards to show it by. Of playing cards, only ones that this game has."""
        if self.id == PLAYING_CARDS:
            cards = playing_cards(setup)
            return [cards[-3], cards[0], cards[len(cards) // 2]]
        pairs = self.finest(min(_SAMPLES, setup.cards // 2))
        if len(pairs) == _SAMPLES and self.pairs[pairs[0]].alike:
            return [PairCard(pair) for pair in pairs]
        both = [PairCard(pair, is_partner) for pair in pairs[:1] for is_partner in (False, True)]
        return [*map(PairCard, pairs[1:2]), *both]

    def finest(self, count: int) -> list[str]:
        """Pairs that can lie on one table, the favourites first."""
        return self._apart([*self.favourites, *self._largest_game[: 2 * count]], count)

    @cached_property
    def _largest_game(self) -> list[str]:
        """Pairs that can all lie on one table. Those that shut out fewest are taken first."""
        uses = Counter(mark for pair in self.pairs.values() for mark in pair.marks)
        rivals = {
            pair_id: sum(uses[mark] - 1 for mark in pair.marks)
            for pair_id, pair in self.pairs.items()
        }
        return self._apart(sorted(rivals, key=rivals.__getitem__), len(self.pairs))

    def _unlike_first(self, order: list[str]) -> list[str]:
        unlike: dict[str, None] = {}
        for pair_id in order:
            if not any(other in unlike for other in self.pairs[pair_id].resembles):
                unlike[pair_id] = None
        return [*unlike, *(pair_id for pair_id in order if pair_id not in unlike)]

    def _apart(self, order: Iterable[str], most: int) -> list[str]:
        chosen: list[str] = []
        on_table: set[str] = set()
        for pair_id in order:
            if len(chosen) >= most:
                break
            marks = self.pairs[pair_id].marks
            if on_table.isdisjoint(marks):
                chosen.append(pair_id)
                on_table |= marks
        return chosen

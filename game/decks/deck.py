"""A deck: its pairs, what each card shows, and which pairs a deal number draws."""

import re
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
_LONG = re.compile(r"\S{9}|^.{20}")  # a long word, or a long text
_MANY_LONG = 0.1  # of the cards that bear text. Short words lose nothing on a wide card


@dataclass(frozen=True)
class Side:
    """What one card of a pair shows: a picture, or else text, or else only its sound."""

    picture: Path | None = None
    text: Words = field(default_factory=dict)
    sound: Path | None = None

    @property
    def marks(self) -> set[str]:
        """What the card shows, as strings. Cards that share one look the same."""
        if self.picture:
            return {str(self.picture)}
        return {text.casefold() for text in self.text.values()} or {str(self.sound)}


@dataclass(frozen=True)
class Pair:
    card: Side
    partner: Side
    title: Words = field(default_factory=dict)
    fact: Words = field(default_factory=dict)

    @cached_property
    def marks(self) -> set[str]:
        return self.card.marks | self.partner.marks

    @property
    def alike(self) -> bool:
        """Whether it is the same card twice, apart from capitals."""
        return self.card.marks == self.partner.marks


@dataclass(frozen=True, eq=False)
class Deck:
    """A set of pairs to deal from. A changed deck is a new object, so that it is drawn anew."""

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
        """Whether every card is a picture, so that someone who cannot read can play it."""
        pairs = self.pairs.values()
        return bool(pairs) and all(pair.card.picture and pair.partner.picture for pair in pairs)

    @cached_property
    def has_unlike_pairs(self) -> bool:
        return not all(pair.alike for pair in self.pairs.values())

    def pair_of(self, face: PairCard) -> Pair:
        """Return a card's pair. The deck must know it: see `side`."""
        return self.pairs.get(face.pair) or self.former[face.pair]

    def side(self, face: PairCard) -> Side | None:
        """Return what a card shows, or None if the deck no longer has its pair."""
        pair = self.pairs.get(face.pair) or self.former.get(face.pair)
        if pair is None:
            return None
        return pair.partner if face.is_partner else pair.card

    @property
    def most_pairs(self) -> int:
        """The number of pairs that can lie on one table."""
        return len(self._largest_game)

    @property
    def makes_any_game(self) -> bool:
        """Whether it makes the smallest game. Each edit asks, so it looks at few pairs."""
        return len(self.apart(self.pairs, FEWEST_PAIRS)) == FEWEST_PAIRS or self.makes(
            2 * FEWEST_PAIRS
        )

    def makes(self, cards: int) -> bool:
        return self.id == PLAYING_CARDS or cards <= 2 * self.most_pairs

    def draw(self, cards: int, number: int) -> list[str]:
        """Return the ids of the pairs for a game. No two of them share a face."""
        wanted = min(cards // 2, len(self.pairs))
        order = shuffled(sorted(self.pairs), number, "picture")
        drawn = self.apart(order, wanted)
        if len(drawn) < wanted:  # an early choice shut out too many others
            drawn = shuffled(self._largest_game, number, "picture")[:wanted]
        return drawn

    def samples(self, setup: Setup) -> Sequence[Face]:
        """Return a few cards to show the deck by. Playing cards are among this game's."""
        if self.id == PLAYING_CARDS:
            cards = playing_cards(setup)
            return [cards[-3], cards[0], cards[len(cards) // 2]]
        pairs = self.finest(min(_SAMPLES, setup.cards // 2))
        if len(pairs) == _SAMPLES and self.pairs[pairs[0]].alike:
            return [PairCard(pair) for pair in pairs]
        both = [PairCard(pair, is_partner) for pair in pairs[:1] for is_partner in (False, True)]
        return [*map(PairCard, pairs[1:2]), *both]

    def finest(self, count: int) -> list[str]:
        """Return pairs that can lie on one table, the favourites first."""
        return self.apart([*self.favourites, *self._largest_game[: 2 * count]], count)

    @cached_property
    def _largest_game(self) -> list[str]:
        """Pairs that can all lie on one table. Those that shut out fewest are taken first."""
        uses = Counter(mark for pair in self.pairs.values() for mark in pair.marks)
        rivals = {
            pair_id: sum(uses[mark] - 1 for mark in pair.marks)
            for pair_id, pair in self.pairs.items()
        }
        return self.apart(sorted(rivals, key=rivals.__getitem__), len(self.pairs))

    def apart(self, order: Iterable[str], most: int) -> list[str]:
        """Return the first pairs in this order that share no face."""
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


def is_wide(pairs: Iterable[Pair], photo_shapes: Sequence[float] = ()) -> bool:
    """Whether a deck reads better on cards that lie on their long side.

    A shape is a width over a height. Text fits itself to a card, so photos decide first.
    """
    if photo_shapes:
        return _covered(photo_shapes, 1 / CARD_SHAPE) > _covered(photo_shapes, CARD_SHAPE)
    sides = (side for pair in pairs for side in (pair.card, pair.partner) if not side.picture)
    long = [any(map(_LONG.search, side.text.values())) for side in sides]
    return sum(long) > _MANY_LONG * len(long)


def _covered(photos: Sequence[float], card: float) -> float:
    """How many cards' worth of picture shows. It is rounded, so that a tie is a tie."""
    return round(sum(min(photo / card, card / photo) for photo in photos), 3)

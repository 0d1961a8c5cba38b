"""Cards to show a deck by, outside a game."""

from collections.abc import Sequence
from typing import NamedTuple

from game.decks.deck import Deck
from game.rules.cards import Face, PairCard, playing_card
from game.rules.setup import Setup

FACE_DOWN = "#"


class Examples(NamedTuple):
    """Turns examples that are written in playing cards into cards of another deck."""

    pairs: Sequence[str]  # that could share a table; none, for playing cards

    def faces(self, codes: str) -> list[Face]:
        """Return the faces for codes such as "7H 7C". Each new rank stands for the next pair."""
        cards = [playing_card(code) for code in codes.split()]
        if not self.pairs:
            return [*cards]
        ranks = [card.rank for card in cards]
        order = list(dict.fromkeys(ranks))
        pairs = [self.pairs[order.index(rank) % len(self.pairs)] for rank in ranks]
        return [PairCard(pair, pairs[:at].count(pair) % 2 == 1) for at, pair in enumerate(pairs)]

    def hand(self, codes: str) -> list[Face | None]:
        """Like `faces`, with None for a card that is face down."""
        faces = iter(self.faces(codes.replace(FACE_DOWN, "")))
        return [None if code == FACE_DOWN else next(faces) for code in codes.split()]


def examples(deck: Deck | None, setup: Setup, in_play: Sequence[Face] = ()) -> Examples:
    """Return the pairs to use in examples: no more than the game has, and its own once dealt."""
    favourites = deck.favourites if deck else ()
    if dealt := {face.pair for face in in_play if isinstance(face, PairCard)}:
        return Examples(sorted(dealt, key=lambda pair: (pair not in favourites, pair)))
    return Examples(deck.finest(setup.cards // 2) if deck else ())

"""The game that the book is about: its rules, its deck and the cards that it may show."""

from typing import NamedTuple

from game.decks.deck import Deck
from game.decks.examples import Examples
from game.language import in_language
from game.rules.cards import Face, PairCard, PlayingCard, card_with
from game.rules.dealing import playing_cards
from game.rules.setup import HouseRules, Setup
from game.text.writing import isolated
from game.ui import words

_LONGEST_NAME = 24


class Subject(NamedTuple):
    """The game that the book explains, with the cards that its examples may use."""

    setup: Setup
    deck: Deck | None  # None once it has been removed
    examples: Examples

    @property
    def house(self) -> HouseRules:
        return self.setup.rules

    @property
    def playing_cards(self) -> bool:
        return not self.examples.pairs

    @property
    def alike(self) -> bool:
        """Whether every pair is the same card twice."""
        return not self.deck or all(pair.alike for pair in self.deck.pairs.values())

    @property
    def two_pairs(self) -> list[list[Face]]:
        """Two pairs that will be in play, and that cannot be mixed up with one another."""
        if self.examples.pairs:
            faces = self.examples.faces("AS AH 2S 2H")
            return [faces[:2], faces[2:]]
        kinds: dict[str, list[Face]] = {}
        for card in sorted(playing_cards(self.setup), key=lambda card: not card.suit.red):
            kinds.setdefault(card_with(card, self.house.match_colour).key, []).append(card)
        first, *_others, last = kinds.values()
        return [first[:2], last[:2]]

    def name(self, face: Face) -> str:
        if isinstance(face, PlayingCard):
            return words.playing_card_name(face, with_suit=True)
        return words.card_name(face, self.setup, self.deck, map(PairCard, self.examples.pairs))

    def short_name(self, face: Face) -> str:
        """A card's name for use in a sentence. It is empty if it has none, or a long one."""
        if isinstance(face, PlayingCard):
            return self.name(face)
        if not (self.deck and (side := self.deck.side(face))):
            return ""
        name = in_language(side.text) or in_language(self.deck.pair_of(face).title)
        return isolated(name) if len(name) <= _LONGEST_NAME else ""

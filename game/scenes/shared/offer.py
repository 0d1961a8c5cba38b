"""The decks, sizes and levels on offer, and the nearest game to any that is asked for."""

from dataclasses import replace

from game.decks.built_in import built_in_deck
from game.decks.catalogue import Catalogue
from game.decks.deck import Deck
from game.rules.setup import PLAYING_CARDS, Setup
from game.scenes.shared.capabilities import Capabilities


class Offer:
    def __init__(self, capabilities: Capabilities, catalogue: Catalogue) -> None:
        self._capabilities, self._catalogue = capabilities, catalogue

    def deck_ids(self) -> list[str]:
        """No deck is read for this, however many there are."""
        return list(self._capabilities.only_decks) or self._catalogue.ids()

    def sizes(self, deck: Deck) -> list[int]:
        return [size for size in self._capabilities.sizes if deck.makes(size)]

    def deck(self, deck_id: str) -> Deck:
        """This deck, or another if it is gone, too small or not on offer."""
        only = self._capabilities.only_decks
        for candidate in (deck_id, *only) if not only or deck_id in only else only:
            if (deck := self._catalogue.find(candidate)) and self.sizes(deck):
                return deck
        return built_in_deck(PLAYING_CARDS)

    def playable(self, setup: Setup) -> Setup:
        deck, levels = self.deck(setup.deck), self._capabilities.levels
        cards = min(self.sizes(deck), key=lambda size: abs(size - setup.cards))
        seats = (
            seat if seat.level in (None, *levels) else seat.at_level(levels[0])
            for seat in setup.seats
        )
        return replace(setup, deck=deck.id, cards=cards, seats=tuple(seats))

"""The decks on offer, and the games that each can make."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from game.language import _
from game.photos.albums import Albums
from game.rules.cards import Card, Suit
from game.rules.dealing import ANIMAL_NAMES
from game.rules.setup import ANIMALS, PLAYING_CARDS, Setup
from game.scenes.shared.capabilities import Capabilities


class Deck(NamedTuple):
    id: str
    name: str
    pictures: tuple[str, ...]
    samples: tuple[Card, ...]

    @property
    def own(self) -> bool:
        return self.id not in (PLAYING_CARDS, ANIMALS)

    def makes(self, cards: int) -> bool:
        return self.id == PLAYING_CARDS or cards <= 2 * len(self.pictures)


class Decks:
    def __init__(self, capabilities: Capabilities, albums: Albums) -> None:
        self._venue, self._albums = capabilities, albums
        courts = (Card("Q", Suit.HEARTS), Card("A", Suit.SPADES), Card("7", Suit.DIAMONDS))
        animals = (Card("lion"), Card("frog"), Card("owl"))
        self._built_in = {
            PLAYING_CARDS: Deck(PLAYING_CARDS, _("Playing cards"), (), courts),
            ANIMALS: Deck(ANIMALS, _("Animals"), ANIMAL_NAMES, animals),
        }

    @cached_property
    def _known(self) -> dict[str, Deck]:
        return self._built_in | {
            album.id: Deck(album.id, album.name, album.pictures, (*map(Card, album.pictures[:3]),))
            for album in self._albums.all()
        }

    def find(self, deck: str) -> Deck | None:
        return self._built_in.get(deck) or self._known.get(deck)

    def offered(self) -> list[Deck]:
        decks = filter(None, map(self.find, self._venue.decks or self._known))
        return [deck for deck in decks if self.sizes(deck)] or [self._built_in[PLAYING_CARDS]]

    def sizes(self, deck: Deck) -> list[int]:
        return [size for size in self._venue.sizes if deck.makes(size)]

    def of(self, setup: Setup) -> Deck:
        """The set-up's deck, or another if that one is gone or not on offer."""
        deck = self.find(setup.deck)
        on_offer = self._venue.decks is None or setup.deck in self._venue.decks
        return deck if deck and on_offer and self.sizes(deck) else self.offered()[0]

    def playable(self, setup: Setup) -> Setup:
        """The nearest set-up to this one that is on offer."""
        deck, levels = self.of(setup), self._venue.levels
        cards = min(self.sizes(deck), key=lambda size: abs(size - setup.cards))
        seats = (
            seat if seat.level in (None, *levels) else replace(seat, level=levels[0])
            for seat in setup.seats
        )
        return replace(setup, deck=deck.id, cards=cards, seats=tuple(seats))

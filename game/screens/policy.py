"""What is on offer where the game runs, and the nearest game to any that is asked for."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from game.decks.built_in import built_in_deck
from game.decks.catalogue import Catalogue
from game.decks.deck import Deck
from game.language import Words, _, in_language
from game.language import languages as all_languages
from game.rules.setup import PLAYING_CARDS, SIZES, USUAL_SIZES, Level, Setup
from game.themes import Artwork, Theme


class Part(StrEnum):
    """What an operator may hide."""

    RULES = auto()
    SETTINGS = auto()
    HOUSE_RULES = auto()
    HIGH_SCORES = auto()
    REVIEW = auto()
    LOW_REACH = auto()


@dataclass(frozen=True)
class Policy:
    """What players may choose and do. The defaults are a home's, and a kiosk offers less."""

    default_mode: str  # Play starts it, if it is on offer
    modes: tuple[str, ...]
    titles: Words = field(default_factory=dict)  # the operator's, in place of the game's name
    logo: Artwork | None = None
    only_decks: tuple[str, ...] = ()  # with none named, every deck is on offer
    sizes: tuple[int, ...] = USUAL_SIZES
    levels: tuple[Level, ...] = tuple(Level)
    any_size: bool = True  # those between the `sizes` can be dealt too
    may_make_decks: bool = True
    owns_screen: bool = True  # players may quit, and change the window, the table and the volume
    theme: Theme | None = None  # the operator's, in place of the one whose id it has
    languages: tuple[str, ...] = field(default_factory=all_languages)
    hidden: frozenset[Part] = frozenset()
    simple: bool = False  # a few large choices in place of the menu and set-up
    types_names: bool = True
    keeps_games: bool = True  # an unfinished game outlasts its player's visit
    formal: bool = False  # players are addressed as strangers: usted, vous, Sie

    def shows(self, part: Part) -> bool:
        return part not in self.hidden

    @property
    def main_mode(self) -> str:
        """The one that the first screen is about: the default mode, wherever that is on offer."""
        return self.default_mode if self.default_mode in self.modes else self.modes[0]

    @property
    def other_modes(self) -> list[str]:
        """Those on offer beside the default mode."""
        return [name for name in self.modes if name != self.default_mode]

    @property
    def title(self) -> str:
        return in_language(self.titles) or "Concentration"

    @property
    def offers_playing_cards(self) -> bool:
        return not self.only_decks or PLAYING_CARDS in self.only_decks

    @property
    def way_out(self) -> str:
        return _("Save and exit") if self.keeps_games else _("Leave the game")


class Offer:
    """The decks, sizes and levels that a policy allows, of those that exist."""

    def __init__(self, policy: Policy, catalogue: Catalogue) -> None:
        self._policy, self._catalogue = policy, catalogue

    def deck_ids(self) -> list[str]:
        """Return the ids of the decks on offer, without reading any deck."""
        return list(self._policy.only_decks) or self._catalogue.ids()

    def sizes(self, deck: Deck) -> list[int]:
        """Return the sizes to show for a deck: the usual ones, and that of all its pairs."""
        possible = self.possible_sizes(deck)
        return [size for size in possible if size in (*self._policy.sizes, possible[-1])]

    def possible_sizes(self, deck: Deck) -> list[int]:
        """Return every size that may be dealt from a deck."""
        allowed = SIZES if self._policy.any_size else self._policy.sizes
        return [size for size in allowed if deck.makes(size)]

    def deck(self, deck_id: str) -> Deck:
        """This deck, or another if it is gone, too small or not on offer."""
        only = self._policy.only_decks
        for candidate in (deck_id, *only) if not only or deck_id in only else only:
            if (deck := self._catalogue.find(candidate)) and self.sizes(deck):
                return deck
        return built_in_deck(PLAYING_CARDS)

    def playable(self, setup: Setup) -> Setup:
        deck, levels = self.deck(setup.deck), self._policy.levels
        cards = min(self.possible_sizes(deck), key=lambda size: abs(size - setup.cards))
        seats = (
            seat if seat.level in (None, *levels) else seat.at_level(levels[0])
            for seat in setup.seats
        )
        return replace(setup, deck=deck.id, cards=cards, seats=tuple(seats))

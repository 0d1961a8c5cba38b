"""What is on offer where the game runs. The defaults are a home; a kiosk offers less."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Protocol

from game.language import Words, _, in_language
from game.language import languages as all_languages
from game.rules.game import Game
from game.rules.setup import PLAYING_CARDS, SIZES, Level, Setup
from game.settings import Settings
from game.storage.history import History
from game.storage.leaderboard import Leaderboard
from game.storage.roster import Roster
from game.themes import Artwork, Theme


class Part(StrEnum):
    """What an operator may hide."""

    RULES = auto()
    SETTINGS = auto()
    HOUSE_RULES = auto()
    HIGH_SCORES = auto()
    REVIEW = auto()
    LOW_REACH = auto()


class GameStore(Protocol):
    """Where games, settings and the last set-up go."""

    @property
    def settings(self) -> Settings: ...
    @property
    def last_setup(self) -> Setup: ...
    @property
    def written(self) -> bool:
        """A kill would lose nothing that has been saved, and could be resumed."""

    def save_settings(self, settings: Settings) -> None: ...
    def save_setup(self, setup: Setup) -> None: ...
    def save(self, game: Game) -> None: ...
    def unfinished(self) -> Game | None: ...
    def was_dealt(self, game: Game) -> bool: ...


@dataclass(frozen=True)
class Capabilities:
    store: GameStore
    default_mode: str  # Play starts it, if it is on offer
    modes: tuple[str, ...]
    titles: Words = field(default_factory=dict)  # the operator's, in place of the game's name
    logo: Artwork | None = None
    only_decks: tuple[str, ...] = ()  # with none named, every deck is on offer
    sizes: tuple[int, ...] = SIZES
    levels: tuple[Level, ...] = tuple(Level)
    roster: Roster | None = None
    history: History | None = None
    leaderboard: Leaderboard | None = None  # the one that a kiosk's visitors sign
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

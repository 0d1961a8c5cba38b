"""The stored things that a scene may read and change."""

from typing import NamedTuple, Protocol

from game.decks.catalogue import Catalogue
from game.players.player import Player
from game.rules.game import Game
from game.rules.setup import Setup
from game.settings import Settings
from game.storage.history import History
from game.storage.leaderboard import Leaderboard
from game.storage.roster import Roster


class GameStore(Protocol):
    """Where games, settings and the last set-up go: the data file, or a kiosk's memory."""

    @property
    def settings(self) -> Settings: ...
    @property
    def last_setup(self) -> Setup: ...
    @property
    def written(self) -> bool:
        """Whether all that has been saved is on the disk."""

    def save_settings(self, settings: Settings) -> None: ...
    def save_setup(self, setup: Setup) -> None: ...
    def save(self, game: Game) -> None: ...
    def unfinished(self) -> Game | None: ...
    def was_dealt(self, game: Game) -> bool: ...


class Stores(NamedTuple):
    """A home has a roster and a history. A kiosk has neither, and may have a leaderboard."""

    games: GameStore
    decks: Catalogue
    roster: Roster | None = None
    history: History | None = None
    leaderboard: Leaderboard | None = None  # the one that visitors sign

    @property
    def players(self) -> dict[str, Player]:
        """The saved players, by id."""
        return self.roster.all() if self.roster else {}

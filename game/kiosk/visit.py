"""One visitor's things. They live in memory, so that a reset or a restart leaves none behind."""

from game.kiosk.counter import GameCounter
from game.rules.game import Game
from game.rules.setup import Setup
from game.settings import Settings
from game.storage.kiosk import KioskData


class Visit:
    """Of each game, only the counts and a nameless record outlast the visit."""

    written = True  # no game is resumed after a kill

    def __init__(
        self, kept: KioskData, counter: GameCounter, settings: Settings, setup: Setup
    ) -> None:
        self._kept, self._counter, self._default = kept, counter, setup
        self.begin(settings)

    def begin(self, settings: Settings) -> None:
        self._counter.settle()
        self.settings, self.last_setup = settings, self._default
        self._game: Game | None = None
        self._finished = False

    def save_settings(self, settings: Settings) -> None:
        self.settings = settings

    def save_setup(self, setup: Setup) -> None:
        self.last_setup = setup

    def save(self, game: Game) -> None:
        if not game.flips:
            return
        self._counter.note(game)
        if self._game is None or self._game.id != game.id:
            self._finished = False
            self._kept.note_deal(game.number)
        self._game = game
        if not self._finished and game.finished:
            self._finished = True
            self._kept.keep(game)

    def unfinished(self) -> Game | None:
        return None if self._finished else self._game

    def was_dealt(self, game: Game) -> bool:
        # By its number alone, which shuffles the slots alike for every deck.
        own = self._game is not None and self._game.id == game.id
        return not own and self._kept.was_dealt(game.number)

"""One visitor's settings and game, and the counts of games that outlast the visit."""

from collections.abc import Callable
from datetime import date

from game.language import language_in_use
from game.rules.game import Game
from game.rules.setup import Setup
from game.settings import Settings
from game.storage.counts import Count, Counts
from game.storage.kiosk import KioskData


class GameCounter:
    """Counts games started, games finished and time played, for the staff's report.

    A game is counted under the day and the language in which its first card was turned.
    """

    def __init__(self, counts: Counts, deck_name: Callable[[str], str]) -> None:
        self._counts, self._deck_name = counts, deck_name
        self._game: Game | None = None
        self._counted_ms = 0

    def record(self, game: Game) -> None:
        """Count a game's start or end. Its time waits for `flush`, to spare the disk."""
        before = self._game if self._game and self._game.id == game.id else None
        if before is None:
            self.flush()
            deck = self._deck_name(game.setup.deck)
            self._row, self._counted_ms = Count(date.today(), deck, game.mode, language_in_use()), 0
            self._counts.add(self._row._replace(started=1))
        self._game = game
        if game.finished and not (before and before.finished):
            self._counts.add(self._row._replace(finished=1))
            self.flush()

    def flush(self) -> None:
        """Store the time that the last game has taken so far."""
        if self._game and self._game.elapsed > self._counted_ms:
            self._counts.add(self._row._replace(elapsed=self._game.elapsed - self._counted_ms))
            self._counted_ms = self._game.elapsed


class Visit:
    """The `GameStore` of a kiosk, which keeps a visitor's settings and game in memory only.

    A reset or a restart leaves only each game's counts, and its record without names.
    """

    written = True  # nothing waits to be saved, since a kiosk never resumes a game

    def __init__(
        self, data: KioskData, counter: GameCounter, settings: Settings, setup: Setup
    ) -> None:
        self._data, self._counter, self._default = data, counter, setup
        self.begin(settings)

    def begin(self, settings: Settings) -> None:
        """Forget the last visitor, and start with these settings."""
        self._counter.flush()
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
        self._counter.record(game)
        if self._game is None or self._game.id != game.id:
            self._finished = False
            self._data.note_deal(game.number)
        self._game = game
        if not self._finished and game.finished:
            self._finished = True
            self._data.keep(game)

    def unfinished(self) -> Game | None:
        return None if self._finished else self._game

    def was_dealt(self, game: Game) -> bool:
        """Whether an earlier game had this deal number, with any deck."""
        # By its number alone, which shuffles the slots alike for every deck.
        own = self._game is not None and self._game.id == game.id
        return not own and self._data.was_dealt(game.number)

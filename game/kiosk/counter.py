"""Turns the games that visitors play into the counts of the staff's report."""

from collections.abc import Callable
from datetime import date

from game.language import language_in_use
from game.rules.game import Game
from game.storage.counts import Count, Counts


class GameCounter:
    """All of a game counts for the day and the language of its first card."""

    def __init__(self, counts: Counts, deck_name: Callable[[str], str]) -> None:
        self._counts, self._deck_name = counts, deck_name
        self._game: Game | None = None
        self._counted_ms = 0

    def note(self, game: Game) -> None:
        """The game has moved on. Its time is stored only now and then, to spare the disk."""
        before = self._game if self._game and self._game.id == game.id else None
        if before is None:
            self.settle()
            deck = self._deck_name(game.setup.deck)
            self._row, self._counted_ms = Count(date.today(), deck, game.mode, language_in_use()), 0
            self._counts.add(self._row._replace(started=1))
        self._game = game
        if game.finished and not (before and before.finished):
            self._counts.add(self._row._replace(finished=1))
            self.settle()

    def settle(self) -> None:
        """Store the time that the last game has taken so far."""
        if self._game and self._game.elapsed > self._counted_ms:
            self._counts.add(self._row._replace(elapsed=self._game.elapsed - self._counted_ms))
            self._counted_ms = self._game.elapsed

"""All that the game stores.

Only opening, `flush`, `snapshot`, `unfinished_lines` and `close` wait for the disk.
"""

from collections.abc import Callable
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from game.rules.game import Game
from game.rules.setup import Setup
from game.settings import Settings
from game.storage import datafile, games, locks
from game.storage.database import OPENING_PATIENCE, Database, Trouble
from game.storage.datafile import DamagedError, NewerError, UnavailableError
from game.storage.history import History
from game.storage.kiosk import KioskData
from game.storage.lines import Formats
from game.storage.recovery import Loss
from game.storage.roster import Roster
from game.storage.settings import SavedSettings

T = TypeVar("T")


class Storage:
    """The game's data file, and the `GameStore` of a home."""

    def __init__(self, folder: Path, formats: Formats) -> None:
        self.folder = folder
        self._database = Database(folder / datafile.NAME)
        self.roster = Roster(self._database)
        self._settings = SavedSettings(self._database, self.roster)
        self.history = History(self._database, formats, self.roster, self._settings)
        self.kiosk = KioskData(self._database, formats)

    @property
    def trouble(self) -> Trouble | None:
        """What is wrong with the data file, if anything. The player must be told."""
        return self._database.trouble

    @property
    def loss(self) -> Loss | None:
        """How much was lost, if the data file was found damaged."""
        return self._database.loss

    @property
    def has_unsaved(self) -> bool:
        """Whether some changes are only in memory. After `flush`, it means that saving failed."""
        return self._database.has_unsaved

    def snapshot(self) -> Connection:
        """A copy of all the data, saved or not, for a backup. It waits for the disk."""
        return self._database.snapshot()

    @property
    def settings(self) -> Settings:
        return self._settings.current

    def save_settings(self, settings: Settings) -> None:
        self._settings.save(settings)

    @property
    def last_setup(self) -> Setup:
        return self._settings.last_setup

    def save_setup(self, setup: Setup) -> None:
        self._settings.save_setup(setup)

    def save(self, game: Game) -> None:
        self.history.save(game)

    def unfinished(self) -> Game | None:
        return self.history.unfinished()

    def unfinished_lines(self) -> list[str] | None:
        """The stored lines of every mode's unfinished games, those of other copies too.

        None while there may be more: the data file is not whole, or another copy is open.
        """
        query = f"SELECT {games.LINE} FROM games WHERE NOT finished ORDER BY played"
        try:
            if not self._database.is_whole or locks.is_open_elsewhere(self.folder):
                return None
            saved = datafile.texts(self.folder / datafile.NAME, query, OPENING_PATIENCE)
        except (OSError, NotImplementedError, DamagedError, NewerError, UnavailableError):
            return None
        own = [line for (line,) in self._database.rows(tuple[str], query)]
        return list(dict.fromkeys(saved + own))

    def was_dealt(self, game: Game) -> bool:
        return self.history.was_dealt(game)

    @property
    def written(self) -> bool:
        return self._database.written

    def flush(self) -> None:
        """Wait until every change so far is written, or `trouble` says why not."""
        self._database.flush()

    def close_after(self, replace_file: Callable[[], T]) -> T:
        """Save, call this while nothing is written, and close. If it raises, stay open."""
        self.flush()
        result = self._database.retire_after(replace_file)
        self.close()
        return result

    def close(self) -> None:
        self._database.close()

"""All that the game stores. Only opening, `flush` and `close` wait for the disk."""

from pathlib import Path

from game.rules.record import Record
from game.settings import Settings
from game.storage import datafile, games
from game.storage.kiosk import KioskData
from game.storage.settings import SavedSettings
from game.storage.statistics import Statistics
from game.storage.store import Store, Trouble

__all__ = ["Storage", "Trouble"]


class Storage:
    def __init__(self, folder: Path) -> None:
        self._store = Store(folder / datafile.NAME)
        self._settings = SavedSettings(self._store)
        self.statistics = Statistics(self._store, self._settings)
        self.kiosk = KioskData(self._store)

    @property
    def trouble(self) -> Trouble | None:
        """What the player must be told."""
        return self._store.trouble

    @property
    def settings(self) -> Settings:
        return self._settings.current

    def save_settings(self, settings: Settings) -> None:
        self._settings.save(settings)

    def save(self, record: Record) -> None:
        record.check()  # a game that would not load must not replace one that does
        self._store.change(games.saving(record), key=("game", record.id))

    def unfinished(self) -> Record | None:
        """The most recently played game that is not over."""
        latest = games.select(self._store, "WHERE NOT finished ORDER BY played DESC LIMIT 1")
        return next(iter(latest), None)

    def was_dealt(self, record: Record) -> bool:
        """Whether another stored game had the same cards in the same slots."""
        query = "SELECT count(*) FROM games WHERE deal = ? AND id != ?"
        return self._store.number(query, games.digest(record), record.id) > 0

    def flush(self) -> None:
        """Wait until every change so far is written, or `trouble` says why not."""
        self._store.flush()

    def close(self) -> None:
        self._store.close()

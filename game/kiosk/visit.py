"""One visitor's things. They live in memory, so that a reset or a restart leaves none behind."""

from game.rules.record import Record
from game.settings import Settings
from game.storage.kiosk import KioskData


class Visit:
    """Of each game, only the counts and a nameless record outlast the visit."""

    def __init__(self, kept: KioskData, settings: Settings) -> None:
        self._kept = kept
        self.begin(settings)

    def begin(self, settings: Settings) -> None:
        self.settings = settings
        self._game: Record | None = None
        self._finished = False

    def save_settings(self, settings: Settings) -> None:
        self.settings = settings

    def save(self, record: Record) -> None:
        if not record.flips:
            return
        if self._game is None or self._game.id != record.id:
            self._finished = False
            self._kept.count_started()
            self._kept.note_deal(record.number)
        self._game = record
        if not self._finished and record.state.finished:
            self._finished = True
            self._kept.count_finished()
            self._kept.keep(record)

    def unfinished(self) -> Record | None:
        return None if self._finished else self._game

    def was_dealt(self, record: Record) -> bool:
        # By its number alone, which shuffles the slots alike for every deck.
        own = self._game is not None and self._game.id == record.id
        return not own and self._kept.was_dealt(record.number)

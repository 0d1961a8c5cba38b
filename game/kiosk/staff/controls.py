"""What the staff panel can read and change in a running kiosk."""

import logging
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Protocol

from game.decks.failures import Failure
from game.engine.background import BackgroundTask
from game.errors import RefusedError
from game.kiosk.exhibit import Exhibit
from game.kiosk.hours import Closing
from game.storage.storage import Storage


class Reloading:
    """Reloads the kiosk file and its decks in the background, and remembers how that went."""

    def __init__(self, load: Callable[[], Exhibit]) -> None:
        self._load = load
        self._task: BackgroundTask[Exhibit | str] | None = None
        self.refusal = ""  # why the last reload was refused
        self.done_at: datetime | None = None  # when the last reload succeeded

    @property
    def busy(self) -> bool:
        return self._task is not None

    @property
    def ready(self) -> bool:
        """Whether a reload has finished and waits for `take`."""
        return self._task is not None and self._task.done

    def start(self) -> None:
        self._task = self._task or BackgroundTask(self._attempt)

    def take(self) -> Exhibit | None:
        """Return the finished reload's exhibit, or None if it was refused."""
        assert self._task
        result, self._task = self._task.result, None
        self.refusal = result if isinstance(result, str) else ""
        self.done_at = None if self.refusal else datetime.now()
        return result if isinstance(result, Exhibit) else None

    def _attempt(self) -> Exhibit | str:
        """Return the new exhibit, or a message that says why there is none."""
        try:
            return self._load()
        except RefusedError as error:
            logging.warning("The reload was refused: %s", error)
            return str(error)
        except Exception:
            logging.exception("The reload failed")
            return Failure.UNEXPECTED.sentence()


class KioskControls(Protocol):
    """The part of `KioskHost` that the staff panel uses."""

    exhibit: Exhibit  # as in the file, without the staff's choice of decks
    storage: Storage
    closing: Closing
    reloading: Reloading

    def set_volume(self, volume: int) -> None: ...
    def offer(self, decks: Sequence[str]) -> None: ...

"""Slow work on a thread of its own, so that the window goes on answering."""

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass

from game.decks.failures import Failure, FailureError
from game.decks.report import Report

_log = logging.getLogger(__name__)


@dataclass
class Progress:
    """How far a job has got, and whether it has been asked to stop."""

    done: int = 0
    total: int = 0  # 0 while the files are being counted
    cancelled: bool = False

    def stop_if_cancelled(self) -> None:
        if self.cancelled:
            raise FailureError(Failure.CANCELLED)


class Job:
    """An import that runs on a thread. It has ended when `report` is set."""

    def __init__(self, name: str, work: Callable[[Progress], Report]) -> None:
        self.report: Report | None = None
        self._progress = Progress()
        self._thread = threading.Thread(
            target=self._run, args=(name, work), name="deck import", daemon=True
        )
        self._thread.start()

    @property
    def done(self) -> int:
        return self._progress.done

    @property
    def total(self) -> int:
        """How many files or rows there are; 0 while they are being counted."""
        return self._progress.total

    def cancel(self) -> None:
        """Stop after the picture in hand, and leave everything as it was."""
        self._progress.cancelled = True

    def wait(self, seconds: float | None = None) -> Report | None:
        self._thread.join(seconds)
        return self.report

    def _run(self, name: str, work: Callable[[Progress], Report]) -> None:
        try:
            self.report = work(self._progress)
        except Exception:
            _log.exception("The import of a deck failed")
            self.report = Report(name, failure=Failure.UNEXPECTED)

"""The page that shows the progress of a backup or a restore."""

import logging
from collections.abc import Callable
from typing import Generic, TypeVar

from game.backup.archive import BackupProgress, CancelledError
from game.engine.background import BackgroundTask
from game.errors import RefusedError
from game.language import _
from game.screens.context import Context
from game.screens.page import Page
from game.ui.buttons import Button
from game.ui.containers import Column
from game.ui.scales import BIG_BUTTON, CARD, HEADING
from game.ui.widgets import ACCENT, CENTRE, Icon, Text, Widget
from game.ui.words import percent

T = TypeVar("T")

_WATCH_MS = 100
_LONGEST_WAIT_SECONDS = 5


class WaitPage(Page, Generic[T]):
    """Runs `work` on a thread. Then it closes, and calls `done` or, with the cause, `failed`.

    Work that is cancelled in time calls neither.
    """

    def __init__(
        self,
        context: Context,
        title: str,
        work: Callable[[BackupProgress], T],
        done: Callable[[T], object],
        failed: Callable[[str], object],
    ) -> None:
        super().__init__(context)
        self._title, self._work, self._done, self._failed = title, work, done, failed
        self._progress = BackupProgress()
        self._task = BackgroundTask(self._run)
        self.controls.focus = "cancel"
        self.tweens.after(_WATCH_MS, self._watch)

    @property
    def waiting(self) -> bool:
        return False

    def content(self) -> Widget:
        progress = self._progress
        share = min(1, progress.done / progress.total) if progress.total else 0
        text = _("Stopping…") if progress.cancelled else percent(round(100 * share))
        state = Column(Icon("drive", BIG_BUTTON, ACCENT), Text(text, HEADING, align=CENTRE), grow=1)
        cancel = Button(_("Cancel"), self.back, key="cancel", max_width=CARD / 2)
        return self.titled(self._title, state, cancel)

    def back(self) -> None:
        """Ask the work to stop. A second time, leave without waiting: the drive may be stuck."""
        if self._progress.cancelled:
            super().back()
        self._progress.cancelled = True

    def hide(self) -> None:
        """Give the work time to delete its half-written files, if the game is closing."""
        if not (self._task.done or self._progress.cancelled):
            self._progress.cancelled = True
            self._task.wait(_LONGEST_WAIT_SECONDS)

    def _run(self) -> Callable[[], object]:
        """Do the work, and return what is to follow it on the main thread."""
        try:
            result = self._work(self._progress)
        except CancelledError:
            return lambda: None
        except RefusedError as error:
            cause = str(error)
        except Exception:
            logging.exception("A backup or a restore failed")
            cause = _("Something unexpected went wrong. The log has the details.")
        else:
            return lambda: self._done(result)
        return lambda: self._failed(cause)

    def _watch(self) -> None:
        if self._task.done and (follow_up := self._task.result):
            super().back()
            follow_up()
        else:
            self.tweens.after(_WATCH_MS, self._watch)
            self.refresh()

"""Saving the staff's report to a plugged-in drive."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.decks.failures import Failure, FailureError, writing
from game.engine.background import BackgroundTask
from game.kiosk.report import save_report
from game.language import _
from game.screens.context import Context
from game.screens.files.places import Location, removable_drives
from game.screens.page import Page
from game.storage.counts import Count
from game.text.writing import isolated
from game.ui.buttons import Button, MainButton
from game.ui.containers import Column, Message, Panel
from game.ui.scales import CARD
from game.ui.widgets import Widget

_LOOK_AGAIN_MS = 1000


class SaveReportPage(Page):
    """Lists the plugged-in drives, and saves to one. It shows no folder of the computer."""

    def __init__(self, context: Context, counts: Sequence[Count]) -> None:
        super().__init__(context)
        self._counts = counts
        self._drives: list[Location] = []
        self._looking, self._looked_at = BackgroundTask(removable_drives), 0
        self._saving: BackgroundTask[Path | Failure] | None = None
        self._outcome: Path | Failure | None = None

    def content(self) -> Widget:
        message = Message(*self._message())
        foot: Widget | None = None
        if isinstance(self._outcome, Path):
            foot = MainButton(_("Done"), self.back, key="done")
        elif self._drives and not self._saving:
            foot = Column(*map(self._drive, self._drives))
        page = self.titled(_("Save the report"), Panel(message), foot, width=1.25 * CARD)
        self.spoken = message.spoken
        return page

    def _drive(self, drive: Location) -> Widget:
        label = _("Save to {drive}").format(drive=isolated(drive.name))
        return Button(label, partial(self._save, drive.path), icon=drive.icon, key=drive.path)

    def _message(self) -> tuple[str, str, str]:
        """Return the icon, heading and text for how far the saving has got."""
        about = _("A spreadsheet of the games played each day. It holds nothing personal.")
        if self._saving:
            return "clock", _("Saving…"), _("Leave the drive plugged in.")
        if isinstance(self._outcome, Path):
            done = _("The drive now has {file}. You can take it out.")
            return "check", _("The report is saved"), done.format(file=self._outcome.name)
        if self._outcome is Failure.DISK_FULL:
            return "warning", _("The report was not saved"), _("The drive is full.")
        if self._outcome:
            return "warning", _("The report was not saved"), _("The drive cannot be written to.")
        return "drive", _("Choose a drive") if self._drives else _("Plug in a drive"), about

    def update(self, ms: int) -> None:
        super().update(ms)
        if self._saving and self._saving.done:
            self._outcome, self._saving = self._saving.result, None
            self.refresh()
            self.show()
        if not self._looking.done:
            return
        if (found := self._looking.result or []) != self._drives:
            self._drives = found
            self.refresh()
        if self.tweens.now > self._looked_at + _LOOK_AGAIN_MS:
            self._looking, self._looked_at = BackgroundTask(removable_drives), self.tweens.now

    def _save(self, drive: Path) -> None:
        self._saving = BackgroundTask(partial(_saved, self._counts, drive))


def _saved(counts: Sequence[Count], drive: Path) -> Path | Failure:
    try:
        with writing(Failure.CANNOT_EXPORT):
            return save_report(counts, drive)
    except FailureError as error:
        return error.failure

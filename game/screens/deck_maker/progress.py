"""Waiting for an import, or for a deck to be written to a folder."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.decks.draft import Draft
from game.decks.failures import Failure, FailureError
from game.decks.job import Job
from game.decks.report import Report
from game.engine.background import BackgroundTask
from game.language import _
from game.screens.context import Context
from game.screens.dialog import tell
from game.screens.files.chooser import FileChooser, Wanted
from game.screens.page import Page
from game.text.cleaning import legible
from game.text.writing import isolated
from game.ui import cards
from game.ui.buttons import Action, Button
from game.ui.cards import CardStyle
from game.ui.containers import Column
from game.ui.layout import Box
from game.ui.scales import BIG_BUTTON, CARD, HEADING, MARGIN, PAD
from game.ui.sheet import Sheet
from game.ui.widgets import CENTRE, Drawing, Text, Widget

_WATCH_MS = 100
_FAN = 9  # cards, dealt one by one as the work gets on
_LONGEST_WAIT_SECONDS = 5


class ProgressPage(Page):
    """Waits for a job. `then` is called once this has closed, or `abandon` if it is given up."""

    def __init__(
        self,
        context: Context,
        job: Job,
        then: Callable[[Report], object],
        abandon: Action | None = None,
    ) -> None:
        super().__init__(context)
        self._job, self._then, self._abandon = job, then, abandon
        self._stopping = self._arrived = False
        self.controls.focus = "cancel"
        self.tweens.after(_WATCH_MS, self._watch)

    def content(self) -> Widget:
        done, total = self._job.done, self._job.total
        if self._stopping:
            text = _("Stopping…")
        elif total:
            text = _("Reading {done} of {total}").format(done=done, total=total)
        else:
            text = _("Looking…")
        cancel = Button(_("Cancel"), self.back, key="cancel", max_width=CARD / 2)
        waiting = _waiting(self.context, text, done / total if total else 0)
        return self.titled(_("Make a deck"), waiting, cancel)

    def back(self) -> None:
        """Cancel, and wait for the file in hand. A second Back does not wait."""
        self._job.cancel()
        if self._stopping:
            super().back()
        self._stopping = True

    def hide(self) -> None:
        if self._arrived:
            return
        if not self._stopping:  # the game is closing
            self._job.cancel()
            self._job.wait(_LONGEST_WAIT_SECONDS)
        if self._abandon:
            self._abandon()

    def _watch(self) -> None:
        if report := self._job.report:
            self._arrived = report.failure is not Failure.CANCELLED
            super().back()
            if self._arrived:
                self._then(report)
        else:
            self.tweens.after(_WATCH_MS, self._watch)
            self.refresh()


def save_to_folder(context: Context, draft: Draft) -> None:
    """Ask for a folder, and write the deck there."""

    def export(folders: Sequence[Path]) -> None:
        context.go.open(ExportPage(context, draft, folders[0]))

    context.go.open(FileChooser(context, Wanted.FOLDER, _("Save to a folder"), export))


class ExportPage(Page):
    """Waits while a deck is written to a new folder, and then says where it is."""

    def __init__(self, context: Context, draft: Draft, parent: Path) -> None:
        super().__init__(context)
        self._task = BackgroundTask(partial(_export, draft, parent))
        self.tweens.after(_WATCH_MS, self._watch)

    def content(self) -> Widget:
        return self.titled(_("Save to a folder"), _waiting(self.context, _("Saving…"), None))

    def hide(self) -> None:
        self._task.wait(_LONGEST_WAIT_SECONDS)

    def _watch(self) -> None:
        if not self._task.done:
            self.tweens.after(_WATCH_MS, self._watch)
            return
        self.back()
        outcome = self._task.result
        if isinstance(outcome, Path):
            text = _(
                "It is in the folder “{folder}”. Anyone with the game can make a deck from it."
            )
            tell(
                self.context,
                _("The deck is saved"),
                text.format(folder=isolated(legible(outcome.name))),
            )
        else:
            tell(self.context, _("The deck is not saved"), outcome or Failure.UNEXPECTED.sentence())


def _export(draft: Draft, parent: Path) -> Path | str:
    try:
        return draft.export(parent)
    except FailureError as error:
        return str(error)


def _waiting(context: Context, text: str, share: float | None) -> Widget:
    """Return cards, words and a bar for work of which this share is done, if that is known."""
    dealt = _FAN if share is None else 1 + round(share * (_FAN - 1))
    return Column(
        Drawing(_draw_fan, dealt, context.card_style(""), height=3 * BIG_BUTTON),
        Text(text, HEADING, align=CENTRE),
        None if share is None else Drawing(_draw_bar, share, height=MARGIN),
        gap=PAD,
        max_width=CARD,
        grow=1,
    )


def _draw_fan(sheet: Sheet, box: Box, dealt: int, style: CardStyle) -> None:
    size = style.size(sheet.px(box.w / 4), sheet.px(box.h * 0.7))
    for index in range(dealt):
        step = index - (dealt - 1) / 2
        place = box._replace(x=box.x + step * box.w / 14, y=box.y + step**2 * 2 - PAD)
        sheet.picture(place, partial(cards.laid, None, size, style, -step * 7))


def _draw_bar(sheet: Sheet, box: Box, share: float) -> None:
    sheet.panel(box, sheet.theme.control, radius=box.h / 2)
    if share:
        accent = sheet.theme.accent
        sheet.panel(box._replace(w=max(box.h, box.w * share)), accent, accent, box.h / 2)

"""The page that waits for an import."""

from collections.abc import Callable
from functools import partial

from game.decks.failures import Failure
from game.decks.job import Job
from game.decks.report import Report
from game.language import _
from game.screens.context import Context
from game.screens.page import Page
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
        progress = waiting(self.context, text, done / total if total else 0)
        return self.titled(_("Make a deck"), progress, cancel)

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


def waiting(context: Context, text: str, share: float | None) -> Widget:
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

"""The dark screen outside opening hours. A touch shows, for a while, when the kiosk opens."""

from game.engine.canvas import Canvas
from game.engine.intents import Intent
from game.engine.view import Facing
from game.kiosk.closing import Closing
from game.kiosk.shade import draw_shade
from game.language import _
from game.scenes.shared.context import Context
from game.scenes.shared.page import Page
from game.themes import PAPER
from game.ui import dates
from game.ui.scales import HEADLINE, PAD, READING, WIDE
from game.ui.sheet import Sheet
from game.ui.text import Align

_SIGN_MS = 15_000


class Rest(Page):
    def __init__(self, context: Context, closing: Closing) -> None:
        super().__init__(context)
        self.facing = Facing.BOTTOM
        self._closing = closing
        self._sign_ms = _SIGN_MS

    def build(self, sheet: Sheet) -> None:
        if self._sign_ms <= 0:
            return
        title, when = _("Closed for now"), opening_words(self._closing)
        picture, upper, lower = sheet.box.inset(WIDE).within(560, 230).rows((4, 4, 3), PAD)
        sheet.icon("clock", picture, PAPER)
        sheet.text(title, upper, HEADLINE, PAPER, Align.CENTRE)
        sheet.text(when, lower, READING, PAPER, Align.CENTRE)
        self.spoken = f"{title}. {when}"

    def handle(self, intent: Intent) -> None:
        self._sign_ms = _SIGN_MS
        self.refresh()
        self.show()

    def update(self, ms: int) -> None:
        if self._sign_ms > 0:
            self._sign_ms -= ms
            if self._sign_ms <= 0:
                self.refresh()

    def draw(self, canvas: Canvas) -> None:
        draw_shade(canvas, self._size, "#000000")
        super().draw(canvas)


def opening_words(closing: Closing) -> str:
    now = closing.now()
    opening = closing.hours.next_opening(now)
    if opening is None:
        return ""
    words = {0: _("Opens today at {time}."), 1: _("Opens tomorrow at {time}.")}.get(
        (opening.date() - now.date()).days, _("Opens on {date} at {time}.")
    )
    return words.format(date=dates.in_full(opening), time=f"{opening:%H:%M}")

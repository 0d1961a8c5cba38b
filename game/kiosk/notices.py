"""The notices that take a kiosk's whole screen: idle countdown, closed, and error pause."""

from collections.abc import Callable
from functools import partial
from math import ceil, pi

from pygame import Surface

from game.colours import Colour
from game.engine.canvas import Canvas
from game.engine.intents import Intent
from game.engine.view import Facing, Size
from game.kiosk.hours import Closing
from game.language import _, ngettext
from game.screens.context import Context
from game.screens.page import Page
from game.themes import PAPER, Theme
from game.ui import dates, shapes, vector
from game.ui.containers import Column, Container, Panel, Row
from game.ui.layout import Box
from game.ui.scales import (
    BIG_BUTTON,
    BODY,
    CARD,
    HEADLINE,
    LARGE,
    MARGIN,
    PAD,
    READING,
    TITLE,
    WIDE,
)
from game.ui.sheet import Sheet
from game.ui.widgets import ACCENT, CENTRE, QUIET, Drawing, Icon, Space, Text, Widget

_COUNTDOWN_SHADE = "#000000a8"
_SIGN_MS = 15_000
_SHADE_ROWS = 64  # one strip, repeated, in place of a sprite as large as the screen


class Countdown:
    """The "Are you still there?" panel, which counts down to a reset over any scene."""

    def __init__(self, context: Context, ms: int, size: Size) -> None:
        self._context, self._whole_ms, self._left_ms = context, ms, ms
        self.arrange(size)
        context.audio.play("turn")
        context.voice.say(" ".join(self._wording()), interrupt=True)

    @property
    def over(self) -> bool:
        return self._left_ms <= 0

    @property
    def _seconds(self) -> int:
        return ceil(self._left_ms / 1000)

    def advance(self, ms: int) -> bool:
        """Let time pass, and return whether the number on show has changed."""
        before = self._seconds
        self._left_ms -= ms
        if self._seconds != before:
            self.arrange(self._size)
        return self._seconds != before

    def arrange(self, size: Size) -> None:
        context, self._size = self._context, size
        self.sheet = sheet = Sheet(
            size, Page.room, context.theme, text_scale=context.settings.text_scale
        )
        facings = [Facing.TOP] * context.settings.tabletop + [Facing.BOTTOM]
        for box, facing in zip(sheet.box.inset(PAD).rows(len(facings)), facings, strict=True):
            Column(self._panel(), max_width=1.25 * CARD).face(sheet, box, facing)

    def _wording(self) -> tuple[str, str, str]:
        reset = ngettext(
            "The table will be cleared in {count} second.",
            "The table will be cleared in {count} seconds.",
            self._seconds,
        )
        return (
            _("Are you still there?"),
            _("Touch anywhere to keep playing."),
            reset.format(count=self._seconds),
        )

    def _panel(self) -> Widget:
        theme, (question, answer, reset) = self._context.theme, self._wording()
        seconds = Text(str(self._seconds), HEADLINE, align=CENTRE)
        dial = Container(
            Drawing(self._draw_dial), seconds, width=2 * BIG_BUTTON, height=2 * BIG_BUTTON
        )
        words = Column(
            Text(question, TITLE, align=CENTRE),
            Text(answer, LARGE, ACCENT, CENTRE),
            Text(reset, BODY, QUIET, CENTRE),
        )
        return Panel(Row(dial, words, gap=MARGIN), WIDE, theme.panel, theme.accent, WIDE)

    def _draw_dial(self, sheet: Sheet, box: Box) -> None:
        share = self._left_ms / self._whole_ms
        sheet.picture(box, partial(_dial, min(sheet.size(box)), share, sheet.theme))

    def draw(self, canvas: Canvas) -> None:
        _draw_shade(canvas, self._size, _COUNTDOWN_SHADE)
        self.sheet.draw(canvas, {})


def _dial(pixels: int, share: float, theme: Theme) -> Surface:
    ring, length = '<circle cx="50" cy="50" r="45" fill="none" stroke-width="8"', 2 * pi * 45
    # One dash as long as the ring would be drawn as none.
    dash = f'stroke-dasharray="{length * share:.2f} {length:.2f}"' if share < 1 else ""
    drawing = (
        f'{ring} stroke="{theme.raised}"/>'
        f'{ring} stroke="{theme.accent}" stroke-linecap="round" transform="rotate(-90 50 50)" '
        f"{dash}/>"
    )
    return vector.rasterise(drawing, (100, 100), (pixels, pixels))


class ClosedScreen(Page):
    """The black screen outside opening hours. A touch shows when the kiosk next opens."""

    def __init__(self, context: Context, closing: Closing) -> None:
        super().__init__(context)
        self.facing = Facing.BOTTOM
        self._closing = closing
        self._sign_ms = _SIGN_MS

    def content(self) -> Widget:
        if self._sign_ms <= 0:
            return Space()
        title, when = _("Closed for now"), opening_words(self._closing)
        self.spoken = f"{title}. {when}"
        return Column(
            Icon("clock", BIG_BUTTON, PAPER),
            Text(title, HEADLINE, PAPER, CENTRE),
            Text(when, READING, PAPER, CENTRE),
            gap=PAD,
        )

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
        _draw_shade(canvas, self._size, "#000000")
        super().draw(canvas)


def opening_words(closing: Closing) -> str:
    """Return a sentence that says when the kiosk next opens, or nothing if it never does."""
    now = closing.now()
    opening = closing.hours.next_opening(now)
    if opening is None:
        return ""
    words = {0: _("Opens today at {time}."), 1: _("Opens tomorrow at {time}.")}.get(
        (opening.date() - now.date()).days, _("Opens on {date} at {time}.")
    )
    return words.format(date=dates.in_full(opening), time=f"{opening:%H:%M}")


class ErrorPause(Page):
    """A screen to wait on when errors repeat. It is plain, so that it is unlikely to fail too."""

    def __init__(self, context: Context, ms: int, then: Callable[[], None]) -> None:
        super().__init__(context)
        self.tweens.after(ms, then)

    def content(self) -> Widget:
        return Text(_("The game will be back in a moment."), TITLE, align=CENTRE)


def _draw_shade(canvas: Canvas, size: Size, colour: Colour) -> None:
    """Cover the whole screen with a colour, which may be translucent."""
    width, height = size
    for top in range(0, height, _SHADE_ROWS):
        canvas.draw(shapes.panel((width, _SHADE_ROWS), 0, colour), (0, top))

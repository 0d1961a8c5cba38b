"""The question that comes before a reset."""

from functools import partial
from math import ceil, pi

from pygame import Surface

from game.engine.canvas import Canvas
from game.engine.view import Facing, Size
from game.kiosk.shade import draw_shade
from game.language import _, ngettext
from game.scenes.shared.context import Context
from game.scenes.shared.page import Page
from game.themes import Theme
from game.ui import vector
from game.ui.scales import BODY, HEADLINE, LARGE, MARGIN, PAD, TITLE, WIDE
from game.ui.sheet import Sheet
from game.ui.text import Align

_SHADE = "#000000a8"


class Countdown:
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
        """True if there is another number to show."""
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
        page = sheet.box.inset(PAD)
        if context.settings.tabletop:
            far, near = page.within(600, 440).rows(2, MARGIN)
            self._build(sheet.turned(far, Facing.TOP))
        else:
            near = page.within(600, 220)
        self._build(sheet.turned(near, Facing.BOTTOM))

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

    def _build(self, sheet: Sheet) -> None:
        theme, centre = sheet.theme, Align.CENTRE
        sheet.panel(sheet.box, theme.panel, theme.accent, 24)
        dial, words = sheet.box.inset(WIDE, MARGIN).left(sheet.box.w * 0.25, MARGIN)
        share = self._left_ms / self._whole_ms
        sheet.picture(dial, partial(_dial, min(sheet.size(dial)), share, theme))
        sheet.text(str(self._seconds), dial.inset(dial.w * 0.18), HEADLINE, align=centre)
        question, answer, reset = self._wording()
        top, middle, bottom = words.rows((6, 5, 5), 0)
        sheet.text(question, top, TITLE, align=centre)
        sheet.text(answer, middle, LARGE, theme.accent, centre)
        sheet.text(reset, bottom, BODY, theme.quiet, centre)

    def draw(self, canvas: Canvas) -> None:
        draw_shade(canvas, self._size, _SHADE)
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

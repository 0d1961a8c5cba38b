"""Tells the player, on any screen, when their games are not being saved."""

from collections.abc import Callable

from game.engine.canvas import Canvas
from game.engine.scene import Overlay
from game.engine.view import Size
from game.language import _
from game.scenes.shared.context import Context
from game.storage.library import Trouble
from game.ui.sheet import SMALL, Sheet
from game.ui.table.plan import ROOM
from game.ui.text import Align
from game.ui.theme import INK, PAPER

_WATCH_MS = 500
_PAST_TROUBLE_MS = 20_000


class Notice(Overlay):
    def __init__(self, context: Context, trouble: Callable[[], Trouble | None]) -> None:
        super().__init__()
        self._context, self._trouble = context, trouble
        self._known: Trouble | None = None
        self._shown_ms = 0
        self.text = ""

    def arrange(self, size: Size) -> None:
        self._size = size
        damaged = self._known is Trouble.DAMAGED and self._shown_ms < _PAST_TROUBLE_MS
        self.text = _wording(self._known) if damaged or self._known is not Trouble.DAMAGED else ""
        self.sheet = sheet = Sheet(size, ROOM, self._context.theme, large_text=False)
        if self.text:
            # Along the very edge, where it hides least of a card.
            strip = sheet.box.bottom(20 if sheet.box.wide else 36)[0]
            sheet.panel(strip, PAPER, PAPER, 0)
            sheet.text(self.text, strip.inset(6, 0), SMALL, INK, Align.CENTRE)
        self.stale = True

    def update(self, ms: int) -> None:
        if self.tweens.now % _WATCH_MS:
            return
        self._shown_ms += _WATCH_MS
        if (trouble := self._trouble()) is not self._known:
            self._known, self._shown_ms = trouble, 0
            self.arrange(self._size)
            self._context.voice.say(self.text)
        elif self._shown_ms == _PAST_TROUBLE_MS:
            self.arrange(self._size)

    def draw(self, canvas: Canvas) -> None:
        self.sheet.draw(canvas, {})


def _wording(trouble: Trouble | None) -> str:
    return {
        None: "",
        Trouble.CANNOT_SAVE: _(
            "Not saved: the disk is full or cannot be written. You can play on."
        ),
        Trouble.DAMAGED: _("Your saved data was damaged. It has been set aside, not deleted."),
        Trouble.NEWER: _(
            "Your saved data is from a newer version. It is left alone, and nothing is saved."
        ),
    }[trouble]

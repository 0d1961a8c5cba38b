"""Tells the player, on any screen, when their games are not being saved or cannot be spoken."""

from collections.abc import Callable

from game.engine.canvas import Canvas
from game.engine.scene import Overlay
from game.engine.speaker import Lack
from game.engine.view import Size
from game.language import _
from game.screens.context import Context
from game.screens.silence import why_silent
from game.storage.database import Trouble
from game.storage.recovery import Loss
from game.storage.storage import Storage
from game.ui.containers import Aligned, Column, Panel
from game.ui.scales import PAD, SMALL
from game.ui.sheet import Sheet
from game.ui.table_plan import ROOM
from game.ui.widgets import CENTRE, END, START, Text

_WATCH_MS = 500
_IN_FULL_MS = 15_000


class Notice(Overlay):
    """A strip at the foot of every screen, while saving or speech is failing."""

    def __init__(self, context: Context, storage: Callable[[], Storage]) -> None:
        super().__init__()
        self._context, self._storage = context, storage
        self._known: Trouble | None = None
        self._lack: Lack | None = None
        self._shown_ms = 0
        self.text = ""

    def arrange(self, size: Size) -> None:
        self._size = size
        self.sheet = sheet = Sheet(size, ROOM, self._context.theme)
        in_full = self._shown_ms < _IN_FULL_MS
        if in_full:
            self.text = _wording(self._known, self._storage().loss) or why_silent(self._lack)
        else:
            # It has been read by now, and should hide no card for the rest of the game.
            lasting = self._known in (Trouble.CANNOT_SAVE, Trouble.NEWER)
            self.text = _("Not saved") if lasting else ""
        if self.text:
            theme = sheet.theme
            words = Text(self.text, SMALL, theme.on_chosen, CENTRE)
            strip = Panel(words, (PAD, 0), theme.chosen, theme.chosen, radius=0)
            whole = Column(strip, align=END) if in_full else Aligned(strip, START, END)
            whole.place(sheet, sheet.box)
        self.stale = True

    def update(self, ms: int) -> None:
        if self.tweens.now % _WATCH_MS:
            return
        self._shown_ms += _WATCH_MS
        voice = self._context.voice
        now = self._storage().trouble, voice.lack if voice.on else None
        if now != (self._known, self._lack):
            (self._known, self._lack), self._shown_ms = now, 0
            self.arrange(self._size)
            self._context.voice.say(self.text)
        elif self._shown_ms == _IN_FULL_MS:
            self.arrange(self._size)

    def draw(self, canvas: Canvas) -> None:
        self.sheet.draw(canvas, {})


def _wording(trouble: Trouble | None, loss: Loss | None) -> str:
    if trouble is Trouble.DAMAGED and loss:
        return {
            Loss.NOTHING: _(
                "Your saved data was damaged and is repaired. No game or player was lost."
            ),
            Loss.SOME: _("Your saved data was damaged. Some may be lost. The old file is kept."),
            Loss.ALL: _("Your saved data was damaged and cannot be read. The old file is kept."),
        }[loss]
    wordings: dict[Trouble | None, str] = {
        Trouble.CANNOT_SAVE: _(
            "Not saved: the disk is full or cannot be written. You can play on."
        ),
        Trouble.NEWER: _(
            "Your saved data is from a newer version. It is left alone, and nothing is saved."
        ),
    }
    return wordings.get(trouble, "")

"""A plain screen to wait on when errors repeat. It uses little that could be the cause."""

from collections.abc import Callable

from game.language import _
from game.scenes.shared.context import Context
from game.scenes.shared.page import Page
from game.ui.scales import TITLE
from game.ui.sheet import Sheet
from game.ui.text import Align


class ErrorPause(Page):
    def __init__(self, context: Context, ms: int, then: Callable[[], None]) -> None:
        super().__init__(context)
        self.tweens.after(ms, then)

    def build(self, sheet: Sheet) -> None:
        text = _("The game will be back in a moment.")
        sheet.text(text, sheet.box.inset(40), TITLE, align=Align.CENTRE)

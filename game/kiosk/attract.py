"""Attract mode: CPUs play on the real table, in silence, until someone touches it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.engine.canvas import Canvas
from game.engine.intents import Intent, Pointer
from game.engine.view import Facing
from game.kiosk.config import KioskFile
from game.kiosk.invitation import Invitation, calls
from game.language import language_in_use
from game.modes import DEFAULT_MODE, MODES
from game.modes.base import Mode
from game.screens.context import Context
from game.screens.page import Page
from game.table.demo import DemoRequest
from game.ui.sheet import Sheet

_BETWEEN_GAMES_MS = 1200


class Attract(Page):
    """One game of this mode, with this deck. `ended` is called after it."""

    whole = True
    shows_title = True

    def __init__(
        self,
        context: Context,
        file: KioskFile,
        mode: Mode[Any],
        deck_id: str,
        ended: Callable[[], None],
    ) -> None:
        super().__init__(context)
        self.facing = Facing.BOTTOM
        languages = file.languages or (language_in_use(),)
        after_a_while = partial(self.tweens.after, _BETWEEN_GAMES_MS, ended)
        self.demo = mode.demo(context, DemoRequest(deck_id, languages, self.tweens, after_a_while))
        self.invitation = Invitation(self.tweens, calls(file))

    @property
    def awaits_tap(self) -> bool:
        return True

    def build(self, sheet: Sheet) -> None:
        context, tabletop = self.context, self.context.settings.tabletop
        middle = self.invitation.build(sheet, context.policy, tabletop)
        self.demo.arrange(sheet, middle)

    def handle(self, intent: Intent) -> None:
        if self.context.settings.tabletop and isinstance(intent, Pointer):
            far = intent.at[1] < self.sheet.rect(self.sheet.box).centery
            self.context.input_mode.facing = Facing.TOP if far else Facing.BOTTOM
        self.context.go.menu()

    def update(self, ms: int) -> None:
        self.demo.advance(ms)

    def prepare(self) -> bool:
        self.prepaints += self.demo.prepaints
        self.demo.prepaints.clear()
        return super().prepare()

    def draw(self, canvas: Canvas) -> None:
        self.demo.draw(canvas)
        super().draw(canvas)
        self.invitation.draw(canvas)


def demonstrable(names: Sequence[str]) -> list[Mode[Any]]:
    """Those of these modes that have a demo. Failing any, the default mode stands in."""
    return [MODES[name] for name in names if MODES[name].has_demo] or [MODES[DEFAULT_MODE]]

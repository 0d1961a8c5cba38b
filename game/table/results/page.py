"""A page of results, which taps meant for the last cards cannot dismiss unseen."""

from collections.abc import Iterable

from game.engine.intents import Intent, Key, Pointer, Touch
from game.language import _
from game.screens.context import Context
from game.screens.page import Page
from game.table.results.choices import NextStep
from game.ui.controls import Control

_UNSEEN_MS, _STILL_TAPPING_MS = 700, 350


class EndPage(Page):
    """`looking_back` is from the history: it is shown at once, and Back returns there."""

    def __init__(self, context: Context, looking_back: bool = False) -> None:
        super().__init__(context)
        self.looking_back = looking_back
        self._deaf_until = _UNSEEN_MS

    def ignore_stray_taps(self) -> None:
        """Take no input for a moment, because the page has changed under the player's finger."""
        self._deaf_until = self.tweens.now + _STILL_TAPPING_MS

    def ways_out(self) -> list[NextStep]:
        """The menu keeps a visitor's language and settings, and Finish clears them."""
        if self.looking_back:
            return [NextStep("back", _("Back"), self.back)]
        go = self.context.go
        ways = [NextStep("home", _("Menu"), go.menu)]
        if not self.context.policy.keeps_games:
            ways.append(NextStep("exit", _("Finish"), go.leave))
        return ways

    def back(self) -> None:
        if self.looking_back:
            super().back()
        else:
            self.context.go.menu()

    def choices(self) -> Iterable[Control]:
        return super().choices() if self.tweens.now >= self._deaf_until else ()

    def handle(self, intent: Intent) -> None:
        now = self.tweens.now
        if now >= self._deaf_until:
            super().handle(intent)
        elif intent in (Key.CONFIRM, Key.SPACE) or (
            isinstance(intent, Pointer) and intent.touch is Touch.PRESS
        ):
            self._deaf_until = max(self._deaf_until, now + _STILL_TAPPING_MS)

"""A page of results, which taps meant for the last cards cannot dismiss unseen."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.engine.intents import Intent, Key, Pointer, Touch
from game.language import _
from game.screens.context import Context
from game.screens.page import Page
from game.ui.buttons import Action, MainButton, Tile
from game.ui.containers import Column, Row
from game.ui.controls import Control
from game.ui.scales import BIG_BUTTON, BUTTON, HAIR, NEAR, NOTE, TIGHT
from game.ui.widgets import ACCENT, CENTRE, Icon, Ink, Text, Widget

_UNSEEN_MS, _STILL_TAPPING_MS = 700, 350


class NextStep(NamedTuple):
    """Something to do after a game."""

    icon: str
    label: str
    action: Action


def next_steps(main: NextStep, offer: NextStep | None, others: Sequence[NextStep]) -> Widget:
    """Return the buttons. `main` is much the largest, and an `offer` stands beside it."""

    def small(step: NextStep, ink: Ink = Ink.TEXT) -> Widget:
        label = Text(step.label, NOTE, ink, CENTRE, max_width=2 * BUTTON)
        face = Column(Icon(step.icon, ink=ink), label, gap=HAIR)
        return Tile(face, step.label, step.action, step.icon, pad=TIGHT)

    large = MainButton(main.label, main.action, main.icon, main.icon, height=BIG_BUTTON, share=2)
    first = Row(large, small(offer, ACCENT) if offer else None, gap=NEAR)
    return Row(first, Row(*map(small, others), gap=NEAR, height=BUTTON), gap=NEAR, wrap=True)


class EndPage(Page):
    """The base of results pages. If `looking_back` from the history, Back returns there."""

    def __init__(self, context: Context, looking_back: bool = False) -> None:
        super().__init__(context)
        self.looking_back = looking_back
        self._deaf_until = _UNSEEN_MS

    def ignore_stray_taps(self) -> None:
        """Take no input for a moment, because the page has changed under the player's finger."""
        self._deaf_until = self.tweens.now + _STILL_TAPPING_MS

    def ways_out(self) -> list[NextStep]:
        """Return the ways to leave. Menu keeps a visitor's settings, and Finish clears them."""
        if self.looking_back:
            return [NextStep("back", _("Back"), self.back)]
        go = self.context.go
        label = _("Another game") if self.context.policy.simple else _("Menu")
        ways = [NextStep("home", label, go.menu)]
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

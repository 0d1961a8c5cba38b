"""The last step before something is deleted: choosing a few random digits in order.

Any fixed series of presses can happen by accident, above all with a switch. A random one
cannot be hit without reading it or hearing it, and it works with every way of playing.
"""

import random
from functools import partial

from game.engine.intents import Character, Intent
from game.language import _
from game.screens.context import Context
from game.screens.page import Page
from game.ui.buttons import Action, Button
from game.ui.containers import Column, Container, Panel, Row, Split, Tiles
from game.ui.scales import (
    BADGE,
    BODY,
    BUTTON,
    CARD,
    COUNT,
    PAD,
    RADIUS,
    SCORE,
    TIGHT,
    TITLE,
    WIDE,
)
from game.ui.widgets import ACCENT, CENTRE, QUIET, Icon, Text, Widget

_DIGITS = "123456789"
_SHORTEST, _LONGEST = 5, 8


def _new_code(length: int) -> str:
    """Random digits. None follows itself, so that presses on one spot never get through."""
    code = ""
    while len(code) < length:
        code += random.choice([digit for digit in _DIGITS if not code.endswith(digit)])
    return code


class CodePage(Page):
    """Closes and calls `right` after the whole code, or `wrong` at the first wrong digit.

    Each wrong code makes the next one longer, so that hours of stray presses fare no better.
    """

    def __init__(self, context: Context, title: str, right: Action, wrong: Action) -> None:
        super().__init__(context)
        self._title, self._right, self._wrong = title, right, wrong
        self._code = _new_code(min(_SHORTEST + context.input_mode.wrong_codes, _LONGEST))
        self._done = 0
        self.controls.focus = "cancel"

    def content(self) -> Widget:
        text = _("To be sure that you mean it, choose these numbers in order.")
        self.spoken = f"{self._title}\n{text} {', '.join(self._code)}"
        code = Row(*map(self._digit, range(len(self._code))), gap=TIGHT)
        pad = Tiles(_DIGITS, self._key, columns=3)
        return self.card(
            Text(self._title, TITLE, align=CENTRE),
            Split(Column(Text(text, BODY, QUIET, CENTRE), code, gap=PAD), pad, gap=WIDE),
            Button(_("Cancel"), self.back, key="cancel", max_width=CARD / 2),
            width=1.5 * CARD,
        )

    def _digit(self, index: int) -> Widget:
        if index < self._done:
            return Container(Icon("check", BADGE, ACCENT), max_width=BUTTON)
        digit = Text(self._code[index], SCORE, align=CENTRE, height=BUTTON, max_width=BUTTON)
        if index > self._done:
            return digit
        return Panel(digit, 0, edge=self.context.theme.accent, radius=RADIUS, max_width=BUTTON)

    def _key(self, digit: str) -> Widget:
        return Button(digit, partial(self._enter, digit), style=COUNT)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Character) and intent.text in self.controls.all:
            self.activate(self.controls.all[intent.text])
        else:
            super().handle(intent)

    def _enter(self, digit: str) -> None:
        if digit != self._code[self._done]:
            self.context.input_mode.wrong_codes += 1
            self.back()
            self._wrong()
        elif self._done + 1 == len(self._code):
            self.context.input_mode.wrong_codes = 0
            self.back()
            self._right()
        else:
            self._done += 1
            following = _("Now choose {digit}").format(digit=self._code[self._done])
            self.context.voice.say(following, interrupt=True)

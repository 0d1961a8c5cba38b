"""The last step before something is deleted: choosing a few random digits in order.

Any fixed series of presses can happen by accident, above all with a switch. A random one
cannot be hit without reading it or hearing it, and it works with every way of playing.
"""

import random
from functools import partial

from game.engine.intents import Character, Intent
from game.language import _
from game.scenes.shared.context import Context
from game.scenes.shared.page import Page
from game.ui.buttons import Action, button
from game.ui.layout import Box
from game.ui.scales import BIG_BUTTON, BUTTON, COUNT, GAP, MARGIN, NEAR, PAD, RADIUS, SCORE, TITLE
from game.ui.sheet import Sheet
from game.ui.text import Align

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
        self._code = _new_code(min(_SHORTEST + context.wrong_codes, _LONGEST))
        self._done = 0
        self.controls.focus = "cancel"

    def build(self, sheet: Sheet) -> None:
        card = sheet.box.inset(PAD).within(*((680, 360) if sheet.box.wide else (440, 600)))
        sheet.panel(card)
        title, rest = card.inset(MARGIN).top(BUTTON)
        sheet.text(self._title, title, TITLE, align=Align.CENTRE)
        cancel, rest = rest.bottom(BUTTON, PAD)
        task, pad = rest.split((4, 3) if sheet.box.wide else (3, 4), MARGIN)
        words, code = task.within(h=2 * BIG_BUTTON + GAP).rows(2)
        text = _("To be sure that you mean it, choose these numbers in order.")
        sheet.text(text, words, colour=sheet.theme.quiet, align=Align.CENTRE)
        self._build_code(sheet, code)
        for digit, box in zip(_DIGITS, pad.cells(3, 3), strict=True):
            button(sheet, box, digit, partial(self._enter, digit), style=COUNT)
        button(sheet, cancel.within(w=250), _("Cancel"), self.back, key="cancel")
        self.spoken = f"{self._title}\n{text} {', '.join(self._code)}"

    def _build_code(self, sheet: Sheet, box: Box) -> None:
        theme, count = sheet.theme, len(self._code)
        for index, cell in enumerate(box.within(w=count * BUTTON).columns(count, NEAR)):
            if index == self._done:
                sheet.panel(cell, edge=theme.accent, radius=RADIUS, line=2)
            if index < self._done:
                sheet.icon("check", cell.inset(NEAR), theme.accent)
            else:
                sheet.text(self._code[index], cell, SCORE, align=Align.CENTRE)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Character) and intent.text in self.controls.all:
            self.activate(self.controls.all[intent.text])
        else:
            super().handle(intent)

    def _enter(self, digit: str) -> None:
        if digit != self._code[self._done]:
            self.context.wrong_codes += 1
            self.back()
            self._wrong()
        elif self._done + 1 == len(self._code):
            self.context.wrong_codes = 0
            self.back()
            self._right()
        else:
            self._done += 1
            following = _("Now choose {digit}").format(digit=self._code[self._done])
            self.context.voice.say(following, interrupt=True)

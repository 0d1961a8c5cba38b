"""Typing, on a real keyboard or on the screen."""

from collections.abc import Callable
from functools import partial
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from game.engine.intents import Intent, Key, Typed
from game.language import _
from game.rules.setup import LONGEST_NAME
from game.scenes.shared.context import Context
from game.scenes.shared.page import Page
from game.text.cleaning import printable
from game.ui.buttons import Kind, button, icon_button
from game.ui.layout import Box
from game.ui.sheet import FIGURE, LABEL, SMALL, Sheet
from game.ui.text import Align

_KEY = LABEL._replace(size=24)


class Keys(NamedTuple):
    pages: tuple[str, ...]
    longest: int
    free: bool = False  # anything may be typed, not only what is on the keys
    secret: bool = False


# In alphabetical order, which is the same in every language and for a child.
NAME = Keys((ascii_lowercase + "-'", "áàâäçéèêëíîïñóôöœúùûüß.&", "1234567890"), LONGEST_NAME, True)
INITIALS = Keys((ascii_uppercase,), 3)
DEAL_NUMBER = Keys(("1234567890",), 9)
PIN = Keys(("1234567890",), 12, secret=True)


class Keyboard(Page):
    """`done` is called once the keyboard has closed."""

    def __init__(
        self, context: Context, title: str, keys: Keys, text: str, done: Callable[[str], object]
    ) -> None:
        super().__init__(context)
        self.title, self.text, self.note = title, text, ""
        self._keys, self._done = keys, done
        self._page = 0
        self._shift = False
        self.controls.focus = "done"

    def build(self, sheet: Sheet) -> None:
        field, rest = self.header(sheet, self.title, 780 if sheet.box.wide else 620, 500).top(56, 2)
        note, rest = rest.top(24, 2)
        field = field.within(w=520)
        sheet.panel(field, sheet.theme.panel, sheet.theme.quiet, 12)
        shown = "•" * len(self.text) if self._keys.secret else self.text
        sheet.text(shown + "|", field.inset(14, 0), FIGURE, align=Align.CENTRE)
        sheet.text(self.note, note, SMALL, sheet.theme.accent, Align.CENTRE)

        letters = self._keys.pages[self._page]
        columns = 5 if len(letters) <= 10 else 10 if sheet.box.wide else 7
        rows = -(-len(letters) // columns)
        commands, pad = rest.top(min(rest.h, (rows + 1) * 88))[0].bottom(62, 10)
        for letter, box in zip(letters, pad.cells(columns, rows, 6), strict=False):
            cased = letter.upper() if self._capital and letter != "ß" else letter
            button(sheet, box, cased, partial(self._type, cased), key=("key", letter), style=_KEY)
        self._build_commands(sheet, commands)

    def _build_commands(self, sheet: Sheet, row: Box) -> None:
        if self._keys.free:
            shift, more, space, erase, done = row.columns((2, 2, 4, 2, 4), 6)
            kind = Kind.CHOSEN if self._capital else Kind.PLAIN
            spoken = _("Capitals")
            button(
                sheet, shift, "", self._toggle, kind=kind, icon="shift", key=spoken, spoken=spoken
            )
            following = self._keys.pages[(self._page + 1) % len(self._keys.pages)]
            button(sheet, more, following[:3], self._turn_page, key="more")
            button(sheet, space, _("Space"), partial(self._type, " "))
        else:
            erase, done = row.columns(2, 6)
        icon_button(sheet, erase, "erase", _("Erase"), self._erase)
        button(sheet, done, _("Done"), self.finish, kind=Kind.MAIN, key="done")

    @property
    def _capital(self) -> bool:
        return self._shift != (self.text[-1:] in ("", " ", "-"))

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Typed):
            self._type(intent.text)
            self.controls.focus = "done"
            self.refresh()
        elif intent is Key.ERASE:
            self._erase()
            self.refresh()
        elif intent is not Key.SPACE:
            super().handle(intent)

    def finish(self) -> None:
        super().back()
        self._done(self.text.strip())

    def _type(self, text: str) -> None:
        if not self._keys.free:
            text = "".join(char for char in text[:100].upper() if char in self._keys.pages[0])
        typed = printable(self.text + text[:1000]).lstrip()
        self.text, self._shift = typed[: self._keys.longest], False
        full = len(typed) > self._keys.longest
        self.note = _("At most {count} characters").format(count=self._keys.longest) if full else ""
        self._echo()

    def _erase(self) -> None:
        self.text, self.note = self.text[:-1], ""
        self._echo()

    def _echo(self) -> None:
        if not self._keys.secret:
            self.context.voice.say(self.text, interrupt=True)

    def _toggle(self) -> None:
        self._shift = not self._shift

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % len(self._keys.pages)

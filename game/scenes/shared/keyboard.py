"""Typing, on a real keyboard or on the screen."""

from collections.abc import Callable
from functools import partial
from string import ascii_uppercase
from typing import NamedTuple
from unicodedata import normalize

from game.engine.intents import Arrow, Composing, Intent, Key, Pointer, Typed
from game.language import _
from game.rules.setup import LONGEST_NAME
from game.scenes.shared.context import Context
from game.scenes.shared.key_pages import GAP_KEY, KeyPage, changes, key_pages
from game.scenes.shared.page import Page
from game.text.cleaning import printable
from game.ui import text_field
from game.ui.buttons import Kind, button, icon_button
from game.ui.layout import Box
from game.ui.scales import BIG_BUTTON, BUTTON, HAIR, LARGE, LINE, NEAR, SMALL, TOUCH
from game.ui.sheet import Sheet
from game.ui.text import Align
from game.ui.text_field import TextField


class Keys(NamedTuple):
    longest: int  # in whole characters
    only: str = ""  # all that may be typed. With none, anything may
    secret: bool = False
    sentences: bool = False  # there are keys for punctuation

    @property
    def pages(self) -> list[KeyPage]:
        return [KeyPage(self.only)] if self.only else key_pages(self.sentences)


NAME = Keys(LONGEST_NAME)
INITIALS = Keys(3, ascii_uppercase)
DEAL_NUMBER = Keys(9, "1234567890")
PIN = Keys(12, "1234567890", secret=True)


class Keyboard(Page):
    """`done` is called once the keyboard has closed."""

    def __init__(
        self, context: Context, title: str, keys: Keys, text: str, done: Callable[[str], object]
    ) -> None:
        super().__init__(context)
        self.title, self.note, self.finish_label = title, "", _("Done")
        self.field = TextField(text, keys.longest, keys.secret)
        self._keys, self._done = keys, done
        self._page = 0
        self._shift = False
        self.controls.focus = text_field.KEY

    def build(self, sheet: Sheet) -> None:
        pages = self._keys.pages
        long = sheet.box.wide or any(page.group for page in pages)
        page = self.header(sheet, self.title, 780 if long else 620, 500)
        field, rest = page.top(self._field_height(page, sheet.box.wide), HAIR)
        note, rest = rest.top(LINE, HAIR)
        field = field if self._keys.longest > LONGEST_NAME else field.within(w=520)
        if self._keys.sentences:
            clear, field = field.right(TOUCH, NEAR)
            icon_button(sheet, clear.within(h=BUTTON), "close", _("Clear the text"), self._clear)
        self.typing_at = self.field.build(sheet, field, self.title, self.finish)
        self.spoken += f"\n{self.note}"
        sheet.text(self.note, note, SMALL, sheet.theme.accent, Align.CENTRE)

        rows = pages[self._page].rows(sheet.box.wide)
        commands, pad = rest.top(min(rest.h, (len(rows) + 1) * 88))[0].bottom(BIG_BUTTON)
        boxes = pad.cells(len(rows[0]), len(rows), NEAR)
        for letter, box in zip("".join(rows), boxes, strict=False):
            if letter != GAP_KEY:
                cased = letter.upper() if self._capital and letter != "ß" else letter
                press = partial(self._press, cased)
                button(sheet, box, cased, press, key=("key", letter), style=LARGE)
        self._build_commands(sheet, commands)

    def _field_height(self, page: Box, wide: bool) -> float:
        """Sentences get the room that the keys can spare."""
        rows = max(len(keys.rows(wide)) for keys in self._keys.pages)
        spare = page.h - rows * (TOUCH + NEAR) - 2 * BIG_BUTTON
        return min(max(BUTTON, spare), 2 * BIG_BUTTON) if self._keys.sentences else BUTTON

    def _build_commands(self, sheet: Sheet, row: Box) -> None:
        if not self._keys.only:
            shift, more, digits, space, erase, done = row.columns((2, 2, 2, 3, 2, 3), NEAR)
            pages = self._keys.pages
            if any(map(str.islower, pages[self._page].keys)):
                self._build_shift(sheet, shift)
            else:
                more = shift._replace(w=more.x + more.w - shift.x)
            last = len(pages) - 1  # the digits, which have a key of their own
            following = 0 if self._page == last else (self._page + 1) % last
            button(
                sheet,
                more,
                pages[following].keys[:3],
                partial(self._turn_to, following),
                key="more",
            )
            kind = Kind.CHOSEN if self._page == last else Kind.PLAIN
            turn = partial(self._turn_to, 0 if self._page == last else last)
            button(sheet, digits, pages[last].keys[:3], turn, kind=kind, key="digits")
            button(sheet, space, _("Space"), partial(self._type, " "))
        else:
            erase, done = row.columns(2, NEAR)
        icon_button(sheet, erase, "erase", _("Erase"), self._erase)
        button(sheet, done, self.finish_label, self.finish, kind=Kind.MAIN, key="done")

    def _build_shift(self, sheet: Sheet, box: Box) -> None:
        kind, spoken = Kind.CHOSEN if self._capital else Kind.PLAIN, _("Capitals")
        button(sheet, box, "", self._toggle, kind=kind, icon="shift", key=spoken, spoken=spoken)

    @property
    def _capital(self) -> bool:
        last = self.field.before[-1:]
        starts_word = self._keys == NAME and last in (" ", "-")
        return self._shift != (starts_word or not last)

    def handle(self, intent: Intent) -> None:
        field = self.field
        if isinstance(intent, Composing):
            field.composing = "" if self._keys.only else printable(intent.text[: field.longest * 4])
        elif isinstance(intent, Typed):
            self._type(intent.text)
            self.controls.focus = text_field.KEY
        elif field.composing and not isinstance(intent, Pointer):
            return  # the keys are the input method's until it has finished
        elif intent is Key.ERASE:
            self._erase()
        elif intent is Key.ERASE_AHEAD:
            field.erase_ahead()
        elif intent in (Key.FIRST, Key.LAST):
            field.step(field.longest if intent is Key.LAST else -field.longest)
        elif isinstance(intent, Arrow) and intent.dx and self.controls.focus == text_field.KEY:
            field.step_across(intent.dx)
        elif intent is not Key.SPACE:
            before = field.before
            super().handle(intent)
            if field.before == before:
                return
        self.refresh()

    def finish(self) -> None:
        self.field.insert(self.field.composing)
        super().back()
        self._done(self.field.text.strip())

    def _press(self, key: str) -> None:
        last = self.field.before[-1:]
        if not (changed := changes(key)):
            self._type(key)
        elif last in changed:
            self.field.erase()
            self._type(changed[last])

    def _type(self, text: str) -> None:
        if only := self._keys.only:
            text = "".join(char for char in normalize("NFKC", text[:100]).upper() if char in only)
        full, self._shift = not self.field.insert(text), False
        self.note = _("At most {count} characters").format(count=self._keys.longest) if full else ""
        self._echo()
        if full:
            self.context.voice.say(self.note)

    def _erase(self) -> None:
        self.field.erase()
        self.note = ""
        self._echo()

    def _clear(self) -> None:
        self.field.clear()
        self.note = ""

    def _echo(self) -> None:
        if not self._keys.secret:
            self.context.voice.say(self.field.text, interrupt=True)

    def _toggle(self) -> None:
        self._shift = not self._shift

    def _turn_to(self, page: int) -> None:
        self._page = page

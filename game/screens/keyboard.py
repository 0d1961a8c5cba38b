"""Typing, on a real keyboard or on the screen.

docs/contributors/languages.md has the notation of a language's on-screen keys.
"""

from collections.abc import Callable, Iterator
from functools import partial
from string import ascii_uppercase
from typing import NamedTuple
from unicodedata import normalize

from game.engine.intents import Arrow, Composing, Intent, Key, Pointer, Typed
from game.language import _, pgettext
from game.rules.setup import LONGEST_NAME
from game.screens.context import Context
from game.screens.page import Page
from game.text.cleaning import printable
from game.ui import text_field
from game.ui.buttons import Button, IconButton, Kind, chosen_if
from game.ui.containers import Adaptive, Row, Tiles
from game.ui.layout import Box
from game.ui.scales import BIG_BUTTON, BUTTON, CARD, LARGE, LINE, NEAR, SMALL, TOUCH, WIDE
from game.ui.sheet import Sheet
from game.ui.text_field import TextField
from game.ui.widgets import ACCENT, CENTRE, Drawing, Space, Text, Widget

_GAP_KEY = "_"
_PUNCTUATION = '?!.:;"/%°'


class KeyPage(NamedTuple):
    """One page of on-screen keys."""

    keys: str
    group: int = 0  # in a table such as the kana's, how many keys stay in line

    def rows(self, wide: bool) -> list[str]:
        """Return the keys in rows. A table has its groups in columns if `wide`, else in rows."""
        keys = self.keys
        if self.group and wide:
            return [keys[row :: self.group] for row in range(self.group)]
        columns = 5 if len(keys) <= 10 else max(10, -(-len(keys) // 3))
        columns = self.group or (columns if wide else min(columns, 7))
        return [keys[start : start + columns] for start in range(0, len(keys), columns)]


def key_pages(sentences: bool) -> list[KeyPage]:
    """Return the pages of the language in use, with punctuation for `sentences`."""
    pages = _notation()[0].split(" ")
    if sentences:
        if "|" not in pages[0]:
            pages[0] += "".join(mark for mark in ",." if mark not in pages[0])
        pages[-1] += "".join(mark for mark in _PUNCTUATION if mark not in pages[-1])
    return [KeyPage(page.replace("|", ""), max(0, page.find("|"))) for page in pages]


def changes(key: str) -> dict[str, str]:
    """What a key such as ゛ turns the last letter into, and back. Empty for a key that types."""
    pairs = next((line[1:] for line in _notation()[1:] if line[0] == key), "")
    plain, changed = pairs[::2], pairs[1::2]
    return dict(zip(changed + plain, plain + changed, strict=True))


def _notation() -> list[str]:
    # In alphabetical order, which a child knows too.
    return pgettext(
        "on-screen keys, with a space between pages",
        "abcdefghijklmnopqrstuvwxyz-' áàâäçéèêëíîïñóôöœúùûüß.& 1234567890+−×÷=,?!()",
    ).splitlines()


class Keys(NamedTuple):
    """What may be typed."""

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
    """A page for typing one text. `done` is called with it once the page has closed."""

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

    def content(self) -> Widget:
        keys = self._keys
        field: Widget = Drawing(self._draw_field, height=BUTTON, max_width=CARD)
        if keys.sentences:
            clear = IconButton("close", _("Clear the text"), self._clear)
            field = Row(
                Drawing(self._draw_field, height=BUTTON), clear, grow=1, max_height=2 * BIG_BUTTON
            )
        page = self.titled(
            self.title,
            field,
            Text(self.note, SMALL, ACCENT, CENTRE, height=LINE),
            Adaptive(self._letters(wide=True), self._letters(wide=False), grow=2),
            self._commands(),
            corner=self.corner(),
            width=1.5 * CARD,
        )
        self.spoken += f"\n{self.note}"
        return page

    def corner(self) -> Widget | None:
        """Return a button for beside the title."""
        return None

    def _draw_field(self, sheet: Sheet, box: Box) -> None:
        self.typing_at = self.field.build(sheet, box, self.title, self.finish)

    def _letters(self, wide: bool) -> Widget:
        rows = self._keys.pages[self._page].rows(wide)
        highest = len(rows) * (BIG_BUTTON + WIDE)
        return Tiles("".join(rows), self._key, columns=len(rows[0]), grow=1, max_height=highest)

    def _key(self, letter: str) -> Widget:
        if letter == _GAP_KEY:
            return Space()
        cased = letter.upper() if self._capital and letter != "ß" else letter
        press = partial(self._press, cased)
        return Button(cased, press, key=("key", letter), style=LARGE, height=TOUCH)

    def _commands(self) -> Widget:
        erase = Button("", self._erase, icon="erase", key=_("Erase"), spoken=_("Erase"))
        done = Button(self.finish_label, self.finish, kind=Kind.MAIN, key="done", share=1.5)
        return Row(*self._page_keys(), erase, done, gap=NEAR, wrap=True)

    def _page_keys(self) -> Iterator[Widget]:
        """Yield the keys for capitals, the other pages and a space."""
        if self._keys.only:
            return
        pages, spoken = self._keys.pages, _("Capitals")
        if any(map(str.islower, pages[self._page].keys)):
            kind = chosen_if(self._capital)
            yield Button("", self._toggle, kind=kind, icon="shift", key=spoken, spoken=spoken)
        last = len(pages) - 1  # the digits, which have a key of their own
        following = 0 if self._page == last else (self._page + 1) % last
        yield Button(pages[following].keys[:3], partial(self._turn_to, following), key="more")
        turn = partial(self._turn_to, 0 if self._page == last else last)
        yield Button(pages[last].keys[:3], turn, kind=chosen_if(self._page == last), key="digits")
        yield Button(_("Space"), partial(self._type, " "), share=1.5)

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

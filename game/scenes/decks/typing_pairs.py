"""Typing for a deck: one text, or pair after pair."""

from collections.abc import Callable, Sequence

from game.decks.limits import LONGEST_TEXT
from game.language import _
from game.scenes.decks.parts import ask_to_keep
from game.scenes.shared.context import Context
from game.scenes.shared.header import header_corner
from game.scenes.shared.keyboard import Keyboard, Keys
from game.text.writing import isolated
from game.ui import words
from game.ui.buttons import button
from game.ui.layout import Box
from game.ui.scales import BUTTON, PAD
from game.ui.sheet import Sheet
from game.ui.text_field import TextField

TypedPair = tuple[str, str]  # with no partner, it is the same card twice


class TextKeyboard(Keyboard):
    """Back asks before it drops what has been typed."""

    def __init__(
        self, context: Context, title: str, longest: int, text: str, done: Callable[[str], object]
    ) -> None:
        super().__init__(context, title, Keys(longest, sentences=True), text, done)
        self._first = text

    def back(self) -> None:
        if self.field.text == self._first:
            super().back()
        else:
            ask_to_keep(self.context, self.field.text, self.finish)


class PairsKeyboard(Keyboard):
    """A card, its partner, the next card, and so on. `done` is called once it has closed."""

    def __init__(self, context: Context, done: Callable[[Sequence[TypedPair]], object]) -> None:
        super().__init__(context, "", Keys(LONGEST_TEXT, sentences=True), "", lambda _text: None)
        self.finish_label = _("Next")
        self._hand_over = done
        self._texts: list[str] = []  # cards and partners in turn
        self._ask()

    @property
    def _pairs(self) -> list[TypedPair]:
        texts = [*self._texts, self.field.text.strip(), ""]
        return [pair for pair in zip(texts[::2], texts[1::2], strict=False) if pair[0]]

    def header(self, sheet: Sheet, title: str, width: float = 900, height: float = 560) -> Box:
        body = super().header(sheet, title, width, height + (0 if sheet.box.wide else BUTTON))
        if sheet.box.wide:
            place = header_corner(body, 200)
        else:
            place, body = body.bottom(BUTTON, PAD)
        pairs = self._pairs
        label = _("Done: {pairs}").format(pairs=words.pairs(len(pairs))) if pairs else _("Done")
        button(sheet, place, label, self._end if pairs else None, icon="check", key="end")
        return body

    def finish(self) -> None:
        self.field.insert(self.field.composing)
        text = self.field.text.strip()
        if text or len(self._texts) % 2:
            self._texts.append(text)
            self._ask()

    def _erase(self) -> None:
        """With nothing left to erase, it goes back to the text before."""
        if self._texts and not self.field.text:
            self._ask(self._texts.pop())
        else:
            super()._erase()

    def back(self) -> None:
        if pairs := self._pairs:
            ask_to_keep(self.context, words.pairs(len(pairs)), self._end)
        else:
            super().back()

    def _ask(self, text: str = "") -> None:
        done, wants_partner = divmod(len(self._texts), 2)
        self.field = TextField(text, LONGEST_TEXT)
        if wants_partner:
            self.title = _("Its partner")
            note = _("What goes with “{card}”? Leave it empty for the same card twice.")
            self.note = note.format(card=isolated(self._texts[-1]))
        else:
            self.title = _("Card {number}").format(number=done + 1)
            self.note = " · ".join(isolated(text) for text in self._texts[-2:] if text)
        self.context.voice.say(f"{self.title}. {self.note}", interrupt=True)

    def _end(self) -> None:
        self.field.insert(self.field.composing)
        self.context.go.back()
        self._hand_over(self._pairs)

"""Typing for a deck: one text, or pair after pair."""

from collections.abc import Callable
from contextlib import suppress

from game.decks.failures import FailureError
from game.decks.limits import LONGEST_TEXT
from game.language import _
from game.screens.context import Context
from game.screens.deck_maker.open_deck import OpenDeck
from game.screens.deck_maker.parts import ask_to_keep
from game.screens.keyboard import Keyboard, Keys
from game.text.writing import isolated
from game.ui import words
from game.ui.buttons import Action, Button
from game.ui.scales import TOUCH
from game.ui.text_field import TextField
from game.ui.widgets import Widget


class TextKeyboard(Keyboard):
    """A keyboard for one text. Back asks before it drops what has been typed."""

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
    """A keyboard for a card, its partner, the next card, and so on.

    Each text is saved as it is finished. If any was, `done` is called once this has closed.
    """

    def __init__(self, context: Context, deck: OpenDeck, done: Action) -> None:
        super().__init__(context, "", Keys(LONGEST_TEXT, sentences=True), "", lambda _text: None)
        self.finish_label = _("Next")
        self._deck, self._show_deck = deck, done
        self._texts: list[str] = []  # the finished cards and partners, in turn
        self._pair_keys: list[str] = []
        self._ask()

    def corner(self) -> Widget:
        finished, wants_partner = divmod(len(self._texts), 2)
        count = finished + bool(wants_partner or self.field.text.strip())
        label = _("Done: {pairs}").format(pairs=words.pairs(count)) if count else _("Done")
        return Button(label, self.back if count else None, icon="check", key="end", height=TOUCH)

    def finish(self) -> None:
        if self._typed or len(self._texts) % 2:
            self._deck.change(self._take_and_go_on)

    def back(self) -> None:
        super().back()
        if self._pair_keys:
            self._show_deck()

    def hide(self) -> None:
        """Keep the unfinished text too, in case the game is closing."""
        with suppress(FailureError):  # the editor tries again, and says why it cannot
            self._take()
            self._deck.draft.save()

    @property
    def _typed(self) -> str:
        self.field.insert(self.field.composing)
        return self.field.text.strip()

    def _take(self) -> None:
        """Put what is in the field into the draft."""
        draft, text = self._deck.draft, self._typed
        index, is_partner = divmod(len(self._texts), 2)
        if index == len(self._pair_keys):
            if text:
                self._pair_keys.append(draft.add_pair(text))
        elif text or is_partner:
            draft.set_text(self._pair_keys[index], text, is_partner=bool(is_partner))
        else:
            draft.delete(self._pair_keys.pop())

    def _take_and_go_on(self) -> None:
        self._take()
        self._texts.append(self._typed)
        self._ask()

    def _erase(self) -> None:
        """Erase a character, or with none left go back to the text before."""
        if self._texts and not self.field.text:
            self._take()
            self._ask(self._texts.pop())
        else:
            super()._erase()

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

"""A deck in the deck maker. Each change is saved as it is made, so there is no Save to forget."""

from collections.abc import Callable
from pathlib import Path

from game.decks.draft import Step
from game.decks.failures import FailureError
from game.engine.intents import Intent, Key
from game.language import _
from game.rules.setup import PLAYING_CARDS
from game.screens.context import Context
from game.screens.dialog import Dialog, tell
from game.screens.page import Page
from game.ui.buttons import IconButton
from game.ui.cards import CardStyle
from game.ui.containers import Row
from game.ui.scales import NEAR
from game.ui.widgets import Widget


class OpenDeck:
    """A draft that the deck maker's pages share. With no id, it is a new and empty deck."""

    def __init__(self, context: Context, deck_id: str | None = None) -> None:
        self.draft = context.decks.draft(deck_id)
        self.last_folder: Path | None = None  # that a picture or a sound last came from
        self._context = context

    @property
    def style(self) -> CardStyle:
        return self._context.card_style(PLAYING_CARDS)._replace(deck=self.draft.deck)

    def change(self, edit: Callable[..., object], *arguments: object, **named: object) -> bool:
        """Call one of the draft's methods, and save. If that fails, say why and return False."""
        try:
            edit(*arguments, **named)
            self.draft.save()
        except FailureError as error:
            tell(self._context, _("The deck is not saved"), str(error))
            return False
        return True

    def play(self) -> None:
        if self.change(self.draft.save) and self.draft.id:
            self.draft.close()
            self._context.go.use_deck(self.draft.id)

    def leave(self) -> None:
        """Close the page. If that would lose anything, ask first."""
        try:
            self.draft.save()
        except FailureError as error:
            answers = {_("Stay"): None, _("Discard"): self._close}
            title = _("The deck is not saved")
            self._context.go.open(Dialog(self._context, title, str(error), answers))
        else:
            self._close()

    def _close(self) -> None:
        self.draft.close()
        self._context.go.back()


class EditingPage(Page):
    """A page of the editor, with Undo and Redo beside its title and on the keyboard."""

    def __init__(self, context: Context, deck: OpenDeck) -> None:
        super().__init__(context)
        self.deck, self.draft = deck, deck.draft

    def undo_and_redo(self) -> Widget:
        return Row(
            IconButton("undo", _("Undo"), self._undo if self.draft.can_undo else None),
            IconButton("redo", _("Redo"), self._redo if self.draft.can_redo else None),
            gap=NEAR,
        )

    def handle(self, intent: Intent) -> None:
        if intent is Key.UNDO and self.draft.can_undo:
            self._undo()
        elif intent is Key.REDO and self.draft.can_redo:
            self._redo()
        else:
            super().handle(intent)

    def go_to(self, key: str | None) -> None:
        """Show the pair that Undo or Redo has changed. It is None if that pair is not listed."""
        raise NotImplementedError

    def _undo(self) -> None:
        self._retrace(self.draft.undo, _("Undone"))

    def _redo(self) -> None:
        self._retrace(self.draft.redo, _("Redone"))

    def _retrace(self, move: Callable[[], Step], spoken: str) -> None:
        def move_and_show() -> None:
            key = next(iter(move().pairs), None)
            self.go_to(key if key in self.draft.keys else None)
            self.context.voice.say(spoken, interrupt=True)

        self.deck.change(move_and_show)
        if self.context.screen.is_top(self):
            self.refresh()

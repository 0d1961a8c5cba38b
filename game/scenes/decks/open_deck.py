"""A deck in the deck maker. Each change is saved as it is made, so there is no Save to forget."""

from collections.abc import Callable
from pathlib import Path

from game.decks.failures import Failure, FailureError
from game.language import _
from game.rules.setup import PLAYING_CARDS
from game.scenes.decks.parts import tell
from game.scenes.shared.context import Context
from game.scenes.shared.dialog import Dialog
from game.ui.cards import CardStyle


class OpenDeck:
    """With no id, it is a new and empty one."""

    def __init__(self, context: Context, deck_id: str | None = None) -> None:
        self.draft = context.decks.draft(deck_id)
        self.last_folder: Path | None = None  # that a partner's picture came from
        self._context, self._id = context, deck_id

    @property
    def style(self) -> CardStyle:
        return self._context.card_style(PLAYING_CARDS)._replace(deck=self.draft.deck)

    def change(self, edit: Callable[..., object], *arguments: object, **named: object) -> None:
        """Call one of the draft's methods, and save."""
        try:
            edit(*arguments, **named)
        except FailureError as error:
            tell(self._context, _("The deck is not saved"), str(error))
        else:
            self.save()

    def save(self) -> None:
        """A deck that is too small waits until it has grown."""
        if self.draft.can_save and (trouble := self._store()):
            tell(self._context, _("The deck is not saved"), trouble)

    def play(self) -> None:
        if trouble := self._store():
            tell(self._context, _("The deck is not saved"), trouble)
        elif self._id:
            self._context.go.use_deck(self._id)

    def leave(self) -> None:
        """Close the page. If that would lose anything, ask first."""
        if trouble := self._store():
            answers = {_("Stay"): None, _("Discard"): self._close}
            self._context.go.open(
                Dialog(self._context, _("The deck is not saved"), trouble, answers)
            )
        else:
            self._close()

    def _store(self) -> str:
        """Why what has changed cannot be stored, if it cannot."""
        if not self.draft.is_changed:
            return ""
        if not self.draft.can_save:
            return Failure.TOO_FEW.sentence()
        try:
            self._id = self.draft.save()
        except FailureError as error:
            return str(error)
        return ""

    def _close(self) -> None:
        self.draft.discard()
        self._context.go.back()

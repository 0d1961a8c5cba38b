"""Watching the decks from a page that may be interrupted, such as the menu."""

from game.language import _
from game.screens.context import Context
from game.screens.dialog import tell
from game.text.writing import isolated
from game.ui import words

_LOOK_EVERY_MS = 700


class DeckWatch:
    """Imports what is put in the `decks` folder, and tells of a deck that was found damaged."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._waited = 0

    def update(self, ms: int) -> None:
        self._waited += ms
        if self._waited >= _LOOK_EVERY_MS and self._context.policy.may_make_decks:
            self._waited = 0
            self._look(self._context)

    def _look(self, context: Context) -> None:
        if deck := context.decks.take_recovered():
            title = _("{deck} was damaged").format(deck=isolated(deck.name))
            text = _(
                "All that could be read is back: {pairs}. Some may be missing. "
                "The damaged file is kept."
            )
            tell(context, title, text.format(pairs=words.pairs(len(deck.pairs))))
        elif found := context.decks.poll():
            context.go.import_found(found)

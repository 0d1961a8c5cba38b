"""Noticing what is put in the `decks` folder. Only pages that may be interrupted do."""

from game.scenes.shared.context import Context

_LOOK_EVERY_MS = 700


class DeckWatch:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._waited = 0

    def update(self, ms: int) -> None:
        self._waited += ms
        if self._waited >= _LOOK_EVERY_MS and self._context.capabilities.may_make_decks:
            self._waited = 0
            if found := self._context.decks.poll():
                self._context.go.import_found(found)

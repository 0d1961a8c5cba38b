"""Keeps visitors from leaving the game."""

import pygame

from game.engine.intents import MOUSE, Dropped, Intent, Key, Pointer, Touch
from game.engine.scene import Overlay

_WAYS_OUT = (Key.CLOSE, Key.FULLSCREEN)
# A touch frame that poses as a mouse jumps to each press. A real mouse travels there.
_MOVES_OF_A_MOUSE, _BETWEEN_MOVES_MS = 4, 300


class InputLock(Overlay):
    """Swallows closing, the fullscreen key and dropped files. Shows a pointer only for a mouse."""

    def __init__(self) -> None:
        super().__init__()
        self._moved_at = 0
        self.hide_pointer()

    def hide_pointer(self) -> None:
        self._moves = 0
        pygame.mouse.set_visible(False)

    def intercept(self, intent: Intent) -> bool:
        if isinstance(intent, Pointer):
            self._show_or_hide_pointer(intent)
        return intent in _WAYS_OUT or isinstance(intent, Dropped)

    def _show_or_hide_pointer(self, pointer: Pointer) -> None:
        if pointer.touch is Touch.HOVER:
            travelling = self.tweens.now - self._moved_at < _BETWEEN_MOVES_MS
            self._moves, self._moved_at = self._moves + 1 if travelling else 1, self.tweens.now
            if self._moves == _MOVES_OF_A_MOUSE:
                pygame.mouse.set_visible(True)
        elif pointer.touch is Touch.PRESS and pointer.id == MOUSE:
            self._moves = 0
        elif pointer.touch is Touch.PRESS:
            self.hide_pointer()

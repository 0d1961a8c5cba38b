"""Keeps from the scenes what would lead out of the game, and shows a pointer only for a mouse."""

import pygame

from game.engine.intents import MOUSE, Dropped, Intent, Key, Pointer, Touch
from game.engine.scene import Overlay

_WAYS_OUT = (Key.CLOSE, Key.FULLSCREEN)
# A touch frame that poses as a mouse jumps to each press. A real mouse travels there.
_STEPS_OF_A_MOUSE, _BETWEEN_STEPS_MS = 4, 300


class Lock(Overlay):
    def __init__(self) -> None:
        super().__init__()
        self._stepped_at = 0
        self.hide_pointer()

    def hide_pointer(self) -> None:
        self._steps = 0
        pygame.mouse.set_visible(False)

    def intercept(self, intent: Intent) -> bool:
        if isinstance(intent, Pointer):
            self._follow(intent)
        return intent in _WAYS_OUT or isinstance(intent, Dropped)

    def _follow(self, pointer: Pointer) -> None:
        if pointer.touch is Touch.HOVER:
            travelling = self.tweens.now - self._stepped_at < _BETWEEN_STEPS_MS
            self._steps, self._stepped_at = self._steps + 1 if travelling else 1, self.tweens.now
            if self._steps == _STEPS_OF_A_MOUSE:
                pygame.mouse.set_visible(True)
        elif pointer.touch is Touch.PRESS and pointer.id == MOUSE:
            self._steps = 0
        elif pointer.touch is Touch.PRESS:
            self.hide_pointer()

"""Steady hand: drops the repeats of a tap before any screen hears of them."""

from dataclasses import dataclass
from math import dist

from pygame import Rect

from game.engine.intents import Intent, Key, Pointer, Touch
from game.engine.scene import Overlay, Scene
from game.engine.stack import Stack
from game.engine.view import Point, Size
from game.screens.page import Page
from game.ui.controls import REPEAT_MS, InputMode
from game.ui.layout import unit

_CLOSE = 28  # units
_CHANGING_KEYS = (Key.CONFIRM, Key.SPACE, Key.BACK, Key.PAUSE, Key.HELP)


@dataclass
class _Tap:
    at: Point | None  # None is a key
    control: Rect | None
    screen: tuple[Scene, bool]
    ended: int = 0


class Steady(Overlay):
    """Drops a tap that repeats the last.

    A repeat comes soon after a tap: near it, on its control, on nothing, or on a new screen.
    """

    def __init__(self, mode: InputMode, stack: Stack) -> None:
        super().__init__()
        self._mode, self._stack = mode, stack
        self._down: dict[int, _Tap] = {}
        self._recent: list[_Tap] = []

    def arrange(self, size: Size) -> None:
        self._close = _CLOSE * unit(size, Page.room)

    def update(self, ms: int) -> None:
        if self._recent:
            self._recent = [tap for tap in self._recent if self.tweens.now - tap.ended < REPEAT_MS]

    def intercept(self, intent: Intent) -> bool:
        if not self._mode.steady:
            return False
        if isinstance(intent, Pointer):
            return self._point(intent)
        if intent not in _CHANGING_KEYS:
            return False
        # On one screen, each set of controls knows its own keys' repeats: two may play at once.
        if self._is_new_screen():
            return True
        self._recent.append(_Tap(None, None, self._screen, self.tweens.now))
        return False

    @property
    def _screen(self) -> tuple[Scene, bool]:
        return self._stack.top, any(overlay.covers for overlay in self._stack.overlays)

    def _is_new_screen(self) -> bool:
        return any(tap.screen != self._screen for tap in self._recent)

    def _point(self, pointer: Pointer) -> bool:
        if pointer.touch is Touch.PRESS:
            control = self._control_at(pointer.at)
            repeats = (self._repeats(tap, pointer.at, control) for tap in self._recent)
            if self._is_new_screen() or any(repeats):
                return True
            self._down[pointer.id] = _Tap(pointer.at, control, self._screen)
        elif pointer.touch in (Touch.RELEASE, Touch.CANCEL):
            tap = self._down.pop(pointer.id, None)
            if tap and pointer.touch is Touch.RELEASE:
                tap.ended = self.tweens.now
                self._recent.append(tap)
        return False

    def _repeats(self, tap: _Tap, at: Point, control: Rect | None) -> bool:
        if tap.at is None:
            return False
        same = control is None or bool(tap.control and tap.control.collidepoint(at))
        return same or dist(at, tap.at) < self._close

    def _control_at(self, at: Point) -> Rect | None:
        page = self._stack.top
        if not isinstance(page, Page) or page.awaits_tap:  # then all of the screen is one control
            return None
        rects = (self._stack.outward(control.visible) for control in page.controls.all.values())
        return next((rect for rect in rects if rect.collidepoint(at)), None)

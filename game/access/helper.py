"""Tells a helper's hand from a switch, although both may click."""

from collections import deque
from math import dist

from game.engine.intents import MOUSE, Arrow, Character, Intent, Key, Pointer, Touch, Typed, Wheel
from game.engine.view import Point

_STAYS_MS = 3000
# A mouse in a hand travels: this far in units, by several steps, within this time.
_FAR, _STEPS, _WITHIN_MS = 60, 4, 1000


class Helper:
    """Someone who moves the mouse, touches the screen, or uses the arrows or the letters."""

    def __init__(self) -> None:
        self.at_keys = False
        self._path: deque[tuple[Point, int]] = deque(maxlen=200)
        self._until = 0

    def is_here(self, now: int) -> bool:
        return now < self._until

    def leave(self) -> None:
        self._until = 0

    def has_pointed(self, now: int) -> bool:
        """The mouse has moved a moment ago, however little."""
        return bool(self._path) and now - self._path[-1][1] < _STAYS_MS

    def notice(self, intent: Intent, now: int, unit: float, by_gaze: bool) -> None:
        """A pointer that is moved `by_gaze` says nothing of a helper."""
        if isinstance(intent, Pointer):
            if intent.touch is Touch.HOVER:
                self._path.append((intent.at, now))
                uses = not by_gaze and self._travels(now, unit)
            else:
                uses = intent.touch is Touch.PRESS and (intent.id != MOUSE or self.is_here(now))
            at_keys = False
        elif isinstance(intent, Typed | Character):
            uses, at_keys = not intent.text.isspace(), True
        else:
            goes_on = self.at_keys and self.is_here(now) and isinstance(intent, Key)
            uses = goes_on or isinstance(intent, Arrow | Wheel)
            at_keys = not isinstance(intent, Wheel)
        if uses:
            self._until, self.at_keys = now + _STAYS_MS, at_keys

    def _travels(self, now: int, unit: float) -> bool:
        recent = [at for at, when in self._path if now - when < _WITHIN_MS]
        return len(recent) >= _STEPS and dist(recent[0], recent[-1]) > _FAR * unit

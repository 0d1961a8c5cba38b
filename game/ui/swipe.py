"""A swipe across the screen, as one turns a page."""

from game.engine.intents import Pointer, Touch
from game.engine.view import Point

_LEAST = 60  # units


class Swipes:
    """Recognises sideways swipes."""

    def __init__(self) -> None:
        self._pressed: dict[int, Point] = {}

    def step(self, pointer: Pointer, unit: float, steady: bool) -> int:
        """1 if this ends a swipe onwards, -1 if one back, and otherwise 0."""
        if pointer.touch is Touch.PRESS:
            self._pressed[pointer.id] = pointer.at
        elif pointer.touch in (Touch.RELEASE, Touch.CANCEL):
            start = self._pressed.pop(pointer.id, pointer.at)
            across, down = start[0] - pointer.at[0], start[1] - pointer.at[1]
            least = _LEAST * unit * (3 if steady else 1)  # an unsteady tap slides too
            if pointer.touch is Touch.RELEASE and abs(across) > max(abs(down), least):
                return 1 if across > 0 else -1
        return 0

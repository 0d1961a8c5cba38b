"""The staff's way in: the key chord, or the four corners clockwise from the top left."""

from collections import deque
from collections.abc import Callable

from game.engine.intents import Intent, Key, Pointer, Touch
from game.engine.scene import Overlay
from game.engine.view import Point, Size

_CLOCKWISE = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
_CORNER = 0.12  # of the screen's short side
_WITHIN_MS = 10_000  # time to walk round a large table


class StaffAccess(Overlay):
    """With no `corners` to call, the gesture is four ordinary taps."""

    def __init__(self, chord: Callable[[], None], corners: Callable[[], None] | None) -> None:
        super().__init__()
        self._chord, self._corners = chord, corners
        self._presses: deque[tuple[tuple[int, int], int]] = deque(maxlen=len(_CLOCKWISE))

    def arrange(self, size: Size) -> None:
        self._size = size

    def intercept(self, intent: Intent) -> bool:
        if intent is Key.STAFF:
            self._chord()
            return True
        if not (self._corners and isinstance(intent, Pointer) and intent.touch is Touch.PRESS):
            return False
        now = self.tweens.now
        self._presses.append((self._edges(intent.at), now))
        if [edges for edges, when in self._presses if now - when <= _WITHIN_MS] != _CLOCKWISE:
            return False
        self._corners()
        return True

    def _edges(self, at: Point) -> tuple[int, int]:
        """Across and down: -1 by the first edge, 1 by the last, and 0 between."""
        near = _CORNER * min(self._size)
        across, down = (
            (part > side - near) - (part < near) for part, side in zip(at, self._size, strict=True)
        )
        return across, down

"""Has the host look round twice a second, whatever is on the screen."""

from collections.abc import Callable

from game.engine.scene import Overlay

_EVERY_MS = 500


class Watch(Overlay):
    """`look` is given the time since it last looked."""

    def __init__(self, look: Callable[[int], None]) -> None:
        super().__init__()
        self._look = look

    def update(self, ms: int) -> None:
        if self.tweens.now % _EVERY_MS == 0:
            self._look(_EVERY_MS)

"""The lock of a shared computer, which keeps all but the players' own games behind a PIN."""

from collections.abc import Callable

from game.engine.intents import Intent
from game.engine.scene import Overlay
from game.engine.stack import Stack
from game.language import _
from game.screens.context import Context
from game.screens.pin import PinChecker, PinPad, matches

_PAD_IDLE_MS, _OPEN_IDLE_MS = 60_000, 600_000


class PinLock(Overlay):
    """Asks for the PIN. Once open, it closes again when nobody has done anything for long."""

    def __init__(self, context: Context, stack: Stack) -> None:
        super().__init__()
        self._context, self._stack = context, stack
        self.wrong_pins = 0
        self._pin = PinChecker(self._is_right, self, lambda: self.tweens.now)
        self._opened = False
        self._idle_since = 0

    @property
    def is_locked(self) -> bool:
        return bool(self._context.settings.pin) and not self._opened

    def guard(self, action: Callable[[], object]) -> None:
        """Do this at once, or after the right PIN if it is locked."""

        def admit() -> None:
            self._opened = True
            action()

        if not self.is_locked:
            action()
        elif not self._context.screen.find(PinPad):
            self._stack.push(PinPad(self._context, _("PIN"), self._pin, admit, self._stack.pop))

    def close(self) -> None:
        self._opened = False

    def intercept(self, intent: Intent) -> bool:
        self._idle_since = self.tweens.now
        return False

    def update(self, ms: int) -> None:
        idle = self.tweens.now - self._idle_since
        if idle >= _PAD_IDLE_MS and self._context.screen.find(PinPad) is self._stack.top:
            self._idle_since = self.tweens.now
            self._stack.pop()
        elif idle >= _OPEN_IDLE_MS and self._opened and self._context.settings.pin:
            self._context.go.lock()

    def set_wrong_pins(self, count: int) -> None:
        self.wrong_pins = count

    def _is_right(self, digits: str) -> bool:
        return matches(self._context.settings.pin, digits)

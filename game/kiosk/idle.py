"""Resets the kiosk when its visitor has gone."""

from collections.abc import Callable

from game.engine.canvas import Canvas
from game.engine.intents import Intent, Key, Pointer, Touch
from game.engine.scene import Overlay
from game.engine.stack import Stack
from game.engine.view import Size
from game.kiosk.attract import Attract
from game.kiosk.config import KioskFile
from game.kiosk.notices import ClosedScreen, Countdown, ErrorPause
from game.screens.context import Context
from game.screens.page import Page

# Whatever runs on by itself must not hold the screen for good.
_LONGEST_UNTOUCHED_MS = 600_000
_HELD_KEY_MS = 500
_DOUBLE_TAP_MS = 400


class IdleTimer(Overlay):
    """Starts a countdown after a time without input, and calls `reset` if nobody cancels it."""

    def __init__(
        self, context: Context, stack: Stack, file: KioskFile, reset: Callable[[], None]
    ) -> None:
        super().__init__()
        self._context, self._stack, self._reset = context, stack, reset
        self._idle_ms = file.idle_seconds * 1000
        self._countdown_ms = file.countdown_seconds * 1000
        self._ignore_input_until = 0
        self._last_key: tuple[Intent, int] | None = None
        self.start_over()

    def start_over(self) -> None:
        """Cancel any countdown, and restart the wait for input."""
        self._waited_ms = self._untouched_ms = 0
        self.countdown: Countdown | None = None

    @property
    def covers(self) -> bool:
        return self.countdown is not None

    def arrange(self, size: Size) -> None:
        if self.countdown:
            self.countdown.arrange(size)

    def intercept(self, intent: Intent) -> bool:
        deliberate = self._is_deliberate(intent)
        if deliberate:
            if self.countdown:
                self._ignore_input_until, self.stale = self.tweens.now + _DOUBLE_TAP_MS, True
            self.start_over()
        if intent is Key.STAFF:
            return False
        if self.countdown or self.tweens.now < self._ignore_input_until:
            return True
        return self._nobody_is_here and not deliberate

    def _is_deliberate(self, intent: Intent) -> bool:
        """Whether input shows a person, unlike a resting finger, mouse jitter or a stuck key."""
        if isinstance(intent, Pointer):
            return intent.touch is Touch.PRESS
        last, self._last_key = self._last_key, (intent, self.tweens.now)
        return not (last and last[0] == intent and self.tweens.now - last[1] < _HELD_KEY_MS)

    @property
    def _nobody_is_here(self) -> bool:
        return isinstance(self._stack.top, Attract | ErrorPause | ClosedScreen)

    def update(self, ms: int) -> None:
        listening = self._context.voice.busy
        if self.countdown:
            self.stale |= self.countdown.advance(0 if listening else ms)
            if self.countdown.over:
                self._reset()
        elif not self._nobody_is_here:
            self._untouched_ms += ms
            self._waited_ms += ms if self._stack.top.waiting and not listening else 0
            untouched = self._untouched_ms >= max(_LONGEST_UNTOUCHED_MS, self._idle_ms)
            if untouched or self._waited_ms >= self._idle_ms:
                self._start_countdown()

    def _start_countdown(self) -> None:
        if isinstance(page := self._stack.top, Page):
            page.controls.let_go()  # or the cancelling tap's release would complete an old press
        self.countdown = Countdown(self._context, self._countdown_ms, self._stack.size)
        self.stale = True

    def draw(self, canvas: Canvas) -> None:
        if self.countdown:
            self.countdown.draw(canvas)

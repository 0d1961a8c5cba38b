"""The staff's PIN, and the pad that asks for it."""

from collections.abc import Callable
from hmac import compare_digest
from math import ceil

from game.language import _, ngettext
from game.screens.context import Context
from game.screens.keyboard import PIN, Keyboard
from game.storage.kiosk import KioskData
from game.ui.widgets import Widget

_LONGEST_WAIT_SECONDS = 300


class Pin:
    """Checks tries at the PIN. Each wrong one doubles the wait before the next."""

    def __init__(self, digits: str, data: KioskData, now_ms: Callable[[], int]) -> None:
        self._digits, self._data, self._now_ms = digits, data, now_ms
        # The wait begins again at each launch, so pulling the plug gains nothing.
        self._begin_wait()

    @property
    def seconds_to_wait(self) -> int:
        return max(0, ceil((self._open_at - self._now_ms()) / 1000))

    def accepts(self, digits: str) -> bool:
        """Return whether these digits are the PIN, and count them if they are not."""
        right = compare_digest(digits, self._digits)
        self._data.set_wrong_pins(0 if right else self._data.wrong_pins + 1)
        self._begin_wait()
        return right

    def _begin_wait(self) -> None:
        wrong = min(self._data.wrong_pins, _LONGEST_WAIT_SECONDS.bit_length())
        seconds = min(1 << wrong, _LONGEST_WAIT_SECONDS) if wrong else 0
        self._open_at = self._now_ms() + seconds * 1000


class PinPad(Keyboard):
    """The page that asks for the PIN. It calls `admit` for the right one, and `leave` for Back."""

    def __init__(
        self, context: Context, pin: Pin, admit: Callable[[], None], leave: Callable[[], None]
    ) -> None:
        super().__init__(context, _("Staff PIN"), PIN, "", lambda digits: admit())
        self._pin, self._leave = pin, leave

    def back(self) -> None:
        self._leave()

    def content(self) -> Widget:
        self._seconds_shown = seconds = self._pin.seconds_to_wait
        wait = ngettext(
            "Wrong PIN. Try again in {count} second.",
            "Wrong PIN. Try again in {count} seconds.",
            seconds,
        )
        self.note = wait.format(count=seconds) if seconds else ""
        return super().content()

    def update(self, ms: int) -> None:
        super().update(ms)
        if self._pin.seconds_to_wait != self._seconds_shown:
            self.refresh()

    def finish(self) -> None:
        if not self.field.text or self._pin.seconds_to_wait:
            return
        if self._pin.accepts(self.field.text):
            super().finish()
        else:
            self.field.clear()
            self.context.audio.play("miss")

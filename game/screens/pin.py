"""A PIN, and the pads that ask for one: a kiosk's for its staff, and a shared computer's."""

import os
from collections.abc import Callable
from hashlib import pbkdf2_hmac
from math import ceil
from typing import Protocol

from game.language import _, ngettext
from game.screens.context import Context
from game.screens.keyboard import PIN, Keyboard
from game.ui.widgets import Widget

_LONGEST_WAIT_SECONDS = 300
_SHORTEST = 4
_HASH_ROUNDS = 20_000


def hashed(digits: str, salt: str = "") -> str:
    """Return a PIN as it is stored, so that it cannot simply be read in a file or a backup."""
    salt = salt or os.urandom(8).hex()
    return f"{salt}:{pbkdf2_hmac('sha256', digits.encode(), salt.encode(), _HASH_ROUNDS).hex()}"


def matches(stored: str, digits: str) -> bool:
    return hashed(digits, stored.partition(":")[0]) == stored


class WrongPins(Protocol):
    """Keeps the number of wrong tries since the last right one."""

    @property
    def wrong_pins(self) -> int: ...
    def set_wrong_pins(self, count: int) -> None: ...


class PinChecker:
    """Checks tries at the PIN. Each wrong one doubles the wait before the next."""

    def __init__(
        self, is_right: Callable[[str], bool], data: WrongPins, now_ms: Callable[[], int]
    ) -> None:
        self._is_right, self._data, self._now_ms = is_right, data, now_ms
        # The wait begins again at each launch, so pulling the plug gains nothing.
        self._begin_wait()

    @property
    def seconds_to_wait(self) -> int:
        return max(0, ceil((self._open_at - self._now_ms()) / 1000))

    def accepts(self, digits: str) -> bool:
        """Return whether these digits are the PIN, and count them if they are not."""
        right = self._is_right(digits)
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
        self,
        context: Context,
        title: str,
        pin: PinChecker,
        admit: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(context, title, PIN, "", lambda digits: admit())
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


class NewPinPad(Keyboard):
    """Asks for a new PIN twice, and gives `chosen` its hash."""

    def __init__(self, context: Context, chosen: Callable[[str], object]) -> None:
        super().__init__(context, _("Choose a PIN"), PIN, "", lambda digits: chosen(hashed(digits)))
        self._first = ""
        self.note = _("At least {count} digits").format(count=_SHORTEST)

    def finish(self) -> None:
        digits, first = self.field.text, self._first
        if first and digits == first:
            super().finish()
            return
        self.field.clear()
        self.title, self._first = _("Choose a PIN"), ""
        if first:
            self.note = _("The two were not the same. Start again.")
        elif len(digits) < _SHORTEST:
            self.note = _("At least {count} digits").format(count=_SHORTEST)
        else:
            self.title, self._first, self.note = _("Enter the PIN again"), digits, ""
        self.context.voice.say(f"{self.title}. {self.note}", interrupt=True)

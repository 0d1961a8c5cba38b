"""The timer for a hold: a wait in a game, such as the look at two cards that differ."""

from collections.abc import Callable

from game.settings import Hold, Settings
from game.table import cues

# Milliseconds, or None for no limit. A function is called at each step, so that a setting which
# is changed in mid-hold applies at once.
Length = int | Callable[[], int] | None


class HoldTimer:
    """Times one hold after another, and says when time or a tap ends each."""

    def __init__(self, settings: Callable[[], Settings], cue: Callable[[cues.Cue], None]) -> None:
        self._settings, self._cue = settings, cue
        self.start()

    def start(
        self, length: Length = None, *, skip_after: int | None = None, look: bool = False
    ) -> None:
        """Begin a hold. A tap may cut it short once `skip_after` milliseconds have passed.

        A `look` lasts until a tap, if the settings ask for that. Unless it can be skipped, it
        still lasts its length first, so that nobody cuts another's look short.
        """
        self.waited = 0
        self._length, self._skip_after, self._is_look = length, skip_after, look
        self._extra_ms = 0
        self._has_asked = False

    def extend(self, ms: int) -> None:
        self._extra_ms += ms

    @property
    def lasts_until_tap(self) -> bool:
        """Whether only a tap will end this hold."""
        return self._is_look and self._settings().hold is Hold.UNTIL_TAPPED

    @property
    def can_skip(self) -> bool:
        """Whether a tap would end this hold now."""
        if self._skip_after is not None:
            return self.waited >= self._skip_after
        return self.lasts_until_tap and self._has_run_out

    @property
    def awaits_tap(self) -> bool:
        """Whether it needs a tap, and would take one now."""
        return self.lasts_until_tap and self.can_skip

    def advance(self, ms: int) -> bool:
        """Let time pass, and return True if that ends the hold. Asks once for a needed tap."""
        self.waited += ms
        if not self.lasts_until_tap:
            return self._has_run_out
        if self.can_skip and not self._has_asked:
            self._has_asked = True
            self._cue(cues.AwaitsTap())
        return False

    @property
    def _has_run_out(self) -> bool:
        length = self._length() if callable(self._length) else self._length
        return length is not None and self.waited >= length + self._extra_ms

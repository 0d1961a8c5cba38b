"""Which input is a switch, what a press of it means, and telling it from a helper's hand."""

from collections import deque
from enum import Enum, auto
from math import dist

from pygame import Rect

from game.engine.intents import (
    MOUSE,
    Arrow,
    Character,
    Intent,
    Key,
    Pointer,
    Switch,
    Touch,
    Typed,
    Wheel,
)
from game.engine.view import Point
from game.settings import Scan, Settings
from game.ui.controls import REPEAT_MS

_STAYS_MS = 3000
# A mouse in a hand travels: this far in units, by several steps, within this time.
_FAR, _STEPS, _WITHIN_MS = 60, 4, 1000
_BOUNCE_MS = 120
_KEYS: dict[Intent, Switch] = {
    Key.SPACE: Switch.FIRST,
    Key.NEXT: Switch.FIRST,
    Key.CONFIRM: Switch.SECOND,
}


class Helper:
    """Detects a helper: someone who moves the mouse, touches, or uses arrows or letters.

    A switch may click too, and must not be taken for one.
    """

    def __init__(self) -> None:
        self.at_keys = False
        self._path: deque[tuple[Point, int]] = deque(maxlen=200)
        self._until = 0

    def is_here(self, now: int) -> bool:
        return now < self._until

    def leave(self) -> None:
        self._until = 0

    def has_pointed(self, now: int) -> bool:
        """Whether the mouse moved a moment ago, however little."""
        return bool(self._path) and now - self._path[-1][1] < _STAYS_MS

    def notice(self, intent: Intent, now: int, unit: float, by_gaze: bool) -> None:
        """Note whether an input comes from a helper. A pointer moved `by_gaze` does not."""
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


class Press(Enum):
    """What a press of a switch asks of the scanner."""

    MOVE = auto()
    CHOOSE = auto()
    NOTHING = auto()  # it came from a switch, and is for nobody


class Switches:
    """Reads keys, clicks and gamepad buttons as switches, and drops their bounces."""

    def __init__(self) -> None:
        self.helper = Helper()
        self._last: tuple[Press, int] | None = None

    def bounce_ms(self, settings: Settings) -> int:
        """The time within which a second press counts as the same press."""
        return REPEAT_MS if settings.steady_hand else _BOUNCE_MS

    def read(
        self, intent: Intent, now: int, unit: float, settings: Settings, stopper: Rect | None
    ) -> Press | None:
        """What an input means, or None if it is no switch. `stopper` is Stop scanning's place."""
        self.helper.notice(intent, now, unit, by_gaze=settings.dwell)
        helped = self.helper.is_here(now)
        if helped and self.helper.at_keys and isinstance(intent, Key | Typed):
            return None
        if isinstance(intent, Typed):  # the space that comes with a press of Space
            return Press.NOTHING
        switch = self._switch(intent, now, stopper)
        if switch is None:
            return None
        self.helper.leave()
        moves = settings.scan is Scan.TWO_SWITCHES and switch is Switch.FIRST
        press, last = Press.MOVE if moves else Press.CHOOSE, self._last
        # While a helper was here there was no highlight, so this press only brings it back.
        if helped or (last and last[0] is press and now - last[1] < self.bounce_ms(settings)):
            return Press.NOTHING
        self._last = press, now
        return press

    def _switch(self, intent: Intent, now: int, stopper: Rect | None) -> Switch | None:
        if isinstance(intent, Switch):
            return intent
        if not isinstance(intent, Pointer):
            return _KEYS.get(intent)
        clicks = intent.touch is Touch.PRESS and intent.id == MOUSE
        stops = stopper and stopper.collidepoint(intent.at) and self.helper.has_pointed(now)
        return Switch.FIRST if clicks and not (stops or self.helper.is_here(now)) else None

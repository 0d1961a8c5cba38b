"""Which input is a switch, and what a press of it means."""

from enum import Enum, auto

from pygame import Rect

from game.access.helper import Helper
from game.engine.intents import MOUSE, Intent, Key, Pointer, Switch, Touch, Typed
from game.settings import Scan, Settings
from game.ui.controls import REPEAT_MS

_BOUNCE_MS = 120
_KEYS: dict[Intent, Switch] = {
    Key.SPACE: Switch.FIRST,
    Key.NEXT: Switch.FIRST,
    Key.CONFIRM: Switch.SECOND,
}


class Press(Enum):
    MOVE = auto()
    CHOOSE = auto()
    NOTHING = auto()  # it came from a switch, and is for nobody


class Switches:
    def __init__(self) -> None:
        self.helper = Helper()
        self._last: tuple[Press, int] | None = None

    def bounce_ms(self, settings: Settings) -> int:
        """A second press within this time is the same press."""
        return REPEAT_MS if settings.steady_hand else _BOUNCE_MS

    def read(
        self, intent: Intent, now: int, unit: float, settings: Settings, stopper: Rect | None
    ) -> Press | None:
        """None for what is not a switch. `stopper` is the button that stops scanning."""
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

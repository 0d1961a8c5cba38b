"""How the staff get to their panel and back: a gesture, and then the PIN pad."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace

from game.engine.intents import Intent, Key, Pointer, Touch
from game.engine.scene import Overlay, Scene
from game.engine.stack import Stack
from game.engine.view import Point, Size
from game.kiosk.staff.controls import KioskControls
from game.kiosk.staff.page import StaffPage
from game.language import _
from game.screens.context import Context
from game.screens.pin import PinChecker, PinPad

_CLOCKWISE = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
_CORNER = 0.12  # of the screen's short side
_WITHIN_MS = 10_000  # time to walk round a large table


class StaffGesture(Overlay):
    """Detects the staff's key chord, and taps on the four corners clockwise from the top left.

    It calls `chord` or `corners`. If `corners` is None, those taps are ordinary ones.
    """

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
        """Return which edge a point is near, across and down: -1 the first, 1 the last, or 0."""
        near = _CORNER * min(self._size)
        across, down = (
            (part > side - near) - (part < near) for part, side in zip(at, self._size, strict=True)
        )
        return across, down


class StaffSession:
    """Opens and closes the PIN pad and the panel, and switches to the staff's language and back.

    `welcome` is called when the staff leave and there is no scene to go back to.
    """

    def __init__(
        self, context: Context, stack: Stack, kiosk: KioskControls, welcome: Callable[[], None]
    ) -> None:
        self._context, self._stack, self._kiosk, self._welcome = context, stack, kiosk, welcome
        self._visitors_language: str | None = None

    @property
    def staff_scenes(self) -> tuple[Scene, ...]:
        """The PIN pad or the panel, and any scenes above it. Empty if the staff are not in."""
        scenes = self._stack.scenes
        own = (at for at, scene in enumerate(scenes) if isinstance(scene, PinPad | StaffPage))
        return scenes[next(own, len(scenes)) :]

    def ask(self, pin: PinChecker, language: str | None) -> None:
        """Open the PIN pad in this language, unless the staff are already in."""
        if not self.staff_scenes:
            self._visitors_language = self._context.settings.language
            self._use_language(language)
            self._stack.push(PinPad(self._context, _("Staff PIN"), pin, self._admit, self._leave))

    def _use_language(self, language: str | None) -> None:
        self._context.preferences.reset(replace(self._context.settings, language=language))

    def _admit(self) -> None:
        self._stack.push(StaffPage(self._context, self._kiosk, self._leave))

    def _leave(self) -> None:
        if len(self._stack.scenes) == 1:
            self._welcome()
        else:
            self._use_language(self._visitors_language)
            self._stack.pop()

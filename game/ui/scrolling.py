"""A list that scrolls by drag, wheel, keys and gamepad. Only the rows in sight are laid out."""

from dataclasses import dataclass
from math import ceil, floor

from pygame import Rect

from game.engine.intents import Arrow, Intent, Key, Pointer, Touch, Wheel
from game.language import _
from game.ui.controls import Control, Controls
from game.ui.layout import Box
from game.ui.scales import BADGE, MARGIN, NEAR, TOUCH
from game.ui.sheet import Sheet

_KEY = "list"
DRAG, STEADY_DRAG = 12, 40  # a press that slides this far is no tap
NOTCH = 60
_SLOWING = 0.996  # what a flung list keeps of its speed in a millisecond
_SLOWEST, _FASTEST = 0.04, 4  # units a millisecond
_STILL_MS = 80  # a finger that rests this long before it lifts flings nothing
_HELD_MS = 1200  # one that rests this long no longer keeps the list from other fingers


@dataclass
class _Drag:
    pointer: int
    start: float
    y: float
    since: int
    on_bar: bool
    moving: bool = False
    speed: float = 0


class Scroller:
    """A page has one. It keeps its place while the page is rebuilt."""

    def __init__(self) -> None:
        self.offset = 0.0
        self._window: Rect | None = None
        self._drag: _Drag | None = None
        self._speed = self._most = 0.0
        self._wanted: int | None = None

    @property
    def window(self) -> Rect | None:
        """Where the list is, if there is one and it is too long to be seen whole."""
        return self._window if self._most else None

    def move(self, pixels: float) -> float:
        """Returns how far it went."""
        before, self._speed = self.offset, 0
        self._scroll_to(before + pixels / self._unit)
        return (self.offset - before) * self._unit

    def rewind(self) -> None:
        self.offset = self._speed = 0

    def start_at(self, index: int) -> None:
        """Have this item in sight when the list is next laid out."""
        self._wanted = index

    def forget_layout(self) -> None:
        self._window = None

    def lay(
        self,
        sheet: Sheet,
        box: Box,
        count: int,
        height: float,
        columns: int = 1,
        gap: float = NEAR,
        *,
        plain: bool = False,
    ) -> tuple[Sheet, dict[int, Box]]:
        """The sheet to put the items on, and by index the cell of each that is to be put there.

        A `plain` list has no controls in it, and so takes the focus itself.
        """
        pitch, rows = height + gap, ceil(count / columns)
        # A page may have no room left for its list, as when the list is empty.
        self._most = max(0, floor(rows * pitch - gap - box.h)) if box.h > 0 else 0
        self._unit, self._pitch, self._height = sheet.unit, pitch, box.h
        if self._wanted is not None:
            self.offset, self._wanted = self._wanted // columns * pitch - (box.h - height) / 2, None
        self._scroll_to(self.offset)
        self._window = sheet.rect(box)
        if self._most:
            self._build_bar(sheet, box.right(NEAR)[0])
            if plain:
                label = _("List. The arrows scroll it.")
                sheet.control(_KEY, box, label, lambda: None).passive = True
            box = box.right(NEAR, NEAR)[1]
        # One more row on each side, for the focus to move on to.
        first = max(0, floor(self.offset / pitch) - 1)
        last = min(rows, ceil((self.offset + box.h) / pitch) + 1)
        cells: dict[int, Box] = {}
        for row in range(first, last):
            strip = box._replace(y=box.y + row * pitch - self.offset, h=height)
            cells |= dict(
                zip(range(row * columns, count), strip.columns(columns, gap), strict=False)
            )
        return sheet.within(box) if self._most else sheet, cells

    def _build_bar(self, sheet: Sheet, track: Box) -> None:
        length = max(BADGE, track.h * track.h / (track.h + self._most))
        top = track.y + (track.h - length) * self.offset / self._most
        faint, bright = sheet.theme.line + "60", sheet.theme.quiet
        sheet.panel(track, faint, faint, track.w / 2)
        sheet.panel(track._replace(y=top, h=length), bright, bright, track.w / 2)

    def handle(self, intent: Intent, controls: Controls, now: int) -> bool:
        """True if the intent was for the list, and so is for nothing else."""
        if self._window is None or not self._most:
            return False
        if isinstance(intent, Pointer):
            return self._point(intent, self._window, controls, now)
        page = max(self._pitch, self._height - self._pitch)
        steps: dict[Intent, float] = {
            Key.PAGE_DOWN: page,
            Key.PAGE_UP: -page,
            Key.LAST: self._most,
            Key.FIRST: -self._most,
        }
        if isinstance(intent, Wheel):
            step = intent.notches * NOTCH
        elif isinstance(intent, Arrow):
            step = intent.dy * max(self._pitch, TOUCH) if controls.focus == _KEY else 0
        else:
            step = steps.get(intent, 0)
        self._speed = 0
        return self._scroll_to(self.offset + step)

    def reveal(self, control: Control | None) -> bool:
        """Bring a control of the list wholly into sight. True if that moved the list."""
        if not (control and control.window):
            return False
        above = min(0, control.rect.top - control.window.top)
        below = max(0, control.rect.bottom - control.window.bottom)
        return self._scroll_to(self.offset + (above or below) / self._unit)

    def glide(self, ms: int) -> bool:
        """True while a flung list moves."""
        if abs(self._speed) < _SLOWEST or not self._scroll_to(self.offset + self._speed * ms):
            self._speed = 0
        self._speed *= _SLOWING**ms
        return bool(self._speed)

    def _point(self, pointer: Pointer, window: Rect, controls: Controls, now: int) -> bool:
        y, drag = pointer.at[1] / self._unit, self._drag
        if pointer.touch is Touch.PRESS and window.collidepoint(pointer.at):
            if drag and drag.moving and drag.pointer != pointer.id and now - drag.since < _HELD_MS:
                return True
            on_bar = pointer.at[0] > window.right - MARGIN * self._unit
            # A touch that stops a gliding list chooses nothing.
            drag = self._drag = _Drag(pointer.id, y, y, now, on_bar, on_bar or bool(self._speed))
            self._speed = 0
        if drag is None or drag.pointer != pointer.id or pointer.touch is Touch.HOVER:
            return False
        if not drag.moving and abs(y - drag.start) > (STEADY_DRAG if controls.steady else DRAG):
            drag.moving = True
            controls.let_go()
        if pointer.touch in (Touch.RELEASE, Touch.CANCEL):
            self._drag = None
            if pointer.touch is Touch.RELEASE and now - drag.since < _STILL_MS:
                self._speed = min(max(drag.speed, -_FASTEST), _FASTEST)
        elif drag.on_bar:
            track = self._height - BADGE
            self._scroll_to((y - window.top / self._unit - BADGE / 2) / track * self._most)
            drag.since = now
        elif drag.moving:
            self._scroll_to(self.offset + drag.y - y)
            drag.speed = (drag.speed + (drag.y - y) / max(10, now - drag.since)) / 2
            drag.y, drag.since = y, now
        return drag.moving

    def _scroll_to(self, offset: float) -> bool:
        before, self.offset = self.offset, min(max(offset, 0), self._most)
        return self.offset != before

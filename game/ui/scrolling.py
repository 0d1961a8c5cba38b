"""Scrolls a page's viewport by drag, wheel, keys and gamepad.

Scrolling moves pieces that are already laid out. Only a long list's rows are laid out on the way,
as they come near.
"""

from dataclasses import dataclass, replace
from functools import partial
from math import ceil, floor

from pygame import Rect

from game.engine.intents import Intent, Key, Pointer, Touch, Wheel
from game.language import _
from game.ui import shapes
from game.ui.controls import Control, Controls
from game.ui.scales import BADGE, BAR, MARGIN
from game.ui.sheet import Animation, LongList, Picture, Sheet, SheetPiece, Viewport

_KEY = "list"
_DRAG, _STEADY_DRAG = 12, 40  # a press that slides this far is no tap
_NOTCH = 60
_STEP = 0.7  # of what is in sight, so that everything comes into sight on the way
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
    """How far a page is scrolled. It keeps its place while the page is rebuilt."""

    def __init__(self) -> None:
        self.offset = 0.0  # in units
        self._viewport: Viewport | None = None
        self._drag: _Drag | None = None
        self._speed = self._most = 0.0
        self._wanted: int | None = None

    @property
    def window(self) -> Rect | None:
        """Where on the page something scrolls, if anything does."""
        return self._sheet.rect(self._viewport.box) if self._viewport else None

    def rewind(self) -> None:
        self.offset = self._speed = 0

    def start_at(self, index: int) -> None:
        """Have this item of the page's list in sight when the page is next laid out."""
        self._wanted = index

    def attach(self, sheet: Sheet) -> None:
        """Take over a sheet that has just been laid out, and fill its viewport."""
        self._sheet, self._fixed = sheet, (sheet.pieces.copy(), sheet.texts.copy())
        assert len(sheet.viewports) <= 1, "a page has at most one Scroll"
        self._viewport = sheet.viewports[0] if sheet.viewports else None
        wanted, self._wanted = self._wanted, None
        if not (viewport := self._viewport):
            self._most = 0
            self.rewind()
            return
        self._most = viewport.height - viewport.box.h
        if wanted is not None and viewport.content.long_lists:
            rows = viewport.content.long_lists[0]
            middle = rows.top + (wanted // rows.columns + 0.5) * rows.pitch
            self.offset = middle - viewport.box.centre[1]
        self.offset = min(max(self.offset, 0), self._most)
        self._fill(viewport)

    def _fill(self, viewport: Viewport) -> None:
        """Put what is now in sight into the sheet, between the pieces that do not move."""
        sheet, window = self._sheet, self._sheet.rect(viewport.box)
        pieces, texts = viewport.content.pieces.copy(), viewport.content.texts.copy()
        top = viewport.box.y + self.offset
        for rows in reversed(viewport.content.long_lists):
            parts = _rows_near(rows, viewport.content, top, top + viewport.box.h)
            pieces[rows.position : rows.position] = [
                piece for part in parts for piece in part.pieces
            ]
            texts += [text for part in parts for text in part.texts]
        up = round(self.offset * sheet.unit)
        moved = [one for piece in pieces if (one := _moved(piece, up, window))]
        if not any(isinstance(piece, Control) for piece in moved):
            label = _("List. The arrows scroll it.")
            moved.append(Control(_KEY, window, label, lambda: None, window=window, passive=True))
        fixed, fixed_texts = self._fixed
        before, after = fixed[: viewport.position], fixed[viewport.position :]
        sheet.replace([*before, *moved, *self._bar(viewport), *after], fixed_texts + texts)

    def _bar(self, viewport: Viewport) -> list[Picture]:
        if not self._most:
            return []
        sheet, track = self._sheet, viewport.box.right(BAR)[0]
        length = max(BADGE, track.h * track.h / viewport.height)
        thumb = track._replace(y=track.y + (track.h - length) * self.offset / self._most, h=length)
        return [
            Picture(partial(shapes.panel, sheet.size(box), sheet.px(BAR), colour), sheet.rect(box))
            for box, colour in ((track, sheet.theme.line + "60"), (thumb, sheet.theme.quiet))
        ]

    def handle(self, intent: Intent, controls: Controls, now: int) -> bool:
        """Return True if the intent scrolled, and so is for nothing else."""
        if not (viewport := self._viewport):
            return False
        if isinstance(intent, Pointer):
            return self._point(intent, viewport, controls, now)
        self._speed = 0
        if isinstance(intent, Wheel):
            return self._scroll_to(self.offset + intent.notches * _NOTCH)
        if intent in (Key.PAGE_UP, Key.PAGE_DOWN):
            return self.step(1 if intent is Key.PAGE_DOWN else -1)
        if intent in (Key.FIRST, Key.LAST):
            return self._scroll_to(self._most if intent is Key.LAST else 0)
        return False

    def step(self, way: int) -> bool:
        """Scroll down (1) or up (-1) by most of a screenful. Return True if it moved."""
        self._speed = 0
        return self._scroll_to(self.offset + way * self._step)

    @property
    def _step(self) -> float:
        return _STEP * self._viewport.box.h if self._viewport else 0

    def is_near(self, control: Control) -> bool:
        """Whether a control that scrolls is at most one step from being in sight."""
        reach = 2 * self._step * self._sheet.unit
        return bool(control.window and control.window.inflate(0, reach).colliderect(control.rect))

    def reveal(self, control: Control | None) -> bool:
        """Bring a control wholly into sight. Return True if that scrolled."""
        if not (control and control.window):
            return False
        above = min(0, control.rect.top - control.window.top)
        below = max(0, control.rect.bottom - control.window.bottom)
        return self._scroll_to(self.offset + (above or below) / self._sheet.unit)

    def glide(self, ms: int) -> bool:
        """Move a flung list on. Return True while it moves."""
        if abs(self._speed) < _SLOWEST or not self._scroll_to(self.offset + self._speed * ms):
            self._speed = 0
        self._speed *= _SLOWING**ms
        return bool(self._speed)

    def _point(self, pointer: Pointer, viewport: Viewport, controls: Controls, now: int) -> bool:
        box, drag = viewport.box, self._drag
        x, y = (value / self._sheet.unit for value in pointer.at)
        if pointer.touch is Touch.PRESS and self._sheet.rect(box).collidepoint(pointer.at):
            if drag and drag.moving and drag.pointer != pointer.id and now - drag.since < _HELD_MS:
                return True
            on_bar = x > box.x + box.w - MARGIN
            # A touch that stops a gliding list chooses nothing.
            drag = self._drag = _Drag(pointer.id, y, y, now, on_bar, on_bar or bool(self._speed))
            self._speed = 0
        if drag is None or drag.pointer != pointer.id or pointer.touch is Touch.HOVER:
            return False
        if not drag.moving and abs(y - drag.start) > (_STEADY_DRAG if controls.steady else _DRAG):
            drag.moving = True
            controls.let_go()
        if pointer.touch in (Touch.RELEASE, Touch.CANCEL):
            self._drag = None
            if pointer.touch is Touch.RELEASE and now - drag.since < _STILL_MS:
                self._speed = min(max(drag.speed, -_FASTEST), _FASTEST)
        elif drag.on_bar:
            self._scroll_to((y - box.y - BADGE / 2) / (box.h - BADGE) * self._most)
            drag.since = now
        elif drag.moving:
            self._scroll_to(self.offset + drag.y - y)
            drag.speed = (drag.speed + (drag.y - y) / max(10, now - drag.since)) / 2
            drag.y, drag.since = y, now
        return drag.moving

    def _scroll_to(self, offset: float) -> bool:
        before, self.offset = self.offset, min(max(offset, 0), self._most)
        if self._viewport and self.offset != before:
            self._fill(self._viewport)
        return self.offset != before


def _rows_near(rows: LongList, content: Sheet, top: float, bottom: float) -> list[Sheet]:
    """Return the rows in sight, and one more on each side for the focus to move on to."""
    first = min(max(0, floor((top - rows.top) / rows.pitch) - 1), rows.rows - 1)
    last = max(min(rows.rows, ceil((bottom - rows.top) / rows.pitch) + 1), 1)
    for row in rows.laid.keys() - range(first, last):
        del rows.laid[row]
    for row in range(first, last):
        if row not in rows.laid:
            rows.laid[row] = content.empty()
            rows.lay_row(rows.laid[row], row)
    return [rows.laid[row] for row in range(first, last)]


def _moved(piece: SheetPiece, up: int, window: Rect) -> SheetPiece | None:
    """Return the piece as it is seen through the window, or None for a picture out of sight."""
    if isinstance(piece, Control):
        return replace(piece, rect=piece.rect.move(0, -up), window=window)
    if isinstance(piece, Animation):
        return piece._replace(up=up, window=window)
    rect = piece.rect.move(0, -up)
    if rect.bottom < window.top or rect.top > window.bottom:
        return None
    own = piece.window.move(0, -up).clip(window) if piece.window else window
    return piece._replace(rect=rect, window=own)

"""Choosing the part of a picture that its card shows."""

from collections.abc import Callable
from functools import partial
from math import dist

from pygame import Surface

from game.engine.background import BackgroundCache
from game.engine.intents import Arrow, Intent, Key, Pointer, Touch
from game.engine.view import Point, Size
from game.language import _
from game.screens.context import Context
from game.screens.deck_maker.frame import CORNERS, WHOLE, Frame, FrameCorner
from game.screens.deck_maker.parts import ask_to_keep
from game.screens.page import Page
from game.themes import INK, PAPER
from game.ui import shapes
from game.ui.buttons import Button, MainButton, chosen_if
from game.ui.containers import Padded, Row
from game.ui.layout import Box
from game.ui.scales import CARD, HAIR, LINE, MARGIN, SMALL, TOUCH, WIDE
from game.ui.sheet import Sheet
from game.ui.widgets import CENTRE, QUIET, Drawing, Text, Widget

_STEP = 0.025  # of the picture, for each press of an arrow
_SHADE = "#000000a8"


class CropPage(Page):
    """`read` makes the uncropped picture to fit a size. `done` is called once this has closed."""

    whole = True

    def __init__(
        self,
        context: Context,
        read: Callable[[Size], Surface | None],
        frame: Frame,
        done: Callable[[Frame], object],
    ) -> None:
        super().__init__(context)
        self._read, self._done = read, done
        self._first = self.frame = frame
        self._cache = BackgroundCache()
        self._picture: Box | None = None
        self._drag: tuple[Pointer, FrameCorner | None, Frame] | None = None
        self._holding = False  # the arrows move what has the focus, and not the focus

    def content(self) -> Widget:
        kind = chosen_if(self._holding and self.controls.focus == "frame")
        move = Button(_("Move the frame"), self._hold, kind=kind, key="frame")
        return self.titled(
            _("Crop"),
            Padded(Drawing(self._draw_picture, grow=1), (WIDE, MARGIN)),
            Text(self._hint, SMALL, QUIET, CENTRE, lines=1),
            Row(
                move if self.context.input_mode.keys else None,  # a pointer just drags it
                Button(_("Whole picture"), partial(self._set, WHOLE)),
                MainButton(_("Done"), self._finish, key="done"),
                max_width=1.25 * CARD,
            ),
        )

    def _draw_picture(self, sheet: Sheet, box: Box) -> None:
        if sprite := self._cache.get(self._read, sheet.size(box)):
            self._picture = box.within(sprite.width / sheet.unit, sprite.height / sheet.unit)
            sheet.picture(self._picture, lambda: sprite)
            self._build_frame(sheet, self._picture)

    @property
    def _hint(self) -> str:
        if self._holding:
            return _("Move it with the arrows. Enter or A lets go.")
        if not self.context.input_mode.keys:
            return _("Drag a corner, or move the frame.")
        return _("Enter or A takes hold of a corner.")

    def _build_frame(self, sheet: Sheet, picture: Box) -> None:
        x, y, w, h = picture
        left, top, right, bottom = self.frame
        kept = Box(x + left * w, y + top * h, (right - left) * w, (bottom - top) * h)
        shade = partial(shapes.panel, sheet.size(picture), 0, _SHADE)
        for outside in (
            picture._replace(h=top * h),
            picture._replace(y=kept.y + kept.h, h=(1 - bottom) * h),
            kept._replace(x=x, w=left * w),
            kept._replace(x=kept.x + kept.w, w=(1 - right) * w),
        ):
            sheet.within(outside).picture(picture, shade)
        sheet.panel(kept, "#00000000", PAPER, 0, HAIR)
        names = _("Top left"), _("Top right"), _("Bottom left"), _("Bottom right")
        for corner, name in zip(CORNERS, names, strict=True):
            self._build_handle(sheet, corner, self._point_of(corner, picture), name)

    def _build_handle(self, sheet: Sheet, key: FrameCorner, at: Point, name: str) -> None:
        box = Box(at[0] - TOUCH / 2, at[1] - TOUCH / 2, TOUCH, TOUCH)
        held = self._holding and self.controls.focus == key
        sheet.panel(box.within(LINE, LINE), sheet.theme.accent if held else PAPER, INK, LINE)
        sheet.control(key, box, name, self._hold, radius=TOUCH / 2)

    def _point_of(self, corner: FrameCorner, picture: Box) -> Point:
        across, down = self.frame.point(corner)
        return picture.x + across * picture.w, picture.y + down * picture.h

    def arrows(self) -> dict[Arrow, Callable[[], object]]:
        if not self._holding:
            return super().arrows()
        ways = Arrow(-1, 0), Arrow(1, 0), Arrow(0, -1), Arrow(0, 1)
        return {way: partial(self.handle, way) for way in ways}

    def handle(self, intent: Intent) -> None:
        focus, keys = self.controls.focus, self.context.input_mode.keys
        if self._holding and isinstance(intent, Arrow):
            corner = focus if isinstance(focus, FrameCorner) else None
            self.frame = self.frame.moved(corner, intent.dx * _STEP, intent.dy * _STEP)
        elif self._holding and intent in (Key.BACK, Key.NEXT, Key.PREVIOUS):
            self._holding = False
        elif not (isinstance(intent, Pointer) and self._picture and self._point(intent)):
            super().handle(intent)
            if keys == self.context.input_mode.keys:
                return
        self.refresh()

    def _point(self, pointer: Pointer) -> bool:
        """True if the pointer has hold of the frame or of a corner."""
        assert self._picture
        picture, unit = self._picture, self.sheet.unit
        if pointer.touch is Touch.PRESS:
            self._holding = self.context.input_mode.keys = False
            at = pointer.at[0] / unit, pointer.at[1] / unit
            reach, corner = min((dist(at, self._point_of(c, picture)), c) for c in CORNERS)
            if self.sheet.rect(picture.inset(-TOUCH / 2)).collidepoint(pointer.at):
                self._drag = pointer, corner if reach < TOUCH else None, self.frame
        if not self._drag or self._drag[0].id != pointer.id:
            return False
        start, held, frame = self._drag
        if pointer.touch is not Touch.CANCEL:
            across = (pointer.at[0] - start.at[0]) / unit / picture.w
            down = (pointer.at[1] - start.at[1]) / unit / picture.h
            self.frame = frame.moved(held, across, down)
        if pointer.touch in (Touch.RELEASE, Touch.CANCEL):
            self._drag = None
        return True

    def update(self, ms: int) -> None:
        if self._cache.advance():
            self.controls.focus = CORNERS[0]
            self.refresh()
        super().update(ms)

    def back(self) -> None:
        if self.frame == self._first:
            super().back()
        else:
            ask_to_keep(self.context, _("The picture has a new frame."), self._finish)

    def _hold(self) -> None:
        self._holding = not self._holding

    def _set(self, frame: Frame) -> None:
        self.frame = frame

    def _finish(self) -> None:
        super().back()
        self._done(self.frame)

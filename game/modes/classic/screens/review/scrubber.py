"""The replay's slider. Its knob is drawn apart from the sheet, so that a drag lays nothing out."""

from collections.abc import Callable, Iterable

from game.engine.canvas import Canvas
from game.ui import chart, shapes
from game.ui.controls import Control
from game.ui.layout import Box
from game.ui.sheet import Sheet

_KNOB = 22
_TRACK = 6


class Scrubber:
    """A slider over a replay's steps, with a star at each moment."""

    def __init__(self, sheet: Sheet, box: Box, last: int, marks: Iterable[int]) -> None:
        self._sheet, self._box, self._last = sheet, box, last
        self._track = track = box._replace(y=box.y + 4).inset(_KNOB / 2 + 4, 0).within(h=_TRACK)
        sheet.panel(track, sheet.theme.raised, sheet.theme.line, _TRACK / 2)
        for mark in marks:
            above = (track.x + track.w * mark / last, track.y - 14)
            sheet.icon("star", chart.around(above, 13, 13), sheet.theme.accent)

    def control(self, confirm: Callable[[], object], seek: Callable[[int], object]) -> Control:
        box, track = self._box, self._track
        control = self._sheet.control("scrubber", box, "", confirm)
        control.slide = lambda part: seek(
            round((box.x + part * box.w - track.x) / track.w * self._last)
        )
        return control

    def draw(self, canvas: Canvas, position: int) -> None:
        sheet, track = self._sheet, self._sheet.rect(self._track)
        done, knob = round(track.w * position / self._last), sheet.px(_KNOB)
        if done:
            canvas.draw(
                shapes.panel((done, track.h), track.h // 2, sheet.theme.accent), track.topleft
            )
        sprite = shapes.panel(
            (knob, knob), knob // 2, sheet.theme.chosen, sheet.theme.panel, sheet.px(2)
        )
        canvas.centre(sprite, (track.x + done, track.centery))

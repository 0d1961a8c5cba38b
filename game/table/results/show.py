"""Parts of a page that arrive one after another, each with a small bounce."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.canvas import Canvas
from game.engine.tweens import SPRING
from game.engine.view import Facing
from game.ui.containers import Container
from game.ui.layout import Box
from game.ui.sheet import Picture, Prepaint, Sheet
from game.ui.sprites import if_ready
from game.ui.widgets import Widget

POP_MS = 320


class _Part(NamedTuple):
    sheet: Sheet
    since: int
    until: int | None
    grows_from: float  # its size on arrival; 1 keeps it still


class _Arriving(Container):
    def __init__(self, child: Widget, part_of: Callable[[Sheet], Sheet]) -> None:
        super().__init__(child, share=child.share)
        self._part_of = part_of

    def lay_out(self, sheet: Sheet, box: Box) -> None:
        super().lay_out(self._part_of(sheet), box)


class Show:
    """The parts of one layout. `still` has them appear without a bounce."""

    def __init__(self, still: bool) -> None:
        self._still = still
        self._parts: list[_Part] = []

    def at(
        self, sheet: Sheet, since: int, until: int | None = None, grows_from: float = 1
    ) -> Sheet:
        """A sheet to lay a part out on. It is drawn over those that were asked for earlier."""
        part = sheet.blank(sheet.box, Facing.BOTTOM)
        if until is None:
            part.texts = sheet.texts  # what stays is the page's own text
        self._parts.append(_Part(part, since, until, 1 if self._still else grows_from))
        return part

    def arriving(
        self, child: Widget, since: int, until: int | None = None, grows_from: float = 1
    ) -> Widget:
        """Return a widget that keeps its room all the time, and is seen from `since` on."""
        return _Arriving(child, lambda sheet: self.at(sheet, since, until, grows_from))

    def prepaints(self) -> list[Prepaint]:
        in_order = sorted(self._parts, key=lambda part: part.since)
        return [paint for part in in_order for paint in part.sheet.prepaints()]

    def draw(self, canvas: Canvas, now: float) -> None:
        for sheet, since, until, grows_from in self._parts:
            if now < since or (until is not None and now >= until):
                continue
            if grows_from == 1 or now >= since + POP_MS:
                sheet.draw(canvas, {})
                continue
            size = grows_from + (1 - grows_from) * SPRING((now - since) / POP_MS)
            for piece in sheet.pieces:
                assert isinstance(piece, Picture)
                if sprite := if_ready(piece.sprite, canvas):
                    canvas.centre(sprite, piece.centre, scale=size, fleeting=True)

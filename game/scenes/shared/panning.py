"""With very large text a page is laid out narrow and tall, and moves up and down the screen."""

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.intents import Pointer, Touch
from game.engine.view import Size
from game.themes import Theme
from game.ui import shapes
from game.ui.controls import Controls
from game.ui.layout import LONG, SHORT, unit
from game.ui.scales import GAP, NEAR
from game.ui.scrolling import DRAG, STEADY_DRAG, Scroller

# Up to this, text grows inside boxes that stay as they are.
_FITS_IN_PLACE = 1.25
_STEP = 0.7  # of what is in sight


def zoomed(size: Size, room: int, text_scale: float, whole: bool) -> tuple[Size, float, float]:
    """The size, room and text scale of a sheet on which text is `text_scale` times as large.

    A page that must be seen `whole` grows only as far as it still fits.
    """
    if text_scale <= _FITS_IN_PLACE:
        return size, room, text_scale
    wanted = unit(size, room) * text_scale
    if whole:
        room = max(SHORT, round(room / text_scale))
        return size, room, wanted / unit(size, room)
    pixels = min(wanted, size[0] / SHORT)
    # Taller than wide, so that the page takes its upright form, which needs less width.
    height = max(size[1], round(LONG * pixels) + 1, size[0] + 1)
    return (size[0], height), size[0] / pixels, wanted / pixels


class Panner:
    def __init__(self, scroller: Scroller) -> None:
        self.top = 0
        self._scroller = scroller
        self._size, self._least, self._most = (0, 0), 0, 0
        self._drag: tuple[int, float, bool] | None = None  # its pointer, its height, and moving

    @property
    def moves(self) -> bool:
        return self._most > self._least

    @property
    def in_sight(self) -> Rect:
        return Rect((0, self.top), self._size)

    def lay(self, size: Size, whole: Size, used: set[tuple[int, int]], pixels: float) -> None:
        """It goes no further than what is `used`, and has that in the middle if it all fits."""
        self._size, self._unit, page = size, pixels, Rect((0, 0), whole)
        content = page
        if used and whole != size:
            top, bottom = min(used)[0], max(bottom for _, bottom in used)
            content = Rect(0, top, page.w, bottom - top)
        content = content.inflate(0, 2 * GAP * pixels).clip(page)
        self._least, self._most = content.top, content.bottom - size[1]
        if not self.moves:
            middle = content.centery - size[1] // 2
            self._least = self._most = max(0, min(middle, page.h - size[1]))
        self._go_to(self.top)

    def is_near(self, rect: Rect) -> bool:
        """No more than a step from being in sight."""
        return self.in_sight.inflate(0, 2 * _STEP * self._size[1]).colliderect(rect)

    def rewind(self) -> None:
        self.top = self._least

    def step(self, way: int) -> bool:
        """By so little that everything comes into sight on the way."""
        window = self._scroller.window or self.in_sight
        return self.scroll(way * _STEP * min(window.h, self._size[1]))

    def scroll(self, pixels: float) -> bool:
        """The page until its list's end is in sight, then the list, then the page again."""
        before, window = (self.top, self._scroller.offset), self._scroller.window
        if window:
            if pixels > 0:
                pixels -= self._move(min(pixels, max(0, window.bottom - self.in_sight.bottom)))
            else:
                pixels -= self._move(max(pixels, min(0, window.top - self.top)))
            pixels -= self._scroller.move(pixels)
        self._move(pixels)
        return before != (self.top, self._scroller.offset)

    def start_at(self, rect: Rect) -> None:
        self._go_to(round(rect.top - GAP * self._unit))

    def reveal(self, rect: Rect) -> None:
        rect = rect.inflate(0, 2 * GAP * self._unit)
        self._go_to(min(rect.top, max(self.top, rect.bottom - self._size[1])))

    def drag(self, pointer: Pointer, controls: Controls) -> bool:
        """True if the pointer is moving the page, and so is for nothing else."""
        y = pointer.at[1] - self.top
        if pointer.touch is Touch.PRESS:
            self._drag = pointer.id, y, False
        if self._drag is None or self._drag[0] != pointer.id or pointer.touch is Touch.HOVER:
            return False
        _, last, moving = self._drag
        if moving or abs(y - last) > (STEADY_DRAG if controls.steady else DRAG) * self._unit:
            controls.let_go()
            self._drag, moving = (pointer.id, y, True), True
            if pointer.touch is not Touch.CANCEL:
                self.scroll(last - y)
        if pointer.touch in (Touch.RELEASE, Touch.CANCEL):
            self._drag = None
        return moving

    def draw(self, canvas: Canvas, theme: Theme) -> None:
        if self.moves:
            (width, height), side = self._size, round(NEAR * self._unit)
            span = self._most - self._least
            length = height * height // (height + span)
            down = (height - length) * (self.top - self._least) // span
            canvas.draw(shapes.panel((side, height), 0, theme.panel), (width - side, self.top))
            thumb = shapes.panel((side, length), side // 2, theme.accent)
            canvas.draw(thumb, (width - side, self.top + down))

    def _move(self, pixels: float) -> int:
        before = self.top
        self._go_to(before + round(pixels))
        return self.top - before

    def _go_to(self, top: int) -> None:
        self.top = min(max(top, self._least), self._most)

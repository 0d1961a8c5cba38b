"""A laid-out screen: what is on it, in drawing order. It is built anew after each change."""

from collections.abc import Callable, Hashable
from copy import copy
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.canvas import Canvas, Item, clipped
from game.engine.view import Facing, Size, View
from game.themes import Colour, Theme
from game.ui import shapes
from game.ui.controls import Control, Mood
from game.ui.layout import Box, unit
from game.ui.scales import BODY, PANEL_RADIUS, RADIUS, Style
from game.ui.sprites import if_ready
from game.ui.text import Align, Lettering, Type, fit

PaintSprite = Callable[[], Surface]
Prepaint = Callable[[], object]


class Picture(NamedTuple):
    """A sprite in the middle of a rectangle. It is painted when it is first needed."""

    sprite: PaintSprite
    rect: Rect
    window: Rect | None = None  # it is cut off outside this
    may_wait: bool = False  # for a later frame, if it is slow to paint

    @property
    def centre(self) -> tuple[int, int]:
        return self.rect.center


class Animation(NamedTuple):
    """Something that draws itself on every frame."""

    draw: Callable[[Canvas], object]
    up: int = 0  # how far it has been scrolled, in pixels
    window: Rect | None = None


SheetPiece = Picture | Animation | Control


class LongList(NamedTuple):
    """Rows of equal height, which are laid out only as they scroll into sight."""

    position: int  # among the pieces of its sheet
    top: float
    pitch: float
    rows: int
    columns: int
    lay_row: Callable[["Sheet", int], None]
    laid: dict[int, "Sheet"]


class Viewport(NamedTuple):
    """A box through which a higher sheet is seen. A `Scroller` fills it."""

    position: int  # among the pieces of its sheet
    box: Box
    content: "Sheet"
    height: float


def _kept(paint: Callable[..., Surface], facing: Facing) -> Callable[..., Surface]:
    """Wrap `paint` so that each sprite is painted and turned only once.

    A page makes hundreds of these, and `functools.cache` is slower to set up.
    """
    sprites: dict[tuple[Mood, ...], Surface] = {}

    def sprite(*mood: Mood) -> Surface:
        if mood not in sprites:
            sprites[mood] = facing.turn(paint(*mood))
        return sprites[mood]

    return sprite


def _draw(canvas: Canvas, sprite: Surface, centre: tuple[int, int], window: Rect | None) -> None:
    place = sprite.get_rect(center=centre)
    if window is None or window.contains(place):
        canvas.draw(sprite, place.topleft)
    elif seen := place.clip(window):
        canvas.draw(sprite.subsurface(seen.move(-place.x, -place.y)), seen.topleft)


def _animate(canvas: Canvas, animation: Animation) -> None:
    start = len(canvas.items)
    animation.draw(canvas)
    if animation.window:
        moved = [
            (sprite, x, y - animation.up, alpha) for sprite, x, y, alpha in canvas.items[start:]
        ]
        canvas.items[start:] = clipped(moved, animation.window)


class Sheet:
    """The pictures and controls of a screen. Boxes are in units, and rectangles in pixels."""

    def __init__(self, size: Size, room: float, theme: Theme, *, text_scale: float = 1) -> None:
        self.theme = theme
        self.unit = unit(size, room)
        self.box = Box(0, 0, size[0] / self.unit, size[1] / self.unit)
        self.pieces: list[SheetPiece] = []
        self.texts: list[Lettering] = []
        self._text_scale = text_scale
        self.ink: Colour | None = None  # of all text and icons, on a bright button
        self.in_scroll = False  # what is put on it lies within a Scroll
        self._is_viewed = False  # through a viewport
        self.viewports: list[Viewport] = []
        self.long_lists: list[LongList] = []
        self._view = View(Rect((0, 0), size), Facing.BOTTOM)
        self._window: Rect | None = None
        self._drawn: tuple[dict[Hashable, Mood], list[Item]] | None = None
        # By its middle, each picture as it was last drawn. It stays until the next one is painted.
        self.shown: dict[tuple[int, int], Surface] = {}

    @property
    def controls(self) -> list[Control]:
        return [piece for piece in self.pieces if isinstance(piece, Control)]

    def px(self, units: float) -> int:
        return max(1, round(units * self.unit))

    def rect(self, box: Box) -> Rect:
        """Where a box lies in the scene, in pixels."""
        return self._view.outward(box.pixels(self.unit))

    def size(self, box: Box) -> Size:
        return self.px(box.w), self.px(box.h)

    def turned(self, box: Box, facing: Facing) -> "Sheet":
        """The part of this sheet in `box`, to be laid out for a reader at another edge."""
        part = copy(self)
        part._view = View(self.rect(box), self._view.facing.plus(facing))
        part.box = Box(0, 0, *((box.h, box.w) if facing % 2 else (box.w, box.h)))
        return part

    def blank(self, box: Box, facing: Facing) -> "Sheet":
        """Like `turned`, but drawn by itself: for a part that changes more often than the rest."""
        return self.turned(box, facing).empty()

    def empty(self) -> "Sheet":
        """Return a sheet like this one, with nothing on it."""
        part = copy(self)
        part.pieces, part.texts, part._drawn, part.shown = [], [], None, {}
        part.viewports, part.long_lists, part._is_viewed = [], [], False
        return part

    def inked(self, colour: Colour | None) -> "Sheet":
        """Return this sheet, with one colour for all its text and icons."""
        part = copy(self)
        part.ink = colour
        return part

    def scrolling(self) -> "Sheet":
        """Return an empty sheet for the content of a viewport."""
        part = self.empty()
        part.in_scroll = part._is_viewed = True
        return part

    def unscrolled(self) -> "Sheet":
        """Return this sheet, for the content of a Scroll that has room for all of it."""
        part = copy(self)
        part.in_scroll = True
        return part

    def viewport(self, box: Box, content: "Sheet", height: float) -> None:
        self.viewports.append(Viewport(len(self.pieces), box, content, height))

    def rows(
        self, top: float, pitch: float, rows: int, columns: int, lay: Callable[["Sheet", int], None]
    ) -> None:
        """Call `lay` for each row: now, or in a viewport when the row comes into sight."""
        if self._is_viewed:
            self.long_lists.append(LongList(len(self.pieces), top, pitch, rows, columns, lay, {}))
        else:
            for row in range(rows):
                lay(self, row)

    def replace(self, pieces: list[SheetPiece], texts: list[Lettering]) -> None:
        self.pieces, self.texts, self._drawn = pieces, texts, None

    def clear(self) -> None:
        """Remove everything, also from the sheets that are parts of this one."""
        for held in self.pieces, self.texts, self.viewports, self.shown:
            held.clear()
        self._drawn = None

    def apart(self, box: Box, facing: Facing) -> tuple["Sheet", View]:
        """Like `blank`, but with pixels of its own, for a part that draws moving things.

        The view turns what is drawn there, and puts it in its place.
        """
        part = self.blank(box, facing)
        view = part._view
        part._view = View(Rect((0, 0), view.size), Facing.BOTTOM)
        return part, view

    def within(self, box: Box) -> "Sheet":
        """Return this sheet with a clip: what is put on it is cut off at the box's edge."""
        part = copy(self)
        part._window = self.rect(box)
        return part

    def picture(self, box: Box, paint: PaintSprite) -> None:
        """Put a sprite in the middle of a box."""
        self._add(paint, self.rect(box), may_wait=True)

    def animation(self, draw: Callable[[Canvas], object]) -> None:
        """Have `draw` called on every frame. What it draws scrolls with the rest."""
        self.pieces.append(Animation(draw))

    def panel(
        self,
        box: Box,
        fill: Colour | None = None,
        edge: Colour | None = None,
        radius: float = PANEL_RADIUS,
        line: float = 1,
    ) -> None:
        fill, edge = fill or self.theme.panel + "e0", edge or self.theme.line + "70"
        paint = partial(shapes.panel, self.size(box), self.px(radius), fill, edge, self.px(line))
        self._add(paint, self.rect(box))

    def rule(self, box: Box) -> None:
        self._add(partial(shapes.panel, self.size(box), 0, self.theme.line), self.rect(box))

    def icon(self, name: str, box: Box, colour: Colour) -> None:
        self._add(partial(shapes.icon, name, min(self.size(box)), colour), self.rect(box))

    def type(self, style: Style) -> Type:
        return Type(style.face, self.px(style.size * self._text_scale), self.px(style.least))

    def letter(self, text: str, box: Box, style: Style) -> Lettering:
        lettering = fit(text, self.type(style), self.size(box))
        self.texts.append(lettering)
        return lettering

    def text(
        self,
        text: str,
        box: Box,
        style: Style = BODY,
        colour: Colour | None = None,
        align: Align = Align.START,
    ) -> None:
        self.write(self.letter(text, box, style), box, colour or self.ink or self.theme.text, align)

    def write(self, lettering: Lettering, box: Box, colour: Colour, align: Align) -> None:
        place = Rect(lettering.place(box.pixels(self.unit), align), lettering.size)
        self._add(partial(lettering.sprite, colour, align), self._view.outward(place))

    def control(
        self,
        key: Hashable,
        box: Box,
        label: str,
        action: Callable[[], object],
        look: Callable[[Mood], Surface] | None = None,
        radius: float = RADIUS,
    ) -> Control:
        facing = self._view.facing
        turned = _kept(look, facing) if look else None
        control = Control(key, self.rect(box), label, action, turned, self.px(radius), facing)
        control.window = self._window
        self.pieces.append(control)
        return control

    def _add(self, paint: PaintSprite, rect: Rect, may_wait: bool = False) -> None:
        sprite = _kept(paint, self._view.facing)
        self.pieces.append(Picture(sprite, rect, self._window, may_wait))

    def draw(self, canvas: Canvas, moods: dict[Hashable, Mood]) -> None:
        if self._drawn and self._drawn[0] == moods:
            canvas.items += self._drawn[1]
            return
        start, whole, before, self.shown = len(canvas.items), True, self.shown, {}
        for piece in self.pieces:
            if isinstance(piece, Control):
                if piece.look and piece.visible:
                    look = piece.look(moods.get(piece.key, Mood.REST))
                    _draw(canvas, look, piece.rect.center, piece.window)
            elif isinstance(piece, Animation):
                _animate(canvas, piece)
                whole = False
            elif not piece.may_wait:
                _draw(canvas, piece.sprite(), piece.centre, piece.window)
            else:
                ready = if_ready(piece.sprite, canvas)
                whole &= ready is not None
                if sprite := ready or before.get(piece.centre):
                    self.shown[piece.centre] = sprite
                    _draw(canvas, sprite, piece.centre, piece.window)
        self._drawn = (moods, canvas.items[start:]) if whole else None

    def prepaints(self) -> list[Prepaint]:
        """Return a call to paint each piece ahead of need, the most urgent first."""
        return [*self.urgent_prepaints(), *self.later_prepaints()]

    def urgent_prepaints(self) -> list[Prepaint]:
        """Those for the pieces that it is never drawn without."""
        looks = [partial(c.look, Mood.REST) for c in self.controls if c.look and c.visible]
        pictures = (piece for piece in self.pieces if isinstance(piece, Picture))
        return [*looks, *(picture.sprite for picture in pictures if not picture.may_wait)]

    def later_prepaints(self) -> list[Prepaint]:
        return [p.sprite for p in self.pieces if isinstance(p, Picture) and p.may_wait]

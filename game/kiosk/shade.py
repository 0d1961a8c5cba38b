"""Darkens the whole screen."""

from game.colours import Colour
from game.engine.canvas import Canvas
from game.engine.view import Size
from game.ui import shapes

_ROWS = 64  # one strip, repeated, in place of a sprite as large as the screen


def draw_shade(canvas: Canvas, size: Size, colour: Colour) -> None:
    width, height = size
    for top in range(0, height, _ROWS):
        canvas.draw(shapes.panel((width, _ROWS), 0, colour), (0, top))

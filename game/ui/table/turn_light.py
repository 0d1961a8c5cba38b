"""The table's edge glows in the colour of the seat to play, to be seen from across a room."""

import pygame
from pygame import Color, Rect, Surface

from game.engine.canvas import Canvas, Item
from game.engine.tweens import LINEAR, Tweens
from game.engine.view import Facing
from game.themes import Colour
from game.ui.sprites import cached, clear

_DEPTH, _RIM = 0.075, 0.009  # of the screen's short side
_TILES = 24  # along each side. A new colour runs along them, so that a frame repaints only a few
_CHANGE_MS = 260


class TurnLight:
    def __init__(self, tweens: Tweens) -> None:
        self._tweens = tweens
        self._colours: tuple[Colour | None, Colour | None] = None, None  # before, and now
        self.changed = 1.0

    def arrange(self, area: Rect) -> None:
        self._area = area
        self._rims: dict[Colour | None, list[Item]] = {None: []}

    def show(self, colour: Colour, at_once: bool) -> None:
        if colour != self._colours[1]:
            self._colours, self.changed = (self._colours[1], colour), at_once
            self._tweens.to(self, 0 if at_once else _CHANGE_MS, ease=LINEAR, changed=1)

    def draw(self, canvas: Canvas) -> None:
        for colour in self._colours:
            if colour and colour not in self._rims:
                self._rims[colour] = self._tiles(colour)
        before, now = map(self._rims.__getitem__, self._colours)
        changed = round(self.changed * _TILES) * len(Facing)
        canvas.items += now[:changed] + before[changed:]

    def _tiles(self, colour: Colour) -> list[Item]:
        area, canvas = self._area, Canvas()
        depth, rim = round(min(area.size) * _DEPTH), min(area.size) * _RIM
        across, down = -(-area.w // _TILES), -(-area.h // _TILES)
        for index in range(_TILES):
            x, y = area.x + index * across, area.y + index * down
            for edge, length, corner in (
                (Facing.TOP, across, (x, area.top)),
                (Facing.BOTTOM, across, (x, area.bottom - depth)),
                (Facing.LEFT, down, (area.left, y)),
                (Facing.RIGHT, down, (area.right - depth, y)),
            ):
                canvas.draw(_tile(colour, length, depth, rim, edge), corner)
        return canvas.items


@cached
def _tile(colour: Colour, length: int, depth: int, rim: float, edge: Facing) -> Surface:
    column, tint = clear((1, depth)), Color(colour)
    for y in range(depth):
        tint.a = 255 if depth - y <= rim else round(170 * (y / depth) ** 2.2)
        column.set_at((0, y), tint)
    return edge.turn(pygame.transform.scale(column, (length, depth)))

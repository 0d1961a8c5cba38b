"""Geometry that the table shares with set-up, previews and the rules book."""

from typing import NamedTuple

from pygame import Rect

from game.engine.view import Facing
from game.rules.grid import CARD_SHAPE, Grid
from game.ui.cards import card_size
from game.ui.layout import Box
from game.ui.scales import GAP, NEAR, TIGHT

ROOM = 660  # units on a table's short side: more than a page has, which leaves more to the cards
SEAT_DEPTH = 48  # of a seat's panel at a tabletop's edge

_CARD_GAP = 0.10  # of a card's width


class Spot(NamedTuple):
    box: Box
    facing: Facing = Facing.BOTTOM


def edge_places(screen: Box, depth: float = SEAT_DEPTH) -> list[Spot]:
    """All eight places, clockwise: three on each long side and one at each end."""
    if not screen.wide:
        wide = edge_places(Box(0, 0, screen.h, screen.w), depth)
        return [
            Spot(Box(screen.w - box.y - box.h, box.x, box.h, box.w), facing.plus(1))
            for box, facing in wide
        ]
    far, rest = screen.inset(NEAR).top(depth, TIGHT)
    near, rest = rest.bottom(depth, TIGHT)
    top = [Spot(box.within(w=330), Facing.TOP) for box in far.columns(3, GAP)]
    bottom = [Spot(box.within(w=330), Facing.BOTTOM) for box in near.columns(3, GAP)]
    left = Spot(rest.left(depth)[0].within(h=330), Facing.LEFT)
    right = Spot(rest.right(depth)[0].within(h=330), Facing.RIGHT)
    return [bottom[1], bottom[0], left, *top, right, bottom[2]]


def card_rects(grid: Grid, area: Rect, shape: float = CARD_SHAPE) -> list[Rect]:
    across = grid.columns + (grid.columns - 1) * _CARD_GAP
    down = grid.rows + (grid.rows - 1) * _CARD_GAP * shape
    width, height = card_size(area.w / across, area.h / down, shape)
    # Spare room goes between the cards, up to a point, so that the grid fills its space.
    gap_x, gap_y = (
        int(min(width * _CARD_GAP * 1.8, (space - count * size) / max(1, count - 1)))
        for space, count, size in ((area.w, grid.columns, width), (area.h, grid.rows, height))
    )
    left = area.centerx - (grid.columns * (width + gap_x) - gap_x) // 2
    top = area.centery - (grid.rows * (height + gap_y) - gap_y) // 2
    return [
        Rect(left + column * (width + gap_x), top + row * (height + gap_y), width, height)
        for column, row in grid.cells
    ]

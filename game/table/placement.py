"""Where a table's cards lie: in a grid, in a ring, or scattered at angles."""

from bisect import bisect
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, combinations, pairwise
from math import cos, sin, tau
from typing import NamedTuple

from pygame import Rect, Vector2

from game.engine.view import Facing, Size
from game.rules.dealing import chance
from game.rules.grid import Grid
from game.table.layout import Cell, Layout, Pattern, column_letter
from game.ui.cards import card_size
from game.ui.layout import Box
from game.ui.scales import HAIR, LARGE, LINE
from game.ui.sheet import Sheet
from game.ui.table_plan import COORDINATES_BAND, Printed, card_rects
from game.ui.text import Align

_APART = 0.08  # of a card's width, at the least
_SHRINK = 0.96  # at each try, until the cards fit
_RING_STEPS = 360
_SCATTERED = 0.88  # of their size in a grid, at the first try
_LEAST_TILT, _MOST_TILT = 7, 26
_NUDGES = 40


class Placement(NamedTuple):
    """Where one card lies, and at what angle."""

    rect: Rect  # as if it lay straight
    degrees: int = 0  # anticlockwise


def place_cards(layout: Layout, area: Rect, shape: float) -> list[Placement]:
    """By place, where the cards lie in this area. `shape` is a card's width over its height."""
    grid = layout.grid
    straight = card_rects(grid, area, shape)
    if layout.pattern is Pattern.RING:
        placements = _ring(grid.cards, area.size, straight[0].w, shape)
    elif layout.pattern is Pattern.SCATTER:
        placements = _scattered(grid, layout.seed, area.size, straight[0].w, shape)
    else:
        return list(map(Placement, straight))
    return [Placement(rect.move(area.topleft), degrees) for rect, degrees in placements]


def cell_rect(layout: Layout, placements: Sequence[Placement], cell: Cell) -> Rect:
    """Where a cell lies, even one that never had a card."""
    rects = dict(zip(layout.cells, (rect for rect, _degrees in placements), strict=True))
    if cell in rects:
        return rects[cell]
    lefts = {column: rect.x for (column, _row), rect in rects.items()}
    tops = {row: rect.y for (_column, row), rect in rects.items()}
    return Rect((lefts[cell[0]], tops[cell[1]]), placements[0].rect.size)


def print_coordinates(
    sheet: Sheet, layout: Layout, placements: Sequence[Placement], printed: Printed
) -> None:
    """Write the columns' letters and the rows' numbers along a grid's edges."""
    if printed is Printed.NOWHERE:
        return
    grid, all_round = layout.grid, printed is Printed.ALL_ROUND

    def box(column: int, row: int) -> Box:
        rect = cell_rect(layout, placements, (column, row))
        return Box(*(pixels / sheet.unit for pixels in rect))

    def write(text: str, place: Box, facing: Facing) -> None:
        part = sheet.turned(place, facing if all_round else Facing.BOTTOM)
        part.text(text, part.box, LARGE, align=Align.CENTRE)

    for column in range(grid.columns):
        top, bottom = box(column, 0), box(column, grid.rows - 1)
        write(column_letter(column), top._replace(y=top.y - COORDINATES_BAND, h=LINE), Facing.TOP)
        if all_round:
            below = bottom._replace(y=bottom.y + bottom.h + HAIR, h=LINE)
            write(column_letter(column), below, Facing.BOTTOM)
    for row in range(grid.rows):
        left, right = box(0, row), box(grid.columns - 1, row)
        write(str(row + 1), left._replace(x=left.x - COORDINATES_BAND, w=LINE), Facing.LEFT)
        if all_round:
            write(str(row + 1), right._replace(x=right.x + right.w + HAIR, w=LINE), Facing.RIGHT)


def _sizes(width: float, shape: float) -> list[Size]:
    return [card_size(width * _SHRINK**step, 1e6, shape) for step in range(20)]


def _at(centre: Vector2, size: Size) -> Rect:
    return Rect((0, 0), size).move_to(center=(round(centre.x), round(centre.y)))


@lru_cache(maxsize=4)
def _ring(count: int, room: Size, widest: int, shape: float) -> list[Placement]:
    """Place cards in a ring, clockwise from the top and with equal gaps."""
    angles = (tau * step / _RING_STEPS for step in range(_RING_STEPS + 1))
    circle = [Vector2(sin(angle), -cos(angle)) for angle in angles]
    for size in _sizes(widest, shape):
        radii = (Vector2(room) - size) / 2
        way = [point.elementwise() * radii + Vector2(room) / 2 for point in circle]
        # Measured in cards, which are clear of each other once they are clear either way.
        steps = (max(abs(b.x - a.x) / size[0], abs(b.y - a.y) / size[1]) for a, b in pairwise(way))
        along = list(accumulate(steps))
        rects = [_at(way[bisect(along, along[-1] * n / count)], size) for n in range(count)]
        gap = _APART * size[0]
        if all(len(rect.inflate(2 * gap, 2 * gap).collidelistall(rects)) == 1 for rect in rects):
            break
    return list(map(Placement, rects))


@lru_cache(maxsize=4)
def _scattered(grid: Grid, seed: int, room: Size, widest: int, shape: float) -> list[Placement]:
    """Place cards at angles near their cells, and nudge them until none overlaps."""
    tilts, centres = [], []
    for place, (column, row) in enumerate(grid.cells):
        tilt = round(_LEAST_TILT + (_MOST_TILT - _LEAST_TILT) * chance(seed, f"tilt:{place}"))
        tilts.append(tilt if chance(seed, f"side:{place}") < 0.5 else -tilt)
        x = (column + 0.3 + 0.4 * chance(seed, f"x:{place}")) / grid.columns
        y = (row + 0.3 + 0.4 * chance(seed, f"y:{place}") + column % 2 / 2) / (grid.rows + 0.5)
        centres.append(Vector2(x * room[0], y * room[1]))
    for size in _sizes(widest * _SCATTERED, shape):
        apart = _Apart(tilts, size)
        if not all(apart.nudge(centres, room) for _ in range(_NUDGES)):
            break
    return [Placement(_at(centre, size), tilt) for centre, tilt in zip(centres, tilts, strict=True)]


class _Apart:
    """Keeps tilted cards of one size from overlapping."""

    def __init__(self, tilts: list[int], size: Size) -> None:
        self._half = Vector2(size) / 2 + Vector2(_APART * size[0] / 2)
        self._axes = [(Vector2(1, 0).rotate(-tilt), Vector2(0, 1).rotate(-tilt)) for tilt in tilts]
        self._edges = [
            (self._reach(card, Vector2(1, 0)), self._reach(card, Vector2(0, 1)))
            for card in range(len(tilts))
        ]
        self._clear: dict[tuple[int, int], list[tuple[Vector2, float]]] = {}

    def nudge(self, centres: list[Vector2], room: Size) -> bool:
        """Push overlapping cards apart, and back onto the table. False if none overlapped."""
        moved, out_of_touch = False, 2 * self._half.length()
        for centre, edges in zip(centres, self._edges, strict=True):
            for axis, edge in enumerate(edges):
                centre[axis] = min(max(centre[axis], edge), room[axis] - edge)
        for one, other in combinations(range(len(centres)), 2):
            between = centres[other] - centres[one]
            if between.length() > out_of_touch:
                continue
            clear = self._clearances(one, other)
            depths = [distance - abs(between.dot(way)) for way, distance in clear]
            if (depth := min(depths)) > 0:
                way = clear[depths.index(depth)][0]
                push = way * (depth * 0.6 + 0.5) * (1 if between.dot(way) > 0 else -1)
                centres[one] -= push
                centres[other] += push
                moved = True
        return moved

    def _clearances(self, one: int, other: int) -> list[tuple[Vector2, float]]:
        """Along each of their sides, how far apart two cards are when they just touch."""
        if (one, other) not in self._clear:
            self._clear[one, other] = [
                (way, self._reach(one, way) + self._reach(other, way))
                for way in (*self._axes[one], *self._axes[other])
            ]
        return self._clear[one, other]

    def _reach(self, card: int, way: Vector2) -> float:
        across, down = self._axes[card]
        return self._half.x * abs(across.dot(way)) + self._half.y * abs(down.dot(way))

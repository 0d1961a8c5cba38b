"""Layout in units: one unit is a pixel at 800 × 480, and grows with the screen."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from pygame import Rect

from game.engine.view import Size
from game.ui.scales import GAP

SHORT, LONG = 480, 800
_IN_PLACE = 1.25  # up to this, larger text leaves the unit as it is


def unit(size: Size, room: float) -> float:
    """Return the pixels in a unit: the short side has up to `room` units.

    There are at least 800 × 480 of them, unless `room` itself is less.
    """
    short, long = sorted(size)
    if room < SHORT:
        return short / room
    return min(max(short / room, min(1, short / SHORT)), long / LONG)


def zoomed(size: Size, room: float, text_scale: float, whole: bool) -> tuple[float, float]:
    """Return the room and the text scale of a sheet on which text is `text_scale` times as large.

    Very large text zooms the page, as a browser does, until it is 480 units wide. A page that
    must be seen `whole` keeps 800 × 480 units. Any growth that is left goes to the text alone.
    """
    if text_scale <= _IN_PLACE:
        return room, text_scale
    wanted = unit(size, room) * text_scale
    room = max(SHORT, room / text_scale) if whole else min(size) / min(wanted, size[0] / SHORT)
    return room, wanted / unit(size, room)


class Box(NamedTuple):
    """A rectangle in units."""

    x: float
    y: float
    w: float
    h: float

    @property
    def wide(self) -> bool:
        return self.w >= self.h

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    def pixels(self, unit: float) -> Rect:
        return Rect([round(value * unit) for value in self])

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def within(self, w: float = inf, h: float = inf) -> "Box":
        """The middle of this box, no larger than given."""
        return self.inset(max(0, self.w - w) / 2, max(0, self.h - h) / 2)

    def top(self, h: float, gap: float = GAP) -> tuple["Box", "Box"]:
        """A strip cut off the top, and the rest. The other three sides work alike."""
        return self._replace(h=h), self._replace(y=self.y + h + gap, h=self.h - h - gap)

    def bottom(self, h: float, gap: float = GAP) -> tuple["Box", "Box"]:
        rest, strip = self.top(self.h - h - gap, gap)
        return strip, rest

    def left(self, w: float, gap: float = GAP) -> tuple["Box", "Box"]:
        return self._replace(w=w), self._replace(x=self.x + w + gap, w=self.w - w - gap)

    def right(self, w: float, gap: float = GAP) -> tuple["Box", "Box"]:
        rest, strip = self.left(self.w - w - gap, gap)
        return strip, rest

    def columns(self, shares: int | Sequence[float], gap: float = GAP) -> list["Box"]:
        return [self._replace(x=x, w=w) for x, w in _divide(self.x, self.w, shares, gap)]

    def rows(self, shares: int | Sequence[float], gap: float = GAP) -> list["Box"]:
        return [self._replace(y=y, h=h) for y, h in _divide(self.y, self.h, shares, gap)]

    def stack(self, count: int, most: float, gap: float = GAP) -> list["Box"]:
        """Rows from the top, each no higher than `most`."""
        return self._replace(h=min(self.h, count * (most + gap) - gap)).rows(count, gap)

    def cells(self, columns: int, rows: int, gap: float = GAP) -> list["Box"]:
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]

    def split(self, shares: int | Sequence[float], gap: float = GAP) -> list["Box"]:
        """Side by side in a wide box, one above another in a tall one."""
        return self.columns(shares, gap) if self.wide else self.rows(shares, gap)


def _divide(
    start: float, length: float, shares: int | Sequence[float], gap: float
) -> list[tuple[float, float]]:
    weights = [1.0] * shares if isinstance(shares, int) else shares
    spans = []
    for weight in weights:
        size = (length - gap * (len(weights) - 1)) * weight / sum(weights)
        spans.append((start, size))
        start += size + gap
    return spans

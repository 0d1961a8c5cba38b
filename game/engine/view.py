"""Points, sizes, and areas of the screen that are turned to face a reader."""

from enum import IntEnum
from typing import NamedTuple

from pygame import Rect, Surface, transform

Point = tuple[float, float]
Size = tuple[int, int]


class Facing(IntEnum):
    """The edge of the screen where the reader sits, in quarter turns clockwise."""

    BOTTOM = 0
    LEFT = 1
    TOP = 2
    RIGHT = 3

    def plus(self, turns: int) -> "Facing":
        return Facing((self + turns) % 4)

    @property
    def degrees(self) -> int:
        """The anticlockwise rotation that makes a sprite upright for this reader."""
        return -90 * self

    def turn(self, sprite: Surface) -> Surface:
        return transform.rotate(sprite, self.degrees) if self else sprite


class View(NamedTuple):
    """An area of the screen, and the edge that its reader sits at."""

    area: Rect
    facing: Facing

    @property
    def size(self) -> Size:
        """The width and height as the reader sees them."""
        return (self.area.h, self.area.w) if self.facing % 2 else self.area.size

    def outward(self, rect: Rect) -> Rect:
        """Convert a rectangle from the reader's coordinates to the screen's."""
        width, height = self.size
        for _ in range(self.facing):
            rect = Rect(height - rect.bottom, rect.x, rect.h, rect.w)
            width, height = height, width
        return rect.move(self.area.topleft)

    def inward(self, point: Point) -> Point:
        """Convert a point from the screen's coordinates to the reader's."""
        x, y = point[0] - self.area.x, point[1] - self.area.y
        width, height = self.area.size
        for _ in range(self.facing):
            x, y = y, width - x
            width, height = height, width
        return x, y

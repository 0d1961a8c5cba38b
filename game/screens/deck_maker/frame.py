"""The frame round the part of a picture that is kept, in shares of its width and height."""

from typing import NamedTuple

_SMALLEST = 0.1


class FrameCorner(NamedTuple):
    right: bool
    bottom: bool


CORNERS = tuple(FrameCorner(right, bottom) for bottom in (False, True) for right in (False, True))


class Frame(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def point(self, corner: FrameCorner) -> tuple[float, float]:
        return self.right if corner.right else self.left, self.bottom if corner.bottom else self.top

    def moved(self, corner: FrameCorner | None, across: float, down: float) -> "Frame":
        """With no corner, all of it moves. It stays on the picture."""
        left, right = _moved(self.left, self.right, across, corner.right if corner else None)
        top, bottom = _moved(self.top, self.bottom, down, corner.bottom if corner else None)
        return Frame(left, top, right, bottom)


WHOLE = Frame(0, 0, 1, 1)


def _moved(start: float, end: float, by: float, the_end: bool | None) -> tuple[float, float]:
    if the_end is None:
        by = min(max(by, -start), 1 - end)
        return start + by, end + by
    if the_end:
        return start, min(max(end + by, start + _SMALLEST), 1)
    return max(min(start + by, end - _SMALLEST), 0), end

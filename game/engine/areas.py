"""Turns the places that have changed in a frame into areas to repaint."""

import re

from pygame import Rect

_CELLS = 32  # across and down the screen. Smaller ones would save pixels, and cost more blits
_RUN = re.compile(b"\x01+")
# Pixel for pixel, many small areas cost more than one large one.
_WORTH_SCATTERING = 0.8
# So few places, with so small a share of the screen, take less time to repaint than to cut closer.
_FEW, _SMALL_SHARE = 32, 0.05


def covering(rects: list[Rect], screen: Rect) -> list[Rect]:
    """Return areas of the screen that cover these rectangles closely, and never overlap."""
    rects = [seen for rect in rects if (seen := rect.clip(screen))]
    if len(rects) <= _FEW:
        areas = _merged(rects)
        if sum(map(_pixels, areas)) < _SMALL_SHARE * _pixels(screen):
            return areas
    whole = rects[0].unionall(rects)
    if any(_pixels(rect) > _WORTH_SCATTERING * _pixels(whole) for rect in rects):
        return [whole]
    areas = []
    for block in _blocks(rects, whole, screen.w // _CELLS + 1, screen.h // _CELLS + 1):
        first, *others = block.collideobjectsall(rects)
        areas.append(first.unionall(others).clip(block))
    return [whole] if sum(map(_pixels, areas)) > _WORTH_SCATTERING * _pixels(whole) else areas


def _merged(rects: list[Rect]) -> list[Rect]:
    """Replace rectangles that overlap with the box round them, until none do."""
    boxes: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(boxes)) >= 0:
            rect = rect.union(boxes.pop(index))
        boxes.append(rect)
    return boxes


def _blocks(rects: list[Rect], whole: Rect, across: int, down: int) -> list[Rect]:
    """Mark the cells of a grid that the rectangles touch, and join those into blocks."""
    rows = [bytearray(whole.w // across + 1) for _ in range(whole.h // down + 1)]
    for x, y, width, height in rects:
        x, y = x - whole.x, y - whole.y
        start, end = x // across, (x + width - 1) // across + 1
        marks = b"\x01" * (end - start)
        for row in rows[y // down : (y + height - 1) // down + 1]:
            row[start:end] = marks
    blocks: list[Rect] = []
    above: dict[tuple[int, int], Rect] = {}  # by the columns that they span
    for index, row in enumerate(rows):
        here = {}
        for run in _RUN.finditer(row):
            start, end = span = run.span()
            if span not in above:
                left, top = whole.x + start * across, whole.y + index * down
                above[span] = Rect(left, top, (end - start) * across, 0)
                blocks.append(above[span])
            here[span] = above[span]
            here[span].height += down
        above = here
    return blocks


def _pixels(rect: Rect) -> int:
    return rect.w * rect.h

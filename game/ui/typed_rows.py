"""Where the text in a field lies: on one row, or wrapped over several."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Surface

from game.text.cleaning import drawable
from game.themes import Colour
from game.ui.layout import Box
from game.ui.scales import FIGURE, NOTE
from game.ui.sheet import Sheet
from game.ui.text import Type, caret_x, fit, word

_ENDLESS = 100_000  # pixels


class Row(NamedTuple):
    text: str
    start: int  # in the whole text, in code points
    box: Box
    style: Type
    unit: float

    def x(self, index: int) -> float:
        """Of a caret after so many code points of the whole text."""
        within = max(0, index - self.start)
        return (
            self.box.x + caret_x(self.text, within, self.style.face, self.style.pixels) / self.unit
        )

    def paint(self, colour: Colour) -> Surface:
        return word(self.text, self.style.face, self.style.pixels, colour)


def row_at(rows: Sequence[Row], index: int) -> Row:
    return next(row for row in reversed(rows) if row.start <= index)


def typed_rows(sheet: Sheet, box: Box, text: str, caret: int, wraps: bool) -> list[Row]:
    row = _centred(sheet, box, text, 0, sheet.type(FIGURE))
    if row.box.w < box.w:
        return [row]
    if wraps:
        return _wrapped(sheet, box, text, caret)
    slid = _slide(row.x(caret) - row.box.x, row.box.w, box.w)
    return [row._replace(box=row.box._replace(x=box.x - slid))]


def _wrapped(sheet: Sheet, box: Box, text: str, caret: int) -> list[Row]:
    style, (width, height) = sheet.type(FIGURE)._replace(least=sheet.px(NOTE.size)), sheet.size(box)
    lettering = fit(text, style, (width, height))
    style = Type(style.face, lettering.pixels, lettering.pixels)
    if lettering.cut:
        lettering = fit(text, style, (width, _ENDLESS))
    starts: list[int] = []
    end = 0
    for line in lettering.lines:
        starts.append(max(end, drawable(text).find(line, end)) if starts else 0)
        end = starts[-1] + len(line)
    whole = lettering.size[1] / sheet.unit
    pitch, current = whole / len(starts), sum(start <= caret for start in starts) - 1
    slid = _slide((current + 0.5) * pitch, whole, box.h) if whole > box.h else (whole - box.h) / 2
    rows = []
    for n, (start, stop) in enumerate(zip(starts, [*starts[1:], len(text)], strict=True)):
        place = box._replace(y=box.y - slid + n * pitch, h=pitch)
        rows.append(_centred(sheet, place, text[start:stop], start, style))
    return rows


def _centred(sheet: Sheet, box: Box, text: str, start: int, style: Type) -> Row:
    width = word(text, style.face, style.pixels, sheet.theme.text).width / sheet.unit
    return Row(text, start, box._replace(x=box.centre[0] - width / 2, w=width), style, sheet.unit)


def _slide(caret: float, length: float, room: float) -> float:
    """How much is out of sight at the start, with the caret as near the middle as can be."""
    return min(max(0, caret - room / 2), length - room)

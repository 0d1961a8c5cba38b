"""Text being typed: its caret, and what an input method has so far."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from pygame import Rect, Surface

from game.colours import Colour
from game.text.characters import characters
from game.text.cleaning import drawable, printable
from game.text.writing import writing_of
from game.ui import shapes
from game.ui.layout import Box
from game.ui.scales import BUTTON, FIGURE, HAIR, NOTE, PAD, RADIUS
from game.ui.sheet import Sheet
from game.ui.text import Type, caret_x, fit, word

KEY = "field"
_ENDLESS = 100_000  # pixels
_MOST_CODE_POINTS = 16  # in one character, on average. More than that is a flood of accents


class TextField:
    """Text that is being typed, and its caret. It counts and erases whole characters."""

    def __init__(self, text: str, longest: int, secret: bool = False) -> None:
        self.before, self.after = text, ""  # the caret
        self.composing = ""
        self.longest, self._secret = longest, secret

    @property
    def text(self) -> str:
        return self.before + self.after

    def insert(self, text: str) -> bool:
        """Insert text at the caret. Return False if not all of it had room."""
        most = self.longest * _MOST_CODE_POINTS
        typed = printable(self.before + text[: most + 1]).lstrip()
        room = self.longest - len(characters(self.after))
        self.before = "".join(characters(typed)[:room])[: most - len(self.after)]
        self.composing = ""
        return self.before == typed

    def clear(self) -> None:
        self.before = self.after = self.composing = ""

    def erase(self) -> None:
        self.before = "".join(characters(self.before)[:-1])

    def erase_ahead(self) -> None:
        self.after = "".join(characters(self.after)[1:])

    def step(self, count: int) -> None:
        """Move the caret by so many characters."""
        self._put_caret(max(0, len(characters(self.before)) + count))

    def step_across(self, dx: int) -> None:
        """Move the caret as an arrow key does: in right-to-left text, left is onwards."""
        self.step(-dx if writing_of(self.text).right_to_left else dx)

    def _put_caret(self, index: int) -> None:
        every = characters(self.text)
        self.before, self.after = "".join(every[:index]), "".join(every[index:])

    def build(self, sheet: Sheet, box: Box, label: str, confirm: Callable[[], object]) -> Rect:
        """Lay the field out, and return where the caret is.

        Long text wraps if the box is tall. What is still too long slides, to show the caret.
        """
        theme, inside = sheet.theme, box.inset(PAD, HAIR)
        shown = self.before + self.composing + self.after
        shown = "•" * len(shown) if self._secret else shown
        start, caret = len(self.before), len(self.before + self.composing)
        rows = typed_rows(sheet, inside, shown, caret, wraps=box.h > BUTTON)
        row = row_at(rows, caret)

        sheet.panel(box, theme.panel, theme.quiet, RADIUS)
        part = sheet.within(inside.inset(-HAIR))
        for each in rows:
            part.picture(each.box, partial(each.paint, theme.text))
        line = Box(row.x(caret) - HAIR / 2, row.box.y, HAIR, row.box.h).inset(0, row.box.h / 6)
        marks = [line]
        if self.composing:
            left, right = sorted((row.x(start), row.x(caret)))
            marks.append(Box(left, line.y + line.h, max(HAIR, right - left), HAIR))
        for mark in marks:
            part.picture(mark, partial(shapes.panel, sheet.size(mark), 0, theme.accent))

        def point(share: float) -> None:
            """Put the caret at this share of the width, in its own row."""
            stops = enumerate(accumulate(map(len, characters(shown)), initial=0))
            misses = {
                index: abs(row.x(stop) - box.x - share * box.w)
                for index, stop in stops
                if row_at(rows, stop) is row
            }
            self._put_caret(min(misses, key=misses.__getitem__, default=0))

        control = sheet.control(KEY, box, f"{label}: {shown}", confirm)
        control.slide, control.adjust = point, self.step_across
        return sheet.rect(line)


class TypedRow(NamedTuple):
    """One row of a text field, as it lies on the sheet."""

    text: str
    start: int  # in the whole text, in code points
    box: Box
    style: Type
    unit: float

    def x(self, index: int) -> float:
        """Return where a caret stands after so many code points of the whole text."""
        within = max(0, index - self.start)
        return (
            self.box.x + caret_x(self.text, within, self.style.face, self.style.pixels) / self.unit
        )

    def paint(self, colour: Colour) -> Surface:
        return word(self.text, self.style.face, self.style.pixels, colour)


def row_at(rows: Sequence[TypedRow], index: int) -> TypedRow:
    return next(row for row in reversed(rows) if row.start <= index)


def typed_rows(sheet: Sheet, box: Box, text: str, caret: int, wraps: bool) -> list[TypedRow]:
    row = _centred(sheet, box, text, 0, sheet.type(FIGURE))
    if row.box.w < box.w:
        return [row]
    if wraps:
        return _wrapped(sheet, box, text, caret)
    slid = _slide(row.x(caret) - row.box.x, row.box.w, box.w)
    return [row._replace(box=row.box._replace(x=box.x - slid))]


def _wrapped(sheet: Sheet, box: Box, text: str, caret: int) -> list[TypedRow]:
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


def _centred(sheet: Sheet, box: Box, text: str, start: int, style: Type) -> TypedRow:
    width = word(text, style.face, style.pixels, sheet.theme.text).width / sheet.unit
    return TypedRow(
        text, start, box._replace(x=box.centre[0] - width / 2, w=width), style, sheet.unit
    )


def _slide(caret: float, length: float, room: float) -> float:
    """How much is out of sight at the start, with the caret as near the middle as can be."""
    return min(max(0, caret - room / 2), length - room)

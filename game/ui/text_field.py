"""Text being typed: its caret, and what an input method has so far."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate

from pygame import Rect

from game.text.characters import characters
from game.text.cleaning import printable
from game.text.writing import writing_of
from game.ui import shapes
from game.ui.layout import Box
from game.ui.scales import BUTTON, HAIR, PAD, RADIUS
from game.ui.sheet import Sheet
from game.ui.typed_rows import row_at, typed_rows

KEY = "field"
_MOST_CODE_POINTS = 16  # in one character, on average. More than that is a flood of accents


class TextField:
    """It counts, erases and steps over whole characters."""

    def __init__(self, text: str, longest: int, secret: bool = False) -> None:
        self.before, self.after = text, ""  # the caret
        self.composing = ""
        self.longest, self._secret = longest, secret

    @property
    def text(self) -> str:
        return self.before + self.after

    def insert(self, text: str) -> bool:
        """False if not all of it had room."""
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
        """As an arrow key does: in right-to-left text, left is onwards."""
        self.step(-dx if writing_of(self.text).right_to_left else dx)

    def _put_caret(self, index: int) -> None:
        every = characters(self.text)
        self.before, self.after = "".join(every[:index]), "".join(every[index:])

    def build(self, sheet: Sheet, box: Box, label: str, confirm: Callable[[], object]) -> Rect:
        """Returns where the caret is. What is too long for a line wraps if the box is tall.

        What is still too long slides, to keep the caret in sight.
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
            """Along the caret's own row."""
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

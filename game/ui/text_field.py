"""One line of text being typed: its caret, and what an input method has so far."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate

from pygame import Rect

from game.text.characters import characters
from game.text.cleaning import printable
from game.text.writing import writing_of
from game.ui import shapes
from game.ui.layout import Box
from game.ui.scales import FIGURE, HAIR, PAD, RADIUS
from game.ui.sheet import Sheet
from game.ui.text import caret_x, word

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
        """Returns where the caret is. Text that is too long slides, to keep the caret in sight."""
        theme, inside, style = sheet.theme, box.inset(PAD, HAIR), sheet.type(FIGURE)
        shown = self.before + self.composing + self.after
        shown = "•" * len(shown) if self._secret else shown

        def across(index: int) -> float:
            return caret_x(shown, index, style.face, style.pixels) / sheet.unit

        paint = partial(word, shown, style.face, style.pixels, theme.text)
        width = paint().width / sheet.unit
        start, caret = across(len(self.before)), across(len(self.before + self.composing))
        if width < inside.w:
            left = inside.centre[0] - width / 2
        else:
            left = inside.x - min(max(0, caret - inside.w / 2), width - inside.w)

        sheet.panel(box, theme.panel, theme.quiet, RADIUS)
        part = sheet.within(inside.inset(-HAIR))
        part.picture(inside._replace(x=left, w=width), paint)
        line = Box(left + caret - HAIR / 2, inside.y, HAIR, inside.h).inset(0, inside.h / 6)
        marks = [line]
        if self.composing:
            marks.append(Box(left + min(start, caret), line.y + line.h, abs(caret - start), HAIR))
        for mark in marks:
            part.picture(mark, partial(shapes.panel, sheet.size(mark), 0, theme.accent))

        def point(share: float) -> None:
            stops = accumulate(map(len, characters(shown)), initial=0)
            misses = [abs(left + across(stop) - box.x - share * box.w) for stop in stops]
            self._put_caret(misses.index(min(misses)))

        control = sheet.control(KEY, box, f"{label}: {shown}", confirm)
        control.slide, control.adjust = point, self.step_across
        return sheet.rect(line)

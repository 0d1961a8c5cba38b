"""The base class of everything on a page, and the widgets that only show something."""

from collections.abc import Callable
from enum import Enum, auto
from typing import TypedDict, TypeVarTuple, Unpack

from game.engine.view import Facing
from game.themes import Colour
from game.ui.layout import Box
from game.ui.scales import BODY, LINE, Style
from game.ui.sheet import Sheet
from game.ui.text import Align, Lettering, fit

Args = TypeVarTuple("Args")

START, CENTRE, END = Align.START, Align.CENTRE, Align.END

_UNLIMITED = 1_000_000  # pixels
_LONG_LINE = 15  # ems. Longer text would rather wrap than ask for more width


class Sizing(TypedDict, total=False):
    """The keywords that every widget takes. Lengths are in units."""

    width: float  # it is this wide, and takes no share of a row
    height: float  # it is at least this high
    max_width: float  # in a larger space, it stays in the middle
    max_height: float
    share: float  # of a row's width: 1 by default, and 0 for only what it needs
    grow: float  # its share of a column's spare height: 0 by default


class Widget:
    """Something that reports the size that it needs, and is placed by its container.

    A subclass writes `measure_width`, `measure_height` and `lay_out`. A container calls `width`,
    `height` and `place`, which apply the `Sizing`. Widgets are made anew for each layout.
    """

    def __init__(self, **sizing: Unpack[Sizing]) -> None:
        self.sizing = sizing
        self.share = sizing.get("share", 0 if "width" in sizing else 1)
        self.grow = sizing.get("grow", 0)
        self._width = sizing.get("width")
        self._heights: dict[tuple[float, bool], float] = {}

    def measure_width(self, sheet: Sheet) -> float:
        """Return the width at which nothing in it is cramped."""
        return 0

    def measure_height(self, sheet: Sheet, width: float) -> float:
        """Return the least height that shows all of it at this width."""
        return 0

    def lay_out(self, sheet: Sheet, box: Box) -> None:
        """Put it on the sheet. The box may be larger or smaller than it asked for."""

    def width(self, sheet: Sheet) -> float:
        if self._width is None:
            self._width = min(self.measure_width(sheet), self._widest)
        return self._width

    def height(self, sheet: Sheet, width: float) -> float:
        key = min(width, self._widest), sheet.in_scroll
        if key not in self._heights:
            measured = self.measure_height(sheet, key[0])
            self._heights[key] = max(measured, self.sizing.get("height", 0))
        return self._heights[key]

    def place(self, sheet: Sheet, box: Box) -> None:
        highest = box.h
        if "max_height" in self.sizing:
            highest = max(self.sizing["max_height"], self.height(sheet, box.w))
        self.lay_out(sheet, box.within(self._widest, highest))

    def face(self, sheet: Sheet, box: Box, facing: Facing) -> None:
        """Place it turned towards a reader at one edge of a tabletop."""
        part = sheet.turned(box, facing)
        self.place(part, part.box)

    @property
    def _widest(self) -> float:
        return self.sizing.get("width", self.sizing.get("max_width", _UNLIMITED))


class Space(Widget):
    """Empty room. `Space(grow=1)` pushes its neighbours in a column apart."""


class Ink(Enum):
    """A colour of the theme. On a bright button, each gives way to that button's text colour."""

    TEXT = auto()
    QUIET = auto()
    ACCENT = auto()


QUIET, ACCENT = Ink.QUIET, Ink.ACCENT


def colour_of(ink: Ink | Colour, sheet: Sheet) -> Colour:
    if not isinstance(ink, Ink):
        return ink
    theme = sheet.theme
    return sheet.ink or {Ink.TEXT: theme.text, QUIET: theme.quiet, ACCENT: theme.accent}[ink]


class Text(Widget):
    """Text that wraps to its width. With `lines`, it shrinks and is then cut to keep to so many."""

    def __init__(
        self,
        text: str,
        style: Style = BODY,
        ink: Ink | Colour = Ink.TEXT,
        align: Align = START,
        lines: int | None = None,
        **sizing: Unpack[Sizing],
    ) -> None:
        super().__init__(**sizing)
        self._text, self._style, self._ink = text, style, ink
        self._align, self._lines = align, lines

    def measure_width(self, sheet: Sheet) -> float:
        one_line = self._unwrapped(sheet)
        return (min(one_line.size[0], _LONG_LINE * one_line.pixels) + 1) / sheet.unit

    def measure_height(self, sheet: Sheet, width: float) -> float:
        return self._wrapped(sheet, width).size[1] / sheet.unit if self._text else 0

    def lay_out(self, sheet: Sheet, box: Box) -> None:
        if self._text:
            colour = colour_of(self._ink, sheet)
            sheet.write(self.lettering(sheet, box), box, colour, self._align)

    def lettering(self, sheet: Sheet, box: Box) -> Lettering:
        """Return the text as it fits in this box, and add it to the sheet's texts."""
        lettering = self._wrapped(sheet, box.w)
        if lettering.size[1] > sheet.px(box.h) + 1:
            lettering = fit(self._text, sheet.type(self._style), sheet.size(box))
        sheet.texts.append(lettering)
        return lettering

    def _unwrapped(self, sheet: Sheet) -> Lettering:
        return fit(self._text, sheet.type(self._style), (_UNLIMITED, _UNLIMITED))

    def _wrapped(self, sheet: Sheet, width: float) -> Lettering:
        one_line = self._unwrapped(sheet)
        if one_line.size[0] <= sheet.px(width):
            return one_line
        height = one_line.size[1] * self._lines if self._lines else _UNLIMITED
        return fit(self._text, sheet.type(self._style), (sheet.px(width), height))


class Icon(Widget):
    """One of assets/art/icons, `size` units square."""

    def __init__(self, name: str, size: float = LINE, ink: Ink | Colour = Ink.TEXT) -> None:
        super().__init__(width=size, height=size)
        self._name, self._size, self._ink = name, size, ink

    def lay_out(self, sheet: Sheet, box: Box) -> None:
        sheet.icon(self._name, box.within(h=self._size), colour_of(self._ink, sheet))


class Drawing(Widget):
    """A picture that fits itself to any box: `draw(sheet, box, *args)` puts it on the sheet.

    It needs no room unless it is given a `height` or a `width`.
    """

    def __init__(
        self, draw: Callable[[Sheet, Box, *Args], object], *args: *Args, **sizing: Unpack[Sizing]
    ) -> None:
        super().__init__(**sizing)
        self._draw: Callable[[Sheet, Box], object] = lambda sheet, box: draw(sheet, box, *args)

    def lay_out(self, sheet: Sheet, box: Box) -> None:
        self._draw(sheet, box)

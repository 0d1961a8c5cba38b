"""Widgets that measure other widgets and place them.

A child that is None is left out, so a page can write `button if allowed else None`. A container
grows if anything in it does.
"""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Generic, TypeVar, Unpack

from game.themes import Colour
from game.ui.layout import Box
from game.ui.scales import (
    BAR,
    BODY,
    BUTTON,
    CARD,
    GAP,
    HEADING,
    LABEL,
    NEAR,
    NOTE,
    PAD,
    PANEL_RADIUS,
)
from game.ui.sheet import Sheet
from game.ui.text import Align
from game.ui.widgets import ACCENT, CENTRE, QUIET, START, Icon, Sizing, Text, Widget

T = TypeVar("T")
Padding = float | tuple[float, float]  # all round, or across and down

_TWO_PANES = 680  # the least width for them to lie side by side
_LEAST_WINDOW = 140  # with less height for its list, the whole page scrolls instead
_MEASURED_TILES = 8
_WIDEST_TILE = 1.5  # times the width that was asked for
_TALLEST_TILE = 1.25  # times its width, as far as it grows


class Container(Widget):
    """The base of widgets that hold others. By itself, it lays them over one another."""

    def __init__(self, *children: Widget | None, **sizing: Unpack[Sizing]) -> None:
        self.children = [child for child in children if child]
        sizing.setdefault("grow", max((child.grow for child in self.children), default=0))
        super().__init__(**sizing)

    def measure_width(self, sheet: Sheet) -> float:
        return max((child.width(sheet) for child in self.children), default=0)

    def measure_height(self, sheet: Sheet, width: float) -> float:
        return max((child.height(sheet, width) for child in self.children), default=0)

    def lay_out(self, sheet: Sheet, box: Box) -> None:
        for child in self.children:
            child.place(sheet, box)


class Column(Container):
    """Children one above another, each as high as it needs.

    Spare height goes to those that `grow`. If none does, `align` says where they all lie.
    """

    def __init__(
        self,
        *children: Widget | None,
        gap: float = GAP,
        align: Align = CENTRE,
        **sizing: Unpack[Sizing],
    ) -> None:
        super().__init__(*children, **sizing)
        self._gap, self._align = gap, align

    def measure_height(self, sheet: Sheet, width: float) -> float:
        heights = [child.height(sheet, width) for child in self.children]
        return _total(heights, self._gap)

    def lay_out(self, sheet: Sheet, box: Box) -> None:
        heights = [child.height(sheet, box.w) for child in self.children]
        spare, y = box.h - _total(heights, self._gap), box.y
        shares = [child.grow for child in self.children]
        if spare < 0:  # those that grow give way, or if they cannot, all do
            shares = [height * bool(grow) for height, grow in zip(heights, shares, strict=True)]
            shares = shares if sum(shares) > -2 * spare else heights
        if not any(shares):
            y += spare * self._align
        for child, height, share in zip(self.children, heights, shares, strict=True):
            height += spare * share / sum(shares) if share else 0
            child.place(sheet, Box(box.x, y, box.w, height))
            y += height + self._gap


class Labelled(Column):
    """A label over a quiet note."""

    def __init__(
        self, label: str, note: str, align: Align = START, **sizing: Unpack[Sizing]
    ) -> None:
        words = Text(label, LABEL, align=align, lines=2), Text(note, NOTE, QUIET, align)
        super().__init__(*words, gap=0, **sizing)


class Message(Column):
    """An icon, a heading and a few words, for a place that has nothing else to show."""

    def __init__(self, icon: str, heading: str, text: str = "") -> None:
        words = Text(heading, HEADING, align=CENTRE), Text(text, BODY, QUIET, CENTRE)
        super().__init__(Icon(icon, BUTTON, ACCENT), *words, max_width=CARD, grow=1)
        self.spoken = f"{heading}. {text}"


class Row(Container):
    """Children side by side, all as high as the row. Each has its `share` of the width.

    One that needs more than its share is given more, unless the shares are `exact`, as in a
    table. If none takes a share, `align` says where they all lie. With `wrap`, a row that would be
    cramped breaks into even lines.
    """

    def __init__(
        self,
        *children: Widget | None,
        gap: float = GAP,
        align: Align = CENTRE,
        wrap: bool = False,
        exact: bool = False,
        **sizing: Unpack[Sizing],
    ) -> None:
        super().__init__(*children, **sizing)
        self._gap, self._align, self._wrap, self._exact = gap, align, wrap, exact

    def measure_width(self, sheet: Sheet) -> float:
        return _total([child.width(sheet) for child in self.children], self._gap)

    def measure_height(self, sheet: Sheet, width: float) -> float:
        if lines := self._lines(sheet, width):
            return lines.height(sheet, width)
        sized = zip(self.children, self._widths(sheet, width), strict=True)
        return max((child.height(sheet, width) for child, width in sized), default=0)

    def lay_out(self, sheet: Sheet, box: Box) -> None:
        if lines := self._lines(sheet, box.w):
            lines.place(sheet, box)
            return
        widths = self._widths(sheet, box.w)
        x = box.x + (box.w - _total(widths, self._gap)) * self._align
        for child, width in zip(self.children, widths, strict=True):
            child.place(sheet, Box(x, box.y, width, box.h))
            x += width + self._gap

    def _lines(self, sheet: Sheet, width: float) -> Column | None:
        """Return the row broken into the fewest lines that fit, or None if it stays whole."""
        count = len(self.children)
        if not self._wrap or count < 2 or self.width(sheet) <= width:
            return None
        for lines in range(2, count + 1):
            length = ceil(count / lines)
            parts = (self.children[start : start + length] for start in range(0, count, length))
            rows = [Row(*part, gap=self._gap, align=self._align) for part in parts]
            if all(row.width(sheet) <= width for row in rows):
                break
        return Column(*rows, gap=self._gap)

    def _widths(self, sheet: Sheet, width: float) -> list[float]:
        sharing = [child for child in self.children if child.share]
        widths = {
            child: 0 if self._exact and child.share else child.width(sheet)
            for child in self.children
        }
        spare = width - _total(list(widths.values()), self._gap)
        if spare < 0:
            giving = sharing if sum(widths[child] for child in sharing) > -spare else self.children
            scale = max(0, 1 + spare / max(1, sum(widths[child] for child in giving)))
            return [widths[child] * (scale if child in giving else 1) for child in self.children]
        # Those who need most for their share are served first, and the others divide the rest.
        sharing.sort(key=lambda child: widths[child] / child.share, reverse=True)
        room = spare + sum(widths[child] for child in sharing)
        shares = sum(child.share for child in sharing)
        for child in sharing:
            widths[child] = max(widths[child], room * child.share / shares)
            room, shares = room - widths[child], shares - child.share
        return list(widths.values())


class Adaptive(Container):
    """Shows `wide` where there is room for two panes, and otherwise `narrow`."""

    def __init__(self, wide: Widget, narrow: Widget, **sizing: Unpack[Sizing]) -> None:
        super().__init__(wide, narrow, **sizing)

    def measure_height(self, sheet: Sheet, width: float) -> float:
        return self._shown(width).height(sheet, width)

    def lay_out(self, sheet: Sheet, box: Box) -> None:
        self._shown(box.w).place(sheet, box)

    def _shown(self, width: float) -> Widget:
        wide, narrow = self.children
        return wide if width >= _TWO_PANES else narrow


class Split(Adaptive):
    """Panes that lie side by side, or one above another on an upright screen or with large text."""

    def __init__(self, *panes: Widget | None, gap: float = PAD, **sizing: Unpack[Sizing]) -> None:
        super().__init__(Row(*panes, gap=gap, exact=True), Column(*panes, gap=gap), **sizing)


class Padded(Container):
    """A child with empty room round it."""

    def __init__(self, child: Widget, pad: Padding = PAD, **sizing: Unpack[Sizing]) -> None:
        super().__init__(child, **sizing)
        self._across, self._down = pad if isinstance(pad, tuple) else (pad, pad)

    def measure_width(self, sheet: Sheet) -> float:
        return super().measure_width(sheet) + 2 * self._across

    def measure_height(self, sheet: Sheet, width: float) -> float:
        return super().measure_height(sheet, width - 2 * self._across) + 2 * self._down

    def lay_out(self, sheet: Sheet, box: Box) -> None:
        super().lay_out(sheet, box.inset(self._across, self._down))


class Panel(Padded):
    """A child on a rounded plate."""

    def __init__(
        self,
        child: Widget,
        pad: Padding = PAD,
        fill: Colour | None = None,
        edge: Colour | None = None,
        radius: float = PANEL_RADIUS,
        **sizing: Unpack[Sizing],
    ) -> None:
        super().__init__(child, pad, **sizing)
        self._fill, self._edge, self._radius = fill, edge, radius

    def lay_out(self, sheet: Sheet, box: Box) -> None:
        sheet.panel(box, self._fill, self._edge, self._radius)
        super().lay_out(sheet, box)


class Aligned(Container):
    """A child at its own size, in the middle of its space or towards a side or a corner."""

    def __init__(
        self, child: Widget, across: Align = CENTRE, down: Align = CENTRE, **sizing: Unpack[Sizing]
    ) -> None:
        super().__init__(child, **sizing)
        self._across, self._down = across, down

    def lay_out(self, sheet: Sheet, box: Box) -> None:
        (child,) = self.children
        width = min(box.w, child.width(sheet))
        height = min(box.h, child.height(sheet, width))
        x, y = box.x + (box.w - width) * self._across, box.y + (box.h - height) * self._down
        child.place(sheet, Box(x, y, width, height))


class TitleBar(Container):
    """A title between two ends. It stays in the very middle while there is room for that."""

    def __init__(self, start: Widget, title: Widget, end: Widget) -> None:
        super().__init__(start, title, end)

    def measure_height(self, sheet: Sheet, width: float) -> float:
        places = zip(self.children, self._places(sheet, Box(0, 0, width, 0)), strict=True)
        return max(child.height(sheet, place.w) for child, place in places)

    def lay_out(self, sheet: Sheet, box: Box) -> None:
        for child, place in zip(self.children, self._places(sheet, box), strict=True):
            child.place(sheet, place.within(h=child.height(sheet, place.w)))

    def _places(self, sheet: Sheet, box: Box) -> tuple[Box, Box, Box]:
        start, title, end = (child.width(sheet) for child in self.children)
        left, rest = box.left(start)
        right, between = rest.right(min(end, box.w / 2))
        middle = box.inset(max(left.w, right.w) + GAP, 0)
        return left, middle if title <= middle.w else between, right


class Scroll(Container):
    """The part of a page that scrolls when it is too high. A page has one; any within it unroll.

    Where the rest of the page leaves it too little room, it unrolls and the whole page scrolls.
    """

    def __init__(self, child: Widget, **sizing: Unpack[Sizing]) -> None:
        sizing.setdefault("grow", 1)
        super().__init__(child, **sizing)

    def measure_height(self, sheet: Sheet, width: float) -> float:
        whole = super().measure_height(sheet, width)
        return whole if sheet.in_scroll else min(whole, _LEAST_WINDOW)

    def lay_out(self, sheet: Sheet, box: Box) -> None:
        (child,) = self.children
        content = sheet.scrolling()
        if sheet.in_scroll or child.height(content, box.w) <= box.h + 1:
            child.place(sheet.unscrolled(), box)
            return
        width = box.w - BAR - NEAR
        height = child.height(content, width)
        child.place(content, Box(box.x, box.y, width, height))
        sheet.viewport(box, content, height)


class Tiles(Widget, Generic[T]):
    """A grid of equal cells, with `make(item)` in each. In a `Scroll`, only rows in sight are made.

    It has so many `columns`, or as many as suit `tile_width`. A cell is as high as the highest of
    the first eight needs, and higher if the grid may `grow`.
    """

    def __init__(
        self,
        items: Sequence[T],
        make: Callable[[T], Widget],
        *,
        tile_width: float = 0,
        columns: int = 1,
        gap: float = NEAR,
        align: Align = CENTRE,
        **sizing: Unpack[Sizing],
    ) -> None:
        super().__init__(**sizing)
        self._items, self._make = items, make
        self._tile_width, self._columns, self._gap, self._align = tile_width, columns, gap, align
        self._first = [make(item) for item in items[:_MEASURED_TILES]]

    def measure_width(self, sheet: Sheet) -> float:
        widest = self._tile_width or max((tile.width(sheet) for tile in self._first), default=0)
        return _total([widest] * self._columns, self._gap)

    def measure_height(self, sheet: Sheet, width: float) -> float:
        columns, cell = self._across(width)
        highest = max((tile.height(sheet, cell) for tile in self._first), default=0)
        return max(0, ceil(len(self._items) / columns) * (highest + self._gap) - self._gap)

    def lay_out(self, sheet: Sheet, box: Box) -> None:
        if not self._items:
            return
        gap, (columns, cell) = self._gap, self._across(box.w)
        rows = ceil(len(self._items) / columns)
        grown = rows * cell * _TALLEST_TILE if self.grow else 0
        height = min(box.h, max(grown, self.height(sheet, box.w)))
        left = box.x + (box.w - columns * (cell + gap) + gap) * self._align
        top = box.y + (box.h - height) * self._align
        pitch = (height + gap) / rows

        def lay_row(part: Sheet, row: int) -> None:
            for index in range(row * columns, min((row + 1) * columns, len(self._items))):
                made = index < len(self._first)
                tile = self._first[index] if made else self._make(self._items[index])
                x = left + index % columns * (cell + gap)
                tile.place(part, Box(x, top + row * pitch, cell, pitch - gap))

        sheet.rows(top, pitch, rows, columns, lay_row)

    def _across(self, width: float) -> tuple[int, float]:
        """Return the number of columns, and the width of each."""
        columns, widest = self._columns, width
        if self._tile_width:
            columns = max(1, round(width / self._tile_width))
            if self._align is CENTRE:  # then a few tiles stand in the middle
                columns = max(1, min(columns, len(self._items)))
            widest = self._tile_width * _WIDEST_TILE
        return columns, min(widest, (width + self._gap) / columns - self._gap)


class List(Scroll):
    """A scrolling list of any length, with `make(item)` in each row. Its rows are equally high."""

    def __init__(
        self,
        items: Sequence[T],
        make: Callable[[T], Widget],
        gap: float = NEAR,
        **sizing: Unpack[Sizing],
    ) -> None:
        super().__init__(Tiles(items, make, gap=gap, align=START), **sizing)


def _total(lengths: Sequence[float], gap: float) -> float:
    return sum(lengths) + gap * max(0, len(lengths) - 1)

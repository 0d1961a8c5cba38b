"""Charts: smooth lines over a ruled plot, with its scales and dots."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from pygame import Surface

from game.engine.view import Point, Size
from game.themes import Colour
from game.ui import shapes, vector
from game.ui.layout import Box
from game.ui.scales import NOTE
from game.ui.sheet import Sheet
from game.ui.sprites import cached
from game.ui.text import Align

_SCALE_HEIGHT = 22
_LINE = 3
_BLEED = 12  # room round the plot for the width of its lines


class DataLine(NamedTuple):
    """The values that one line of a chart joins."""

    values: tuple[float, ...]  # evenly spaced from left to right
    colour: Colour
    lift: float = 0  # in units, so that lines of equal value lie side by side
    filled: bool = False


class Plot(NamedTuple):
    """A chart's area, and its two scales."""

    box: Box
    last: int  # the index of the last value
    top: float

    def at(self, index: float, value: float) -> Point:
        across = index / self.last if self.last else 0.5
        return self.box.x + self.box.w * across, self.box.y + self.box.h * (1 - value / self.top)


def around(centre: Point, w: float, h: float) -> Box:
    return Box(centre[0] - w / 2, centre[1] - h / 2, w, h)


def ticks(most: int, room: float) -> range:
    """Round numbers from 0 that reach `most`, in at most `room` steps."""
    steps = (digit * 10**power for power in range(9) for digit in (1, 2, 5))
    step = next(step for step in steps if step * max(1, int(room)) >= most)
    return range(0, max(1, most) + step, step)


def plot_in(box: Box, last: int, top: float, labels_width: float) -> Plot:
    """Return a plot that leaves room in the box for scales on the left and below."""
    return Plot(box.left(labels_width)[1].bottom(_SCALE_HEIGHT, 0)[1], last, top)


def scales(sheet: Sheet, plot: Plot, up: Mapping[int, str], along: Mapping[int, str]) -> None:
    box, theme = plot.box, sheet.theme
    for value, label in up.items():
        y = plot.at(0, value)[1]
        rule, colour = around((box.centre[0], y), box.w, 1), theme.line + ("58" if value else "")
        sheet.picture(rule, partial(shapes.panel, sheet.size(rule), 0, colour))
        sheet.text(label, Box(box.x - 58, y - 9, 50, 18), NOTE, theme.quiet, Align.END)
    for index, label in along.items():
        x, y = plot.at(index, 0)
        sheet.text(label, around((x, y + 15), 48, 18), NOTE, theme.quiet, Align.CENTRE)


def lines(sheet: Sheet, plot: Plot, drawn: Sequence[DataLine]) -> None:
    """Draw a line for each series. The last lies on top."""
    box = plot.box.inset(-_BLEED)
    inner = plot._replace(box=plot.box._replace(x=_BLEED, y=_BLEED))
    sheet.picture(box, partial(_lines, inner, tuple(drawn), (box.w, box.h), sheet.size(box)))


def dot(sheet: Sheet, box: Box, fill: Colour) -> None:
    """Draw a dot, with a rim that parts it from the line beneath."""
    side = sheet.px(box.w)
    rim = sheet.theme.panel
    sheet.picture(box, partial(shapes.panel, (side, side), side // 2, fill, rim, sheet.px(2)))


def slopes(values: Sequence[float]) -> list[float]:
    """Tangents for a curve that never overshoots: a score must not seem to dip."""
    rises = [0.0, *(after - before for before, after in pairwise(values)), 0.0]
    return [2 * a * b / (a + b) if a * b > 0 else 0 for a, b in pairwise(rises)]


def _curve(plot: Plot, line: DataLine) -> str:
    def point(index: float, value: float) -> str:
        x, y = plot.at(index, value)
        return f"{x:.2f} {y - line.lift:.2f}"

    path = [f"M{point(0, line.values[0])}"]
    knots = pairwise(zip(line.values, slopes(line.values), strict=True))
    for index, ((start, leaving), (end, arriving)) in enumerate(knots):
        first = point(index + 0.45, start + leaving * 0.45)
        second = point(index + 0.55, end - arriving * 0.45)
        path.append(f"C{first} {second} {point(index + 1, end)}")
    return "".join(path)


@cached
def _lines(plot: Plot, drawn: tuple[DataLine, ...], units: Point, size: Size) -> Surface:
    left, floor = plot.at(0, 0)
    washes, strokes = [], []
    for index, line in enumerate(drawn):
        curve, colour = _curve(plot, line), line.colour
        if line.filled:
            washes.append(
                f'<linearGradient id="w{index}" gradientUnits="userSpaceOnUse" '
                f'x1="0" y1="{plot.box.y}" x2="0" y2="{floor}">'
                f'<stop offset="0" stop-color="{colour}" stop-opacity="0.36"/>'
                f'<stop offset="1" stop-color="{colour}" stop-opacity="0.02"/></linearGradient>'
                f'<path d="{curve}V{floor}H{left}z" fill="url(#w{index})"/>'
            )
        strokes.append(
            f'<path d="{curve}" fill="none" stroke="{colour}" stroke-linecap="round" '
            f'stroke-linejoin="round" stroke-width="{_LINE if len(drawn) < 5 else _LINE - 1}"/>'
        )
    return vector.rasterise("".join(washes + strokes), units, size)

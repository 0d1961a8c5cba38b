"""The chart of each seat's pairs over the turns."""

from collections.abc import Sequence
from math import dist

from game.engine.view import Point
from game.language import _
from game.modes.classic.analysis.review import Review
from game.modes.classic.screens.review.steps import turn_of
from game.rules.setup import Setup
from game.ui import chart
from game.ui.chart import DataLine, Plot, around
from game.ui.containers import Column, Panel
from game.ui.layout import Box
from game.ui.portraits import seat_colour, seat_portrait
from game.ui.scales import BIG_BUTTON, GAP, LABEL, NUMERAL, PAD, TIGHT
from game.ui.sheet import Sheet
from game.ui.text import Align
from game.ui.widgets import Drawing, Text, Widget

_FACE = 28
_PIN = 23
_APART = 2  # between lines of equal score


def score_chart(setup: Setup, review: Review) -> Widget:
    plot = Drawing(_draw_chart, setup, review, height=BIG_BUTTON, grow=1)
    return Panel(Column(Text(_("Pairs, turn by turn"), LABEL), plot, gap=PAD), (PAD, GAP))


def _draw_chart(sheet: Sheet, area: Box, setup: Setup, review: Review) -> None:
    scores = [seat.pairs[-1] for seat in review.seats]
    turns = len(review.seats[0].pairs) - 1
    up = chart.ticks(max(scores), min(7, area.h / 28))
    plot = chart.plot_in(area, turns, up[-1], 18)
    heights = [plot.at(turns, score)[1] for score in scores]
    lanes = _lanes(heights)
    margin, rest = plot.box.right((max(lanes) + 1) * (_FACE + 1), TIGHT)
    plot = plot._replace(box=rest)
    along = {turn: str(turn) for turn in chart.ticks(turns, rest.w / 48) if turn <= turns}
    chart.scales(sheet, plot, {pairs: str(pairs) for pairs in up}, along)

    # Parted lines must still lie nearer to their own score than to the next.
    apart = min(_APART, rest.h / plot.top / len(scores) * 0.8)
    middle = (len(scores) - 1) / 2
    lines = [
        DataLine(
            seat.pairs,
            sheet.theme.visible(seat_colour(setup, n)),
            (middle - n) * apart,
            len(scores) < 4,
        )
        for n, seat in enumerate(review.seats)
    ]
    chart.lines(sheet, plot, sorted(lines, key=lambda line: line.values[-1]))
    for seat, (lane, y) in enumerate(zip(lanes, heights, strict=True)):
        place = Box(margin.x + lane * (_FACE + 1), y - _FACE / 2, _FACE, _FACE)
        seat_portrait(sheet, place, setup, seat)
    _pins(sheet, plot, review)


def _pins(sheet: Sheet, plot: Plot, review: Review) -> None:
    """Draw a pin over each moment, higher where it would cover the one before."""
    placed: list[Point] = []
    for moment in review.moments:
        turn = turn_of(moment) + 1
        x, foot = plot.at(turn, review.seats[moment.seat].pairs[turn])
        heights = (foot + step * _PIN for step in (-0.9, -1.9, -2.9, 0.9, 1.9, 2.9))
        free = (y for y in heights if all(dist((x, y), at) >= _PIN - 1 for at in placed))
        y = next((y for y in free if y > plot.box.y), foot)
        placed.append((x, y))
        stem = around((x, (y + foot) / 2), 1.5, abs(y - foot))
        sheet.panel(stem, sheet.theme.chosen, sheet.theme.chosen, 0)
        chart.dot(sheet, around((x, foot), 10, 10), sheet.theme.chosen)
    for number, centre in enumerate(placed, 1):
        pin(sheet, around(centre, _PIN, _PIN), number)


def pin(sheet: Sheet, box: Box, number: int) -> None:
    """Draw a moment's number, which is the same on the chart and in the list."""
    chart.dot(sheet, box, sheet.theme.chosen)
    sheet.text(str(number), box.within(h=16), NUMERAL, sheet.theme.on_chosen, Align.CENTRE)


def _lanes(heights: Sequence[float]) -> list[int]:
    """For each portrait, the first column in which it covers no other."""
    lanes: dict[int, int] = {}
    for seat in sorted(range(len(heights)), key=heights.__getitem__):
        near = {lane for n, lane in lanes.items() if abs(heights[n] - heights[seat]) < _FACE}
        lanes[seat] = min(set(range(len(heights))) - near)
    return [lanes[seat] for seat in range(len(heights))]

"""The staff panel's Totals tab."""

from collections.abc import Sequence
from functools import partial

from game.kiosk.staff.saving import SaveReportPage
from game.language import _, pgettext
from game.screens.page import Page
from game.storage.counts import Counts, Day
from game.themes import Colour
from game.ui import chart, dates, shapes
from game.ui.buttons import Button
from game.ui.containers import Column, Message, Panel, Row, Scroll, Split
from game.ui.forms import Stepper
from game.ui.layout import Box
from game.ui.scales import (
    BADGE,
    BUTTON,
    GAP,
    HAIR,
    LABEL,
    NOTE,
    PAD,
    SMALL,
    TIGHT,
    TOUCH,
    Style,
)
from game.ui.sheet import Sheet
from game.ui.widgets import ACCENT, END, QUIET, START, Drawing, Ink, Text, Widget

_YEAR = 12  # months are counted from January of the year 0


class TotalsTab:
    """Shows the games played: a year as a chart, and one month day by day."""

    def __init__(self, page: Page, counts: Counts) -> None:
        self._page, self._context, self._counts = page, page.context, counts
        self._months: dict[int, list[Day]] = {}
        for day in counts.days():
            self._months.setdefault(day.day.year * _YEAR + day.day.month - 1, []).append(day)
        self._month = max(self._months, default=0)

    def content(self) -> tuple[Widget, str]:
        if not self._months:
            text = _("Games are counted here by month and by day.")
            message = Message("chart", _("Nobody has played yet."), text)
            return Panel(message), message.spoken
        theme = self._context.theme
        series = zip(_headings()[1:3], (theme.line, theme.accent), strict=True)
        legend = Row(*(_legend(name, colour) for name, colour in series))
        year = Column(
            Panel(Column(legend, Drawing(self._draw_chart, height=2 * BUTTON, grow=1), gap=PAD)),
            Button(_("Save the report"), self._save, icon="drive", key="save"),
        )
        month, spoken = self._month_table()
        return Split(year, month, gap=GAP), spoken

    def _draw_chart(self, sheet: Sheet, box: Box) -> None:
        theme, newest = sheet.theme, max(self._months)
        last = newest - (newest - self._month) // _YEAR * _YEAR
        months = range(last - _YEAR + 1, last + 1)
        totals = [_totals(self._months.get(month, [])) for month in months]
        colours = theme.line, theme.accent
        ticks = chart.ticks(max(max(total[:2]) for total in totals), box.h / BUTTON)
        # Each month has the two steps round an odd index.
        plot = chart.plot_in(box, 2 * _YEAR, ticks[-1], TOUCH)
        width, chosen = plot.box.w / _YEAR, months.index(self._month)
        lit = plot.box._replace(x=plot.box.x + chosen * width, w=width)
        _bar(sheet, lit, theme.raised)
        named = range(chosen % 2, _YEAR, 2)
        along = {2 * index + 1: dates.month_name(months[index] % _YEAR + 1) for index in named}
        chart.scales(sheet, plot, {tick: str(tick) for tick in ticks}, along)
        for index, total in enumerate(totals):
            for games, colour in zip(total, colours, strict=False):
                x, top = plot.at(2 * index + 1, games)
                if games:
                    bar = Box(x - width / 2, top, width, plot.box.y + plot.box.h - top)
                    _bar(sheet, bar.inset(TIGHT, 0), colour)

    def _month_table(self) -> tuple[Widget, str]:
        days = self._months[self._month]
        names = {month: _name(month) for month in sorted(self._months)}
        sums = [str(number) for number in _totals(days)]
        rows = [
            _line(_headings(), NOTE, QUIET),
            _line([_("Month"), *sums], LABEL, ACCENT),
            *(_line([str(n) for n in (day.day.day, *_totals([day]))], SMALL) for day in days),
        ]
        table = Panel(Scroll(Column(*rows, gap=0, align=START)), (PAD, GAP))
        said = (f"{name}: {number}" for name, number in zip(_headings()[1:], sums, strict=True))
        month = Stepper(_("Month"), names, self._month, self._show)
        return Column(month, table), ". ".join((names[self._month], *said))

    def _show(self, month: int) -> None:
        self._month = month
        self._page.scroller.rewind()

    def _save(self) -> None:
        self._context.go.open(SaveReportPage(self._context, self._counts.all()))


def _totals(days: Sequence[Day]) -> tuple[int, int, int]:
    """Return the games started, the games finished and the minutes played on these days."""
    minutes = round(sum(day.elapsed for day in days) / 60_000)
    return sum(day.started for day in days), sum(day.finished for day in days), minutes


def _headings() -> tuple[str, ...]:
    return _("Day"), pgettext("games", "Started"), pgettext("games", "Finished"), _("Minutes")


def _name(month: int) -> str:
    return dates.month_of_year(month % _YEAR + 1, month // _YEAR)


def _bar(sheet: Sheet, box: Box, colour: Colour) -> None:
    sheet.picture(box, partial(shapes.panel, sheet.size(box), sheet.px(HAIR), colour))


def _legend(name: str, colour: Colour) -> Widget:
    return Row(Drawing(_bar, colour, width=PAD, max_height=PAD), Text(name, NOTE, QUIET))


def _line(cells: Sequence[str], style: Style, ink: Ink = Ink.TEXT) -> Widget:
    """Return one row of the month's table."""
    texts = [Text(text, style, ink, END if at else START) for at, text in enumerate(cells)]
    return Row(*texts, gap=TIGHT, exact=True, height=BADGE)

"""The staff panel's Totals tab."""

from collections.abc import Sequence
from functools import partial

from game.kiosk.staff.saving import SavingPage
from game.language import _, pgettext
from game.scenes.shared.page import Page
from game.scenes.shared.records_parts import nothing_yet
from game.storage.counts import Counts, Day
from game.themes import Colour
from game.ui import chart, dates, shapes
from game.ui.buttons import button
from game.ui.choices import stepper
from game.ui.layout import Box
from game.ui.scales import (
    BADGE,
    BUTTON,
    GAP,
    HAIR,
    LABEL,
    LINE,
    NOTE,
    PAD,
    SMALL,
    TIGHT,
    TOUCH,
    Style,
)
from game.ui.sheet import Sheet
from game.ui.text import Align

_YEAR = 12  # months are counted from January of the year 0


class TotalsTab:
    """Shows the games played: a year as a chart, and one month day by day."""

    def __init__(self, page: Page, counts: Counts) -> None:
        self._page, self._context, self._counts = page, page.context, counts
        self._months: dict[int, list[Day]] = {}
        for day in counts.days():
            self._months.setdefault(day.day.year * _YEAR + day.day.month - 1, []).append(day)
        self._month = max(self._months, default=0)

    def build(self, sheet: Sheet, box: Box) -> str:
        if not self._months:
            text = _("Games are counted here by month and by day.")
            return nothing_yet(sheet, box, "chart", _("Nobody has played yet."), text)
        year, month = box.split((1, 1))
        save, year = year.bottom(BUTTON)
        self._build_chart(sheet, year)
        button(sheet, save, _("Save the report"), self._save, icon="drive", key="save")
        return self._build_month(sheet, month)

    def _build_chart(self, sheet: Sheet, box: Box) -> None:
        theme, newest = sheet.theme, max(self._months)
        last = newest - (newest - self._month) // _YEAR * _YEAR
        months = range(last - _YEAR + 1, last + 1)
        totals = [_totals(self._months.get(month, [])) for month in months]
        sheet.panel(box)
        legend, rest = box.inset(PAD).top(LINE, PAD)
        colours = theme.line, theme.accent
        for place, name, colour in zip(legend.columns(2), _headings()[1:3], colours, strict=True):
            swatch, words = place.left(PAD)
            _bar(sheet, swatch.within(h=PAD), colour)
            sheet.text(name, words, NOTE, theme.quiet)
        ticks = chart.ticks(max(max(total[:2]) for total in totals), rest.h / 56)
        # Each month has the two steps round an odd index.
        plot = chart.plot_in(rest, 2 * _YEAR, ticks[-1], TOUCH)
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

    def _build_month(self, sheet: Sheet, box: Box) -> str:
        theme, days = sheet.theme, self._months[self._month]
        choice, table = box.top(TOUCH)
        names = {month: _name(month) for month in sorted(self._months)}
        stepper(sheet, choice, _("Month"), names, self._month, self._show)
        sheet.panel(table)
        head, rest = table.inset(PAD, GAP).top(LINE, 0)
        whole, rest = rest.top(BADGE + TIGHT, 0)
        _line(sheet, head, _headings(), NOTE, theme.quiet)
        sums = [str(number) for number in _totals(days)]
        _line(sheet, whole, [_("Month"), *sums], LABEL, theme.accent)
        cells = self._page.scroller.lay(sheet, rest, len(days), BADGE, gap=0, plain=True)[1]
        part = sheet.within(rest)
        for index, cell in cells.items():
            day, row = days[index], cell._replace(w=rest.w)  # under the headings, bar or no bar
            part.rule(row.top(1)[0].right(PAD, 0)[1])
            _line(part, row, [str(n) for n in (day.day.day, *_totals([day]))], SMALL, theme.text)
        said = (f"{name}: {number}" for name, number in zip(_headings()[1:], sums, strict=True))
        return ". ".join((names[self._month], *said))

    def _show(self, month: int) -> None:
        self._month = month
        self._page.scroller.rewind()

    def _save(self) -> None:
        self._context.go.open(SavingPage(self._context, self._counts.all()))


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


def _line(sheet: Sheet, box: Box, cells: Sequence[str], style: Style, colour: Colour) -> None:
    """Lay out one row of the month's table, leaving room for the scroll bar."""
    first, *others = box.right(PAD, TIGHT)[1].columns((4, 5, 5, 5), TIGHT)
    sheet.text(cells[0], first, style, colour)
    for text, place in zip(cells[1:], others, strict=True):
        sheet.text(text, place, style, colour, Align.END)

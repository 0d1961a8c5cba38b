"""A month of daily runs, with the medal of each first try."""

from calendar import Calendar
from collections.abc import Mapping
from datetime import date
from functools import partial

from game.language import _, pgettext
from game.modes.arcade import words
from game.modes.arcade.play import daily
from game.modes.arcade.play.daily import Medal
from game.screens.leaderboard import MEDALS
from game.storage.first_tries import FirstTry
from game.themes import INK
from game.ui.buttons import icon_button
from game.ui.dates import month_of_year
from game.ui.layout import Box
from game.ui.scales import GAP, HAIR, HEADING, LINE, NEAR, NOTE, NUMERAL, TIGHT, TOUCH
from game.ui.sheet import Sheet
from game.ui.text import Align


class MedalCalendar:
    def __init__(self) -> None:
        self._month = daily.today().replace(day=1)

    def build(self, sheet: Sheet, box: Box, tries: Mapping[date, FirstTry]) -> str:
        """Returns the month in words."""
        sheet.panel(box)
        today, first = daily.today(), self._month
        bar, rest = box.inset(NEAR).top(TOUCH, 0)
        legend, rest = rest.bottom(LINE, HAIR)
        heads, days = rest.top(LINE, 0)
        title = month_of_year(first.month, first.year)
        self._build_bar(sheet, bar, title, [today, *tries])
        initials = pgettext("weekdays from Monday", "M T W T F S S").split()
        for initial, cell in zip(initials, heads.columns(7, HAIR), strict=True):
            sheet.text(initial, cell, NOTE, sheet.theme.quiet, Align.CENTRE)
        numbers = list(Calendar().itermonthdays(first.year, first.month))
        told = [title]
        for number, cell in zip(numbers, days.cells(7, len(numbers) // 7, HAIR), strict=True):
            if number:
                day = first.replace(day=number)
                _build_day(sheet, cell, day, tries.get(day), day == today)
                told += [f"{number}: {result(tries[day])}"] if day in tries else []
        for medal, cell in zip(reversed(Medal), legend.within(w=390).columns(3), strict=True):
            disc, label = cell.left(LINE, TIGHT)
            build_medal(sheet, disc.inset(TIGHT), medal)
            sheet.text(words.tables(medal), label, NOTE, sheet.theme.quiet)
        return ". ".join(told)

    def _build_bar(self, sheet: Sheet, box: Box, title: str, days: list[date]) -> None:
        """The arrows skip empty months, so a day that a wrong clock gave is one tap away."""
        months = {day.replace(day=1) for day in days}
        earlier = max((one for one in months if one < self._month), default=None)
        later = min((one for one in months if one > self._month), default=None)
        arrows = (
            (box.left(TOUCH)[0], "back", _("Earlier month"), earlier),
            (box.right(TOUCH)[0], "next", _("Later month"), later),
        )
        for place, icon, label, goal in arrows:
            turn = partial(setattr, self, "_month", goal) if goal else None
            icon_button(sheet, place, icon, label, turn, ("month", icon))
        sheet.text(title, box.inset(TOUCH + GAP, 0), HEADING, align=Align.CENTRE)


def result(first: FirstTry) -> str:
    medal = daily.medal_for(first.tables)
    earned = words.medal_name(medal) if medal else words.tables(first.tables)
    return f"{earned} · {words.points(first.score)}"


def build_medal(sheet: Sheet, box: Box, medal: Medal | None) -> None:
    metal = MEDALS[list(Medal).index(medal)] if medal else sheet.theme.quiet
    side = min(box.w, box.h)
    sheet.panel(box.within(side, side), metal if medal else sheet.theme.panel, metal, side / 2)


def _build_day(sheet: Sheet, box: Box, day: date, first: FirstTry | None, today: bool) -> None:
    """A medal bears the number of tables, so that it is known without its colour."""
    theme = sheet.theme
    sheet.panel(box, theme.control, theme.accent if today else theme.control, NEAR, 1 + today)
    if first:
        disc, box = box.inset(HAIR).split(2, 0)[::-1]
        medal = daily.medal_for(first.tables)
        build_medal(sheet, disc, medal)
        sheet.text(str(first.tables), disc, NUMERAL, INK if medal else theme.text, Align.CENTRE)
    sheet.text(str(day.day), box, NOTE, theme.text if today else theme.quiet, Align.CENTRE)

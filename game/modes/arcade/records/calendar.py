"""A month of daily runs, with the medal of each first try."""

from calendar import Calendar
from collections.abc import Mapping
from datetime import date
from functools import partial

from game.language import _, pgettext
from game.modes.arcade import words
from game.modes.arcade.rules import daily
from game.modes.arcade.rules.daily import Medal
from game.modes.arcade.screens import art
from game.storage.first_tries import FirstTry
from game.ui.buttons import IconButton
from game.ui.containers import Column, Panel, Row, Tiles
from game.ui.dates import month_of_year
from game.ui.layout import Box
from game.ui.scales import HAIR, HEADING, LINE, NEAR, NOTE, TIGHT
from game.ui.sheet import Sheet
from game.ui.widgets import CENTRE, QUIET, Drawing, Icon, Ink, Space, Text, Widget


class MedalCalendar:
    def __init__(self) -> None:
        self._month = daily.today().replace(day=1)
        self.spoken = ""

    def content(self, tries: Mapping[date, FirstTry]) -> Widget:
        first = self._month
        title = month_of_year(first.month, first.year)
        numbers = Calendar().itermonthdays(first.year, first.month)
        days = [first.replace(day=number) if number else None for number in numbers]
        told = (f"{day.day}: {result(tries[day])}" for day in days if day and day in tries)
        self.spoken = ". ".join((title, *told))
        initials = pgettext("weekdays from Monday", "M T W T F S S").split()
        heads = Tiles(initials, lambda one: Text(one, NOTE, QUIET, CENTRE), columns=7, gap=HAIR)
        month = Tiles(days, partial(_day, tries), columns=7, gap=HAIR, grow=1)
        return Panel(Column(self._bar(title, [daily.today(), *tries]), heads, month, gap=0), NEAR)

    def _bar(self, title: str, days: list[date]) -> Widget:
        """The arrows skip empty months, so a day that a wrong clock gave is one tap away."""
        months = {day.replace(day=1) for day in days}
        earlier = max((one for one in months if one < self._month), default=None)
        later = min((one for one in months if one > self._month), default=None)

        def arrow(icon: str, label: str, goal: date | None) -> Widget:
            turn = partial(setattr, self, "_month", goal) if goal else None
            return IconButton(icon, label, turn, ("month", icon))

        return Row(
            arrow("back", _("Earlier month"), earlier),
            Text(title, HEADING, align=CENTRE),
            arrow("next", _("Later month"), later),
        )


def result(first: FirstTry) -> str:
    earned = words.medal_name(Medal(first.medal)) if first.medal else words.tables(first.tables)
    return f"{earned} · {words.points(first.score)}"


def _day(tries: Mapping[date, FirstTry], day: date | None) -> Widget:
    return Drawing(_lay_day, day, tries.get(day), height=LINE + TIGHT) if day else Space()


def _lay_day(sheet: Sheet, box: Box, day: date, first: FirstTry | None) -> None:
    """A try that won no medal has a tick."""
    theme, today = sheet.theme, day == daily.today()
    sheet.panel(box, theme.control, theme.accent if today else theme.control, NEAR, 1 + today)
    sign: Widget | None = Icon("check", NOTE.size, QUIET) if first else None
    if first and first.medal:
        sign = Drawing(art.lay_picture, "medals", Medal(first.medal).name.lower())
    number = Text(str(day.day), NOTE, Ink.TEXT if today else QUIET, CENTRE, lines=1)
    Row(number, sign, gap=0).place(sheet, box.inset(HAIR))

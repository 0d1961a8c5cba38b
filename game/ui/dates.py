"""Dates in the language in use."""

from datetime import date

from game.language import pgettext


def month_name(month: int) -> str:
    return (
        pgettext("month", "Jan"), pgettext("month", "Feb"), pgettext("month", "Mar"),
        pgettext("month", "Apr"), pgettext("month", "May"), pgettext("month", "Jun"),
        pgettext("month", "Jul"), pgettext("month", "Aug"), pgettext("month", "Sep"),
        pgettext("month", "Oct"), pgettext("month", "Nov"), pgettext("month", "Dec"),
    )[month - 1]  # fmt: skip


def month_of_year(month: int, year: int) -> str:
    return pgettext("date", "{month} {year}").format(month=month_name(month), year=year)


def in_full(day: date) -> str:
    form = pgettext("date", "{day} {month} {year}")
    return form.format(day=day.day, month=month_name(day.month), year=day.year)

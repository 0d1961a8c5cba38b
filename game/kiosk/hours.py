"""Opening hours: how they are written in the kiosk file, and whether the kiosk is open now."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from game.kiosk.config_syntax import Setting, folded
from game.kiosk.config_values import quoted
from game.rules.game import Game

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAY_MINUTES = 24 * 60
_CLOCK = r"([01]?[0-9]|2[0-4])[:.]([0-5][0-9])"
_SPAN = re.compile(rf"([a-z ,-]*?):? ?{_CLOCK}-{_CLOCK}")
_COMMA_AFTER_A_DIGIT = r"(?<=\d)\s*,"  # other commas are between weekdays
_LEAP_YEAR = 2000
# After closing time: to begin a last game, and after it to see the results and sign the board.
_GRACE_MS = 60_000


@dataclass(frozen=True)
class Span:
    """One period of opening, on some weekdays. It may run past midnight."""

    weekdays: tuple[int, ...]  # on which it begins; Monday is 0
    opens: int  # minutes since that day's midnight
    closes: int

    def __str__(self) -> str:
        days = ",".join(_WEEKDAYS[day][:3].title() for day in self.weekdays)
        if self.closes > _DAY_MINUTES:
            return f"{days} {_clock(self.opens)}-{_clock(self.closes - _DAY_MINUTES)} (next day)"
        return f"{days} {_clock(self.opens)}-{_clock(self.closes)}"


_ALWAYS = (Span(tuple(range(7)), 0, _DAY_MINUTES),)


class Hours(NamedTuple):
    """When the kiosk is open, in local time. It has no state, so the clock may jump."""

    spans: tuple[Span, ...]  # with none, every day is open from end to end
    closed_days: tuple[str, ...]  # "2027-01-04", "12-25" for every year, or "monday"

    def is_open(self, now: datetime) -> bool:
        days = now.date() - timedelta(1), now.date()
        return any(opens <= now < closes for day in days for opens, closes in self._on(day))

    def next_opening(self, now: datetime) -> datetime | None:
        """Return when the kiosk next opens, or None if that is over a year away."""
        for ahead in range(367):
            spans = self._on(now.date() + timedelta(ahead))
            if later := [opens for opens, _closes in spans if opens > now]:
                return min(later)
        return None

    def _on(self, day: date) -> list[tuple[datetime, datetime]]:
        """Return the start and end of each period that begins on this day."""
        names = {day.isoformat(), f"{day:%m-%d}", _WEEKDAYS[day.weekday()]}
        if not names.isdisjoint(self.closed_days):
            return []
        midnight = datetime.combine(day, time())
        return [
            (midnight + timedelta(minutes=span.opens), midnight + timedelta(minutes=span.closes))
            for span in self.spans or _ALWAYS
            if day.weekday() in span.weekdays
        ]


def parse_opening_hours(setting: Setting) -> tuple[Span, ...]:
    """Parse a list of days and times, such as "Tue-Fri 09:00-17:00"."""
    return tuple(map(_span, setting.split(_COMMA_AFTER_A_DIGIT, may_be_empty=True)))


def parse_closed_days(setting: Setting) -> tuple[str, ...]:
    """Parse a list of dates, days of every year and weekdays."""
    items = setting.split(rf"{_COMMA_AFTER_A_DIGIT}|,(?=\s*\d)", may_be_empty=True)
    return tuple(day for item in items for day in _closed_days(item))


def _span(item: Setting) -> Span:
    if parts := _SPAN.fullmatch(_tidy(item.text())):
        weekdays = _weekdays(parts[1] or "mon-sun")
        opens, closes = (int(parts[at]) * 60 + int(parts[at + 1]) for at in (2, 4))
        if weekdays and opens < _DAY_MINUTES and opens != closes <= _DAY_MINUTES:
            return Span(weekdays, opens, closes if closes > opens else closes + _DAY_MINUTES)
    raise item.mistake(
        f"cannot be {quoted(item.text())}; write days and 24-hour times, "
        'such as ["Tue-Fri 09:00-17:00", "Sat,Sun 10:00-18:00"]'
    )


def _closed_days(item: Setting) -> list[str]:
    day = _tidy(item.text())
    if weekdays := _weekdays(day):
        return [_WEEKDAYS[weekday] for weekday in weekdays]
    if parts := re.fullmatch(r"(?:([0-9]{4})-)?([0-9]{2})-([0-9]{2})", day):
        with suppress(ValueError):
            date(int(parts[1] or _LEAP_YEAR), int(parts[2]), int(parts[3]))
            return [day]
    raise item.mistake(
        f"cannot be {quoted(item.text())}; write a date as 2027-01-04, "
        'a month and day of every year as "12-25", or a weekday as "Mon"'
    )


def _tidy(text: str) -> str:
    """Return the text in lower case, with single spaces and plain hyphens."""
    return re.sub(r" ?[-–—] ?", "-", " ".join(folded(text).split()))


def _weekdays(text: str) -> tuple[int, ...]:
    """Parse weekdays and ranges, such as Fri-Mon. Returns none if any word is no weekday."""
    days: set[int] = set()
    for part in text.replace(",", " ").split():
        first, dash, last = part.partition("-")
        start, end = _weekday(first), _weekday(last if dash else first)
        if start is None or end is None:
            return ()
        days |= {(start + step) % 7 for step in range((end - start) % 7 + 1)}
    return tuple(sorted(days))


def _weekday(word: str) -> int | None:
    named = (day for day, name in enumerate(_WEEKDAYS) if len(word) > 1 and name.startswith(word))
    return next(named, None)


def _clock(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


class Closing:
    """Tracks whether the kiosk is closed, and lets the last visitor finish one game."""

    def __init__(self, hours: Hours) -> None:
        self.hours = hours
        self.kept_open = False  # by the staff, until the hours next open it
        self.start_over()

    @staticmethod
    def now() -> datetime:
        return datetime.now()

    def start_over(self) -> None:
        """Forget the last visitor's game and the time that they have stayed."""
        self._last_game: str | None = None
        self._stayed_ms = 0

    @property
    def closed(self) -> bool:
        return not (self.kept_open or self.hours.is_open(self.now()))

    @property
    def overstayed(self) -> bool:
        """Whether the last visitor's time after closing has run out."""
        return self._stayed_ms >= _GRACE_MS

    def advance(self, ms: int, under_way: Game | None) -> None:
        """Count time after closing. The one game that may be finished does not count."""
        if self.hours.is_open(self.now()):
            self.kept_open = False
        if not self.closed:
            self.start_over()
        elif under_way and self._last_game in (None, under_way.id):
            self._last_game, self._stayed_ms = under_way.id, 0
        else:
            self._stayed_ms += ms

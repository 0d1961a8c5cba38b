"""How much a kiosk is played: by day, deck, mode and language, and with nothing of who played."""

from contextlib import suppress
from datetime import date
from itertools import cycle
from sqlite3 import Connection
from typing import NamedTuple

import msgspec

from game.storage.database import Database

MOST_COUNTS = 20_000
_MOST_QUEUED = 10_000

_EVERY_COUNT = """SELECT day, deck, mode, language, started, finished, elapsed FROM counts
                  ORDER BY day, deck, mode, language"""
_ADD = """INSERT INTO counts VALUES (?, ?, ?, ?, ?, ?, ?)
          ON CONFLICT (day, deck, mode, language) DO UPDATE
          SET started = started + excluded.started,
              finished = finished + excluded.finished,
              elapsed = elapsed + excluded.elapsed"""
# Whole days go, and those that were added first, whatever the clock said at the time.
_TRIM = """DELETE FROM counts WHERE day IN
           (SELECT day FROM counts WHERE rowid <= (SELECT max(rowid) FROM counts) - ?)"""


class Count(NamedTuple):
    """The games of one day, deck, mode and language.

    The first release counted only the games: its days have no deck, mode, language or time.
    """

    day: date
    deck: str = ""
    mode: str = ""
    language: str = ""
    started: int = 0
    finished: int = 0
    elapsed: int = 0  # in milliseconds


class Day(NamedTuple):
    """The games of one day."""

    day: date
    started: int
    finished: int
    elapsed: int


class Counts:
    """A kiosk's counts. Only the newest are kept."""

    def __init__(self, database: Database) -> None:
        self._database = database
        # Reusing keys bounds the queue too, on a disk that stays full for months.
        self._keys = cycle(range(_MOST_QUEUED))

    def add(self, count: Count) -> None:
        """Add these figures to those of the same day, deck, mode and language."""

        def add(db: Connection) -> None:
            db.execute(_ADD, (count.day.isoformat(), *count[1:]))
            db.execute(_TRIM, (MOST_COUNTS,))

        self._database.change(add, key=("count", next(self._keys)))

    def all(self) -> list[Count]:
        """Every count, the oldest first."""
        return self._database.rows(Count, _EVERY_COUNT)

    def days(self) -> list[Day]:
        """The days on which someone played, newest first."""
        query = """SELECT day, sum(started), sum(finished), sum(elapsed) FROM counts
                   GROUP BY day ORDER BY day DESC"""
        return self._database.rows(Day, query)


def counts_in(db: Connection) -> list[Count]:
    """Like `Counts.all`, for a file that is only being read."""
    counts = []
    for row in db.execute(_EVERY_COUNT):
        with suppress(msgspec.ValidationError):
            counts.append(msgspec.convert(row, Count))
    return counts

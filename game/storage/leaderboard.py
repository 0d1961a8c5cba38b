"""The best scores of every mode: a kiosk's under visitors' initials, a home's under players."""

from datetime import date
from itertools import cycle
from sqlite3 import Connection
from typing import NamedTuple

from game.players.player import GUEST
from game.storage.database import Database, raw

PLACES = 10
# A kiosk keeps this many scores of other days, so a clock that was wrong for a while loses none.
MOST_RECENT = 100
_MOST_QUEUED = 1000

_ON_BOARD = "at_home = :at_home AND mode = :mode AND board = :board"


class BoardSpec(NamedTuple):
    """One ranking of a mode's scores, such as that of a deck size or a level."""

    mode: str
    name: str  # it is stored, and so never changes
    fewest_wins: bool = False
    day: date | None = None  # it shows only the scores of this day


class Score(NamedTuple):
    """A result on a board. Of equal points the quicker is ahead, and then the earlier."""

    points: int  # or turns
    elapsed: int
    initials: str = ""  # in a kiosk
    player: str = GUEST  # at home
    game: str = ""  # its id. Scores from before the third release have none
    day: date | None = None  # given only where the mode has a board for each day


class Leaderboard:
    """The scores of a home or of a kiosk. Neither sees the other's in a shared data file.

    A home keeps every score until its game or its player is deleted. A kiosk keeps only the best.
    """

    def __init__(self, database: Database, at_home: bool) -> None:
        self._database, self._at_home = database, at_home
        # Reusing keys bounds a kiosk's queue on a full disk.
        self._keys = cycle(range(_MOST_QUEUED))

    def top(self, board: BoardSpec) -> list[Score]:
        """The scores that have a place, the best first."""
        query = f"""SELECT points, elapsed, initials, player, game, day FROM leaderboard
                    WHERE at_home = ?1 AND mode = ?2 AND board = ?3 AND (?4 IS NULL OR day = ?4)
                    {_best_first(board)}"""
        day = board.day and board.day.isoformat()
        return self._database.rows(Score, query, self._at_home, board.mode, board.name, day)

    def place(self, board: BoardSpec, score: Score) -> int | None:
        """The place, from 1, that a score has or would get. None if that is off the board."""
        top, sign = self.top(board), 1 if board.fewest_wins else -1
        if score.game and score in top:
            return top.index(score) + 1
        rank = sign * score.points, score.elapsed
        ahead = sum((sign * old.points, old.elapsed) <= rank for old in top)
        return ahead + 1 if ahead < PLACES else None

    def add(self, board: BoardSpec, score: Score) -> None:
        """Store a score, in place of any earlier one of the same game."""
        row = self._row(board, score)

        def add(db: Connection) -> None:
            if score.game:
                db.execute(f"DELETE FROM leaderboard WHERE {_ON_BOARD} AND game = :game", row)
            # Not for someone whom another copy has forgotten.
            db.execute(
                """INSERT INTO leaderboard SELECT
                   NULL, :at_home, :mode, :board, :points, :elapsed, :initials, :player, :game, :day
                   WHERE :player = '' OR :player IN (SELECT id FROM players)""",
                row,
            )
            if not self._at_home:
                db.execute(_trim(board), row)

        self._database.change(add, key=None if self._at_home else ("score", next(self._keys)))

    def delete(self, board: BoardSpec, score: Score) -> None:
        """Delete a score, and leave no trace of it. Of several that are alike, the last goes."""
        delete = f"""DELETE FROM leaderboard WHERE added = (
                     SELECT max(added) FROM leaderboard WHERE {_ON_BOARD}
                     AND (points, elapsed, initials, game, day)
                     IS (:points, :elapsed, :initials, :game, :day))"""
        row = self._row(board, score)
        self._database.change(lambda db: db.execute(delete, row), scrub=True)

    def clear(self) -> None:
        """Delete the scores of every board."""
        delete = "DELETE FROM leaderboard WHERE at_home = ?"
        self._database.change(lambda db: db.execute(delete, (self._at_home,)), scrub=True)

    def _row(self, board: BoardSpec, score: Score) -> dict[str, object]:
        stored = {"initials": raw(score.initials), "day": score.day and score.day.isoformat()}
        where = {"at_home": self._at_home, "mode": board.mode, "board": board.name}
        return score._asdict() | stored | where


def _best_first(board: BoardSpec) -> str:
    direction = "ASC" if board.fewest_wins else "DESC"
    return f"ORDER BY points {direction}, elapsed, added LIMIT {PLACES}"


def _trim(board: BoardSpec) -> str:
    """SQL that keeps the best of all time, the best of `:day` and the latest of other days."""
    scores = f"SELECT added FROM leaderboard WHERE {_ON_BOARD}"
    return f"""DELETE FROM leaderboard WHERE {_ON_BOARD}
               AND added NOT IN ({scores} {_best_first(board)})
               AND added NOT IN ({scores} AND day IS :day {_best_first(board)})
               AND (day IS :day
                    OR added NOT IN ({scores} ORDER BY added DESC LIMIT {MOST_RECENT}))"""

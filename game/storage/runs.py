"""What outlasts an Arcade run: each day's first try at home, and a kiosk's two boards."""

from datetime import date
from itertools import cycle
from sqlite3 import Connection
from typing import NamedTuple

from game.storage.store import Store, raw

PLACES = 10
# Scores of other days wait here too, so that a clock that was wrong for a while loses none.
MOST_RECENT = 100

_BEST_FIRST = f"ORDER BY score DESC, elapsed, added LIMIT {PLACES}"


class FirstTry(NamedTuple):
    day: date
    game: str  # its id. The game itself may have been deleted
    score: int
    tables: int


class FirstTries:
    def __init__(self, store: Store) -> None:
        self._store = store

    def of(self, player: str) -> dict[date, FirstTry]:
        query = "SELECT day, game, score, tables FROM first_tries WHERE player = ?"
        return {found.day: found for found in self._store.rows(FirstTry, query, player)}

    def note(self, player: str, latest: FirstTry) -> None:
        """The first game to be noted for a day keeps it, and its result can only grow."""
        row = player, latest.day.isoformat(), latest.game, latest.score, latest.tables

        def put(db: Connection) -> None:
            db.execute(
                """INSERT INTO first_tries SELECT ?1, ?2, ?3, ?4, ?5
                   WHERE ?1 = '' OR ?1 IN (SELECT id FROM players)
                   ON CONFLICT (player, day) DO UPDATE
                   SET score = excluded.score, tables = excluded.tables
                   WHERE game = excluded.game AND score < excluded.score""",
                row,
            )

        self._store.change(put, key=("first try", latest.game))


class RunScore(NamedTuple):
    initials: str
    score: int
    elapsed: int


class RunScores:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._keys = cycle(range(MOST_RECENT))  # which bounds the queue on a full disk

    def board(self, day: date | None) -> list[RunScore]:
        """A day's, or with None that of all time. Of equal runs, the earlier is ahead."""
        query = "SELECT initials, score, elapsed FROM run_scores WHERE day = coalesce(?, day)"
        return self._store.rows(RunScore, f"{query} {_BEST_FIRST}", day and day.isoformat())

    def place(self, day: date | None, score: int, elapsed: int) -> int | None:
        """Where this score would come, from 1, if it would be on the board."""
        ahead = sum((-old.score, old.elapsed) <= (-score, elapsed) for old in self.board(day))
        return ahead + 1 if ahead < PLACES else None

    def add(self, day: date, score: RunScore) -> None:
        row = day.isoformat(), raw(score.initials), score.score, score.elapsed

        def add(db: Connection) -> None:
            db.execute("INSERT INTO run_scores VALUES (NULL, ?, ?, ?, ?)", row)
            db.execute(
                f"""DELETE FROM run_scores
                    WHERE added NOT IN (SELECT added FROM run_scores {_BEST_FIRST})
                    AND added NOT IN (SELECT added FROM run_scores WHERE day = ?1 {_BEST_FIRST})
                    AND (day = ?1 OR added NOT IN (
                        SELECT added FROM run_scores ORDER BY added DESC LIMIT {MOST_RECENT}
                    ))""",
                row[:1],
            )

        self._store.change(add, key=("run score", next(self._keys)))

    def clear(self) -> None:
        self._store.change(lambda db: db.execute("DELETE FROM run_scores"), scrub=True)

    def delete(self, score: RunScore) -> None:
        delete = "DELETE FROM run_scores WHERE initials = ? AND score = ? AND elapsed = ?"
        row = raw(score.initials), score.score, score.elapsed
        self._store.change(lambda db: db.execute(delete, row), scrub=True)

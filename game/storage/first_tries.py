"""Each player's first try at each daily run. It decides their medal, and outlasts its game."""

from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from game.storage.database import Database


class FirstTry(NamedTuple):
    """A player's first try at a day's run, which decides their medal."""

    day: date
    game: str  # its id. The game itself may have been deleted
    score: int
    tables: int
    medal: int  # from 1 for bronze to 3 for gold, or 0


class FirstTries:
    """Each player's first try at each daily run."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, player: str) -> dict[date, FirstTry]:
        query = "SELECT day, game, score, tables, medal FROM first_tries WHERE player = ?"
        return {found.day: found for found in self._database.rows(FirstTry, query, player)}

    def note(self, player: str, latest: FirstTry) -> None:
        """Store a try. The first game of a day keeps that day, and its score can only grow."""
        row = player, latest.day.isoformat(), *latest[1:]

        def put(db: Connection) -> None:
            db.execute(
                """INSERT INTO first_tries SELECT ?1, ?2, ?3, ?4, ?5, ?6
                   WHERE ?1 = '' OR ?1 IN (SELECT id FROM players)
                   ON CONFLICT (player, day) DO UPDATE
                   SET score = excluded.score, tables = excluded.tables,
                       medal = max(medal, excluded.medal)
                   WHERE game = excluded.game AND score <= excluded.score""",
                row,
            )

        self._database.change(put, key=("first try", latest.game))

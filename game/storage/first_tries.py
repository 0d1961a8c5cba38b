"""Each player's first try at each daily run. It decides their medal, and outlasts its game."""

from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from game.storage.store import Store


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

"""What each player has earned and found: achievements, and each mode's collection."""

from collections.abc import Iterable
from sqlite3 import Connection

from game.players.achievements import Achievement, earners
from game.rules.game import Game
from game.storage.database import Database

Earned = dict[str, list[str]]  # by achievement, the players
# Not for someone whom another copy has forgotten.
_ADD = """INSERT OR IGNORE INTO collection SELECT ?1, ?2, ?3, ?4
          WHERE ?1 = '' OR ?1 IN (SELECT id FROM players)"""


class Achievements:
    """Who has earned which achievement. Rows are only added, so two open copies lose none."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, player: str | None) -> set[str]:
        """The ids of the achievements that a player has, or with None that anyone has."""
        query = "SELECT achievement FROM achievements WHERE player = coalesce(?, player)"
        return {earned for (earned,) in self._database.rows(tuple[str], query, player)}

    def judge(self, game: Game, achievements: Iterable[Achievement]) -> Earned:
        """Store and return the achievements that a game newly earns."""
        seats = earners(game.setup)
        had = {player: self.of(player) for player in seats}
        rows = [
            (player, one.id)
            for one in achievements
            for player, seat in seats.items()
            if one.id not in had[player] and one.is_earned(game, seat)
        ]

        def add(db: Connection) -> None:
            # Not for someone whom another copy has forgotten.
            db.executemany(
                """INSERT OR IGNORE INTO achievements SELECT ?1, ?2
                   WHERE ?1 = '' OR ?1 IN (SELECT id FROM players)""",
                rows,
            )

        if rows:
            self._database.change(add)
        earned: Earned = {}
        for player, achievement in rows:
            earned.setdefault(achievement, []).append(player)
        return earned


class Collection:
    """Sets of ids, by player, mode and kind. They only grow, so two open copies lose none."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, player: str | None, mode: str, kind: str) -> set[str]:
        """The items of this kind that a player has, or with None that anyone has."""
        query = """SELECT item FROM collection
                   WHERE player = coalesce(?, player) AND mode = ? AND kind = ?"""
        return {item for (item,) in self._database.rows(tuple[str], query, player, mode, kind)}

    def add(self, player: str, mode: str, kind: str, items: Iterable[str]) -> set[str]:
        """Give a player these items, and return the ones that are new to them."""
        new = set(items) - self.of(player, mode, kind)
        if rows := [(player, mode, kind, item) for item in sorted(new)]:
            self._database.change(lambda db: db.executemany(_ADD, rows))
        return new

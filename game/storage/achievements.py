"""Who has earned which achievement. Rows are only added, so two open copies lose none."""

from collections.abc import Iterable
from sqlite3 import Connection

from game.players.achievements import Achievement, earners
from game.rules.game import Game
from game.storage.store import Store

Earned = dict[str, list[str]]  # by achievement, the players


class Achievements:
    def __init__(self, store: Store) -> None:
        self._store = store

    def of(self, player: str | None) -> set[str]:
        """The ids of those that this player has earned, or with None that anyone has."""
        query = "SELECT achievement FROM achievements WHERE player = coalesce(?, player)"
        return {earned for (earned,) in self._store.rows(tuple[str], query, player)}

    def judge(self, game: Game, achievements: Iterable[Achievement]) -> Earned:
        """Keep and return what a finished game earns that its players did not have."""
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
            self._store.change(add)
        earned: Earned = {}
        for player, achievement in rows:
            earned.setdefault(achievement, []).append(player)
        return earned

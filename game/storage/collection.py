"""What each player has found in a mode, such as the hosts beaten and the lessons seen."""

from collections.abc import Iterable

from game.storage.store import Store

# Not for someone whom another copy has forgotten.
_ADD = """INSERT OR IGNORE INTO collection SELECT ?1, ?2, ?3, ?4
          WHERE ?1 = '' OR ?1 IN (SELECT id FROM players)"""


class Collection:
    """Sets of ids, by player, mode and kind. They only grow, so two open copies lose none."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def of(self, player: str | None, mode: str, kind: str) -> set[str]:
        """The items of this kind that a player has, or with None that anyone has."""
        query = """SELECT item FROM collection
                   WHERE player = coalesce(?, player) AND mode = ? AND kind = ?"""
        return {item for (item,) in self._store.rows(tuple[str], query, player, mode, kind)}

    def add(self, player: str, mode: str, kind: str, items: Iterable[str]) -> set[str]:
        """Give a player these items, and return the ones that are new to them."""
        new = set(items) - self.of(player, mode, kind)
        if rows := [(player, mode, kind, item) for item in sorted(new)]:
            self._store.change(lambda db: db.executemany(_ADD, rows))
        return new

"""What the stored games say of each player."""

from sqlite3 import Connection
from typing import NamedTuple

from game.analysis.review import review
from game.rules.record import Record
from game.rules.setup import Level, Setup
from game.rules.standings import Result
from game.storage import games
from game.storage.format import to_json
from game.storage.settings import SavedSettings
from game.storage.store import Store, raw

RECENT_RESULTS = 20

_IS_PLAYER = "(counts OR length(name))"
_OF_PLAYER = "JOIN people USING (played) WHERE name = ? AND counts"


class Tally(NamedTuple):
    level: Level | None  # the strongest CPU faced; None is people only
    deck: str
    cards: int
    wins: int
    draws: int
    losses: int


class Best(NamedTuple):
    """The fewest turns and the shortest time, which may come from different games."""

    deck: str
    cards: int
    turns: int
    elapsed: int


class NewBests(NamedTuple):
    turns: bool
    time: bool


class Recall(NamedTuple):
    remembered: int
    missed: int


class Statistics:
    def __init__(self, store: Store, settings: SavedSettings) -> None:
        self._store = store
        self._settings = settings

    def players(self) -> list[str]:
        """Most recent first. A person with no name is ""."""
        query = f"""SELECT name FROM people WHERE {_IS_PLAYER}
                   GROUP BY name ORDER BY max(played) DESC, min(seat)"""
        return [name for (name,) in self._store.rows(tuple[str], query)]

    def tally(self, name: str) -> list[Tally]:
        """People-only games first, then by level, deck and size."""
        query = f"""SELECT strongest, deck, cards, sum(result = ?), sum(result = ?), sum(result = ?)
                    FROM games {_OF_PLAYER} AND result IS NOT NULL
                    GROUP BY deck, cards, strongest ORDER BY deck, cards"""
        rows = self._store.rows(Tally, query, Result.WIN, Result.DRAW, Result.LOSS, raw(name))
        return sorted(rows, key=lambda row: [None, *Level].index(row.level))

    def bests(self, name: str) -> list[Best]:
        query = f"""SELECT deck, cards, min(turns), min(elapsed)
                    FROM games {_OF_PLAYER} AND may_set_best
                    GROUP BY deck, cards ORDER BY deck, cards"""
        return self._store.rows(Best, query, raw(name))

    def is_best(self, record: Record) -> NewBests:
        """What this saved game did better than each of its player's earlier ones."""
        alike = f"FROM games {_OF_PLAYER} AND may_set_best AND deck = ? AND cards = ?"
        values = raw(record.setup.seats[0].name), raw(record.setup.deck), record.setup.cards
        query = f"SELECT played, turns, elapsed {alike} AND id = ?"
        own = self._store.rows(tuple[int, int, int], query, *values, record.id)
        if not own:
            return NewBests(turns=False, time=False)
        played, turns, elapsed = own[0]
        earlier = f"SELECT count(*) {alike} AND played < ?"
        return NewBests(
            turns=not self._store.number(f"{earlier} AND turns <= ?", *values, played, turns),
            time=not self._store.number(f"{earlier} AND elapsed <= ?", *values, played, elapsed),
        )

    def recall(self, name: str, limit: int) -> list[Recall]:
        """One for each of the player's latest finished games, oldest first."""
        clauses = f"{_OF_PLAYER} AND finished ORDER BY played DESC LIMIT ?"
        seats = (
            seen
            for record in reversed(games.select(self._store, clauses, raw(name), limit))
            for seat, seen in zip(record.setup.seats, review(record).seats, strict=True)
            if seat.is_person and seat.name == name
        )
        return [Recall(seat.remembered, seat.missed) for seat in seats]

    def recent_results(self, setup: Setup) -> list[Result]:
        """Newest first, for the set-up's one person against these levels on this many cards."""
        if len(setup.people) != 1:
            return []
        query = f"""SELECT result FROM games {_OF_PLAYER}
                    AND result IS NOT NULL AND rivals = ? AND cards = ?
                    ORDER BY played DESC LIMIT {RECENT_RESULTS}"""
        name = raw(setup.seats[setup.people[0]].name)
        rows = self._store.rows(tuple[Result], query, name, games.rivals(setup), setup.cards)
        return [result for (result,) in rows]

    def history(self, offset: int, limit: int) -> list[Record]:
        """Finished and unfinished games, the most recently played first."""
        return games.select(self._store, "ORDER BY played DESC LIMIT ? OFFSET ?", limit, offset)

    def count(self) -> int:
        return self._store.number("SELECT count(*) FROM games")

    def forget(self, name: str) -> None:
        """Delete the player's games. One that another player shares only loses the name."""
        self._settings.forget_names(lambda other: other == name)
        self._store.change(lambda db: _forget(db, name), scrub=True)

    def forget_all(self) -> None:
        self._settings.forget_names(bool)
        self._store.change(_forget_all, scrub=True)


def _forget(db: Connection, name: str) -> None:
    theirs = "played IN (SELECT played FROM people WHERE name = :name)"
    shared = f"played IN (SELECT played FROM people WHERE name != :name AND {_IS_PLAYER})"
    # Quotes inside a JSON string are escaped, so this text can only be a seat's name. Working
    # on the text is quick, and also reaches a line that no longer parses.
    values = {"name": raw(name), "named": f'"name":{to_json(name)}', "unnamed": '"name":""'}
    alone = db.execute(f"SELECT played FROM games WHERE {theirs} AND NOT {shared}", values)
    games.delete(db, [played for (played,) in alone])
    db.execute(f"UPDATE games SET line = replace(line, :named, :unnamed) WHERE {theirs}", values)
    db.execute("DELETE FROM people WHERE name = :name", values)


def _forget_all(db: Connection) -> None:
    db.execute("DELETE FROM games")
    db.execute("DELETE FROM people")

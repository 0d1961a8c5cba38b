"""What a kiosk keeps. All of it is bounded, and none of it touches the games played at home."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, repeat
from sqlite3 import Connection
from typing import NamedTuple

from game.players.player import as_guest
from game.rules.game import Game
from game.rules.record import Record
from game.storage.counts import Counts
from game.storage.lines import Formats
from game.storage.runs import RunScores
from game.storage.store import Store, raw

MOST_GAMES = 1000
MOST_SCORES = 10
MOST_DEALS = 5000

_BOARD = f"FROM scores WHERE cards = ? ORDER BY turns, elapsed, added LIMIT {MOST_SCORES}"


class HighScore(NamedTuple):
    initials: str
    turns: int
    elapsed: int


class KioskData:
    def __init__(self, store: Store, formats: Formats) -> None:
        self._store, self._formats = store, formats
        self.runs = RunScores(store)
        self.counts = Counts(store)
        # Reusing keys bounds the queue too, on a disk that stays full for months.
        self._keys = {
            kind: zip(repeat(kind), cycle(range(MOST_GAMES)))
            for kind in ("visitor", "score", "deal")
        }
        # Only the game that has just ended can enter the board, so one is enough to remember.
        self._entered: dict[str, HighScore] = {}

    def keep(self, game: Game) -> None:
        """Store a visitor's finished game, without names, for `export`."""
        nameless = replace(game.setup, seats=tuple(map(as_guest, game.setup.seats)))
        line = self._formats[game.mode].to_line(replace(game, setup=nameless))
        row = game.id, game.started, line, game.mode

        def add(db: Connection) -> None:
            db.execute("INSERT OR IGNORE INTO visitor_games VALUES (NULL, ?, ?, ?, ?)", row)
            _trim(db, "visitor_games", MOST_GAMES)

        self._store.change(add, key=next(self._keys["visitor"]))

    def scores(self, cards: int) -> list[HighScore]:
        """The board, best first. Of equal scores, the earlier is ahead."""
        return self._store.rows(HighScore, f"SELECT initials, turns, elapsed {_BOARD}", cards)

    def place(self, cards: int, turns: int, elapsed: int) -> int | None:
        """Where this score would come, from 1, if it would be on the board."""
        ahead = sum((old.turns, old.elapsed) <= (turns, elapsed) for old in self.scores(cards))
        return ahead + 1 if ahead < MOST_SCORES else None

    def add_score(self, cards: int, initials: str, turns: int, elapsed: int) -> None:
        def add(db: Connection) -> None:
            row = cards, raw(initials), turns, elapsed
            db.execute("INSERT INTO scores VALUES (NULL, ?, ?, ?, ?)", row)
            trim = f"DELETE FROM scores WHERE cards = ? AND added NOT IN (SELECT added {_BOARD})"
            db.execute(trim, (cards, cards))

        self._store.change(add, key=next(self._keys["score"]))

    def enter(self, game: Record, initials: str) -> None:
        score = HighScore(initials, game.state.turns, game.elapsed)
        self._entered = {game.id: score}
        self.add_score(game.setup.cards, *score)

    def open_place(self, game: Record) -> int | None:
        """The place that this game has earned, and not yet taken."""
        if game.unranked or self.has_entered(game):
            return None
        return self.place(game.setup.cards, game.state.turns, game.elapsed)

    def has_entered(self, game: Record) -> bool:
        return game.id in self._entered

    def place_taken(self, game: Record) -> int | None:
        places = {score: place for place, score in enumerate(self.scores(game.setup.cards), 1)}
        return places.get(self._entered[game.id]) if self.has_entered(game) else None

    @property
    def scored_sizes(self) -> list[int]:
        query = "SELECT DISTINCT cards FROM scores ORDER BY cards"
        return [cards for (cards,) in self._store.rows(tuple[int], query)]

    def delete_score(self, cards: int, score: HighScore) -> None:
        """Of several that are just alike, the last."""
        delete = """DELETE FROM scores WHERE added = (SELECT max(added) FROM scores
                    WHERE cards = ? AND initials = ? AND turns = ? AND elapsed = ?)"""
        row = cards, raw(score.initials), score.turns, score.elapsed
        self._store.change(lambda db: db.execute(delete, row), scrub=True)

    def clear_scores(self) -> None:
        self._store.change(lambda db: db.execute("DELETE FROM scores"), scrub=True)
        self.runs.clear()

    @property
    def wrong_pins(self) -> int:
        return self._store.number("SELECT max(value, 0) FROM counters WHERE name = 'wrong_pins'")

    def set_wrong_pins(self, count: int) -> None:
        put = "INSERT OR REPLACE INTO counters VALUES ('wrong_pins', ?)"
        self._store.change(lambda db: db.execute(put, (count,)), key="wrong_pins")

    def volume(self, in_file: int) -> int:
        """The staff's volume, which holds until the kiosk file is given another."""
        query = "SELECT value FROM counters WHERE name = ? AND value BETWEEN 0 AND 100"
        chosen = self._store.rows(tuple[int], query, f"volume:{in_file}")
        return chosen[0][0] if chosen else in_file

    def set_volume(self, volume: int, in_place_of: int) -> None:
        def put(db: Connection) -> None:
            db.execute("DELETE FROM counters WHERE name LIKE 'volume:%'")
            db.execute("INSERT INTO counters VALUES (?, ?)", (f"volume:{in_place_of}", volume))

        self._store.change(put, key="volume")

    def decks(self, in_file: Sequence[str]) -> list[str]:
        """The decks that the staff have chosen, which hold until the kiosk file lists others."""
        prefix = _decks_prefix(in_file)
        query = "SELECT name FROM counters WHERE instr(name, ?) = 1 ORDER BY value"
        chosen = self._store.rows(tuple[str], query, prefix)
        return [name.removeprefix(prefix) for (name,) in chosen] or list(in_file)

    def set_decks(self, decks: Sequence[str], in_place_of: Sequence[str]) -> None:
        rows = [(_decks_prefix(in_place_of) + deck, place) for place, deck in enumerate(decks)]

        def put(db: Connection) -> None:
            db.execute("DELETE FROM counters WHERE name LIKE 'decks:%'")
            db.executemany("INSERT OR REPLACE INTO counters VALUES (?, ?)", rows)

        self._store.change(put, key="decks")

    def note_deal(self, number: int) -> None:
        """Someone has seen cards of this deal."""

        def add(db: Connection) -> None:
            db.execute("INSERT OR REPLACE INTO counters VALUES (?, 1)", (f"deal:{number}",))
            _trim(db, "counters", MOST_DEALS, "name LIKE 'deal:%'")

        self._store.change(add, key=next(self._keys["deal"]))

    def was_dealt(self, number: int) -> bool:
        return self._store.number("SELECT value FROM counters WHERE name = ?", f"deal:{number}") > 0


def _decks_prefix(in_file: Sequence[str]) -> str:
    return f"decks:{','.join(in_file)}:"


def _trim(db: Connection, table: str, most: int, among: str = "1") -> None:
    """Keep the rows added last, whatever the clock said at the time."""
    surplus = f"SELECT rowid FROM {table} WHERE {among} ORDER BY rowid DESC LIMIT -1 OFFSET {most}"
    db.execute(f"DELETE FROM {table} WHERE rowid IN ({surplus})")

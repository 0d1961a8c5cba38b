"""What a kiosk stores. All of it is bounded, and none of it touches the games played at home."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle
from sqlite3 import Connection

from game.players.player import as_guest
from game.rules.game import Game
from game.storage.counts import Counts
from game.storage.database import Database
from game.storage.leaderboard import Leaderboard
from game.storage.lines import Formats, from_json, to_json

MOST_GAMES = 1000
MOST_DEALS = 5000


class KioskData:
    """Visitors' games, scores and counts, the deals they have seen, and the staff's choices."""

    def __init__(self, database: Database, formats: Formats) -> None:
        self._database, self._formats = database, formats
        self.leaderboard = Leaderboard(database, at_home=False)
        self.counts = Counts(database)
        # Reusing keys bounds the queue too, on a disk that stays full for months.
        self._game_keys, self._deal_keys = cycle(range(MOST_GAMES)), cycle(range(MOST_GAMES))

    def keep(self, game: Game) -> None:
        """Store a visitor's finished game, without names, for `export`."""
        nameless = replace(game.setup, seats=tuple(map(as_guest, game.setup.seats)))
        line = self._formats[game.mode].to_line(replace(game, setup=nameless))
        row = game.id, game.started, line, game.mode

        def add(db: Connection) -> None:
            db.execute("INSERT OR IGNORE INTO visitor_games VALUES (NULL, ?, ?, ?, ?)", row)
            _trim(db, "visitor_games", MOST_GAMES)

        self._database.change(add, key=("visitor", next(self._game_keys)))

    def note_deal(self, number: int) -> None:
        """Remember that someone has seen cards of this deal."""

        def add(db: Connection) -> None:
            db.execute("INSERT OR REPLACE INTO seen_deals VALUES (NULL, ?)", (number,))
            _trim(db, "seen_deals", MOST_DEALS)

        self._database.change(add, key=("deal", next(self._deal_keys)))

    def was_dealt(self, number: int) -> bool:
        return self._database.number("SELECT count(*) FROM seen_deals WHERE number = ?", number) > 0

    @property
    def wrong_pins(self) -> int:
        """How many wrong PINs have been given since the last right one."""
        return self._database.number("SELECT max(wrong_pins, 0) FROM kiosk")

    def set_wrong_pins(self, count: int) -> None:
        self._set(wrong_pins=count)

    def volume(self, in_file: int) -> int:
        """The staff's volume, which holds until the kiosk file is given another."""
        query = "SELECT volume FROM kiosk WHERE file_volume = ? AND volume BETWEEN 0 AND 100"
        chosen = self._database.rows(tuple[int], query, in_file)
        return chosen[0][0] if chosen else in_file

    def set_volume(self, volume: int, in_place_of: int) -> None:
        self._set(volume=volume, file_volume=in_place_of)

    def decks(self, in_file: Sequence[str]) -> list[str]:
        """The decks that the staff have chosen, which hold until the kiosk file lists others."""
        for listed, chosen in self._database.rows(
            tuple[str, str], "SELECT file_decks, decks FROM kiosk"
        ):
            if from_json(listed, list[str]) == list(in_file):
                return from_json(chosen, list[str]) or list(in_file)
        return list(in_file)

    def set_decks(self, decks: Sequence[str], in_place_of: Sequence[str]) -> None:
        self._set(decks=to_json(decks), file_decks=to_json(in_place_of))

    def _set(self, **columns: int | str) -> None:
        """Change columns of the `kiosk` table's one row."""
        assignments = ", ".join(f"{name} = :{name}" for name in columns)

        def put(db: Connection) -> None:
            db.execute("INSERT OR IGNORE INTO kiosk (id) VALUES (1)")
            db.execute(f"UPDATE kiosk SET {assignments}", columns)

        self._database.change(put, key=("kiosk", *columns))


def _trim(db: Connection, table: str, most: int) -> None:
    """Keep the rows added last, whatever the clock said at the time."""
    surplus = f"SELECT rowid FROM {table} ORDER BY rowid DESC LIMIT -1 OFFSET {most}"
    db.execute(f"DELETE FROM {table} WHERE rowid IN ({surplus})")

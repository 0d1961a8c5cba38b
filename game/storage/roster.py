"""The saved players."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace

from game.players.player import Player, as_guest, with_players_help, with_saved_members
from game.players.portraits import photo_in
from game.rules.setup import Member, Seat, Setup
from game.storage.database import Database
from game.storage.lines import from_json, to_json

EVERY_PLAYER = "SELECT CAST(details AS TEXT) FROM players WHERE details NOT NULL ORDER BY added"


def players_in(rows: Iterable[Sequence[str]]) -> dict[str, Player]:
    """Read rows of players, by id. A garbled one is skipped, and stays in the file."""
    players = (from_json(details, Player) for (details,) in rows)
    return {player.id: player for player in players if player}


class Roster:
    """Reads and stores the saved players."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._revision: Hashable = None
        self._players: dict[str, Player] = {}  # read at that revision

    def all(self) -> dict[str, Player]:
        """The players by id, in the order in which they joined."""
        if (revision := self._database.revision) != self._revision:
            rows = self._database.rows(tuple[str], EVERY_PLAYER)
            self._revision, self._players = revision, players_in(rows)
        return dict(self._players)

    def save(self, player: Player) -> None:
        before = self.all().get(player.id)
        if before:
            # Never an insert, which would bring back someone whom another copy has forgotten.
            statement = "UPDATE players SET details = :details WHERE id = :id"
        else:
            statement = "INSERT OR REPLACE INTO players (id, details) VALUES (:id, :details)"
        values = {"id": player.id, "details": to_json(player)}
        photo_gone = bool(
            before and photo_in(before.portrait) and before.portrait != player.portrait
        )
        self._database.change(lambda db: db.execute(statement, values), scrub=photo_gone)

    def current(self, setup: Setup) -> Setup:
        """The set-up with its saved players as they are now. A guest replaces any who is gone."""
        players = self.all()

        def member(player: str) -> Member:
            return players[player].member() if player in players else Member()

        def seated(seat: Seat) -> Seat:
            if seat.player is None:
                return with_players_help(with_saved_members(seat, member), players)
            player = players.get(seat.player)
            return player.helped(player.shown_in(seat)) if player else as_guest(seat)

        return replace(setup, seats=tuple(map(seated, setup.seats)))

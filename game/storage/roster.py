"""The saved players."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.players.player import Player, as_guest, with_saved_members
from game.players.portraits import photo_in
from game.rules.setup import Member, Seat, Setup
from game.storage.lines import from_json, to_json
from game.storage.store import Store

EVERY_PLAYER = "SELECT CAST(details AS TEXT) FROM players WHERE details NOT NULL ORDER BY added"


def players_in(rows: Iterable[Sequence[str]]) -> dict[str, Player]:
    """By id. One whose row is garbled is passed over, and stays in the file."""
    players = (from_json(details, Player) for (details,) in rows)
    return {player.id: player for player in players if player}


class Roster:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> dict[str, Player]:
        """By id, in the order in which they joined, so that each keeps a place on the screen."""
        return players_in(self._store.rows(tuple[str], EVERY_PLAYER))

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
        self._store.change(lambda db: db.execute(statement, values), scrub=photo_gone)

    def current(self, setup: Setup) -> Setup:
        """With its saved players as they are now. A guest takes the seat of one who is gone."""
        players = self.all()

        def member(player: str) -> Member:
            return players[player].member() if player in players else Member()

        def seated(seat: Seat) -> Seat:
            if seat.player is None:
                return with_saved_members(seat, member)
            player = players.get(seat.player)
            return player.helped(player.shown_in(seat)) if player else as_guest(seat)

        return replace(setup, seats=tuple(map(seated, setup.seats)))

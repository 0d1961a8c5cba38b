"""The games played at home: keeping them, finding them and deleting them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from sqlite3 import Connection

from game.players.achievements import Achievement
from game.players.characters import CpuCharacter, cast
from game.players.player import GUEST, as_guest
from game.rules.game import Game
from game.rules.setup import MOST_SEATS, Setup
from game.storage import games, leftovers
from game.storage.achievements import Achievements, Collection, Earned
from game.storage.database import Database, raw
from game.storage.first_tries import FirstTries
from game.storage.leaderboard import Leaderboard
from game.storage.lines import BadRecordError, Formats
from game.storage.roster import Roster
from game.storage.settings import SavedSettings
from game.storage.statistics import Statistics

_IS_PLAYER = "(counts OR length(player))"  # guests who shared a table count for nobody
_NEWEST_FIRST = "ORDER BY people.played DESC"  # by games.played, SQLite would sort them all
_OWNED = "first_tries", "achievements", "collection"  # each of their rows is one player's
_THEIRS = f"FROM people WHERE player = ? AND {_IS_PLAYER}"


class History:
    """The games that were played at home, and what their players have earned."""

    def __init__(
        self, database: Database, formats: Formats, roster: Roster, settings: SavedSettings
    ) -> None:
        self._database, self._formats = database, formats
        self._roster, self._settings = roster, settings
        self.first_tries = FirstTries(database)
        self.achievements = Achievements(database)
        self.collection = Collection(database)
        self.leaderboard = Leaderboard(database, at_home=True)
        self._just_earned: dict[str, Earned] = {}  # by game

    def save(self, game: Game) -> None:
        form = self._formats[game.mode]
        self._database.change(games.saving(game, form), key=("game", game.id))
        if game.finished:
            self.award(game, form.achievements())

    def award(self, game: Game, achievements: Iterable[Achievement]) -> None:
        """Give those of these achievements that a game has earned, for its results to show."""
        if earned := self.achievements.judge(game, achievements):
            self._just_earned = {game.id: self._just_earned.get(game.id, {}) | earned}

    def take_earned(self, game: Game) -> Earned:
        """The achievements that this game has just earned. A second call gets none."""
        return self._just_earned.pop(game.id, {})

    def statistics(self, mode: str) -> Statistics:
        return Statistics(self._database, mode)

    def players(self) -> list[str]:
        """The ids of those who have played, most recent first. GUEST may be among them."""
        query = f"SELECT played, seat {_THEIRS} ORDER BY played DESC LIMIT 1"
        latest = {
            player: (-played, seat)
            for player in (GUEST, *self._roster.all())
            for played, seat in self._database.rows(tuple[int, int], query, player)
        }
        return sorted(latest, key=latest.__getitem__)

    def count(self, player: str | None = None) -> int:
        if player is None:
            return self._database.number("SELECT count(*) FROM games")
        return self._database.number(f"SELECT count(DISTINCT played) {_THEIRS}", player)

    def has_finished_any(self) -> bool:
        return bool(self._database.number("SELECT EXISTS (SELECT 1 FROM games WHERE finished)"))

    def latest(self, offset: int, limit: int, player: str | None = None) -> list[Game]:
        """Finished and unfinished games, the most recently played first."""
        order = "ORDER BY played DESC"
        if player is None:
            return self._select(f"{order} LIMIT ? OFFSET ?", limit, offset)
        theirs = f"SELECT DISTINCT played {_THEIRS} {order} LIMIT ? OFFSET ?"
        return self._select(f"WHERE played IN ({theirs}) {order}", player, limit, offset)

    def setups(self, mode: str, player: str, limit: int) -> Iterator[Setup]:
        """The set-ups in which a saved player had a seat alone, newest first, read lazily."""
        where = f"JOIN people USING (played) WHERE player = ? AND mode = ? AND seat < {MOST_SEATS}"
        query = f"{where} {_NEWEST_FIRST} LIMIT 1 OFFSET ?"
        for offset in range(limit):
            if not (found := self._select(query, player, mode, offset)):
                return
            yield found[0].setup

    def finished(self, mode: str, player: str, limit: int) -> list[Game]:
        """The latest finished games that count for this player, newest first."""
        where = "JOIN people USING (played) WHERE player = ? AND counts AND finished AND mode = ?"
        return self._select(f"{where} {_NEWEST_FIRST} LIMIT ?", player, mode, limit)

    def beaten(self, mode: str, player: str) -> set[CpuCharacter]:
        """The characters against whom this player has won a game."""
        query = """SELECT DISTINCT beaten FROM people
                   WHERE player = ? AND game_mode = ? AND beaten != '' AND counts"""
        rows = self._database.rows(tuple[str], query, player, mode)
        ids = {one for (beaten,) in rows for one in beaten.split(",")}
        return {character for character in cast() if character.id in ids}

    def highest(self, mode: str, player: str, layouts: str, limit: int) -> list[Game]:
        """A player's best games by score and time, of those whose layout starts so."""
        where = "JOIN people USING (played) WHERE player = ? AND may_set_best AND mode = ?"
        order = "ORDER BY score DESC, elapsed, played LIMIT ?"
        clauses = f"{where} AND instr(layout, ?) = 1 {order}"
        return self._select(clauses, player, mode, layouts, limit)

    def with_deck(self, deck: str, limit: int) -> list[Game]:
        """The latest games of any mode that were dealt from a deck, newest first."""
        return self._select("WHERE deck = ? ORDER BY played DESC LIMIT ?", raw(deck), limit)

    def find(self, game_id: str) -> Game | None:
        return next(iter(self._select("WHERE id = ?", game_id)), None)

    def unfinished(self) -> Game | None:
        """The most recently played game that is not over."""
        return next(iter(self._select("WHERE NOT finished ORDER BY played DESC LIMIT 1")), None)

    def was_dealt(self, game: Game) -> bool:
        """Whether another stored game had its pairs in the same places."""
        query = "SELECT count(*) FROM games WHERE layout = ? AND mode = ? AND id != ?"
        return self._database.number(query, game.layout, game.mode, game.id) > 0

    def delete(self, game: Game) -> None:
        def change(db: Connection) -> None:
            rows = db.execute("SELECT played FROM games WHERE id = ?", (game.id,))
            games.delete(db, [played for (played,) in rows])
            db.execute("DELETE FROM leaderboard WHERE at_home AND game = ?", (game.id,))

        self._database.change(change, scrub=True)

    def forget(self, player: str) -> None:
        """Delete the player and their games. One that another player shares stays, without them."""
        saved = self._roster.all().get(player)
        self._database.change(partial(_forget, player=player), scrub=True)
        self._settings.save_setup(self._settings.last_setup)
        if saved:
            self._database.erase(partial(leftovers.erase_player, player=saved, forget=_forget))

    def forget_all(self) -> None:
        """Delete every player and game, here and in the files that were set aside."""
        setup = self._settings.last_setup
        seats = tuple(as_guest(seat) if seat.is_person else seat for seat in setup.seats)
        self._settings.save_setup(replace(setup, seats=seats))
        self._database.change(_forget_all, scrub=True)
        self._database.erase(leftovers.erase_everyone)

    def _select(self, clauses: str, *values: object) -> list[Game]:
        """The games that a query finds. An impossible one is skipped, and stays in the file."""
        query = (
            f"SELECT played, coalesce(CAST(mode AS TEXT), ''), {games.LINE} FROM games {clauses}"
        )
        while True:
            rows = self._database.rows(tuple[int, str, str], query, *values)
            found = {played: self._read(played, mode, line) for played, mode, line in rows}
            impossible = [played for played, game in found.items() if not game]
            if not impossible:
                return [game for game in found.values() if game]
            self._database.change_in_memory(partial(games.delete, games=impossible))

    def _read(self, played: int, mode: str, line: str) -> Game | None:
        if mode not in self._formats:
            return None
        try:
            game = self._formats[mode].from_line(line)
        except BadRecordError:
            return None
        players, query = self._roster.all(), "SELECT seat, player FROM people WHERE played = ?"
        seats = self._database.rows(tuple[int, str], query, played)
        return games.with_players(game, {n: players[who] for n, who in seats if who in players})


def _forget(db: Connection, player: str) -> None:
    theirs = "played IN (SELECT played FROM people WHERE player = :player)"
    shared = f"played IN (SELECT played FROM people WHERE player != :player AND {_IS_PLAYER})"
    values = {"player": player}
    alone = db.execute(f"SELECT played FROM games WHERE {theirs} AND NOT {shared}", values)
    games.delete(db, [played for (played,) in alone])
    db.execute("DELETE FROM people WHERE player = :player", values)
    db.execute("UPDATE people SET rival = '' WHERE rival = :player", values)
    for table in _OWNED:
        db.execute(f"DELETE FROM {table} WHERE player = :player", values)
    db.execute("DELETE FROM leaderboard WHERE at_home AND player = :player", values)
    db.execute("DELETE FROM players WHERE id = :player", values)


def _forget_all(db: Connection) -> None:
    for table in "games", "people", "players", *_OWNED:
        db.execute(f"DELETE FROM {table}")
    db.execute("DELETE FROM leaderboard WHERE at_home")

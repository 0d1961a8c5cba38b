"""What one mode's stored games say of each player."""

from collections import Counter, defaultdict
from typing import NamedTuple

from game.players.player import GUEST
from game.rules.game import Game
from game.rules.setup import Level, Setup
from game.rules.standings import Result
from game.storage import games
from game.storage.database import Database, raw

RECENT_RESULTS = 20

# CROSS has SQLite start from the games, whose index of ranked ones is the smaller.
_OF_PLAYER = "FROM games CROSS JOIN people USING (played) WHERE mode = ? AND player = ? AND counts"


class Tally(NamedTuple):
    """A player's wins, draws and losses against one kind of rival, on one deck and size."""

    level: Level | None  # of the CPU that won, or else the strongest; None is people
    deck: str
    cards: int
    wins: int
    draws: int
    losses: int
    rival: str = GUEST  # the saved player that these were against, if it was one


class _Count(NamedTuple):
    level: Level | None
    deck: str
    cards: int
    rival: str
    result: Result
    games: int


class Meetings(NamedTuple):
    """A player's finished contests with one other saved player, whoever else sat with them."""

    rival: str
    wins: int
    rival_wins: int
    games: int


class Best(NamedTuple):
    """The fewest turns and the shortest time, which may come from different games."""

    deck: str
    cards: int
    turns: int
    elapsed: int


class NewBests(NamedTuple):
    """Which of a player's bests a game has beaten."""

    turns: bool
    time: bool


class Statistics:
    """Works out players' results and bests from one mode's stored games."""

    def __init__(self, database: Database, mode: str) -> None:
        self._database, self._mode = database, mode

    def tally(self, player: str) -> list[Tally]:
        """A player's tallies: against people first, then by level, deck and size."""
        query = """SELECT level, game_deck, game_cards, rival, result, count(*) FROM people
                   WHERE player = ? AND game_mode = ? AND result IS NOT NULL AND counts
                   GROUP BY game_deck, game_cards, level, rival, result"""
        found: dict[tuple[Level | None, str, int, str], Counter[Result]] = defaultdict(Counter)
        for level, deck, cards, rival, result, count in self._database.rows(
            _Count, query, player, self._mode
        ):
            found[level, deck, cards, rival][result] = count
        rows = (
            Tally(level, deck, cards, n[Result.WIN], n[Result.DRAW], n[Result.LOSS], rival)
            for (level, deck, cards, rival), n in found.items()
        )
        return sorted(rows, key=lambda row: ([None, *Level].index(row.level), row.rival))

    def head_to_head(self, player: str) -> list[Meetings]:
        """A player's meetings with each other saved player, the most frequent first."""
        query = """SELECT other.player, sum(own.result = ?1), sum(other.result = ?1), count(*)
                   FROM people own JOIN people other USING (played)
                   WHERE own.player = ?2 AND own.game_mode = ?3 AND own.result IS NOT NULL
                   AND own.counts AND other.counts AND other.player NOT IN (?2, ?4)
                   GROUP BY other.player ORDER BY count(*) DESC"""
        return self._database.rows(Meetings, query, Result.WIN, player, self._mode, GUEST)

    def bests(self, player: str) -> list[Best]:
        query = f"""SELECT deck, cards, min(turns), min(elapsed) {_OF_PLAYER} AND may_set_best
                    GROUP BY deck, cards ORDER BY deck, cards"""
        return self._database.rows(Best, query, self._mode, player)

    def is_best(self, game: Game) -> NewBests:
        """What this saved game did better than each of its player's earlier ones."""
        setup = game.setup
        alike = f"{_OF_PLAYER} AND may_set_best AND deck = ? AND cards = ?"
        values = self._mode, setup.seats[0].player or GUEST, raw(setup.deck), setup.cards
        query = f"SELECT played, turns, elapsed {alike} AND id = ?"
        own = self._database.rows(tuple[int, int, int], query, *values, game.id)
        if not own:
            return NewBests(turns=False, time=False)
        played, turns, elapsed = own[0]
        earlier = f"SELECT count(*) {alike} AND played < ?"
        return NewBests(
            turns=not self._database.number(f"{earlier} AND turns <= ?", *values, played, turns),
            time=not self._database.number(f"{earlier} AND elapsed <= ?", *values, played, elapsed),
        )

    def recent_results(self, setup: Setup) -> list[Result]:
        """A lone person's latest results against these levels on this many cards."""
        if len(setup.people) != 1 or setup.seats[setup.people[0]].members:
            return []
        query = f"""SELECT result {_OF_PLAYER} AND result IS NOT NULL AND rivals = ? AND cards = ?
                    ORDER BY played DESC LIMIT {RECENT_RESULTS}"""
        player = setup.seats[setup.people[0]].player or GUEST
        values = self._mode, player, games.rivals(setup), setup.cards
        return [result for (result,) in self._database.rows(tuple[Result], query, *values)]

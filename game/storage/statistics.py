"""What one mode's stored games say of each player."""

from typing import NamedTuple

from game.players.player import GUEST
from game.rules.game import Game
from game.rules.setup import Level, Setup
from game.rules.standings import Result
from game.storage import games
from game.storage.store import Store, raw

RECENT_RESULTS = 20

_OF_PLAYER = "FROM games JOIN people USING (played) WHERE mode = ? AND player = ? AND counts"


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


class Statistics:
    def __init__(self, store: Store, mode: str) -> None:
        self._store, self._mode = store, mode

    def tally(self, player: str) -> list[Tally]:
        """People-only games first, then by level, deck and size."""
        query = f"""SELECT strongest, deck, cards, sum(result = ?), sum(result = ?), sum(result = ?)
                    {_OF_PLAYER} AND result IS NOT NULL
                    GROUP BY deck, cards, strongest ORDER BY deck, cards"""
        results = Result.WIN, Result.DRAW, Result.LOSS
        rows = self._store.rows(Tally, query, *results, self._mode, player)
        return sorted(rows, key=lambda row: [None, *Level].index(row.level))

    def bests(self, player: str) -> list[Best]:
        query = f"""SELECT deck, cards, min(turns), min(elapsed) {_OF_PLAYER} AND may_set_best
                    GROUP BY deck, cards ORDER BY deck, cards"""
        return self._store.rows(Best, query, self._mode, player)

    def is_best(self, game: Game) -> NewBests:
        """What this saved game did better than each of its player's earlier ones."""
        setup = game.setup
        alike = f"{_OF_PLAYER} AND may_set_best AND deck = ? AND cards = ?"
        values = self._mode, setup.seats[0].player or GUEST, raw(setup.deck), setup.cards
        query = f"SELECT played, turns, elapsed {alike} AND id = ?"
        own = self._store.rows(tuple[int, int, int], query, *values, game.id)
        if not own:
            return NewBests(turns=False, time=False)
        played, turns, elapsed = own[0]
        earlier = f"SELECT count(*) {alike} AND played < ?"
        return NewBests(
            turns=not self._store.number(f"{earlier} AND turns <= ?", *values, played, turns),
            time=not self._store.number(f"{earlier} AND elapsed <= ?", *values, played, elapsed),
        )

    def recent_results(self, setup: Setup) -> list[Result]:
        """Newest first, for the set-up's one person against these levels on this many cards."""
        if len(setup.people) != 1:
            return []
        query = f"""SELECT result {_OF_PLAYER} AND result IS NOT NULL AND rivals = ? AND cards = ?
                    ORDER BY played DESC LIMIT {RECENT_RESULTS}"""
        player = setup.seats[setup.people[0]].player or GUEST
        values = self._mode, player, games.rivals(setup), setup.cards
        return [result for (result,) in self._store.rows(tuple[Result], query, *values)]

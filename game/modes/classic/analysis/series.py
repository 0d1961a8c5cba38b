"""The games that one table has played in a row, and who won them."""

from collections import Counter
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from game.modes.classic.play.record import ClassicGame
from game.rules.game import Game
from game.rules.setup import Setup
from game.rules.standings import Result, standings

_LONGEST_BREAK = 3 * 60 * 60  # seconds, from the start of one game to the start of the next


class Series(NamedTuple):
    """How many games the same players have played in a row, and how many each won."""

    games: int
    wins: tuple[int, ...]  # by seat of the latest game


def series(record: ClassicGame, latest: Iterable[Game]) -> Series:
    """The series that ends with this finished contest. `latest` is newest first."""
    table, games = _players(record.setup), [record]
    for game in latest:
        if game.id == record.id or not game.finished:
            continue
        same_table = game.setup.contest and set(_players(game.setup)) == set(table)
        soon = abs(games[-1].started - game.started) <= _LONGEST_BREAK
        if not (isinstance(game, ClassicGame) and same_table and soon):
            break
        games.append(game)
    wins = Counter(
        _players(game.setup)[entry.seat]
        for game in games
        for entry in standings(game.state.pairs)
        if entry.result is Result.WIN
    )
    return Series(len(games), tuple(wins[player] for player in table))


def _players(setup: Setup) -> list[Hashable]:
    """Who is in each seat, wherever they sit. Guests and CPUs who are alike go by their order."""
    known = [
        seat.player or (seat.level, seat.name, seat.portrait, seat.members) for seat in setup.seats
    ]
    return [(who, known[:index].count(who)) for index, who in enumerate(known)]

"""Games among CPUs, with no window and no waiting, and the totals of many of them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from math import sqrt

from game.modes.classic.play.match import Match
from game.modes.classic.play.record import ClassicGame, new_record
from game.rules.dealing import drawn_deal_number
from game.rules.setup import Setup
from game.rules.standings import Result, standings
from game.rules.state import State

_Z = 1.96  # standard errors in a 95% margin


def deals(setup: Setup, games: int, seed: int) -> Iterator[ClassicGame]:
    """New games for a simulation. The starter rotates, and no two seeds share a run of deals."""
    for game in range(games):
        number = drawn_deal_number(seed, f"game:{game}")
        yield new_record(replace(setup, first=game % len(setup.seats)), number)


def play_out(match: Match) -> Match:
    """Let the CPUs, who must hold every seat, finish the game."""
    while not match.state.finished:
        match.flip(match.opponents[match.state.turn].choose().slot, match.record.elapsed)
    return match


@dataclass
class Mean:
    """The running mean of some samples."""

    count: int = 0
    total: int = 0
    squares: int = 0

    def add(self, sample: int) -> None:
        self.count += 1
        self.total += sample
        self.squares += sample * sample

    @property
    def value(self) -> float:
        return self.total / self.count

    @property
    def margin(self) -> float | None:
        """The 95% margin of error, or None with only one sample."""
        if self.count < 2:
            return None
        variance = (self.count * self.squares - self.total**2) / (self.count * (self.count - 1))
        return _Z * sqrt(variance / self.count)


@dataclass
class SeatTotals:
    """One seat's results and pairs over many games."""

    results: Counter[Result] = field(default_factory=Counter)
    pairs: Mean = field(default_factory=Mean)

    @property
    def win_rate(self) -> float:
        return self.results[Result.WIN] / self.results.total()

    @property
    def win_rate_margin(self) -> float:
        """The longer arm of Wilson's interval, which does not shrink to nothing at 0 or 100%."""
        games, rate = self.results.total(), self.win_rate
        spread = _Z * sqrt(games * rate * (1 - rate) + _Z**2 / 4)
        return (spread + _Z**2 * abs(0.5 - rate)) / (games + _Z**2)


class Totals:
    """The totals of many games, with their margins of error."""

    def __init__(self, seats: int) -> None:
        self.seats = [SeatTotals() for _ in range(seats)]
        self.turns = Mean()

    def add(self, end: State) -> None:
        self.turns.add(end.turns)
        for standing in standings(end.pairs, end.house.together):
            seat = self.seats[standing.seat]
            seat.results[standing.result] += 1
            seat.pairs.add(standing.pairs)

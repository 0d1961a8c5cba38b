"""What each level means. The measurements are in docs/contributors/opponents.md."""

from math import sqrt
from typing import NamedTuple

from game.cpu.first_edition import FirstEdition, limits_of
from game.cpu.forgetful import Forgetful
from game.cpu.habits import Habit
from game.cpu.master import Master, Policy
from game.cpu.memory import Retention
from game.cpu.opponent import Opponent
from game.cpu.solver import Aim, shared_solver
from game.rules.grid import Grid
from game.rules.setup import Level, Setup


class _Mind(NamedTuple):
    lapse: float
    span: float  # on 24 playing cards
    growth: float  # the power of the table's size by which the span grows beyond that


# Changing these, or how they are used, takes a new CPU_EDITION. The weaker levels grow faster:
# on a large table the least difference in memory decides every game.
_MINDS = {
    Level.EASY: _Mind(lapse=0.28, span=0.5, growth=2.85),
    Level.NORMAL: _Mind(lapse=0.08, span=1.3, growth=2.15),
    Level.HARD: _Mind(lapse=0.02, span=3.2, growth=1.8),
}


def retention(level: Level, cards: int, kinds: int) -> Retention:
    """The memory of a level below MASTER, for so many cards of so many kinds."""
    lapse, span, growth = _MINDS[level]
    size = sqrt(cards * kinds / (24 * 6))
    return Retention(lapse, span * max(size, size**growth))


def seat_opponent(
    level: Level, setup: Setup, grid: Grid, seat: int, seed: int, edition: int
) -> Opponent:
    if level is Level.MASTER:
        return Master(setup, grid, seat, seed, _policy(setup))
    if edition == 1:
        return FirstEdition(grid, seat, seed, limits_of(level, setup))
    return Forgetful(grid, seat, seed, retention(level, setup.cards, setup.kinds))


def _policy(setup: Setup) -> Policy:
    """The solver is exact alone and for two seats. Elsewhere, this is what measures best."""
    seats, ranks = len(setup.seats), setup.kinds
    if setup.solo or setup.rules.together:
        return shared_solver(Aim.FEW_MISSES, ranks, setup.of_a_kind)
    if not setup.rules.extra_turn:
        return Habit.WARY if seats == 2 and setup.cards >= 20 else Habit.EAGER
    # At a crowded table a turn comes too seldom to spend on caution.
    return shared_solver(Aim.LEAD, ranks, setup.of_a_kind) if seats <= 4 else Habit.EAGER

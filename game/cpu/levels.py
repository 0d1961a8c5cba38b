"""What each level means on each deck. The measurements are in docs/opponents.md."""

from game.cpu.forgetful import Forgetful, Limits
from game.cpu.habits import Habit
from game.cpu.master import Master, Policy
from game.cpu.opponent import Opponent
from game.cpu.solver import Aim, shared_solver
from game.rules.grid import Grid
from game.rules.setup import Level, Setup

_FORGETFUL = (Level.EASY, Level.NORMAL, Level.HARD)
# By cards, and how many make a kind. A memory that is feeble among 52 cards is nearly perfect
# among 8, and with one partner to find in place of three, a little more memory goes much further.
_LIMITS = {
    (8, 4): (Limits(1, 0.70, 0.35), Limits(2, 0.40, 0.22), Limits(4, 0.12, 0.08)),
    (12, 4): (Limits(1, 0.50, 0.28), Limits(3, 0.32, 0.18), Limits(5, 0.10, 0.07)),
    (16, 4): (Limits(2, 0.55, 0.28), Limits(3, 0.24, 0.14), Limits(6, 0.09, 0.06)),
    (20, 4): (Limits(2, 0.45, 0.22), Limits(4, 0.24, 0.13), Limits(7, 0.08, 0.05)),
    (24, 4): (Limits(2, 0.26, 0.17), Limits(4, 0.22, 0.12), Limits(8, 0.07, 0.05)),
    (36, 4): (Limits(4, 0.26, 0.14), Limits(6, 0.16, 0.10), Limits(9, 0.06, 0.05)),
    (52, 4): (Limits(5, 0.12, 0.11), Limits(7, 0.10, 0.08), Limits(10, 0.05, 0.04)),
    (4, 2): (Limits(1, 0.70, 0.35), Limits(2, 0.30, 0.18), Limits(4, 0.12, 0.08)),
    (6, 2): (Limits(1, 0.70, 0.35), Limits(2, 0.30, 0.18), Limits(4, 0.12, 0.08)),
    (10, 2): (Limits(1, 0.55, 0.30), Limits(2, 0.25, 0.16), Limits(5, 0.11, 0.07)),
    (8, 2): (Limits(1, 0.70, 0.35), Limits(2, 0.30, 0.18), Limits(4, 0.12, 0.08)),
    (12, 2): (Limits(1, 0.45, 0.25), Limits(3, 0.28, 0.16), Limits(5, 0.10, 0.07)),
    (16, 2): (Limits(2, 0.45, 0.25), Limits(4, 0.24, 0.14), Limits(6, 0.09, 0.06)),
    (20, 2): (Limits(2, 0.35, 0.22), Limits(4, 0.22, 0.13), Limits(7, 0.09, 0.06)),
    (24, 2): (Limits(3, 0.30, 0.18), Limits(5, 0.18, 0.11), Limits(8, 0.08, 0.06)),
    (26, 2): (Limits(4, 0.30, 0.18), Limits(5, 0.16, 0.11), Limits(8, 0.09, 0.07)),
    (36, 2): (Limits(5, 0.20, 0.14), Limits(7, 0.12, 0.09), Limits(10, 0.07, 0.06)),
    (52, 2): (Limits(7, 0.11, 0.10), Limits(10, 0.07, 0.07), Limits(13, 0.04, 0.04)),
}


def seat_opponent(level: Level, setup: Setup, grid: Grid, seat: int, seed: int) -> Opponent:
    if level is Level.MASTER:
        return Master(setup, grid, seat, seed, _policy(setup))
    limits = _LIMITS[setup.cards, setup.of_a_kind][_FORGETFUL.index(level)]
    return Forgetful(setup, grid, seat, seed, limits)


def _policy(setup: Setup) -> Policy:
    """The solver is exact alone and for two seats. Elsewhere, this is what measures best."""
    seats, ranks = len(setup.seats), setup.cards // setup.of_a_kind
    if setup.solo or setup.rules.together:
        return shared_solver(Aim.FEW_MISSES, ranks, setup.of_a_kind)
    if not setup.rules.extra_turn:
        return Habit.WARY if seats == 2 and setup.cards >= 20 else Habit.EAGER
    # At a crowded table a turn comes too seldom to spend on caution.
    return shared_solver(Aim.LEAD, ranks, setup.of_a_kind) if seats <= 4 else Habit.EAGER

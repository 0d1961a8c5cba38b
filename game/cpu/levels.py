"""What each level means on each deck. The measurements are in docs/opponents.md."""

from game.cpu.forgetful import Forgetful, Limits
from game.cpu.master import Master, Policy
from game.cpu.opponent import Opponent
from game.cpu.solver import Aim, shared_solver
from game.rules.grid import Grid
from game.rules.setup import Level, Setup

_FORGETFUL = (Level.EASY, Level.NORMAL, Level.HARD)
# By the number of cards: a memory that is feeble among 52 is nearly perfect among 8.
_LIMITS = {
    8: (Limits(1, 0.50, 0.30), Limits(2, 0.30, 0.18), Limits(4, 0.12, 0.08)),
    12: (Limits(1, 0.45, 0.25), Limits(3, 0.28, 0.16), Limits(5, 0.10, 0.07)),
    16: (Limits(2, 0.45, 0.25), Limits(3, 0.24, 0.14), Limits(6, 0.09, 0.06)),
    20: (Limits(2, 0.40, 0.22), Limits(4, 0.24, 0.13), Limits(7, 0.08, 0.05)),
    24: (Limits(2, 0.35, 0.20), Limits(4, 0.22, 0.12), Limits(8, 0.07, 0.05)),
    26: (Limits(2, 0.35, 0.20), Limits(4, 0.22, 0.12), Limits(8, 0.07, 0.05)),
    36: (Limits(4, 0.30, 0.15), Limits(6, 0.16, 0.10), Limits(9, 0.06, 0.05)),
    52: (Limits(5, 0.14, 0.12), Limits(7, 0.10, 0.08), Limits(10, 0.05, 0.04)),
}


def seat_opponent(level: Level, setup: Setup, grid: Grid, seat: int, seed: int) -> Opponent:
    if level is Level.MASTER:
        return Master(setup, grid, seat, seed, _policy(setup))
    return Forgetful(setup, grid, seat, seed, _LIMITS[setup.cards][_FORGETFUL.index(level)])


def _policy(setup: Setup) -> Policy:
    aim = Aim.FEW_MISSES if setup.solo or setup.house.together else Aim.LEAD
    return shared_solver(aim, setup.cards // setup.of_a_kind, setup.of_a_kind)

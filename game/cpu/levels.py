"""The levels: how each remembers, and which opponent plays at it.

The measurements are in docs/contributors/opponents.md.
"""

from collections.abc import Mapping
from math import sqrt
from typing import NamedTuple

from game.cpu.first_edition import FirstEdition, limits_of
from game.cpu.master import Habit, Master, Strategy
from game.cpu.memory import Memory, Retention
from game.cpu.opponent import CpuChoice, Opponent
from game.cpu.solver import Aim, shared_solver
from game.rules.cards import Card
from game.rules.events import Flip, Outcome
from game.rules.grid import Grid
from game.rules.setup import Level, Setup


class Forgetful(Opponent):
    """A CPU that takes any pair that it recalls, from a memory that fades."""

    def __init__(self, grid: Grid, seat: int, seed: int, retention: Retention) -> None:
        super().__init__(grid, seat, seed)
        self._memory = Memory(grid, retention, self._seed)

    def see(self, flip: Flip) -> None:
        super().see(flip)
        self._memory.see(flip.slot, flip.card)
        if flip.outcome is Outcome.PAIR:
            for slot in flip.slots:
                self._memory.remove(slot)
        if flip.outcome is not Outcome.FIRST:
            self._memory.end_turn()

    def remembered(self) -> Mapping[int, Card]:
        return self._memory.placed()

    def choose(self) -> CpuChoice:
        placed = self.remembered()
        by_key: dict[str, list[int]] = {}
        for one in self._memory.recall():
            if one.slot != self._open:
                by_key.setdefault(one.card.key, []).append(one.slot)
        if self._open is None:
            # The less sure card goes first: if that is wrong, the turn may yet be saved.
            wanted = [slots[1] for slots in by_key.values() if len(slots) > 1]
        else:
            wanted = by_key.get(placed[self._open].key, [])
        if wanted:
            return CpuChoice(wanted[0], remembered=True)
        return CpuChoice(self._unknown_card(), remembered=False)


class _Tuning(NamedTuple):
    lapse: float
    span: float  # on 24 playing cards
    growth: float  # the power of the table's size by which the span grows beyond that


# Changing these, or how they are used, takes a new CPU_EDITION. The weaker levels grow faster:
# on a large table the least difference in memory decides every game.
_TUNINGS = {
    Level.EASY: _Tuning(lapse=0.28, span=0.5, growth=2.85),
    Level.NORMAL: _Tuning(lapse=0.08, span=1.3, growth=2.15),
    Level.HARD: _Tuning(lapse=0.02, span=3.2, growth=1.8),
}


def retention(level: Level, cards: int, kinds: int) -> Retention:
    """The memory of a level below MASTER, for so many cards of so many kinds."""
    lapse, span, growth = _TUNINGS[level]
    size = sqrt(cards * kinds / (24 * 6))
    return Retention(lapse, span * max(size, size**growth))


def seat_opponent(
    level: Level, setup: Setup, grid: Grid, seat: int, seed: int, edition: int
) -> Opponent:
    """Make the CPU for a seat, as that `edition` of the CPUs played."""
    if level is Level.MASTER:
        return Master(setup, grid, seat, seed, _strategy(setup))
    if edition == 1:
        return FirstEdition(grid, seat, seed, limits_of(level, setup))
    return Forgetful(grid, seat, seed, retention(level, setup.cards, setup.kinds))


def _strategy(setup: Setup) -> Strategy:
    """MASTER's strategy: the solver where that is exact, and else whatever measures best."""
    seats, ranks = len(setup.seats), setup.kinds
    if setup.solo or setup.rules.together:
        return shared_solver(Aim.FEW_MISSES, ranks, setup.of_a_kind)
    if not setup.rules.extra_turn:
        return Habit.WARY if seats == 2 and setup.cards >= 20 else Habit.EAGER
    # At a crowded table a turn comes too seldom to spend on caution.
    return shared_solver(Aim.LEAD, ranks, setup.of_a_kind) if seats <= 4 else Habit.EAGER

"""EASY, NORMAL and HARD as first released. Stored games depend on every number here."""

from typing import NamedTuple

from game.cpu.opponent import CpuChoice, ExactOpponent
from game.rules.events import Flip, Outcome
from game.rules.grid import Grid
from game.rules.setup import Level, Setup


class Limits(NamedTuple):
    """How much a first-edition CPU remembers, and how often it errs."""

    capacity: int  # the most cards that outlast a miss
    forget: float  # the chance, at each miss, of losing each of them
    slip: float  # the chance that reaching for a recalled card lands on its neighbour


# By cards, and how many make a kind.
_LIMITS = {
    (8, 4): (Limits(1, 0.70, 0.35), Limits(2, 0.40, 0.22), Limits(4, 0.12, 0.08)),
    (12, 4): (Limits(1, 0.50, 0.28), Limits(3, 0.32, 0.18), Limits(5, 0.10, 0.07)),
    (16, 4): (Limits(2, 0.55, 0.28), Limits(3, 0.24, 0.14), Limits(6, 0.09, 0.06)),
    (20, 4): (Limits(2, 0.45, 0.22), Limits(4, 0.24, 0.13), Limits(7, 0.08, 0.05)),
    (24, 4): (Limits(2, 0.26, 0.17), Limits(4, 0.22, 0.12), Limits(8, 0.07, 0.05)),
    (36, 4): (Limits(4, 0.26, 0.14), Limits(6, 0.16, 0.10), Limits(9, 0.06, 0.05)),
    (52, 4): (Limits(5, 0.12, 0.11), Limits(7, 0.10, 0.08), Limits(10, 0.05, 0.04)),
    (8, 2): (Limits(1, 0.70, 0.35), Limits(2, 0.30, 0.18), Limits(4, 0.12, 0.08)),
    (12, 2): (Limits(1, 0.45, 0.25), Limits(3, 0.28, 0.16), Limits(5, 0.10, 0.07)),
    (16, 2): (Limits(2, 0.45, 0.25), Limits(4, 0.24, 0.14), Limits(6, 0.09, 0.06)),
    (20, 2): (Limits(2, 0.35, 0.22), Limits(4, 0.22, 0.13), Limits(7, 0.09, 0.06)),
    (24, 2): (Limits(3, 0.30, 0.18), Limits(5, 0.18, 0.11), Limits(8, 0.08, 0.06)),
    (26, 2): (Limits(4, 0.30, 0.18), Limits(5, 0.16, 0.11), Limits(8, 0.09, 0.07)),
    (36, 2): (Limits(5, 0.20, 0.14), Limits(7, 0.12, 0.09), Limits(10, 0.07, 0.06)),
    (52, 2): (Limits(7, 0.11, 0.10), Limits(10, 0.07, 0.07), Limits(13, 0.04, 0.04)),
}


def limits_of(level: Level, setup: Setup) -> Limits:
    return _LIMITS[setup.cards, setup.of_a_kind][list(Level).index(level)]


class FirstEdition(ExactOpponent):
    """A CPU of the first release, which keeps its newest cards and loses some at a miss."""

    def __init__(self, grid: Grid, seat: int, seed: int, limits: Limits) -> None:
        super().__init__(grid, seat, seed)
        self._grid = grid
        self._limits = limits

    def see(self, flip: Flip) -> None:
        super().see(flip)
        if flip.outcome is Outcome.MISS:
            dice = self._dice(forgetting=True)
            newest = list(self._memory.items())[-self._limits.capacity :]
            self._memory = {
                slot: card for slot, card in newest if not dice.chance(self._limits.forget)
            }

    def choose(self) -> CpuChoice:
        recalled = self._recalled()
        if self._open is None:
            wanted = next((slots for slots in recalled.values() if len(slots) > 1), None)
        else:
            wanted = recalled.get(self._key(self._open))
        if wanted:
            return CpuChoice(self._reach_for(wanted[-1]), remembered=True)
        return CpuChoice(self._unknown_card(), remembered=False)

    def _reach_for(self, slot: int) -> int:
        dice = self._dice()
        if not dice.chance(self._limits.slip):
            return slot
        beside = [n for n in self._grid.neighbours(slot) if n in self._left and n != self._open]
        return dice.pick(beside) if beside else slot

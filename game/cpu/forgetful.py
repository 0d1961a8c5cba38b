"""EASY, NORMAL and HARD: plain play from a memory that is small, fades and slips."""

from typing import NamedTuple

from game.cpu.opponent import Choice, Opponent
from game.rules.events import Flip, Outcome
from game.rules.grid import Grid
from game.rules.setup import Setup


class Limits(NamedTuple):
    capacity: int  # the most cards that outlast a miss
    forget: float  # the chance, at each miss, of losing each of them
    slip: float  # the chance that reaching for a recalled card lands on its neighbour


class Forgetful(Opponent):
    def __init__(self, setup: Setup, grid: Grid, seat: int, seed: int, limits: Limits) -> None:
        super().__init__(setup, grid, seat, seed)
        self._limits = limits

    def see(self, flip: Flip) -> None:
        super().see(flip)
        if flip.outcome is Outcome.MISS:
            dice = self._dice(forgetting=True)
            newest = list(self._memory.items())[-self._limits.capacity :]
            self._memory = {
                slot: card for slot, card in newest if not dice.chance(self._limits.forget)
            }

    def choose(self) -> Choice:
        recalled = self._recalled()
        if self._open is None:
            wanted = next((slots for slots in recalled.values() if len(slots) > 1), None)
        else:
            wanted = recalled.get(self._key(self._open))
        if wanted:
            return Choice(self._reach_for(wanted[-1]), remembered=True)
        return Choice(self._unknown_card(), remembered=False)

    def _reach_for(self, slot: int) -> int:
        dice = self._dice()
        if not dice.chance(self._limits.slip):
            return slot
        beside = [n for n in self._grid.neighbours(slot) if n in self._left and n != self._open]
        return dice.pick(beside) if beside else slot

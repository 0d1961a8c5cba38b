"""A CPU at one table of a run. It sees the faces that are shown, and the dog-ears."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from math import inf

from game.cpu.dice import Dice
from game.cpu.levels import retention
from game.cpu.memory import Memory, Retention
from game.modes.arcade.play.table import Flip, Outcome, Table
from game.rules.grid import Grid
from game.rules.setup import Level

# How many matches each level will keep in its head while it explores.
_HOLDS = {Level.EASY: 0, Level.NORMAL: 0, Level.HARD: 1, Level.MASTER: inf}
# Its memory is that of a classic game of this size, and does not grow with the tables.
_CARDS, _KINDS = 36, 9
# Following moved cards is as hard as so many more turns of waiting.
_SWAP_TURNS, _HALF_TURN_TURNS = 1, 3


class Cpu:
    def __init__(self, level: Level, table: Table, grid: Grid) -> None:
        """`table` has just begun."""
        mind = Retention(0, inf) if level is Level.MASTER else retention(level, _CARDS, _KINDS)
        self._memory, self._dice = Memory(grid, mind, table.seed), Dice(table.seed + 1)
        self._holds, self._alike = _HOLDS[level], table.stage.alike
        self._open_key = ""
        for slot in table.flashed:
            self._memory.see(slot, table.cards[slot])

    def see(self, flip: Flip, table: Table) -> None:
        memory = self._memory
        self._open_key = flip.card.key
        memory.see(flip.slot, flip.card)
        for slot in flip.right:
            memory.see(slot, table.cards[slot])
        if flip.outcome is Outcome.MATCH:
            for slot in flip.slots:
                memory.remove(slot)
        if flip.outcome is not Outcome.OPEN:
            for _ in range(1 + _SWAP_TURNS * bool(flip.swap) + _HALF_TURN_TURNS * flip.half_turn):
                memory.end_turn()

    def choose(self, left: Collection[int], seen: Collection[int], up: Sequence[int]) -> int:
        recalled: dict[str, list[int]] = defaultdict(list)
        for one in self._memory.recall():
            if one.slot in seen and one.slot not in up:
                recalled[one.card.key].append(one.slot)
        whole = [slots for slots in recalled.values() if len(slots) == self._alike]
        if up:
            wanted = recalled[self._open_key]
            sure, held = len(wanted) + len(up) >= self._alike, len(whole) + 1
        else:
            # The least sure card goes first, where being wrong costs nothing.
            wanted = whole[0][::-1] if whole else []
            sure, held = bool(whole), len(whole)
        unseen = sorted(slot for slot in left if slot not in seen)
        if unseen and not (sure and held > self._holds):
            return self._dice.pick(unseen)
        if wanted:
            return wanted[0]
        down = sorted(slot for slot in left if slot not in up)
        placed = self._memory.placed()
        return self._dice.pick([slot for slot in down if slot not in placed] or down)

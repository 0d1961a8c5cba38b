"""EASY, NORMAL and HARD: plain play from a memory that fades."""

from collections.abc import Mapping

from game.cpu.memory import Memory, Retention
from game.cpu.opponent import Choice, Opponent
from game.rules.cards import Card
from game.rules.events import Flip, Outcome
from game.rules.grid import Grid


class Forgetful(Opponent):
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

    def choose(self) -> Choice:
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
            return Choice(wanted[0], remembered=True)
        return Choice(self._unknown_card(), remembered=False)

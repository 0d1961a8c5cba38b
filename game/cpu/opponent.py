"""The base classes of the CPUs, which watch the table and name a slot when asked."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from game.cpu.dice import Dice
from game.rules.cards import Card
from game.rules.events import Flip, Outcome
from game.rules.grid import Grid
from game.rules.setup import MOST_SEATS


class Tactic(Enum):
    """A good move that looks like a mistake."""

    OLD_CARD = auto()  # shows a seen card on purpose, to give nothing away
    PASS_PAIR = auto()  # passes over a pair that it knows


class CpuChoice(NamedTuple):
    """The card that a CPU will turn, and why."""

    slot: int
    remembered: bool  # it reaches for a card that it recalls, though its hand may slip
    tactic: Tactic | None = None


class Opponent(ABC):
    """A CPU in one seat. It is shown every flip, and never the deal."""

    def __init__(self, grid: Grid, seat: int, seed: int) -> None:
        self._seed = seed * MOST_SEATS + seat
        self._flips = 0
        self._left = set(range(grid.cards))
        self._open: int | None = None

    def see(self, flip: Flip) -> None:
        """Watch a card being turned, by anyone."""
        self._flips += 1
        self._open = flip.slot if flip.outcome is Outcome.FIRST else None
        if flip.outcome is Outcome.PAIR:
            self._left.difference_update(flip.slots)

    @abstractmethod
    def choose(self) -> CpuChoice:
        """The next card to turn. Asking changes nothing."""

    @abstractmethod
    def remembered(self) -> Mapping[int, Card]:
        """The cards that it can place at this moment, by slot."""

    def study(self) -> bool:
        """Think ahead for about a millisecond. True while there is more to work out."""
        return False

    def _dice(self, *, forgetting: bool = False) -> Dice:
        """Luck for this flip alone, so that a resumed game goes on as an unbroken one would."""
        return Dice((self._seed << 32) + 2 * self._flips + forgetting)

    def _unknown_card(self) -> int:
        return self._dice().pick(sorted(self._left - self.remembered().keys()))


class ExactOpponent(Opponent):
    """A CPU that remembers a card in its right slot, or not at all."""

    def __init__(self, grid: Grid, seat: int, seed: int) -> None:
        super().__init__(grid, seat, seed)
        self._memory: dict[int, Card] = {}  # by slot, oldest first

    def see(self, flip: Flip) -> None:
        super().see(flip)
        self._memory.pop(flip.slot, None)
        self._memory[flip.slot] = flip.card
        if flip.outcome is Outcome.PAIR:
            for slot in flip.slots:
                del self._memory[slot]

    def remembered(self) -> Mapping[int, Card]:
        return dict(self._memory)

    def _key(self, slot: int) -> str:
        return self._memory[slot].key

    def _recalled(self) -> dict[str, list[int]]:
        """The face-down cards in memory, by kind."""
        keys: dict[str, list[int]] = {}
        for slot in self._memory:
            if slot != self._open:
                keys.setdefault(self._key(slot), []).append(slot)
        return keys

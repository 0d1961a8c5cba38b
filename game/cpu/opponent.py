"""What every computer player does: watch the table, and name a slot when asked."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from game.rules.cards import Card
from game.rules.events import Flip, Outcome
from game.rules.grid import Grid
from game.rules.setup import MOST_SEATS, Setup


class Tactic(Enum):
    """A good move that looks like a mistake."""

    OLD_CARD = auto()  # shows a seen card on purpose, to give nothing away
    PASS_PAIR = auto()  # passes over a pair that it knows


class Choice(NamedTuple):
    slot: int
    remembered: bool  # it reaches for a card that it recalls, though its hand may slip
    tactic: Tactic | None = None


class Dice:
    """Luck that a saved game can repeat: `Random.random` alone is fixed across Python versions."""

    def __init__(self, seed: int) -> None:
        self._roll = Random(seed).random

    def chance(self, probability: float) -> bool:
        return self._roll() < probability

    def pick(self, slots: Sequence[int]) -> int:
        return slots[int(self._roll() * len(slots))]


class Opponent(ABC):
    def __init__(self, setup: Setup, grid: Grid, seat: int, seed: int) -> None:
        self._setup = setup
        self._grid = grid
        self._seed = seed * MOST_SEATS + seat
        self._flips = 0
        self._left = set(range(grid.cards))
        self._open: int | None = None
        self._memory: dict[int, Card] = {}  # by slot, oldest first

    def see(self, flip: Flip) -> None:
        """Watch a card being turned, by anyone."""
        self._flips += 1
        self._open = flip.slot if flip.outcome is Outcome.FIRST else None
        self._memory.pop(flip.slot, None)
        self._memory[flip.slot] = flip.card
        if flip.outcome is Outcome.PAIR:
            assert flip.first is not None
            for slot in (flip.first, flip.slot):
                self._left.remove(slot)
                del self._memory[slot]

    @abstractmethod
    def choose(self) -> Choice:
        """The next card to turn. Asking changes nothing."""

    def remembered(self) -> Mapping[int, Card]:
        """The cards that it can place at this moment, by slot."""
        return dict(self._memory)

    def study(self) -> bool:
        """Think ahead for about a millisecond. True while there is more to work out."""
        return False

    def _dice(self, *, forgetting: bool = False) -> Dice:
        """Fresh for each flip, so that a resumed game goes on as the unbroken one would."""
        return Dice((self._seed << 32) + 2 * self._flips + forgetting)

    def _key(self, slot: int) -> str:
        return self._memory[slot].key

    def _recalled(self) -> dict[str, list[int]]:
        """The face-down cards in memory, by kind."""
        keys: dict[str, list[int]] = {}
        for slot in self._memory:
            if slot != self._open:
                keys.setdefault(self._key(slot), []).append(slot)
        return keys

    def _unknown_card(self) -> int:
        return self._dice().pick(sorted(self._left - self._memory.keys()))

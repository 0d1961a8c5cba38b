"""What everyone at the table sees."""

from enum import Enum, auto
from typing import NamedTuple

from game.rules.cards import Card


class Outcome(Enum):
    FIRST = auto()
    PAIR = auto()
    MISS = auto()


class Flip(NamedTuple):
    seat: int
    slot: int
    card: Card
    outcome: Outcome
    first: int | None  # on a turn's second flip, the slot of its first
    streak: int = 0  # for a pair, the seat's pairs since its last miss

    @property
    def slots(self) -> tuple[int, ...]:
        """The turn's cards so far."""
        return (self.slot,) if self.first is None else (self.first, self.slot)

"""The event that a flip gives: all that anyone at the table, a CPU too, gets to see."""

from enum import Enum, auto
from typing import NamedTuple

from game.rules.cards import Card


class Outcome(Enum):
    """What a flip brought: a turn's first card, a pair or a miss."""

    FIRST = auto()
    PAIR = auto()
    MISS = auto()


class Flip(NamedTuple):
    """One card that a seat has turned, and what came of it."""

    seat: int
    slot: int
    card: Card
    outcome: Outcome
    first: int | None  # on a turn's second flip, the slot of its first
    streak: int = 0  # for a pair, the seat's pairs since its last miss

    @property
    def slots(self) -> tuple[int, ...]:
        """The slots of the turn's cards so far."""
        return (self.slot,) if self.first is None else (self.first, self.slot)

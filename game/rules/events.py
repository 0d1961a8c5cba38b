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

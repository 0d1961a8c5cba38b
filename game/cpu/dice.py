"""Random numbers that a saved game can repeat."""

from collections.abc import Sequence
from random import Random


class Dice:
    """Seeded luck. It uses only `Random.random`, which is the same in every Python version."""

    def __init__(self, seed: int) -> None:
        self.roll = Random(seed).random

    def chance(self, probability: float) -> bool:
        return self.roll() < probability

    def pick(self, slots: Sequence[int]) -> int:
        return slots[int(self.roll() * len(slots))]

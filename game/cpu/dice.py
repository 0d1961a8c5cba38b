"""Luck that a saved game can repeat: `Random.random` alone is fixed across Python versions."""

from collections.abc import Sequence
from random import Random


class Dice:
    def __init__(self, seed: int) -> None:
        self.roll = Random(seed).random

    def chance(self, probability: float) -> bool:
        return self.roll() < probability

    def pick(self, slots: Sequence[int]) -> int:
        return slots[int(self.roll() * len(slots))]

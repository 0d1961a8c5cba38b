"""The kinds of run, and the size and twists of each of their tables."""

from enum import StrEnum
from typing import NamedTuple

from game.table.layout import Pattern

POINTS = 10


class Twist(StrEnum):
    FLASH = "flash"
    RING = "ring"
    SWAP = "swap"
    TRIPLES = "triples"
    SCATTER = "scatter"
    TURNTABLE = "turntable"


class Stage(NamedTuple):
    """What a table is, whatever is dealt on it."""

    number: int
    cards: int
    twists: tuple[Twist, ...] = ()

    @property
    def alike(self) -> int:
        """How many cards make a match."""
        return 3 if Twist.TRIPLES in self.twists else 2

    @property
    def pattern(self) -> Pattern:
        if Twist.RING in self.twists:
            return Pattern.RING
        return Pattern.SCATTER if Twist.SCATTER in self.twists else Pattern.GRID

    @property
    def matches(self) -> int:
        return self.cards // self.alike

    @property
    def best_score(self) -> int:
        return POINTS * self.number * self.matches * (self.matches + 1) // 2


EIGHT = (
    Stage(1, 8),
    Stage(2, 12, (Twist.FLASH,)),
    Stage(3, 16, (Twist.RING,)),
    Stage(4, 16, (Twist.SWAP,)),
    Stage(5, 15, (Twist.TRIPLES,)),
    Stage(6, 20, (Twist.SCATTER,)),
    Stage(7, 24, (Twist.TURNTABLE,)),
    Stage(8, 26, (Twist.SWAP, Twist.TURNTABLE)),
)
# Endless keeps to the grid: in a ring or at angles, so many cards would be too small to touch.
_ENDLESS = (
    (28, (Twist.SWAP,)),
    (30, (Twist.TRIPLES,)),
    (32, (Twist.FLASH, Twist.TURNTABLE)),
    (36, (Twist.FLASH, Twist.SWAP)),
    (42, (Twist.TRIPLES, Twist.SWAP)),
    (45, (Twist.TRIPLES, Twist.TURNTABLE)),
    (36, (Twist.SWAP, Twist.TURNTABLE)),
    (48, (Twist.TRIPLES, Twist.SWAP, Twist.TURNTABLE)),
)


class Course(StrEnum):
    FULL = "full"
    SHORT = "short"  # a kiosk's
    ENDLESS = "endless"

    @property
    def tables(self) -> int | None:
        return {Course.FULL: len(EIGHT), Course.SHORT: 4}.get(self)

    @property
    def best_score(self) -> int | None:
        return self.tables and sum(stage.best_score for stage in EIGHT[: self.tables])

    def stage(self, index: int) -> Stage:
        """Counted from 0. Endless starts at table 9, and its last two tables then take turns."""
        if self is not Course.ENDLESS:
            return EIGHT[index]
        step = min(index, len(_ENDLESS) - 2 + index % 2)
        return Stage(len(EIGHT) + 1 + index, *_ENDLESS[step])

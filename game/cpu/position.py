"""A table as a perfect memory knows it: only how many ranks are at each stage.

A position is one integer with a digit for each stage, so playing a move is a sum. A rank only
ever moves to a lower digit, so every move leads to a smaller position.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

_BASE = 32  # more than the 26 ranks of the largest deck of twos


class Play(Enum):
    """The kinds of move."""

    TAKE = auto()  # open a turn with a known pair
    DRAW = auto()  # open a turn with an unseen card, and follow it with one of these:
    MATCH = auto()  # its seen partner
    NEW = auto()  # another unseen card
    IDLE = auto()  # a seen card of another rank


class RankStage(NamedTuple):
    """How many cards of one rank have been seen, and how many have not."""

    unit: int  # what one such rank adds to a position
    seen: int
    unseen: int


GONE = RankStage(0, seen=0, unseen=0)
ONE_OF_TWO = RankStage(1, seen=1, unseen=1)
NONE_OF_TWO = RankStage(_BASE, seen=0, unseen=2)
TWO_OF_FOUR = RankStage(_BASE**2, seen=2, unseen=2)
ONE_OF_FOUR = RankStage(_BASE**3, seen=1, unseen=3)
NONE_OF_FOUR = RankStage(_BASE**4, seen=0, unseen=4)
STAGES = (NONE_OF_FOUR, ONE_OF_FOUR, TWO_OF_FOUR, NONE_OF_TWO, ONE_OF_TWO)
_BY_CARDS = {(stage.seen, stage.unseen): stage for stage in (*STAGES, GONE)}


def settle(seen: int, unseen: int) -> tuple[RankStage, int]:
    """The stage of a rank once its free pairs are taken, and how many those are.

    A known pair is free unless both other cards of its rank are unseen. Taking that one makes
    them unsafe to draw, so it is a decision.
    """
    free = 0 if unseen > 1 else seen // 2
    return _BY_CARDS[seen - 2 * free, unseen], free


def ranks_at(position: int, stage: RankStage) -> int:
    """How many ranks are at this stage in a position."""
    return position // stage.unit % _BASE


def positions(ranks: int, stages: Sequence[RankStage]) -> Iterator[int]:
    """Every way for at most this many ranks to be at these stages, smallest first."""
    if not stages:
        yield 0
        return
    for count in range(ranks + 1):
        for rest in positions(ranks - count, stages[1:]):
            yield count * stages[0].unit + rest

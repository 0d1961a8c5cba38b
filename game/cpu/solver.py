"""The exact value of every position, worked out from the end of the game backwards."""

from enum import Enum, auto
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from game.cpu.position import (
    NONE_OF_TWO,
    STAGES,
    TWO_OF_FOUR,
    Play,
    RankStage,
    positions,
    ranks_at,
    settle,
)

_POSITIONS_A_STEP = 20  # under a millisecond
_ROUNDING = 1e-9  # values closer than this are a tie


class Aim(Enum):
    """What the solver maximises."""

    LEAD = auto()  # the greatest lead in pairs over one perfect rival
    FEW_MISSES = auto()  # the shortest game, when nobody is a rival


class _Change(NamedTuple):
    shift: int  # added to the position
    pairs: int  # that the next to move collects for nothing


def _change(stage: RankStage, shown: int, taken: int) -> _Change:
    """How a position changes when some unseen cards of a rank are shown, and some taken."""
    after, free = settle(stage.seen + shown - taken, stage.unseen - shown)
    return _Change(after.unit - stage.unit, free + taken // 2)


_SHOWN = {stage: _change(stage, shown=1, taken=0) for stage in STAGES}
_MATCHED = {stage: _change(stage, shown=1, taken=2) for stage in STAGES if stage.seen}
_LUCKY = {stage: _change(stage, shown=2, taken=2) for stage in STAGES if stage.unseen > 1}
_TAKEN = _change(TWO_OF_FOUR, shown=0, taken=2)


class Solver:
    """Works out the best move in every position, a few at a time."""

    def __init__(self, aim: Aim, ranks: int, of_a_kind: int) -> None:
        self._aim = aim
        stages = STAGES if of_a_kind == 4 else STAGES[STAGES.index(NONE_OF_TWO) :]
        self._unsolved = islice(positions(ranks, stages), 1, None)
        self._values = {0: 0.0}

    def study(self) -> bool:
        """Solve a few more positions. True until none is left."""
        step = list(islice(self._unsolved, _POSITIONS_A_STEP))
        for position in step:
            self._values[position] = max(self._first_moves(position).values())
        return bool(step)

    def value(self, position: int) -> float:
        """What the rest of the game is worth to the seat about to start a turn."""
        self._study_up_to(position)
        return self._values[position]

    def move(self, position: int, drawn: RankStage | None) -> Play:
        """The best move: the turn's first, or its second once a card at `drawn` is showing."""
        self._study_up_to(position)
        if drawn is None:
            moves = self._first_moves(position)
        else:
            moves = self._second_moves(position, _census(position), drawn)
        best = max(moves.values())
        return next(move for move, value in moves.items() if value > best - _ROUNDING)

    def _study_up_to(self, position: int) -> None:
        while position not in self._values and self.study():
            pass

    # Both kinds of move are listed plainest first, which is the order that breaks ties.

    def _first_moves(self, position: int) -> dict[Play, float]:
        census, moves = _census(position), {}
        if TWO_OF_FOUR in census:
            moves[Play.TAKE] = self._after_pair(position, _TAKEN)
        moves[Play.DRAW] = sum(
            ranks * stage.unseen * max(self._second_moves(position, census, stage).values())
            for stage, ranks in census.items()
        ) / sum(ranks * stage.unseen for stage, ranks in census.items())
        return moves

    def _second_moves(
        self, position: int, census: dict[RankStage, int], drawn: RankStage
    ) -> dict[Play, float]:
        moves = {}
        if drawn.seen:
            moves[Play.MATCH] = self._after_pair(position, _MATCHED[drawn])

        shift, gift = _SHOWN[drawn]
        unseen, seen = drawn.unseen - 1, 0
        total = unseen * self._after_pair(position, _LUCKY[drawn]) if unseen else 0.0
        for stage, ranks in census.items():
            if others := ranks - (stage is drawn):
                second = _SHOWN[stage]
                value = self._after_miss(position + shift + second.shift, gift + second.pairs)
                total += others * stage.unseen * value
                unseen += others * stage.unseen
                seen += others * stage.seen
        if unseen:
            moves[Play.NEW] = total / unseen
        if seen:
            moves[Play.IDLE] = self._after_miss(position + shift, gift)
        return moves

    def _after_pair(self, position: int, change: _Change) -> float:
        rest = self._values[position + change.shift]
        return change.pairs + rest if self._aim is Aim.LEAD else rest

    def _after_miss(self, position: int, gifts: int) -> float:
        rest = self._values[position]
        return -(gifts + rest) if self._aim is Aim.LEAD else rest - 1


def _census(position: int) -> dict[RankStage, int]:
    """How many ranks are at each stage of a position."""
    return {stage: ranks for stage in STAGES if (ranks := ranks_at(position, stage))}


@lru_cache(maxsize=1)
def shared_solver(aim: Aim, ranks: int, of_a_kind: int) -> Solver:
    """The solver for this kind of game. Every MASTER shares it, and so does the next game."""
    return Solver(aim, ranks, of_a_kind)

"""MASTER: a perfect memory of shown cards, and the strategies that say what to do with it."""

from collections import Counter
from enum import Enum, auto
from typing import Protocol

from game.cpu.opponent import CpuChoice, ExactOpponent, Tactic
from game.cpu.position import NONE_OF_TWO, STAGES, Play, RankStage, ranks_at, settle
from game.rules.events import Flip
from game.rules.grid import Grid
from game.rules.setup import Setup


class Habit(Enum):
    """A rule of thumb for MASTER, for tables where it measures better than the solver.

    Both take every pair at once. They differ after drawing a card with no seen partner.
    """

    EAGER = auto()  # tries another unseen card
    WARY = auto()  # shows a seen card if there is one, to give nothing away

    def study(self) -> bool:
        return False

    def move(self, position: int, drawn: RankStage | None) -> Play:
        if drawn is None:
            return Play.TAKE
        if drawn.seen:
            return Play.MATCH
        any_seen = any(stage.seen and ranks_at(position, stage) for stage in STAGES)
        return Play.IDLE if self is Habit.WARY and any_seen else Play.NEW


class Strategy(Protocol):
    """Chooses MASTER's kind of move in a position. `Solver` and `Habit` are the two."""

    def study(self) -> bool: ...

    def move(self, position: int, drawn: RankStage | None) -> Play: ...


class Master(ExactOpponent):
    """The CPU that never forgets. Each turn shows a new card or takes a pair, so none stalls."""

    def __init__(self, setup: Setup, grid: Grid, seat: int, seed: int, strategy: Strategy) -> None:
        super().__init__(grid, seat, seed)
        self._setup = setup
        self._strategy = strategy
        self._shown: Counter[str] = Counter()  # different cards of each kind, taken ones too
        self._drew = False  # the last card turned had not been seen before

    def see(self, flip: Flip) -> None:
        self._drew = flip.slot not in self._memory
        self._shown[flip.card.key] += self._drew
        super().see(flip)

    def study(self) -> bool:
        return self._strategy.study()

    def choose(self) -> CpuChoice:
        return self._first_card() if self._open is None else self._second_card(self._open)

    def _first_card(self) -> CpuChoice:
        recalled = self._recalled()
        pairs = {key: slots for key, slots in recalled.items() if len(slots) > 1}
        for key, slots in pairs.items():
            _, free = settle(len(slots), self._unseen(key))
            if free:
                return CpuChoice(slots[0], remembered=True)
        if pairs and self._strategy.move(self._position(), None) is Play.TAKE:
            return CpuChoice(next(iter(pairs.values()))[0], remembered=True)
        return CpuChoice(self._unknown_card(), False, Tactic.PASS_PAIR if pairs else None)

    def _second_card(self, first: int) -> CpuChoice:
        key, recalled = self._key(first), self._recalled()
        partners = recalled.pop(key, [])
        if self._drew:
            move = self._strategy.move(self._position(), self._stage(key, len(partners)))
        else:
            move = Play.MATCH if partners else Play.NEW
        if move is Play.MATCH:
            return CpuChoice(partners[0], remembered=True)
        if move is Play.NEW:
            return CpuChoice(self._unknown_card(), False, Tactic.PASS_PAIR if partners else None)
        # The card shown last is the one that a person has least need to be reminded of.
        newest = next(slot for slot in reversed(self._memory) if self._key(slot) != key)
        return CpuChoice(newest, True, Tactic.PASS_PAIR if partners else Tactic.OLD_CARD)

    def _unseen(self, key: str) -> int:
        """How many cards of a kind were unseen as the turn began."""
        just_drawn = self._open is not None and key == self._key(self._open)
        return self._setup.copies_of(key) - self._shown[key] + just_drawn

    def _stage(self, key: str, seen: int) -> RankStage:
        return settle(seen, self._unseen(key))[0]

    def _position(self) -> int:
        recalled, setup = self._recalled(), self._setup
        short = setup.short_rank is not None and setup.short_rank not in self._shown
        whole = setup.kinds - len(self._shown) - short
        untouched = whole * settle(0, setup.of_a_kind)[0].unit + short * NONE_OF_TWO.unit
        shown = (self._stage(key, len(recalled.get(key, ()))) for key in self._shown)
        return untouched + sum(stage.unit for stage in shown)

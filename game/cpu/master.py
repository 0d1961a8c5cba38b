"""MASTER: a perfect memory of shown cards, and a policy that says what to do with it."""

from collections import Counter
from typing import Protocol

from game.cpu.opponent import Choice, ExactOpponent, Tactic
from game.cpu.position import NONE_OF_TWO, Play, Stage, settle
from game.rules.events import Flip
from game.rules.grid import Grid
from game.rules.setup import Setup


class Policy(Protocol):
    def study(self) -> bool: ...

    def move(self, position: int, drawn: Stage | None) -> Play: ...


class Master(ExactOpponent):
    """Every turn shows an unseen card or takes a pair, so it cannot stall a game."""

    def __init__(self, setup: Setup, grid: Grid, seat: int, seed: int, policy: Policy) -> None:
        super().__init__(grid, seat, seed)
        self._setup = setup
        self._policy = policy
        self._shown: Counter[str] = Counter()  # different cards of each kind, taken ones too
        self._drew = False  # the last card turned had not been seen before

    def see(self, flip: Flip) -> None:
        self._drew = flip.slot not in self._memory
        self._shown[flip.card.key] += self._drew
        super().see(flip)

    def study(self) -> bool:
        return self._policy.study()

    def choose(self) -> Choice:
        return self._first_card() if self._open is None else self._second_card(self._open)

    def _first_card(self) -> Choice:
        recalled = self._recalled()
        pairs = {key: slots for key, slots in recalled.items() if len(slots) > 1}
        for key, slots in pairs.items():
            _, free = settle(len(slots), self._unseen(key))
            if free:
                return Choice(slots[0], remembered=True)
        if pairs and self._policy.move(self._position(), None) is Play.TAKE:
            return Choice(next(iter(pairs.values()))[0], remembered=True)
        return Choice(self._unknown_card(), False, Tactic.PASS_PAIR if pairs else None)

    def _second_card(self, first: int) -> Choice:
        key, recalled = self._key(first), self._recalled()
        partners = recalled.pop(key, [])
        if self._drew:
            move = self._policy.move(self._position(), self._stage(key, len(partners)))
        else:
            move = Play.MATCH if partners else Play.NEW
        if move is Play.MATCH:
            return Choice(partners[0], remembered=True)
        if move is Play.NEW:
            return Choice(self._unknown_card(), False, Tactic.PASS_PAIR if partners else None)
        # The card shown last is the one that a person has least need to be reminded of.
        newest = next(slot for slot in reversed(self._memory) if self._key(slot) != key)
        return Choice(newest, True, Tactic.PASS_PAIR if partners else Tactic.OLD_CARD)

    def _unseen(self, key: str) -> int:
        """As the turn began: a card just drawn still counts as unseen."""
        just_drawn = self._open is not None and key == self._key(self._open)
        return self._setup.copies_of(key) - self._shown[key] + just_drawn

    def _stage(self, key: str, seen: int) -> Stage:
        return settle(seen, self._unseen(key))[0]

    def _position(self) -> int:
        recalled, setup = self._recalled(), self._setup
        short = setup.short_rank is not None and setup.short_rank not in self._shown
        whole = setup.kinds - len(self._shown) - short
        untouched = whole * settle(0, setup.of_a_kind)[0].unit + short * NONE_OF_TWO.unit
        shown = (self._stage(key, len(recalled.get(key, ()))) for key in self._shown)
        return untouched + sum(stage.unit for stage in shown)

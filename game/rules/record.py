"""A game is its record: the set-up, the deal and the flips. Everything else is folded from it."""

import os
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from game.rules.cards import Card
from game.rules.dealing import LAST_DEAL, deal, lot
from game.rules.events import Flip
from game.rules.grid import Grid, best_grid
from game.rules.setup import Setup
from game.rules.state import State, flip, opening


@dataclass(frozen=True)
class Record:
    setup: Setup
    number: int  # the deal number
    deal: tuple[Card, ...]
    columns: int
    first: int
    seed: int  # for the CPUs, who are never given the deal number
    flips: tuple[int, ...] = ()
    times: tuple[int, ...] = ()  # the game clock at each flip, in milliseconds
    elapsed: int = 0
    repeat: bool = False  # this deal had been played here before
    id: str = field(default_factory=lambda: os.urandom(8).hex())
    started: int = field(default_factory=lambda: int(time.time()))

    @property
    def grid(self) -> Grid:
        return Grid(len(self.deal), self.columns)

    def opening(self) -> State:
        return opening(self.deal, self.setup.house, len(self.setup.seats), self.first)

    @property
    def state(self) -> State:
        """The table after the last flip."""
        return self._replayed[0]

    def replay(self) -> tuple[State, list[Flip]]:
        """The table after the last flip, and all that was seen on the way."""
        state, seen = self._replayed
        return state, [*seen]

    @cached_property
    def _replayed(self) -> tuple[State, list[Flip]]:
        # Saving asks several times over, after every flip.
        state, seen = self.opening(), []
        for slot in self.flips:
            state, event = flip(state, slot)
            seen.append(event)
        return state, seen

    def with_flip(self, slot: int, clock: int) -> "Record":
        return replace(self, flips=(*self.flips, slot), times=(*self.times, clock), elapsed=clock)

    def check(self) -> None:
        """Raise ValueError unless this game could have been played."""
        if len(self.deal) != self.setup.cards:
            raise ValueError(f"the deal has {len(self.deal)} cards, not {self.setup.cards}")
        kinds = Counter(card.kind(self.setup.house.match_colour) for card in self.deal)
        if set(kinds.values()) != {self.setup.of_a_kind}:
            raise ValueError("the deal does not pair up")
        if not 0 <= self.first < len(self.setup.seats):
            raise ValueError(f"seat {self.first} cannot start: there is no such seat")
        clock = [0, *self.times, self.elapsed]
        if len(self.times) != len(self.flips) or clock != sorted(clock):
            raise ValueError("the times do not go with the flips")
        Grid(len(self.deal), self.columns)
        self.replay()


def random_deal_number() -> int:
    return int.from_bytes(os.urandom(8)) % LAST_DEAL + 1


def new_record(
    setup: Setup, number: int, pictures: Sequence[str] = (), space: tuple[float, float] = (5, 3)
) -> Record:
    """Deal a game, in the grid that suits a table of the shape of `space`."""
    first = lot(number, "first") % len(setup.seats) if setup.first is None else setup.first
    columns = best_grid(setup.cards, *space).columns
    return Record(setup, number, deal(setup, number, pictures), columns, first, lot(number, "cpu"))

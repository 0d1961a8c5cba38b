"""The record of a race: its set-up, cards and moves. All else is worked out from those."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.modes.race.play.dealing import deals
from game.modes.race.play.scoring import Finish, Placing, is_decided, placings
from game.rules.cards import Card, Face
from game.rules.events import Flip
from game.rules.game import Game
from game.rules.grid import Grid
from game.rules.setup import HouseRules
from game.rules.state import State, flip, opening


class Move(NamedTuple):
    """One card that a seat turned."""

    seat: int
    slot: int
    at: int  # on the round's clock


@dataclass(frozen=True)
class Round:
    """The moves of one round, in order."""

    moves: tuple[Move, ...] = ()
    clock: int = 0  # milliseconds of racing
    over: bool = False


class SeatTable(NamedTuple):
    """One seat's cards in one round. It is a game of its own, in which that seat is seat 0."""

    state: State
    seen: tuple[Flip, ...] = ()
    cleared_at: int | None = None

    def turned(self, slot: int, at: int) -> "SeatTable":
        state, shown = flip(self.state, slot)
        return SeatTable(state, (*self.seen, shown), at if state.finished else None)

    @property
    def finish(self) -> Finish:
        streak = max((shown.streak for shown in self.seen), default=0)
        state = self.state
        return Finish(state.pairs[0], len(state.deal) // 2, self.cleared_at, state.turns, streak)


@lru_cache(maxsize=12)  # every save asks again for the rounds that are over
def _replayed(
    cards: tuple[Card, ...],
    sizes: tuple[int, ...],
    number: int,
    index: int,
    moves: tuple[Move, ...],
) -> tuple[SeatTable, ...]:
    dealt = deals(cards, sizes, number, index)
    tables = [SeatTable(opening(deal, HouseRules(), seats=1, first=0)) for deal in dealt]
    for seat, slot, at in moves:
        if not 0 <= seat < len(tables):
            raise ValueError(f"there is no seat {seat}")
        tables[seat] = tables[seat].turned(slot, at)
    return tuple(tables)


@dataclass(frozen=True, kw_only=True)
class Race(Game):
    """A race, finished or not."""

    mode = "race"

    cards: tuple[Card, ...]  # pair after pair. A smaller table has the first of them
    grids: tuple[Grid, ...]  # by seat
    rounds: tuple[Round, ...] = (Round(),)

    @property
    def finished(self) -> bool:
        return is_decided(self.finishes)

    @property
    def faces(self) -> list[Face]:
        return sorted((card.face for card in self.cards), key=str)

    @cached_property
    def tables(self) -> list[list[SeatTable]]:
        """Every table as it lies after the last move, by round and by seat."""
        sizes = tuple(grid.cards for grid in self.grids)
        return [
            list(_replayed(self.cards, sizes, self.number, index, one.moves))
            for index, one in enumerate(self.rounds)
        ]

    @cached_property
    def finishes(self) -> list[list[Finish]]:
        """How each seat did in each round that is over, by round and by seat."""
        played = zip(self.rounds, self.tables, strict=True)
        return [[table.finish for table in tables] for one, tables in played if one.over]

    @cached_property
    def placings(self) -> list[Placing]:
        """How each seat stands in the race."""
        return placings(self.finishes, len(self.setup.seats))

    @property
    def leaders(self) -> list[int]:
        return [seat for seat, placing in enumerate(self.placings) if placing.place == 1]

    def with_rounds(self, rounds: Sequence[Round]) -> "Race":
        flips = tuple(move.slot for one in rounds for move in one.moves)
        elapsed = sum(one.clock for one in rounds)
        return replace(self, rounds=tuple(rounds), flips=flips, elapsed=elapsed)

    def check(self) -> None:
        """Raise ValueError unless this race could have been run."""
        setup, keys = self.setup, [card.key for card in self.cards]
        if setup.solo or len(self.grids) != len(setup.seats):
            raise ValueError("a race has two seats or more, and a table for each")
        if len(keys) != setup.cards:
            raise ValueError(f"the race has {len(keys)} cards, not {setup.cards}")
        if keys[::2] != keys[1::2] or set(Counter(keys).values()) != {2}:
            raise ValueError("the cards do not pair up")
        if any(grid.cards % 2 or grid.cards > len(keys) for grid in self.grids):
            raise ValueError("a table cannot be laid with these cards")
        if not self.rounds or not all(one.over for one in self.rounds[:-1]):
            raise ValueError("a round begins only when the last is over")
        for index, one in enumerate(self.rounds):
            if is_decided(self.finishes[:index]):
                raise ValueError("a round was played after the race was decided")
            clock = [0, *(move.at for move in one.moves), one.clock]
            if clock != sorted(clock):
                raise ValueError("the times do not go with the moves")
            if one.over and not any(table.state.finished for table in self.tables[index]):
                raise ValueError("a round ended before any table was clear")

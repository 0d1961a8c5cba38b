"""The table at one moment, and the one move that changes it."""

from typing import NamedTuple

from game.rules.cards import Card
from game.rules.events import Flip, Outcome
from game.rules.game import Departure
from game.rules.setup import HouseRules


class IllegalFlipError(ValueError):
    """The slot holds no face-down card."""


class State(NamedTuple):
    """The table at one moment. It never changes: `flip` returns the next one."""

    deal: tuple[Card, ...]
    house: HouseRules
    turn: int  # the seat to move
    pairs: tuple[int, ...]  # that each seat has taken
    streaks: tuple[int, ...]  # each seat's pairs since its last miss
    left: frozenset[int]  # the slots that still hold a card
    open: int | None = None  # the turn's first card, while it shows
    turns: int = 0
    departures: tuple[Departure, ...] = ()  # all of this game's, also those still to come

    @property
    def finished(self) -> bool:
        return not self.left

    @property
    def pairs_left(self) -> int:
        return len(self.left) // 2

    @property
    def scores(self) -> tuple[int, ...]:
        """By seat, as they are shown and spoken. A table that plays together has one score."""
        return (sum(self.pairs),) * len(self.pairs) if self.house.together else self.pairs

    def can_flip(self, slot: int) -> bool:
        return slot in self.left and slot != self.open


def opening(
    deal: tuple[Card, ...],
    house: HouseRules,
    seats: int,
    first: int,
    departures: tuple[Departure, ...] = (),
) -> State:
    first, nothing = _past_empty_seats(first, seats, departures, 0), (0,) * seats
    left = frozenset(range(len(deal)))
    return State(deal, house, first, nothing, nothing, left, departures=departures)


def flip(state: State, slot: int) -> tuple[State, Flip]:
    """Turn one card. A second card settles the turn at once; showing it is the caller's job."""
    if not state.can_flip(slot):
        raise IllegalFlipError(f"slot {slot} holds no face-down card")
    deal, house, seat, pairs, streaks, left, first, turns, departures = state
    card = deal[slot]
    if first is None:
        showing = State(deal, house, seat, pairs, streaks, left, slot, turns, departures)
        return showing, Flip(seat, slot, card, Outcome.FIRST, None)

    paired = card.key == deal[first].key
    streak = streaks[seat] + 1 if paired else 0
    if paired:
        pairs = _with(pairs, seat, pairs[seat] + 1)
        left -= {first, slot}
    following = seat if paired and house.extra_turn else (seat + 1) % len(pairs)
    following = _past_empty_seats(following, len(pairs), departures, turns + 1)
    streaks = _with(streaks, seat, streak)
    after = State(deal, house, following, pairs, streaks, left, None, turns + 1, departures)
    return after, Flip(seat, slot, card, Outcome.PAIR if paired else Outcome.MISS, first, streak)


def _past_empty_seats(seat: int, seats: int, departures: tuple[Departure, ...], turns: int) -> int:
    """Return this seat, or the next that has not left after so many turns."""
    while any(gone == seat and since <= turns for gone, since in departures):
        seat = (seat + 1) % seats
    return seat


def _with(counts: tuple[int, ...], seat: int, count: int) -> tuple[int, ...]:
    return (*counts[:seat], count, *counts[seat + 1 :])

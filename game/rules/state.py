"""The table at one moment, and the one move that changes it."""

from typing import NamedTuple

from game.rules.cards import Card
from game.rules.events import Flip, Outcome
from game.rules.setup import HouseRules


class IllegalFlipError(ValueError):
    """The slot holds no face-down card."""


class State(NamedTuple):
    deal: tuple[Card, ...]
    house: HouseRules
    turn: int  # the seat to move
    pairs: tuple[int, ...]  # by seat
    left: frozenset[int]  # the slots that still hold a card
    open: int | None = None  # the turn's first card, while it shows
    turns: int = 0

    @property
    def finished(self) -> bool:
        return not self.left

    def can_flip(self, slot: int) -> bool:
        return slot in self.left and slot != self.open


def opening(deal: tuple[Card, ...], house: HouseRules, seats: int, first: int) -> State:
    return State(deal, house, first, (0,) * seats, frozenset(range(len(deal))))


def flip(state: State, slot: int) -> tuple[State, Flip]:
    """Turn one card. A second card settles the turn at once; showing it is the caller's job."""
    if not state.can_flip(slot):
        raise IllegalFlipError(f"slot {slot} holds no face-down card")
    deal, house, seat, pairs, left, first, turns = state
    card = deal[slot]
    if first is None:
        showing = State(deal, house, seat, pairs, left, slot, turns)
        return showing, Flip(seat, slot, card, Outcome.FIRST, None)

    paired = card.kind(house.match_colour) == deal[first].kind(house.match_colour)
    if paired:
        pairs = (*pairs[:seat], pairs[seat] + 1, *pairs[seat + 1 :])
        left -= {first, slot}
    following = seat if paired and house.extra_turn else (seat + 1) % len(pairs)
    settled = State(deal, house, following, pairs, left, None, turns + 1)
    return settled, Flip(seat, slot, card, Outcome.PAIR if paired else Outcome.MISS, first)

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
    seat, first, card = state.turn, state.open, state.deal[slot]
    if first is None:
        return state._replace(open=slot), Flip(seat, slot, card, Outcome.FIRST, None)

    following = (seat + 1) % len(state.pairs)
    state = state._replace(open=None, turns=state.turns + 1)
    by_colour = state.house.match_colour
    if card.kind(by_colour) != state.deal[first].kind(by_colour):
        return state._replace(turn=following), Flip(seat, slot, card, Outcome.MISS, first)
    state = state._replace(
        turn=seat if state.house.extra_turn else following,
        pairs=tuple(count + (index == seat) for index, count in enumerate(state.pairs)),
        left=state.left - {first, slot},
    )
    return state, Flip(seat, slot, card, Outcome.PAIR, first)

"""The eight places round a tabletop, numbered clockwise from the middle of the near edge."""

from collections.abc import Sequence
from dataclasses import replace

from game.rules.setup import MOST_SEATS, Seat, Setup

_SPREAD = (
    (0,),
    (0, 4),
    (0, 3, 5),
    (0, 2, 4, 6),
    (0, 2, 3, 5, 6),
    (0, 1, 3, 4, 5, 7),
    (0, 1, 2, 3, 5, 6, 7),
    tuple(range(MOST_SEATS)),
)


def places(seats: Sequence[Seat]) -> tuple[int, ...]:
    """Where each seat lies: where it joined, or evenly spread. The turn travels clockwise."""
    chosen = tuple(seat.place for seat in seats if seat.place is not None)
    onward = [(place - chosen[0]) % MOST_SEATS for place in chosen]
    clockwise = len(chosen) == len(seats) and onward == sorted(set(onward))
    return chosen if clockwise else _SPREAD[len(seats) - 1]


def seated_at(setup: Setup, place: int) -> Setup:
    """Turn the table so that its one person is at this place, unless places have been chosen."""
    if len(setup.people) != 1 or any(seat.place is not None for seat in setup.seats):
        return setup
    spread = places(setup.seats)
    turn = place - spread[setup.people[0]]
    moved = zip(setup.seats, ((old + turn) % MOST_SEATS for old in spread), strict=True)
    return replace(setup, seats=tuple(replace(seat, place=new) for seat, new in moved))

"""The eight places round a tabletop, numbered clockwise from the middle of the near edge."""

from collections.abc import Sequence

from game.rules.setup import MOST_SEATS, Seat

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
    clockwise = len(chosen) == len(seats) and list(chosen) == sorted(set(chosen))
    return chosen if clockwise else _SPREAD[len(seats) - 1]

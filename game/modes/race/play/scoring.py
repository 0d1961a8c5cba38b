"""Who won each round, and who wins the race."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.standings import Result

ROUNDS = 3
ROUNDS_TO_WIN = 2


class Finish(NamedTuple):
    """How one seat did in one round."""

    pairs: int
    out_of: int
    time: int | None  # in milliseconds, if the table was cleared
    turns: int
    streak: int  # the most pairs in a row


class Placing(NamedTuple):
    """How one seat stands in the whole race."""

    place: int
    wins: int
    places: tuple[int, ...]  # in each round
    result: Result


def places(finishes: Sequence[Finish]) -> list[int]:
    """Each seat's place in a round: by the share taken, then by time. A dead heat shares one."""
    return _ranked([(-one.pairs / one.out_of, one.time or 0) for one in finishes])


def placings(rounds: Sequence[Sequence[Finish]], seats: int) -> list[Placing]:
    """Rank the seats by rounds won, then by the lowest total of places. Ties share a place."""
    by_round = [places(finishes) for finishes in rounds]
    by_seat = [tuple(one[seat] for one in by_round) for seat in range(seats)]
    overall = _ranked([(-own.count(1), sum(own)) for own in by_seat])
    first = Result.WIN if overall.count(1) == 1 else Result.DRAW
    return [
        Placing(place, own.count(1), own, first if place == 1 else Result.LOSS)
        for place, own in zip(overall, by_seat, strict=True)
    ]


def is_decided(rounds: Sequence[Sequence[Finish]]) -> bool:
    """Whether these rounds end the race."""
    if not rounds:
        return False
    most, second, *_rest = sorted(
        (one.wins for one in placings(rounds, len(rounds[0]))), reverse=True
    )
    return len(rounds) >= ROUNDS or (most >= ROUNDS_TO_WIN and most > second)


def _ranked(marks: Sequence[tuple[float, int]]) -> list[int]:
    return [1 + sum(other < mark for other in marks) for mark in marks]

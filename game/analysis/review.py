"""An account of a game: what each seat owed to memory and to luck. See docs/review.md."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from game.analysis.moments import Moment, moments
from game.analysis.turns import Turn, turns
from game.rules.record import Record
from game.rules.setup import Level


class SeatReview(NamedTuple):
    pairs: tuple[int, ...]  # the score at the deal, then after each turn of any seat
    remembered: int
    lucky: int
    missed: int
    longest_streak: int

    @property
    def recall(self) -> float | None:
        """The share of its chances to use memory that the seat took, if it had any."""
        chances = self.remembered + self.missed
        return self.remembered / chances if chances else None


class Review(NamedTuple):
    seats: tuple[SeatReview, ...]
    moments: tuple[Moment, ...]


def review(record: Record) -> Review:
    played, seats = list(turns(record)), record.setup.seats
    # MASTER forgets nothing: when it leaves a known pair, that is tactics.
    fallible = [index for index, seat in enumerate(seats) if seat.level is not Level.MASTER]
    return Review(
        tuple(_seat_review(played, seat, seat in fallible) for seat in range(len(seats))),
        moments(record, played, record.setup.people or fallible),
    )


def _seat_review(played: Sequence[Turn], seat: int, fallible: bool) -> SeatReview:
    own = [turn for turn in played if turn.seat == seat]
    return SeatReview(
        pairs=tuple(accumulate((turn.paired and turn.seat == seat for turn in played), initial=0)),
        remembered=sum(turn.paired and turn.second in turn.shown for turn in own),
        lucky=sum(turn.paired and turn.second not in turn.shown for turn in own),
        missed=sum(turn.missed_known_pair for turn in own) if fallible else 0,
        longest_streak=max((turn.streak for turn in own), default=0),
    )

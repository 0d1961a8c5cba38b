"""Works out a game's review: each seat's figures, and the moments to see again.

See docs/contributors/modes.md.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from game.modes.classic.analysis.moments import Moment, chosen, feats, mistakes, relied_on_memory
from game.modes.classic.analysis.turns import Turn, turns
from game.modes.classic.play.record import ClassicGame


class SeatReview(NamedTuple):
    """One seat's figures in a review."""

    pairs: tuple[int, ...]  # the score at the deal, then after each turn of any seat
    # Both are None with hints or the cards face up, where a pair shows neither memory nor luck.
    remembered: int | None
    lucky: int | None
    missed: int  # mistakes, each counted once
    longest_streak: int


class Review(NamedTuple):
    """Each seat's figures, and the moments that are worth seeing again."""

    seats: tuple[SeatReview, ...]
    moments: tuple[Moment, ...]


def review(record: ClassicGame) -> Review:
    played, seats = turns(record), range(len(record.setup.seats))
    errors = [mistakes(record, played, seat) for seat in seats]
    shown = record.setup.people or seats
    return Review(
        tuple(_seat_review(record, played, seat, len(errors[seat])) for seat in seats),
        chosen(
            [moment for seat in shown for moment in errors[seat]],
            [moment for seat in shown for moment in feats(record, played, seat)],
        ),
    )


def _seat_review(record: ClassicGame, played: Sequence[Turn], seat: int, missed: int) -> SeatReview:
    own = [turn for turn in played if turn.seat == seat]
    unaided = relied_on_memory(record.setup, seat)
    return SeatReview(
        pairs=tuple(accumulate((turn.paired and turn.seat == seat for turn in played), initial=0)),
        remembered=sum(turn.remembered for turn in own) if unaided else None,
        lucky=sum(turn.paired and not turn.remembered for turn in own) if unaided else None,
        missed=missed,
        longest_streak=max((turn.streak for turn in own), default=0),
    )

"""The few misses of a game that have most to teach."""

from collections.abc import Collection, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.analysis.turns import Turn
from game.rules.cards import Card
from game.rules.record import Record

MOST_MOMENTS = 3


class Lesson(Enum):
    FORGOT_PARTNER = auto()  # the open card's partner had been shown
    NEXT_DOOR = auto()  # the same, and the card turned instead lay beside it
    OVERLOOKED_PAIR = auto()  # both cards of a pair had been shown, and the turn began elsewhere


class Moment(NamedTuple):
    flip: int  # after this many flips, the mistake is the next one
    seat: int
    kind: Lesson
    card: Card  # the open card, or one of the overlooked pair
    slots: tuple[int, int]  # where that card and its partner lay
    times_seen: int  # how often the partner had been shown; of a pair, the card shown less
    taken_by: int | None  # the rival who took one of the two on the very next turn


def moments(record: Record, turns: Sequence[Turn], seats: Collection[int]) -> tuple[Moment, ...]:
    """These seats' plainest and dearest mistakes, in the order of play, no two about one card."""
    mistakes = [
        _moment(record, turns, index)
        for index, turn in enumerate(turns)
        if turn.seat in seats and turn.missed_known_pair
    ]
    chosen: list[Moment] = []
    for moment in sorted(mistakes, key=_weight, reverse=True):
        if all(set(moment.slots).isdisjoint(other.slots) for other in chosen):
            chosen.append(moment)
    return tuple(sorted(chosen[:MOST_MOMENTS], key=lambda moment: moment.flip))


def _weight(moment: Moment) -> tuple[bool, int]:
    return moment.taken_by is not None, moment.times_seen


def _moment(record: Record, turns: Sequence[Turn], index: int) -> Moment:
    turn = turns[index]
    times_shown = turn.shown.__getitem__
    if turn.partners:
        beside = [slot for slot in record.grid.neighbours(turn.second) if slot in turn.partners]
        flip, kind = 2 * index + 1, Lesson.NEXT_DOOR if beside else Lesson.FORGOT_PARTNER
        slot, partner = turn.first, max(beside or turn.partners, key=times_shown)
    else:
        flip, kind = 2 * index, Lesson.OVERLOOKED_PAIR
        pairs = (sorted(slots, key=times_shown)[-2:] for slots in turn.known_pairs)
        partner, slot = max(pairs, key=lambda pair: times_shown(pair[0]))

    taken_by = None
    if record.setup.contest and index + 1 < len(turns):
        reply = turns[index + 1]
        if reply.paired and {reply.first, reply.second} & {slot, partner}:
            taken_by = reply.seat
    card = record.deal[slot]
    return Moment(flip, turn.seat, kind, card, (slot, partner), times_shown(partner), taken_by)

"""A game's mistakes and feats, and the few of them that are most worth seeing again."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.modes.classic.analysis.turns import Turn
from game.modes.classic.play.record import ClassicGame
from game.rules.cards import Card
from game.rules.setup import Level, Setup

MOST_MOMENTS = 3
LONG_AGO = 4  # turns
LONG_STREAK = 3


class Mistake(Enum):
    """The kinds of mistake."""

    FORGOT_PARTNER = auto()  # the open card's partner had been shown
    NEXT_DOOR = auto()  # the same, and the card turned instead lay beside it
    OVERLOOKED_PAIR = auto()  # both cards of a pair had been shown, and a rival got it
    SAME_MISS = auto()  # the seat had tried these two cards together before


class Feat(Enum):
    """The kinds of good play."""

    LONG_MEMORY = auto()
    STREAK = auto()


class Moment(NamedTuple):
    """A mistake or a feat, and the flip at which to show it."""

    flip: int  # after this many flips, the one that matters is the next
    seat: int
    kind: Mistake | Feat
    card: Card  # the open card, or one of the overlooked pair
    slots: tuple[int, int]  # where that card lay, and the other that the moment is about
    # Sightings of the partner, tries of the same miss, turns since the sighting, or pairs in a row.
    times: int
    taken_by: int | None = None  # the rival who took one of the two on the very next turn


def mistakes(record: ClassicGame, turns: Sequence[Turn], seat: int) -> list[Moment]:
    """A seat's mistakes. Each is given once, at the turn that shows it best."""
    if record.setup.seats[seat].level is Level.MASTER:
        return []  # it forgets nothing: when it leaves a known pair, that is tactics
    found: dict[frozenset[int], Moment] = {}
    for cards, moment in _errors(record, turns, seat):
        same = next((known for known in found if _is_same(known, cards, record)), cards)
        found[same] = max(found.get(same, moment), moment, key=_weight)
    return list(found.values())


def relied_on_memory(setup: Setup, seat: int) -> bool:
    """Whether a seat had to remember. A person with hints or face-up cards did not."""
    return not (seat in setup.people and (setup.seats[seat].hints or setup.rules.face_up))


def feats(record: ClassicGame, turns: Sequence[Turn], seat: int) -> list[Moment]:
    """A seat's longest memory and longest streak, if they are long."""

    def feat(index: int, kind: Feat, times: int) -> Moment:
        turn = turns[index]
        card = record.deal[turn.first]
        return Moment(2 * index + 1, seat, kind, card, (turn.first, turn.second), times)

    own = [(index, turn) for index, turn in enumerate(turns) if turn.seat == seat]
    found = []
    age, index = max(((turn.age, n) for n, turn in own if turn.remembered), default=(0, 0))
    if age >= LONG_AGO and relied_on_memory(record.setup, seat):
        found.append(feat(index, Feat.LONG_MEMORY, age))
    streak, index = max(((turn.streak, n) for n, turn in own), default=(0, 0))
    if streak >= LONG_STREAK:
        found.append(feat(index, Feat.STREAK, streak))
    return found


def chosen(errors: Sequence[Moment], good: Sequence[Moment]) -> tuple[Moment, ...]:
    """The moments to show: the best feat, the worst mistakes, then more feats, one per card."""
    best = sorted(good, key=_weight, reverse=True)
    picked: list[Moment] = []
    for moment in (*best[:1], *sorted(errors, key=_weight, reverse=True), *best[1:]):
        if all(_are_apart(moment, other) for other in picked):
            picked.append(moment)
    return tuple(sorted(picked[:MOST_MOMENTS], key=lambda moment: moment.flip))


def _are_apart(one: Moment, other: Moment) -> bool:
    return set(one.slots).isdisjoint(other.slots) and one.flip // 2 != other.flip // 2


def _weight(moment: Moment) -> tuple[bool, bool, int]:
    return moment.kind is Mistake.SAME_MISS, moment.taken_by is not None, moment.times


def _is_same(cards: frozenset[int], others: frozenset[int], record: ClassicGame) -> bool:
    """The very same cards, or cards of one kind that overlap."""
    kinds = {record.deal[slot].key for slot in cards | others}
    return cards == others or (len(kinds) == 1 and bool(cards & others))


def _errors(
    record: ClassicGame, turns: Sequence[Turn], seat: int
) -> Iterator[tuple[frozenset[int], Moment]]:
    """Every miss that a perfect memory would have avoided, with the cards that it is about."""
    tries: Counter[frozenset[int]] = Counter()
    for index, turn in enumerate(turns):
        if turn.seat != seat or turn.paired:
            continue
        both = frozenset((turn.first, turn.second))
        tries[both] += 1
        moment = _forgotten(record, turns, index)
        cards = frozenset((*moment.slots, *turn.partners)) if moment else both
        if tries[both] > 1:
            card, slots = record.deal[turn.first], (turn.first, turn.second)
            moment = Moment(2 * index + 1, seat, Mistake.SAME_MISS, card, slots, tries[both])
        if moment:
            yield cards, moment


def _forgotten(record: ClassicGame, turns: Sequence[Turn], index: int) -> Moment | None:
    turn = turns[index]
    times_shown = turn.shown.__getitem__
    # A finished game never ends on a miss, but one under way may.
    reply = turns[min(index + 1, len(turns) - 1)]
    taken = {reply.first, reply.second} if record.setup.contest and reply.paired else set()
    if turn.partners:
        beside = [slot for slot in record.grid.neighbours(turn.second) if slot in turn.partners]
        flip, kind = 2 * index + 1, Mistake.NEXT_DOOR if beside else Mistake.FORGOT_PARTNER
        slot, partner = turn.first, max(beside or turn.partners, key=times_shown)
    elif taken and any(taken <= set(slots) for slots in turn.known_pairs):
        # Leaving a known pair until later costs nothing, unless a rival takes it.
        flip, kind = 2 * index, Mistake.OVERLOOKED_PAIR
        partner, slot = sorted(sorted(taken), key=times_shown)
    else:
        return None
    rival = reply.seat if taken & {slot, partner} else None
    card = record.deal[slot]
    return Moment(flip, turn.seat, kind, card, (slot, partner), times_shown(partner), rival)

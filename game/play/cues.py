"""What a table view is told. The game has already changed when a cue is given.

Cues carry all that there is to show, so the view knows no deal and keeps no score.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.cpu.opponent import Choice
from game.rules.cards import Face
from game.rules.events import Flip, Outcome
from game.rules.standings import unbeatable
from game.rules.state import State


class Cue:
    pass


@dataclass(frozen=True)
class Position(Cue):
    """The table as it stands, to be shown at once."""

    left: frozenset[int]
    pairs_left: int
    turn: int
    scores: tuple[int, ...]
    won: tuple[tuple[Face, ...], ...]  # by seat, a card of each pair
    winner: int | None = None  # who can no longer be caught
    up: tuple[Flip, ...] = ()
    found: tuple[Flip, ...] = ()  # the last flip of each card that is out of play


@dataclass(frozen=True)
class Dealing(Cue):
    pass


@dataclass(frozen=True)
class Laid(Cue):
    """The deal is over: every card is in its place."""


@dataclass(frozen=True)
class Revealed(Cue):
    """These cards lie face up from now on, and all others face down."""

    faces: Mapping[int, Face]


@dataclass(frozen=True)
class TurnBegan(Cue):
    seat: int
    again: bool


@dataclass(frozen=True)
class Aimed(Cue):
    """A CPU will turn a card in `ms`."""

    seat: int
    choice: Choice
    ms: int
    explain: bool = False  # its tactic has not been seen before in this game


@dataclass(frozen=True)
class Turned(Cue):
    flip: Flip
    large: bool = False  # for a player with a head start


@dataclass(frozen=True)
class Missed(Cue):
    seat: int
    slots: tuple[int, ...]


@dataclass(frozen=True)
class AwaitsTap(Cue):
    """From now on, a tap ends a hold that nothing else will."""


@dataclass(frozen=True)
class TooSoon(Cue):
    """Someone tapped a card, and has to wait."""


@dataclass(frozen=True)
class TurnedBack(Cue):
    slots: tuple[int, ...]


@dataclass(frozen=True)
class Paired(Cue):
    seat: int
    slots: tuple[int, ...]
    streak: int
    score: int
    last: bool = False
    settles_for: int | None = None  # the seat that this pair puts out of reach


@dataclass(frozen=True)
class FactShown(Cue):
    slots: tuple[int, ...]
    ms: int | None  # None is until a tap


@dataclass(frozen=True)
class Collected(Cue):
    seat: int
    slots: tuple[int, ...]
    scores: tuple[int, ...]
    pairs_left: int
    delay: int = 0  # play has gone on early, and the pair still has this long to be seen


@dataclass(frozen=True)
class Hinted(Cue):
    slot: int
    plainness: int  # from 1 to PLAINEST
    any_card: bool = False  # no partner is known, and this card is only an example


PLAINEST = 3


@dataclass(frozen=True)
class Ended(Cue):
    pass


def position(state: State, seen: Sequence[Flip], up: tuple[Flip, ...] = ()) -> Position:
    """`seen` are the flips that led to `state`."""
    taken = [flip for flip in seen if flip.outcome is Outcome.PAIR]
    seats = range(len(state.pairs))
    won = tuple(tuple(flip.card.face for flip in taken if flip.seat == seat) for seat in seats)
    winner = unbeatable(state.scores, state.pairs_left)
    found = tuple({flip.slot: flip for flip in seen if flip.slot not in state.left}.values())
    return Position(state.left, state.pairs_left, state.turn, state.scores, won, winner, up, found)


def settled(second: Flip, state: State) -> Missed | Paired:
    """What a turn's second card brings. `state` is the table after it."""
    if second.outcome is Outcome.MISS:
        return Missed(second.seat, second.slots)
    before = [pairs - (seat == second.seat) for seat, pairs in enumerate(state.pairs)]
    was_open = unbeatable(before, state.pairs_left + 1) is None
    winner = unbeatable(state.scores, state.pairs_left) if was_open else None
    score = state.scores[second.seat]
    return Paired(second.seat, second.slots, second.streak, score, state.finished, winner)


def cleared(second: Flip, state: State, delay: int = 0) -> TurnedBack | Collected:
    if second.outcome is Outcome.MISS:
        return TurnedBack(second.slots)
    return Collected(second.seat, second.slots, state.scores, state.pairs_left, delay)

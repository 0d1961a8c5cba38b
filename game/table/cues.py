"""Cues: what a director tells a table to show. The game has already changed when one is given.

Cues carry all that there is to show, so the view knows no deal and keeps no score. A mode may
define more of them for its own gauges and speech. A "pair" may have any number of cards.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.cpu.opponent import CpuChoice
from game.rules.cards import Face
from game.rules.events import Flip, Outcome
from game.rules.setup import Seat
from game.rules.standings import unbeatable
from game.rules.state import State
from game.table import pacing
from game.table.layout import Layout


class Cue:
    """The base class of all cues."""


@dataclass(frozen=True)
class NewTable(Cue):
    """Other cards replace those on the table. With no layout, the felt is bare."""

    layout: Layout | None
    deck: str
    faces: Sequence[Face] = ()  # in an order that says nothing of their places
    seats: tuple[Seat, ...] = ()  # who plays from now on, if that changes


@dataclass(frozen=True)
class Position(Cue):
    """The table as it stands, to be shown at once."""

    left: frozenset[int]
    pairs_left: int = 0
    turn: int = 0
    scores: tuple[int, ...] = ()
    won: tuple[tuple[Face, ...], ...] = ()  # by seat, a card of each pair
    winner: int | None = None  # who can no longer be caught
    up: tuple[Flip, ...] = ()
    found: tuple[Flip, ...] = ()  # the last flip of each card that is out of play
    places: tuple[int, ...] = ()  # by slot, if any card has moved
    dog_eared: frozenset[int] = frozenset()
    upside_down: bool = False  # the table has made a half turn


@dataclass(frozen=True)
class Dealing(Cue):
    """These cards fly in from the stock. One whose slot had been taken is a new card."""

    slots: frozenset[int]


@dataclass(frozen=True)
class Laid(Cue):
    """The deal is over: every card is in its place."""


class Mark(NamedTuple):
    """A badge on a card's face."""

    drawing: Path  # 200 units square
    name: str  # for speech and captions


@dataclass(frozen=True)
class Marked(Cue):
    """These cards have a badge on their faces from now on."""

    marks: Mapping[int, Mark]


@dataclass(frozen=True)
class Revealed(Cue):
    """These cards lie face up from now on, and all others face down."""

    faces: Mapping[int, Face]


@dataclass(frozen=True)
class Peeked(Cue):
    """Cards that nobody picked are shown, until they are turned back."""

    faces: Mapping[int, Face]
    is_answer: bool = False  # they would have matched, and light up a moment after the miss


@dataclass(frozen=True)
class TurnBegan(Cue):
    """A seat is to play. It plays `again` if it has just found a pair."""

    seat: int
    again: bool


@dataclass(frozen=True)
class Aimed(Cue):
    """A CPU will turn a card in `ms`."""

    seat: int
    choice: CpuChoice
    ms: int
    explain: bool = False  # its tactic has not been seen before in this game

    @property
    def wait(self) -> int:
        """How long it is seen to think before its paw moves."""
        return self.ms * 3 // 10


@dataclass(frozen=True)
class Turned(Cue):
    """A seat has turned a card face up."""

    flip: Flip
    large: bool = False  # for a player with a head start
    ms: int = pacing.FLIP


@dataclass(frozen=True)
class Missed(Cue):
    """A turn's cards do not match."""

    seat: int
    slots: tuple[int, ...]
    blamed: int | None = None  # a card that should not have been picked, and shakes


@dataclass(frozen=True)
class AwaitsTap(Cue):
    """From now on, a tap ends a hold that nothing else will."""


@dataclass(frozen=True)
class TooSoon(Cue):
    """Someone tapped a card, and has to wait."""


@dataclass(frozen=True)
class TurnedBack(Cue):
    """These cards go face down again."""

    slots: tuple[int, ...]
    dog_ear: bool = False  # each has a corner folded from now on


@dataclass(frozen=True)
class Paired(Cue):
    """A turn's cards match. The longer the `streak`, the larger the celebration."""

    seat: int
    slots: tuple[int, ...]
    streak: int
    score: int
    last: bool = False
    settles_for: int | None = None  # the seat that this pair puts out of reach
    points: int = 0  # these burst from the pair, and fly to its seat
    ms: int = pacing.FLIP  # until its last card is face up


@dataclass(frozen=True)
class FactShown(Cue):
    """The pair that is face up is shown large, with its fact."""

    slots: tuple[int, ...]
    ms: int | None  # None is until a tap


@dataclass(frozen=True)
class Collected(Cue):
    """A pair flies to its seat."""

    seat: int
    slots: tuple[int, ...]
    scores: tuple[int, ...]
    pairs_left: int
    delay: int = 0  # play has gone on early, and the pair still has this long to be seen


@dataclass(frozen=True)
class Moved(Cue):
    """Cards go to other places in full view: two that swap, or a row that slides."""

    places: Mapping[int, int]  # by slot
    ms: int


@dataclass(frozen=True)
class Spun(Cue):
    """The whole table makes a half turn, which reverses its places."""

    ms: int


@dataclass(frozen=True)
class Hinted(Cue):
    """A card is pointed out to a player who has hints."""

    slot: int
    plainness: int  # from 1 to PLAINEST
    any_card: bool = False  # no partner is known, and this card is only an example


PLAINEST = 3


@dataclass(frozen=True)
class Ended(Cue):
    """Play at this table is over."""


def position(state: State, seen: Sequence[Flip], up: tuple[Flip, ...] = ()) -> Position:
    """The cue that shows `state` at once. `seen` are the flips that led to it."""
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

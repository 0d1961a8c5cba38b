"""Picks one highlight of each person's game, for the results to praise."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.modes.classic.analysis.moments import LONG_AGO, LONG_STREAK, mistakes, relied_on_memory
from game.modes.classic.analysis.turns import Turn, turns
from game.modes.classic.play.record import ClassicGame
from game.rules.standings import leads_alone

_FAR_BEHIND = 3  # pairs
_MANY_REMEMBERED = 3


class Merit(Enum):
    """The kinds of praise."""

    COMEBACK = auto()  # won from this many pairs behind
    NO_MISTAKES = auto()
    STREAK = auto()
    LONG_MEMORY = auto()  # found a card that was last shown this many turns before
    REMEMBERED = auto()
    FIRST_PAIR = auto()
    LAST_PAIR = auto()
    PAIRS = auto()
    NEW_CARDS = auto()  # was the first to turn this many cards
    TOOK_PART = auto()


class Highlight(NamedTuple):
    """One merit of a seat, with its figure."""

    merit: Merit
    number: int = 0


def highlights(record: ClassicGame) -> dict[int, Highlight]:
    """One highlight for each person, by seat. As few as possible get the same merit."""
    played = turns(record)
    earned = {seat: merits(record, played, seat) for seat in record.setup.people}
    given: dict[int, Highlight] = {}
    for seat in sorted(earned, key=lambda seat: len(earned[seat])):
        used = {highlight.merit for highlight in given.values()}
        fresh = [highlight for highlight in earned[seat] if highlight.merit not in used]
        given[seat] = (fresh or earned[seat] or [Highlight(Merit.TOOK_PART)])[0]
    return given


def merits(record: ClassicGame, played: Sequence[Turn], seat: int) -> list[Highlight]:
    """Every highlight that is true of a seat, the best first."""
    own = [turn for turn in played if turn.seat == seat]
    takers = [turn.seat for turn in played if turn.paired]
    ages = [turn.age for turn in own if turn.remembered and relied_on_memory(record.setup, seat)]
    streak = max((turn.streak for turn in own), default=0)
    behind = _comeback(record, takers, seat)
    new = sum(slot not in turn.shown for turn in own for slot in (turn.first, turn.second))
    flawless = len(ages) >= _MANY_REMEMBERED and not mistakes(record, played, seat)
    rivals = not record.setup.solo
    claims = (
        (Highlight(Merit.COMEBACK, behind), behind >= _FAR_BEHIND),
        (Highlight(Merit.NO_MISTAKES), flawless),
        (Highlight(Merit.STREAK, streak), streak >= LONG_STREAK),
        (Highlight(Merit.LONG_MEMORY, max(ages, default=0)), max(ages, default=0) >= LONG_AGO),
        (Highlight(Merit.REMEMBERED, len(ages)), len(ages) > 1),
        (Highlight(Merit.STREAK, streak), 1 < streak < LONG_STREAK),
        (Highlight(Merit.FIRST_PAIR), rivals and takers[0] == seat),
        (Highlight(Merit.LAST_PAIR), rivals and takers[-1] == seat),
        (Highlight(Merit.PAIRS, takers.count(seat)), seat in takers),
        (Highlight(Merit.NEW_CARDS, new), new > 0),
    )
    return [highlight for highlight, is_true in claims if is_true]


def _comeback(record: ClassicGame, takers: Sequence[int], seat: int) -> int:
    """How far the sole winner was once behind. For any other seat it is 0."""
    scores, behind = [0] * len(record.setup.seats), 0
    for taker in takers:
        scores[taker] += 1
        behind = max(behind, max(scores) - scores[seat])
    won = record.setup.contest and leads_alone(scores, seat)
    return behind if won else 0

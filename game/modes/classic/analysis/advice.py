"""What to play next, when a set-up has become too easy or too hard."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from game.rules.setup import Level, Setup
from game.rules.standings import Result

RUN = 3  # like results in a row


def suggestion(
    setup: Setup, recent: Sequence[Result], sizes: Collection[int], levels: Collection[Level]
) -> Setup | None:
    """A harder set-up after a run of wins, an easier one after losses, or None.

    `recent` is newest first. The level changes before the size, and only to what is on offer.
    """
    run = list(recent[:RUN])
    if setup.solo or len(setup.people) != 1 or setup.rules.together:
        return None
    if run not in ([Result.WIN] * RUN, [Result.LOSS] * RUN):
        return None
    harder = run[0] is Result.WIN
    return _next_level(setup, levels, harder) or _next_size(setup, sizes, harder)


def _next_level(setup: Setup, offered: Collection[Level], harder: bool) -> Setup | None:
    """Promote the weakest CPUs, or demote the strongest."""
    ladder = list(Level) if harder else list(reversed(Level))
    rung = min(ladder.index(seat.level) for seat in setup.seats if seat.level)
    level = next((level for level in ladder[rung + 1 :] if level in offered), None)
    if level is None:
        return None
    seats = (seat.at_level(level) if seat.level is ladder[rung] else seat for seat in setup.seats)
    return replace(setup, seats=tuple(seats))


def _next_size(setup: Setup, offered: Collection[int], harder: bool) -> Setup | None:
    if harder:
        cards = min((size for size in offered if size > setup.cards), default=None)
    else:
        cards = max((size for size in offered if size < setup.cards), default=None)
    return replace(setup, cards=cards) if cards else None

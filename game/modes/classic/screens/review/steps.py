"""A finished game as steps, all worked out at once so that scrubbing has nothing to compute."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from game.modes.classic.analysis.moments import Moment
from game.modes.classic.analysis.turns import Turn, turns
from game.modes.classic.play.match import Match
from game.modes.classic.play.record import ClassicGame
from game.rules.events import Flip, Outcome
from game.rules.state import State
from game.table import cues

PER_TURN = 3  # before the turn, with one card up, and with two


class ReplayStep(NamedTuple):
    """One position of a replay."""

    state: State  # as the turn began
    up: tuple[Flip, ...]
    shown: frozenset[int]  # the face-down cards that have been turned before
    memories: Mapping[int, frozenset[int]]  # the face-down cards that each CPU can place, by seat
    clock: int
    position: cues.Position
    news: tuple[cues.Cue, ...]  # that lead here from the step before
    played: Turn | None  # the whole turn, once both its cards are up

    @property
    def outcome(self) -> Outcome | None:
        return self.up[-1].outcome if self.up else None


def steps(record: ClassicGame) -> list[ReplayStep]:
    """Return a game's steps. The CPUs watch it again, and so remember what they did in play."""
    match = Match(replace(record, flips=(), times=(), elapsed=0))

    def step(
        state: State, up: tuple[Flip, ...], *news: cues.Cue, played: Turn | None = None
    ) -> ReplayStep:
        down = state.left - {flip.slot for flip in up}
        memories = {seat: down & set(cpu.remembered()) for seat, cpu in match.opponents.items()}
        position = cues.position(state, match.seen[: 2 * state.turns], up)
        return ReplayStep(
            state, up, down & shown, memories, match.record.elapsed, position, news, played
        )

    shown: set[int] = set()
    times = iter(record.times)
    steps = [step(match.state, ())]
    for turn in turns(record):
        state = match.state
        first = match.flip(turn.first, next(times))
        steps.append(step(state, (first,), cues.Turned(first)))
        second = match.flip(turn.second, next(times))
        news = cues.Turned(second), cues.settled(second, match.state)
        steps.append(step(state, (first, second), *news, played=turn))
        shown |= {turn.first, turn.second}
        ending: list[cues.Cue] = [cues.cleared(second, match.state)]
        if not match.state.finished:
            ending.append(
                cues.TurnBegan(match.state.turn, turn.paired and match.state.turn == turn.seat)
            )
        steps.append(step(match.state, (), *ending))
    return steps


def turn_of(moment: Moment) -> int:
    """Return the turn in which a moment came. The first is turn 0."""
    return moment.flip // 2


def span(moment: Moment) -> range:
    """A moment's steps: from just before the mistake to the end of that turn."""
    start = turn_of(moment) * PER_TURN
    return range(start + moment.flip % 2, start + PER_TURN)

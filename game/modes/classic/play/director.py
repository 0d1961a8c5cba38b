"""Runs a match in time. Its phase alone says what a tap means."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from game.play import cues, pacing
from game.play.match import Match
from game.rules.dealing import lot
from game.rules.events import Outcome
from game.rules.record import Record
from game.settings import Hold, Settings


class Phase(Enum):
    DEALING = auto()
    PICKING = auto()  # a person chooses a card
    THINKING = auto()  # a CPU does
    LOOKING = auto()  # a card is held up for a player with a head start
    MISSED = auto()
    PAIRED = auto()
    CLEARING = auto()  # the turn's cards go back, or to their seat
    ENDING = auto()
    OVER = auto()


class Director:
    def __init__(
        self, record: Record, settings: Callable[[], Settings], cue: Callable[[cues.Cue], None]
    ) -> None:
        self.match = Match(record)
        self.clock = record.elapsed
        self.phase = Phase.DEALING
        self._settings, self._cue = settings, cue
        self._setup = record.setup
        self._waited = 0
        self._length: int | None = pacing.DEAL
        self._aim: int | None = None

    @property
    def record(self) -> Record:
        return replace(self.match.record, elapsed=self.clock)

    @property
    def wants_tap(self) -> bool:
        """A miss is showing, and stays until someone taps."""
        return self.phase is Phase.MISSED and self._settings().hold is Hold.UNTIL_TAPPED

    def can_pick(self, slot: int) -> bool:
        """Whether a tap on this slot would turn its card now."""
        if not self.match.state.can_flip(slot):
            return False
        if self.phase in (Phase.MISSED, Phase.PAIRED):
            # A solo player may go straight on to a third card.
            alone = self._setup.solo and bool(self._setup.people)
            return alone and self._waited >= pacing.FLIP and slot not in self._shown()
        return self.phase is Phase.PICKING

    def tap(self, slot: int | None) -> None:
        """A tap on a card, or on the felt. It acts now or never: nothing is queued."""
        if slot is not None and self.can_pick(slot):
            if self.phase is not Phase.PICKING:
                self._clear()
            if self.phase is Phase.CLEARING:
                self._begin_turn()
            self._flip(slot)
        elif self.phase is Phase.DEALING or self._may_hurry():
            self._move_on()

    def advance(self, ms: int) -> None:
        if self.phase is not Phase.DEALING and not self.match.state.finished:
            self.clock += ms
        was_early = self.phase is Phase.MISSED and not self._may_hurry()
        self._waited += ms
        if self.phase is Phase.THINKING and self._aim is None:
            self._think()
        elif self.phase is Phase.MISSED:
            # Read afresh, so that a longer hold chosen in mid-game applies at once.
            if not self.wants_tap and self._waited >= pacing.miss(self._settings()):
                self._move_on()
            elif self.wants_tap and was_early and self._may_hurry():
                self._cue(cues.AwaitsTap())
        elif self._length is not None and self._waited >= self._length:
            self._move_on()

    def study(self) -> bool:
        """Let a CPU think ahead for a moment. True while any has more to work out."""
        return any(opponent.study() for opponent in self.match.opponents.values())

    def _enter(self, phase: Phase, length: int | None = None) -> None:
        self.phase, self._length, self._waited = phase, length, 0

    def _may_hurry(self) -> bool:
        if self.phase not in (Phase.MISSED, Phase.PAIRED):
            return False
        if len(self._setup.people) == 1:
            return self._waited >= pacing.FLIP + pacing.DOUBLE_TAP
        return self.wants_tap and self._waited >= pacing.miss(self._settings())

    def _move_on(self) -> None:
        match self.phase:
            case Phase.DEALING:
                self._cue(cues.Laid())
                self._resume()
            case Phase.PICKING:
                self._hint()
            case Phase.THINKING:
                assert self._aim is not None
                self._flip(self._aim)
            case Phase.LOOKING:
                self._settle()
            case Phase.MISSED | Phase.PAIRED:
                self._clear()
            case Phase.CLEARING:
                self._begin_turn()
            case Phase.ENDING:
                self._enter(Phase.OVER)
                self._cue(cues.Ended())

    def _resume(self) -> None:
        """Show again what was face up when the game was left."""
        last = self.match.seen[-1] if self.match.seen else None
        if last and last.outcome is Outcome.MISS:
            for event in self.match.seen[-2:]:
                self._cue(cues.Turned(event))
            self._settle()
            return
        self._begin_turn()
        if last and last.outcome is Outcome.FIRST:
            self._cue(cues.Turned(last))

    def _begin_turn(self) -> None:
        seen, seat = self.match.seen, self.match.state.turn
        paired = bool(seen) and seen[-1].outcome is Outcome.PAIR
        self._cue(cues.TurnBegan(seat, again=paired and seen[-1].seat == seat))
        self._await_flip()

    def _await_flip(self) -> None:
        state = self.match.state
        seat = self._setup.seats[state.turn]
        self._aim = None
        if seat.is_person:
            self._enter(Phase.PICKING, pacing.HINT if seat.hints else None)
        else:
            self._enter(Phase.THINKING)

    def _think(self) -> None:
        state, record = self.match.state, self.match.record
        opponent = self.match.opponents[state.turn]
        if opponent.study():
            return
        choice = opponent.choose()
        ms = pacing.thinking(
            self._settings(),
            lot(record.seed, f"think:{len(record.flips)}") % 1000 / 1000,
            second=state.open is not None,
            sure=choice.remembered,
            odd=choice.tactic is not None,
        )
        self._aim = choice.slot
        self._enter(Phase.THINKING, ms)
        self._cue(cues.Aimed(state.turn, choice, ms))

    def _hint(self) -> None:
        """Only what everyone has seen is used: the hint is as blind as a CPU."""
        self._length = None
        state = self.match.state
        if state.open is None:
            return
        key = self.match.seen[-1].card.key
        for event in reversed(self.match.seen):
            if state.can_flip(event.slot) and event.card.key == key:
                self._cue(cues.Hinted(event.slot))
                return

    def _flip(self, slot: int) -> None:
        event = self.match.flip(slot, self.clock)
        self._cue(cues.Turned(event))
        others = (seat for index, seat in enumerate(self._setup.seats) if index != event.seat)
        if any(seat.head_start for seat in others):
            ms = pacing.good_look(self._settings())
            self._enter(Phase.LOOKING, ms)
            self._cue(cues.HeldUp(slot, ms))
        else:
            self._settle()

    def _settle(self) -> None:
        last = self.match.seen[-1]
        if last.outcome is Outcome.FIRST:
            self._await_flip()
        elif last.outcome is Outcome.MISS:
            self._enter(Phase.MISSED)
            self._cue(cues.Missed(self._shown()))
        else:
            self._enter(Phase.PAIRED, pacing.pair(self._settings()))
            self._cue(cues.Paired(last.seat, self._shown(), last.streak))

    def _clear(self) -> None:
        last, state = self.match.seen[-1], self.match.state
        if last.outcome is Outcome.MISS:
            self._cue(cues.TurnedBack(self._shown()))
            self._enter(Phase.CLEARING, pacing.FLIP)
        else:
            self._cue(cues.Collected(last.seat, self._shown()))
            self._enter(Phase.CLEARING, pacing.FLIGHT)
        if state.finished:
            self._enter(Phase.ENDING, pacing.FLIGHT + pacing.LAST_PAIR)
        elif last.outcome is Outcome.PAIR and state.turn == last.seat in self._setup.people:
            self._begin_turn()  # a person on a roll need not wait for the pair to land

    def _shown(self) -> tuple[int, int]:
        first, second = self.match.seen[-2:]
        return first.slot, second.slot

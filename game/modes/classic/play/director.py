"""Runs a classic match in time. Its phase alone says what a tap means."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from game.cpu.opponent import Choice, Tactic
from game.modes.classic.play.thinking import thinking_ms
from game.play import cues, hints, pacing
from game.play.clock import Clock
from game.play.match import Match
from game.rules.cards import Face
from game.rules.events import Flip, Outcome
from game.rules.record import Record
from game.settings import Hold, Settings

_HURRIED = 0.15
_STILL_HURRYING = 900  # a tap this soon after one that hurried a CPU is more of the same


class Phase(Enum):
    DEALING = auto()
    FIRST_LOOK = auto()  # every card is face up
    PICKING = auto()  # a person chooses a card
    THINKING = auto()  # a CPU does
    MISSED = auto()
    PAIRED = auto()
    READING = auto()  # the pair's fact is showing
    CLEARING = auto()  # the cards turn back
    ENDING = auto()
    OVER = auto()


_CLOCK_STANDS = (Phase.DEALING, Phase.FIRST_LOOK, Phase.READING)
_SILENT = (Phase.DEALING, Phase.CLEARING)  # only motion, which need not wait for the voice


class Director:
    """`fact_of` gives what there is to read about a card's pair, if anything.

    While `speaking`, nothing moves on by itself and the clock stands.
    """

    def __init__(
        self,
        record: Record,
        settings: Callable[[], Settings],
        cue: Callable[[cues.Cue], None],
        fact_of: Callable[[Face], str] = lambda face: "",
        speaking: Callable[[], bool] = lambda: False,
    ) -> None:
        self.match = Match(record)
        self._clock, self._speaking = Clock(record.elapsed), speaking
        self._settings, self._cue, self._fact_of = settings, cue, fact_of
        self._setup = record.setup
        self._choice: Choice | None = None
        self._hint = 0
        self._look_owed = 0  # what a quick second card took from a head start's look at the first
        self._hurried_at: int | None = None  # on the clock, during this CPU's turn
        self._explained: set[Tactic] = set()
        self._enter(Phase.DEALING, pacing.DEAL)

    def deal(self) -> None:
        """Give the first cues."""
        self._cue(cues.position(self.match.state, self.match.seen))
        self._cue(cues.Dealing())

    @property
    def clock(self) -> int:
        return self._clock.ms

    @property
    def record(self) -> Record:
        return replace(self.match.record, elapsed=self.clock)

    @property
    def wants_tap(self) -> bool:
        """A miss or a fact is showing, and stays until someone taps."""
        held = self.phase in (Phase.MISSED, Phase.READING)
        return held and self._settings().hold is Hold.UNTIL_TAPPED

    @property
    def awaits_tap(self) -> bool:
        """It wants a tap, and would take one now."""
        return self.wants_tap and self._may_skip()

    def can_pick(self, slot: int) -> bool:
        """Whether a tap on this slot would turn its card now."""
        state = self.match.state
        if not state.can_flip(slot):
            return False
        if self.phase in (Phase.MISSED, Phase.PAIRED):
            # Whoever has the next turn too may go straight on to a third card.
            goes_on = state.turn == self._last.seat and state.turn in self._setup.people
            seen = self._waited >= pacing.FLIP and slot not in self._last.slots
            return goes_on and seen and not self._fact
        return self.phase is Phase.PICKING

    def tap(self, slot: int | None) -> None:
        """A tap on a card, or on the felt. It acts now or never: nothing is queued."""
        if slot is not None and self.can_pick(slot):
            if self.phase is not Phase.PICKING:
                self._clear()
            if self.phase is Phase.CLEARING:
                self._begin_turn()
            self._clock.act()
            self._flip(slot)
        elif self._may_skip():
            self._move_on()
        elif self.phase is Phase.THINKING and self._may_hurry():
            self._hurried_at = self.clock
            if self._choice and self._waited >= pacing.FLIP and not self._speaking():
                self._move_on()
        elif slot is not None and self.phase is not Phase.PICKING:
            self._cue(cues.TooSoon())

    def advance(self, ms: int) -> None:
        speaking = self._speaking()
        if self.phase not in _CLOCK_STANDS and not self.match.state.finished:
            self._clock.advance(ms, speaking)
        was_early = self.wants_tap and not self._may_skip()
        self._waited += ms
        if self.phase is Phase.THINKING and self._choice is None:
            self._think()
        elif self.wants_tap:
            if was_early and self._may_skip():
                self._cue(cues.AwaitsTap())
        elif speaking and self.phase not in _SILENT:
            if self._length and self.phase in (Phase.PICKING, Phase.FIRST_LOOK):
                self._length += ms  # time to think begins when the voice ends
        elif self.phase is Phase.MISSED:
            # Read afresh, so that a longer hold chosen in mid-game applies at once.
            if self._waited >= self._miss_hold():
                self._move_on()
        elif self._length is not None and self._waited >= self._length:
            self._move_on()

    def study(self) -> bool:
        """Let a CPU think ahead for a moment. True while any has more to work out."""
        return any(opponent.study() for opponent in self.match.opponents.values())

    @property
    def _last(self) -> Flip:
        return self.match.seen[-1]

    @property
    def _fact(self) -> str:
        """Of the pair that has just been found."""
        return self._fact_of(self._last.card.face) if self.phase is Phase.PAIRED else ""

    def _enter(self, phase: Phase, length: int | None = None) -> None:
        self.phase, self._length, self._waited = phase, length, 0

    def _shown_large(self, mover: int) -> bool:
        seats = enumerate(self._setup.seats)
        return any(seat.head_start and index != mover for index, seat in seats)

    def _may_hurry(self) -> bool:
        """Nobody may cut another's look short, and a small child must not cut her own."""
        people = [seat for seat in self._setup.seats if seat.is_person]
        return len(people) == 1 and not people[0].head_start

    def _may_skip(self) -> bool:
        settled = self._waited >= pacing.FLIP + pacing.DOUBLE_TAP
        if self.phase is Phase.DEALING:
            return True
        if self.phase is Phase.READING:
            return settled
        if self.phase not in (Phase.FIRST_LOOK, Phase.MISSED, Phase.PAIRED):
            return False
        if self._fact:
            return self._waited >= pacing.FLIP
        if self.phase is Phase.FIRST_LOOK:
            return settled and self._may_hurry()
        if len(self._setup.people) > 1 or self._shown_large(self._last.seat):
            return self.wants_tap and self._waited >= self._miss_hold()
        hurrying = self._hurried_at is not None and self.clock - self._hurried_at < _STILL_HURRYING
        return settled and not hurrying

    def _miss_hold(self) -> int:
        settings = self._settings()
        look = pacing.good_look(settings) + self._look_owed
        return max(pacing.miss(settings), look if self._shown_large(self._last.seat) else 0)

    def _move_on(self) -> None:
        match self.phase:
            case Phase.DEALING:
                self._cue(cues.Laid())
                self._open_play()
            case Phase.FIRST_LOOK:
                self._cue(cues.Revealed({}))
                self._enter(Phase.CLEARING, 2 * pacing.FLIP)
            case Phase.PICKING:
                self._give_hint(self._hint + 1)
            case Phase.THINKING:
                assert self._choice
                self._flip(self._choice.slot)
            case Phase.PAIRED if fact := self._fact:
                self._enter(Phase.READING, pacing.reading(self._settings(), fact))
                self._cue(
                    cues.FactShown(self._last.slots, None if self.wants_tap else self._length)
                )
            case Phase.MISSED | Phase.PAIRED | Phase.READING:
                self._clear()
            case Phase.CLEARING:
                self._begin_turn()
            case Phase.ENDING:
                self._enter(Phase.OVER)
                self._cue(cues.Ended())

    def _open_play(self) -> None:
        """A resumed game shows again what was face up when it was left."""
        state, seen, rules = self.match.state, self.match.seen, self._setup.rules
        first_look = rules.first_look and not seen
        if rules.face_up or first_look:
            self._cue(cues.Revealed({slot: state.deal[slot].face for slot in state.left}))
        if first_look:
            self._enter(Phase.FIRST_LOOK, pacing.first_look(self._settings(), len(state.left)))
        elif seen and self._last.outcome is Outcome.MISS:
            for flip in seen[-2:]:
                self._show(flip)
            self._settle()
        else:
            self._begin_turn()
            if state.open is not None:
                self._show(self._last)

    def _begin_turn(self) -> None:
        seat = self.match.state.turn
        again = bool(self.match.seen) and self._last.seat == seat and self._last.streak > 0
        if not again:
            self._hurried_at = None
        self._cue(cues.TurnBegan(seat, again))
        self._await_flip()

    def _await_flip(self) -> None:
        turn = self.match.state.turn
        seat = self._setup.seats[turn]
        self._choice, self._hint = None, 0
        if not seat.is_person:
            self._enter(Phase.THINKING)
            return
        self._enter(Phase.PICKING, pacing.HINTS[0] if seat.hints else None)
        first_turn = not any(
            flip.seat == turn and flip.first is not None for flip in self.match.seen
        )
        if first_turn and seat.head_start and seat.hints:
            self._give_hint(cues.PLAINEST)

    def _give_hint(self, plainness: int) -> None:
        """Only what everyone has seen is used: the hint is as blind as a CPU."""
        state, rules = self.match.state, self._setup.rules
        self._hint = plainness
        self._enter(Phase.PICKING, pacing.HINTS[plainness] if plainness < cues.PLAINEST else None)
        known = {flip.slot: flip.card.key for flip in self.match.seen}
        if rules.face_up or rules.first_look:
            known = {slot: card.key for slot, card in enumerate(state.deal)}
        slot = hints.helpful_card(known, state.left, state.open)
        if slot is not None:
            self._cue(cues.Hinted(slot, plainness))
        elif plainness == cues.PLAINEST:
            slot = hints.any_new_card(known, state.left, self.match.record.seed)
            if slot is not None:
                self._cue(cues.Hinted(slot, plainness, any_card=True))

    def _haste(self, seat: int) -> float:
        state = self.match.state
        if self._hurried_at is not None:
            return _HURRIED
        if seat in self._setup.people or self._shown_large(seat):
            return 1
        return pacing.haste(state.streaks[seat], state.pairs_left)

    def _think(self) -> None:
        state, settings = self.match.state, self._settings()
        opponent = self.match.opponents[state.turn]
        if opponent.study():
            return
        self._choice = choice = opponent.choose()
        ms = thinking_ms(self.match, choice, settings, self._haste(state.turn))
        if state.open is not None and self._shown_large(state.turn):
            ms = max(ms, pacing.good_look(settings))
        explain = choice.tactic is not None and choice.tactic not in self._explained
        if choice.tactic and explain:
            self._explained.add(choice.tactic)
            ms += pacing.TACTICS
        self._enter(Phase.THINKING, ms)
        self._cue(cues.Aimed(state.turn, choice, ms, explain))

    def _flip(self, slot: int) -> None:
        flip, times = self.match.flip(slot, self.clock), self.match.record.times
        self._show(flip)
        if flip.outcome is Outcome.FIRST:
            self._await_flip()
        else:
            self._look_owed = max(0, pacing.good_look(self._settings()) - (times[-1] - times[-2]))
            self._settle()

    def _show(self, flip: Flip) -> None:
        self._cue(cues.Turned(flip, large=self._shown_large(flip.seat)))

    def _settle(self) -> None:
        cue, settings = cues.settled(self._last, self.match.state), self._settings()
        if isinstance(cue, cues.Missed):
            self._enter(Phase.MISSED)
        elif cue.last or cue.settles_for is not None or self._shown_large(cue.seat):
            self._enter(Phase.PAIRED, pacing.moment(settings))
        else:
            self._enter(Phase.PAIRED, pacing.pair(settings, self._haste(cue.seat)))
        self._cue(cue)

    def _clear(self) -> None:
        last, state = self._last, self.match.state
        unseen = pacing.pair(self._settings()) - self._waited if self.phase is Phase.PAIRED else 0
        self._cue(cues.cleared(last, state, delay=max(0, unseen)))
        if state.finished:
            self._enter(Phase.ENDING, max(0, unseen) + pacing.FLIGHT)
        elif last.outcome is Outcome.MISS:
            self._enter(Phase.CLEARING, pacing.FLIP)
        else:
            self._begin_turn()  # nobody need wait for the pair to land

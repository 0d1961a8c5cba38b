"""Runs a classic game in time: turns, holds, hints and the CPUs' thinking."""

from collections.abc import Callable
from dataclasses import replace

from game.cpu.opponent import CpuChoice, Tactic
from game.modes.classic.play.match import Match
from game.modes.classic.play.record import ClassicGame
from game.players.looks import looks
from game.rules.cards import Face
from game.rules.dealing import chance
from game.rules.events import Flip, Outcome
from game.settings import Settings
from game.table import cues, hints, pacing
from game.table.director import Phase, TurnDirector

_HURRIED = 0.15  # of a CPU's usual time
_STILL_HURRYING = 900  # a tap this soon after one that hurried a CPU is more of the same


class ClassicDirector(TurnDirector):
    """Directs a classic game. `fact_of` gives what there is to read about a card's pair."""

    clock_runs = (Phase.PICKING, Phase.THINKING, Phase.MISSED, Phase.PAIRED, Phase.CLEARING)

    def __init__(
        self,
        record: ClassicGame,
        settings: Callable[[], Settings],
        cue: Callable[[cues.Cue], None],
        fact_of: Callable[[Face], str] = lambda face: "",
        speaking: Callable[[], bool] = lambda: False,
    ) -> None:
        super().__init__(record.elapsed, settings, cue, speaking)
        self.match = Match(record)
        self._setup, self._fact_of = record.setup, fact_of
        self._choice: CpuChoice | None = None
        self._hint = 0
        self._look_owed = 0  # ms of a head start's look that a quick second card cut off
        self._hurried_at: int | None = None  # on the clock, during this CPU's turn
        self._explained: set[Tactic] = set()
        self._enter(Phase.DEALING, pacing.DEAL, skip_after=0)

    def deal(self) -> None:
        """Give the first cues."""
        self._cue(cues.position(self.match.state, self.match.seen))
        self._cue(cues.Dealing(self.match.state.left))

    @property
    def record(self) -> ClassicGame:
        return replace(self.match.record, elapsed=self.clock)

    @property
    def finished(self) -> bool:
        return self.match.state.finished

    def can_pick(self, slot: int, table: int = 0) -> bool:
        state = self.match.state
        if not state.can_flip(slot):
            return False
        if self.phase in (Phase.MISSED, Phase.PAIRED):
            # Whoever has the next turn too may go straight on to a third card.
            goes_on = state.turn == self._last.seat and state.turn in self._setup.people
            seen = self._hold.waited >= pacing.FLIP and slot not in self._last.slots
            return goes_on and seen and not self._fact
        return self.picking

    def tap(self, slot: int | None, table: int = 0) -> bool:
        """Handle a tap. One that neither turns a card nor ends a hold may still hurry a CPU."""
        if super().tap(slot):
            return True
        if self.phase is Phase.THINKING and self._may_hurry():
            self._hurried_at = self.clock
            if self._choice and self._hold.waited >= pacing.FLIP and not self._speaking():
                self._end_phase()
                return True
        elif slot is not None and not self.picking:
            self._cue(cues.TooSoon())
        return False

    def advance(self, ms: int) -> None:
        if self.phase in (Phase.PICKING, Phase.FIRST_LOOK) and self._speaking():
            self._hold.extend(ms)  # time to think begins when the voice ends
        undecided = self.phase is Phase.THINKING and self._choice is None
        super().advance(ms)
        if undecided:
            self._think()

    def study(self) -> bool:
        """Let a CPU think ahead for a moment. True while any has more to work out."""
        return any(opponent.study() for opponent in self.match.opponents.values())

    @property
    def _last(self) -> Flip:
        return self.match.seen[-1]

    @property
    def _fact(self) -> str:
        """The fact of the pair that has just been found, if it has one."""
        return self._fact_of(self._last.card.face) if self.phase is Phase.PAIRED else ""

    def _shown_large(self, mover: int) -> bool:
        """Whether this seat's cards grow, for another seat with a head start."""
        seats = enumerate(self._setup.seats)
        return any(seat.head_start and index != mover for index, seat in seats)

    def _may_hurry(self) -> bool:
        """Whether a tap may shorten a wait: only for a lone person with no head start."""
        people = [seat for seat in self._setup.seats if seat.is_person]
        return len(people) == 1 and not people[0].head_start

    def _skip_after(self) -> int | None:
        """When a tap may end the look at a turn's two cards. None if others are looking too."""
        if len(self._setup.people) > 1 or self._shown_large(self._last.seat):
            return None
        if self._hurried_at is None:
            return pacing.SKIP_AFTER
        return max(pacing.SKIP_AFTER, self._hurried_at + _STILL_HURRYING - self.clock)

    def _miss_hold(self) -> int:
        settings = self._settings()
        look = pacing.good_look(settings) + self._look_owed
        return max(pacing.miss(settings), look if self._shown_large(self._last.seat) else 0)

    def _end_phase(self) -> None:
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
                ms = pacing.reading(self._settings(), fact)
                self._enter(Phase.READING, ms, skip_after=pacing.SKIP_AFTER, look=True)
                self._cue(cues.FactShown(self._last.slots, None if self.lasts_until_tap else ms))
            case Phase.MISSED | Phase.PAIRED | Phase.READING:
                self._clear()
            case Phase.CLEARING:
                self._begin_turn()
            case Phase.ENDING:
                self._end_game()

    def _open_play(self) -> None:
        """Begin play after the deal. A resumed game shows again what was face up."""
        state, seen, rules = self.match.state, self.match.seen, self._setup.rules
        first_look = rules.first_look and not seen
        if rules.face_up or first_look:
            self._cue(cues.Revealed({slot: state.deal[slot].face for slot in state.left}))
        if first_look:
            ms = pacing.first_look(self._settings(), len(state.left))
            skip_after = pacing.SKIP_AFTER if self._may_hurry() else None
            self._enter(Phase.FIRST_LOOK, ms, skip_after=skip_after)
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
        """Point out a card. A hint uses only what everyone has seen, as a CPU does."""
        state, rules = self.match.state, self._setup.rules
        self._hint = plainness
        self._enter(Phase.PICKING, pacing.HINTS[plainness] if plainness < cues.PLAINEST else None)
        known = {flip.slot: flip.card.key for flip in self.match.seen}
        if rules.face_up or rules.first_look:
            known = {slot: card.key for slot, card in enumerate(state.deal)}
        if hint := hints.hint(known, state, self.match.record.seed, plainness):
            self._cue(hint)

    def _haste(self, seat: int) -> float:
        """The share of the usual time that this seat's moves take."""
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
        ms = self._thinking_ms(choice)
        if state.open is not None and self._shown_large(state.turn):
            ms = max(ms, pacing.good_look(settings))
        explain = choice.tactic is not None and choice.tactic not in self._explained
        if choice.tactic and explain:
            self._explained.add(choice.tactic)
            ms += pacing.TACTICS
        self._enter(Phase.THINKING, ms)
        self._cue(cues.Aimed(state.turn, choice, ms, explain))

    def _thinking_ms(self, choice: CpuChoice) -> int:
        state, record = self.match.state, self.match.record
        character = looks(self._setup.seats)[state.turn].character
        assert character
        return pacing.thinking(
            self._settings(),
            chance(record.seed, f"think:{len(record.flips)}"),
            second=state.open is not None,
            sure=choice.remembered,
            manner=character.manner,
            haste=self._haste(state.turn),
        )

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
        """Begin the hold after a turn's second card."""
        cue, settings = cues.settled(self._last, self.match.state), self._settings()
        if isinstance(cue, cues.Missed):
            self._enter(Phase.MISSED, self._miss_hold, skip_after=self._skip_after(), look=True)
        else:
            if cue.last or cue.settles_for is not None or self._shown_large(cue.seat):
                ms = pacing.moment(settings)
            else:
                ms = pacing.pair(settings, self._haste(cue.seat))
            has_fact = self._fact_of(self._last.card.face)
            self._enter(
                Phase.PAIRED, ms, skip_after=pacing.FLIP if has_fact else self._skip_after()
            )
        self._cue(cue)

    def _go_straight_on(self) -> None:
        self._clear()
        if self.phase is Phase.CLEARING:
            self._begin_turn()

    def _clear(self) -> None:
        """Turn the last two cards back or collect them, and go on."""
        last, state = self._last, self.match.state
        unseen = 0
        if self.phase is Phase.PAIRED:
            unseen = max(0, pacing.pair(self._settings()) - self._hold.waited)
        self._cue(cues.cleared(last, state, delay=unseen))
        if state.finished:
            self._enter(Phase.ENDING, unseen + pacing.FLIGHT)
        elif last.outcome is Outcome.MISS:
            self._enter(Phase.CLEARING, pacing.FLIP)
        else:
            self._begin_turn()  # nobody need wait for the pair to land

"""Plays a run out in time. Its phase alone says what a tap means."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from game.modes.arcade.play import cues
from game.modes.arcade.play.cpu import Cpu
from game.modes.arcade.play.run import Deal, Run
from game.modes.arcade.play.table import Flip, Outcome, Table
from game.play import pacing
from game.play.clock import Clock
from game.settings import Hold, Settings

_FIRST_TWIST, _ANOTHER_TWIST = 4200, 1500  # to be shown before the deal
RIGHT_CARD = 700  # after the wrong one is turned, until the right one is
_SWAP, _HALF_TURN, _CLEARED = 2000, 2800, 1700
_CPU_THINKS = 620


class Phase(Enum):
    ANNOUNCING = auto()
    DEALING = auto()
    FLASHING = auto()
    PICKING = auto()
    THINKING = auto()  # a CPU does
    MISSED = auto()
    MATCHED = auto()
    CLEARING = auto()  # the cards turn back or fly away
    MOVING = auto()  # a swap or a half turn, which nothing can cut short
    CLEARED = auto()
    OVER = auto()


_CLOCK_RUNS = (Phase.PICKING, Phase.THINKING, Phase.MISSED, Phase.MATCHED)
_LOOKS = (Phase.ANNOUNCING, Phase.FLASHING, Phase.MISSED)


class Director:
    """`save` is called with the run before any cue shows what has changed in it.

    While `speaking`, nothing that shows a card moves on by itself, and the clock stands.
    """

    def __init__(
        self,
        run: Run,
        settings: Callable[[], Settings],
        dealer: Callable[[Run], Deal],
        cue: Callable[[cues.Cue], None],
        save: Callable[[Run], None] = lambda run: None,
        speaking: Callable[[], bool] = lambda: False,
    ) -> None:
        self._run, self._clock, self._speaking = run, Clock(run.elapsed), speaking
        self._settings, self._dealer, self._cue, self._save = settings, dealer, cue, save
        self.by_person = bool(run.setup.people)
        self._deal: Deal | None = None  # dealt, and not yet begun
        self._cpu: Cpu | None = None
        self._move: Flip | None = None  # whose swap or half turn is still to be shown
        self._enter(Phase.CLEARED, 0)

    @property
    def record(self) -> Run:
        return replace(self._run, elapsed=self._clock.ms)

    @property
    def table(self) -> Table:
        return self._run.played[-1].table

    @property
    def wants_tap(self) -> bool:
        held = self.phase in _LOOKS and self._settings().hold is Hold.UNTIL_TAPPED
        return held and self.by_person

    @property
    def awaits_tap(self) -> bool:
        """It wants a tap, and would take one now."""
        return self.wants_tap and self._may_skip()

    def can_pick(self, slot: int) -> bool:
        """Whether a tap on this card would turn it now."""
        if self.phase in (Phase.MISSED, Phase.MATCHED):
            # A player may go straight on to another card, unless there is something to watch.
            last = self._last
            plain = not (self._move or last.cost_heart or self._cpu)
            seen = self._waited >= pacing.FLIP and slot not in last.slots
            return plain and seen and self.table.can_flip(slot)
        return self.phase is Phase.PICKING and self.table.can_flip(slot)

    def tap(self, slot: int | None) -> None:
        """A tap on a card, or on the felt. It acts now or never: nothing is queued."""
        if slot is not None and self.can_pick(slot):
            if self.phase is not Phase.PICKING:
                self._clear()
            self._clock.act()
            self._flip(slot)
        elif self._may_skip():
            self._move_on()

    def advance(self, ms: int) -> None:
        if self.phase in _CLOCK_RUNS and not self._run.finished:
            self._clock.advance(ms, self._speaking())
        was_early = not self._may_skip()
        self._waited += ms
        if self.wants_tap:
            if was_early and self._may_skip():
                self._cue(cues.AwaitsTap())
        elif self._speaking() and self.phase not in (Phase.DEALING, Phase.CLEARING):
            return
        elif self.phase is Phase.MISSED:
            # Read afresh, so that a longer hold chosen in mid-run applies at once.
            if self._waited >= pacing.miss(self._settings()) + self._lesson():
                self._move_on()
        elif self._length is not None and self._waited >= self._length:
            self._move_on()

    @property
    def _last(self) -> Flip:
        return self._run.played[-1].flips[-1]

    def _enter(self, phase: Phase, length: int | None = None) -> None:
        self.phase, self._length, self._waited = phase, length, 0

    def _lesson(self) -> int:
        """What a lost heart adds to a miss, for the right card to be seen."""
        return RIGHT_CARD + pacing.FLIP if self.phase is Phase.MISSED and self._last.right else 0

    def _may_skip(self) -> bool:
        settled = self._waited >= pacing.FLIP + pacing.DOUBLE_TAP + self._lesson()
        if self.phase is Phase.FLASHING:
            return settled and self.wants_tap  # a stray tap must not cost the one look
        if self.phase is Phase.MATCHED:
            return settled and not self.table.cleared
        return self.phase is Phase.DEALING or (self.phase in _LOOKS and settled)

    def _unhurried(self, ms: int) -> int:
        """A slow pace lengthens it, and a fast one does not shorten it."""
        return max(ms, pacing.paced(ms, self._settings()))

    def _move_on(self) -> None:
        match self.phase:
            case Phase.CLEARED:
                self._go_to_table()
            case Phase.ANNOUNCING:
                self._deal_table()
            case Phase.DEALING:
                self._cue(cues.Laid())
                self._begin()
            case Phase.FLASHING:
                self._cue(cues.TurnedBack(tuple(self.table.flashed)))
                self._enter(Phase.CLEARING, pacing.FLIP)
            case Phase.THINKING:
                assert self._cpu
                self._flip(self._cpu.choose(self.table.left, self.table.seen, self.table.up))
            case Phase.MISSED | Phase.MATCHED:
                self._clear()
            case Phase.CLEARING | Phase.MOVING:
                self._go_on()

    def _go_to_table(self) -> None:
        run = self._run
        if run.finished:
            self._end()
        elif len(run.deals) > run.cleared:
            self._resume()
        elif run.stage.twists:
            ms = _FIRST_TWIST + _ANOTHER_TWIST * (len(run.stage.twists) - 1)
            self._enter(Phase.ANNOUNCING, self._unhurried(ms))
            self._cue(cues.Announced(run.stage))
        else:
            self._deal_table()

    def _deal_table(self) -> None:
        self._deal = self._dealer(self._run)
        self._enter(Phase.DEALING, pacing.DEAL)
        self._cue(cues.Dealt(self._deal, self._run.next_table(self._deal)))

    def _resume(self) -> None:
        """No face is shown again. A move is, since it may have been missed and shows no face."""
        table, flips = self._run.played[-1]
        if flips and (flips[-1].swap or flips[-1].half_turn):
            self._move = flips[-1]
            before = replace(self._run, flips=self._run.flips[:-1]).tables[-1]
            table = replace(table, places=before.places, turned=before.turned)
        self._enter(Phase.DEALING, pacing.DEAL)
        self._cue(cues.Dealt(self._run.deals[-1], table))

    def _begin(self) -> None:
        deal, self._deal = self._deal, None
        if deal:
            self._change(self._run.with_table(deal))
        if level := self._run.setup.seats[0].level:
            self._cpu = Cpu(level, self.table, self._run.deals[-1].grid)
            for flip in self._run.played[-1].flips:
                self._cpu.see(flip, self.table)
        if deal and (slots := tuple(self.table.flashed)):
            settings = self._settings()
            ms = max(pacing.first_look(settings, 2 * len(slots)), pacing.miss(settings))
            self._enter(Phase.FLASHING, ms)
            self._cue(cues.Flashed(slots))
        else:
            self._go_on()

    def _change(self, run: Run) -> None:
        self._run = run
        self._save(self.record)

    def _flip(self, slot: int) -> None:
        self._change(self._run.with_flip(slot))
        flip, table, settings = self._last, self.table, self._settings()
        if self._cpu:
            self._cpu.see(flip, table)
        self._move = flip if flip.swap or flip.half_turn else None
        self._cue(cues.Turned(flip, table))
        if flip.outcome is Outcome.OPEN:
            self._go_on()
        elif flip.outcome is Outcome.MISS:
            self._enter(Phase.MISSED)
        else:
            hold = pacing.moment if table.cleared else pacing.pair
            self._enter(Phase.MATCHED, hold(settings))

    def _clear(self) -> None:
        last = self._last
        if last.outcome is Outcome.MISS:
            self._cue(cues.TurnedBack((*last.slots, *last.right)))
            self._enter(Phase.CLEARING, pacing.FLIP)
            return
        unseen = max(0, pacing.pair(self._settings()) - self._waited)
        self._cue(cues.Collected(last.slots, unseen))
        if self._move or self.table.cleared:
            self._enter(Phase.CLEARING, unseen + pacing.FLIGHT)
        else:
            self._go_on()  # nobody need wait for the match to land

    def _go_on(self) -> None:
        table, move, self._move = self.table, self._move, None
        if not table.hearts:
            self._end()
        elif table.cleared:
            self._enter(Phase.CLEARED, self._unhurried(_CLEARED))
            self._cue(cues.Cleared(table, heart_back=self._run.hearts > table.hearts))
        elif move:
            ms = self._unhurried(_SWAP if move.swap else _HALF_TURN)
            self._enter(Phase.MOVING, ms)
            self._cue(cues.Swapped(move.swap, ms) if move.swap else cues.Spun(ms))
        else:
            if self._cpu:
                self._enter(Phase.THINKING, pacing.paced(_CPU_THINKS, self._settings()))
            else:
                self._enter(Phase.PICKING)
            self._cue(cues.Awaited(table))

    def _end(self) -> None:
        self._enter(Phase.OVER)
        self._cue(cues.Ended())

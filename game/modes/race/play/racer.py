"""One seat's table in time: its holds, its hints and its CPU."""

from collections.abc import Callable
from math import inf

from game.cpu.levels import Forgetful, retention
from game.cpu.memory import Retention
from game.cpu.opponent import CpuChoice
from game.modes.race.play import timing
from game.modes.race.play.race import SeatTable
from game.rules.dealing import chance
from game.rules.events import Outcome
from game.rules.grid import Grid
from game.rules.setup import Level, Seat
from game.settings import Settings
from game.table import cues, hints, pacing
from game.table.hold import HoldTimer

_PERFECT = Retention(lapse=0, span=inf)


class Racer:
    """Runs one seat's table. Its CPU is shown the cards that it turns, and nothing else."""

    def __init__(
        self,
        seat: Seat,
        table: SeatTable,
        grid: Grid,
        seed: int,
        settings: Callable[[], Settings],
        cue: Callable[[cues.Cue], None],
    ) -> None:
        self.seat, self.table = seat, table
        self.held = False  # a miss is showing
        self._seed, self._settings, self._cue = seed, settings, cue
        self._hold, self._hint = HoldTimer(settings, cue), 0
        self._aim: tuple[CpuChoice, int] | None = None
        self._cpu = _cpu(seat.level, grid, seed) if seat.level else None
        if self._cpu:
            for shown in table.seen:
                self._cpu.see(shown)

    def lay(self) -> None:
        state, seen = self.table.state, self.table.seen
        self._cue(cues.position(state, seen, () if state.open is None else seen[-1:]))

    @property
    def awaits_tap(self) -> bool:
        """Whether a miss has been seen for long enough, and stays until its player taps."""
        return self._hold.awaits_tap

    @property
    def may_pick(self) -> bool:
        """Whether a person may turn one of its cards now."""
        return self.seat.is_person and not (self.held or self.table.state.finished)

    def advance(self, ms: int) -> int | None:
        """Let time pass. Returns the slot that its CPU turns now, if any."""
        is_over = self._hold.advance(ms)
        if self.held:
            if is_over:
                self.turn_back()
        elif self.table.state.finished:
            pass
        elif self._cpu and self.seat.level:
            return self._reach(self._cpu, self.seat.level)
        elif self.seat.hints:
            self._give_hint()
        return None

    def flip(self, slot: int, clock: int) -> None:
        self.table = self.table.turned(slot, clock)
        state, shown = self.table.state, self.table.seen[-1]
        self._hint, self._aim = 0, None
        self.held = shown.outcome is Outcome.MISS
        if self.held:
            self._hold.start(lambda: timing.miss(self._settings()), look=self.seat.is_person)
        else:
            self._hold.start()
        if self._cpu:
            self._cpu.see(shown)
        self._cue(cues.Turned(shown))
        if shown.outcome is not Outcome.FIRST:
            self._cue(cues.settled(shown, state))
        if shown.outcome is Outcome.PAIR:
            delay = timing.LAST_PAIR_SHOWN if state.finished else timing.PAIR_SHOWN
            self._cue(cues.cleared(shown, state, delay))

    def turn_back(self) -> None:
        self.held = False
        self._hold.start()
        self._cue(cues.TurnedBack(self.table.seen[-1].slots))

    def _reach(self, cpu: Forgetful, level: Level) -> int | None:
        if self._aim is None:
            choice = cpu.choose()
            luck = chance(self._seed, f"reach:{len(self.table.seen)}")
            ms = timing.reaching(self._settings(), level, luck, choice.remembered)
            self._aim = choice, ms
            self._cue(cues.Aimed(0, choice, ms))
        choice, ms = self._aim
        return choice.slot if self._hold.waited >= ms else None

    def _give_hint(self) -> None:
        """Point out a card when one is due, from only what this player has seen."""
        if self._hint == cues.PLAINEST or self._hold.waited < pacing.HINTS[self._hint]:
            return
        self._hint += 1
        self._hold.start()
        known = {flip.slot: flip.card.key for flip in self.table.seen}
        if hint := hints.hint(known, self.table.state, self._seed, self._hint):
            self._cue(hint)


def _cpu(level: Level, grid: Grid, seed: int) -> Forgetful:
    """Make a racing CPU. Alone at its table, MASTER needs no tactics, only a perfect memory."""
    memory = _PERFECT if level is Level.MASTER else retention(level, grid.cards, grid.cards // 2)
    return Forgetful(grid, 0, seed, memory)

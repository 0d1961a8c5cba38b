"""Shows a game's frames on the real table: in motion going forward, and at once otherwise."""

from collections.abc import Callable

from game.engine.tweens import Tweens
from game.modes.classic.screens.review.steps import Step, steps
from game.play import cues, pacing
from game.rules.events import Outcome
from game.rules.record import Record
from game.settings import Settings
from game.ui.table.choreography import Choreography
from game.ui.table.table import Table


class ReplayPlayer:
    def __init__(self, record: Record, tweens: Tweens, sound: Callable[[str], None]) -> None:
        self.table = Table(record)
        self.steps = steps(record)
        self.last = len(self.steps) - 1
        self.position = 0
        self._tweens = tweens
        self._choreography = Choreography(self.table, tweens, sound)

    @property
    def step(self) -> Step:
        return self.steps[self.position]

    def jump(self, position: int) -> None:
        self.position = min(max(position, 0), self.last)
        table, step = self.table, self.step
        for tween in list(self._tweens.live):
            tween.cancel()
        table.sparks.burst = 1
        table.lay(step.state)
        table.seats[step.state.turn].lit = 1
        for flip in step.up:
            piece = table.board.pieces[flip.slot]
            piece.seat, piece.turn, piece.glow = flip.seat, 1, step.outcome is Outcome.PAIR

    def advance(self) -> None:
        before, follow = self.step, self._choreography.follow
        self.position += 1
        step, seat = self.step, before.state.turn
        if step.up:
            follow(cues.Turned(step.up[-1]))
            if step.outcome is Outcome.PAIR:
                follow(cues.Paired(seat, step.slots, step.up[-1].streak))
            elif step.outcome is Outcome.MISS:
                follow(cues.Missed(step.slots))
            return
        paired = before.outcome is Outcome.PAIR
        follow(cues.Collected(seat, before.slots) if paired else cues.TurnedBack(before.slots))
        self._choreography.light(step.state.turn, "")

    def hold(self, settings: Settings) -> int:
        """How long this frame lasts in play: the table's own times, with no hesitation."""
        if self.step.outcome is Outcome.MISS:
            return pacing.miss(settings)
        if self.step.outcome is Outcome.PAIR:
            return pacing.pair(settings)
        return pacing.thinking(settings, 0, second=bool(self.step.up), sure=False, odd=False)

"""Shows a game's frames on the real table: in motion going forward, and at once otherwise."""

from collections.abc import Callable

from game.engine.tweens import Tweens
from game.play import cues, pacing
from game.play.settings import Settings
from game.rules.events import Outcome
from game.rules.record import Record
from game.scenes.review.reel import Frame, frames
from game.ui.table.choreography import Choreography
from game.ui.table.table import Table


class Projector:
    def __init__(self, record: Record, tweens: Tweens, sound: Callable[[str], None]) -> None:
        self.table = Table(record)
        self.frames = frames(record)
        self.last = len(self.frames) - 1
        self.position = 0
        self._tweens = tweens
        self._choreography = Choreography(self.table, tweens, sound)

    @property
    def frame(self) -> Frame:
        return self.frames[self.position]

    def jump(self, position: int) -> None:
        self.position = min(max(position, 0), self.last)
        table, frame = self.table, self.frame
        for tween in list(self._tweens.live):
            tween.cancel()
        table.sparks.burst = 1
        table.lay(frame.state)
        table.seats[frame.state.turn].lit = 1
        for flip in frame.up:
            piece = table.board.pieces[flip.slot]
            piece.seat, piece.turn, piece.glow = flip.seat, 1, frame.outcome is Outcome.PAIR

    def advance(self) -> None:
        before, follow = self.frame, self._choreography.follow
        self.position += 1
        frame, seat = self.frame, before.state.turn
        if frame.up:
            follow(cues.Turned(frame.up[-1]))
            if frame.outcome is Outcome.PAIR:
                follow(cues.Paired(seat, frame.slots, frame.streak))
            elif frame.outcome is Outcome.MISS:
                follow(cues.Missed(frame.slots))
            return
        paired = before.outcome is Outcome.PAIR
        follow(cues.Collected(seat, before.slots) if paired else cues.TurnedBack(before.slots))
        self._choreography.light(frame.state.turn, "")

    def hold(self, settings: Settings) -> int:
        """How long this frame lasts in play: the table's own times, with no hesitation."""
        if self.frame.outcome is Outcome.MISS:
            return pacing.miss(settings)
        if self.frame.outcome is Outcome.PAIR:
            return pacing.pair(settings)
        return pacing.thinking(settings, 0, second=bool(self.frame.up), sure=False, odd=False)

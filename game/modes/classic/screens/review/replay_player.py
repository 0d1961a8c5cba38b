"""Shows a game's steps on the real table: in motion going forward, and at once otherwise."""

from game.engine.audio import Audio
from game.engine.tweens import Tweens
from game.modes.classic.play.record import ClassicGame
from game.modes.classic.screens.review.steps import ReplayStep, steps
from game.rules.events import Outcome
from game.settings import Settings
from game.table import pacing
from game.table.layout import Layout
from game.table.scoreboard import Scoreboard
from game.table.view import TableView


class ReplayPlayer:
    """Moves a table's view through a game's steps."""

    def __init__(self, record: ClassicGame, tweens: Tweens, audio: Audio) -> None:
        setup, layout = record.setup, Layout(record.grid)
        self.scoreboard = Scoreboard(setup, tweens, audio)
        self.view = TableView(setup, layout, record.faces, self.scoreboard, tweens, audio)
        self.steps = steps(record)
        self.last = len(self.steps) - 1
        self.position = 0

    @property
    def step(self) -> ReplayStep:
        return self.steps[self.position]

    def jump(self, position: int) -> None:
        self.position = min(max(position, 0), self.last)
        self.view.follow(self.step.position)

    def advance(self) -> None:
        self.position += 1
        for cue in self.step.news:
            self.view.follow(cue)

    def hold(self, settings: Settings) -> int:
        """How long this step lasts in play: the table's own times, with no hesitation."""
        if self.step.outcome is Outcome.MISS:
            return pacing.miss(settings)
        if self.step.outcome is Outcome.PAIR:
            return pacing.pair(settings)
        return pacing.thinking(settings, 0, second=bool(self.step.up), sure=False)

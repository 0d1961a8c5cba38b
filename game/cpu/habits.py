"""MASTER's policies for tables where a rule of thumb measures better than the solver."""

from enum import Enum, auto

from game.cpu.position import STAGES, Play, Stage, ranks_at


class Habit(Enum):
    """Both take every pair at once. They differ after drawing a card with no seen partner."""

    EAGER = auto()  # tries another unseen card
    WARY = auto()  # shows a seen card if there is one, to give nothing away

    def study(self) -> bool:
        return False

    def move(self, position: int, drawn: Stage | None) -> Play:
        if drawn is None:
            return Play.TAKE
        if drawn.seen:
            return Play.MATCH
        any_seen = any(stage.seen and ranks_at(position, stage) for stage in STAGES)
        return Play.IDLE if self is Habit.WARY and any_seen else Play.NEW

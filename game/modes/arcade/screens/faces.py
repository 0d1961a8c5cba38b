"""The two faces at a table, which react to what happens: the player's and the host's."""

from functools import partial

from pygame import Rect, Surface

from game.engine.canvas import Canvas
from game.engine.tweens import LINEAR, SETTLE, Tweens
from game.modes.arcade.screens import art
from game.players.characters import Expression
from game.players.looks import Look
from game.themes import SEAT_COLOURS
from game.ui import shapes
from game.ui.portraits import painted
from game.ui.sheet import Prepaint
from game.ui.sprites import if_ready

HOSTS_COLOUR = SEAT_COLOURS[1]


class _Face:
    def __init__(self, tweens: Tweens) -> None:
        self._tweens, self.raised = tweens, 0.0

    def arrange(self, rect: Rect, calm: bool) -> None:
        self.rect, self._calm = rect, calm

    def hop(self) -> None:
        if not self._calm:
            self._tweens.to(self, 130, ease=SETTLE, raised=1).then(260, ease=LINEAR, raised=0)


class PlayersFace(_Face):
    """A portrait has one expression, so it hops at a pair and droops at a lost heart."""

    def draw(self, canvas: Canvas, look: Look, hurt: float) -> None:
        if face := if_ready(partial(painted, look, self.rect.h, Expression.CALM), canvas):
            droop = 0 if self._calm else 5 * round(5 * min(1, 3 * hurt))
            canvas.centre(face, self.rect.center, scale=1 + 0.3 * self.raised, degrees=droop)


class HostsFace(_Face):
    """It shows a mood, and glows while the host plays."""

    mood = Expression.CALM

    def prepaints(self, host: str) -> list[Prepaint]:
        return [partial(self._sprite, host, mood) for mood in Expression]

    def draw(self, canvas: Canvas, host: str, plays: bool) -> None:
        rect, side = self.rect, min(self.rect.size)
        if plays:
            canvas.centre(shapes.glow((side, side), side // 6, HOSTS_COLOUR), rect.center)
        moods = (partial(self._sprite, host, mood) for mood in (self.mood, Expression.CALM))
        if face := next(filter(None, (if_ready(paint, canvas) for paint in moods)), None):
            canvas.centre(face, (rect.centerx, rect.centery - self.raised * side / 6))

    def _sprite(self, host: str, mood: Expression) -> Surface:
        return art.host_face(host, min(self.rect.size), mood)

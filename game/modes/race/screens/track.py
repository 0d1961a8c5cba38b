"""The track, on which each player's portrait runs towards the flag."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial

from pygame import Surface, Vector2

from game.engine.canvas import Canvas
from game.engine.tweens import SPRING, Tweens
from game.engine.view import Facing
from game.players.characters import Expression
from game.players.looks import Look
from game.ui import portraits, shapes
from game.ui.layout import Box
from game.ui.scales import BADGE, GAP, HAIR, NEAR, TIGHT
from game.ui.sheet import Sheet
from game.ui.sprites import if_ready

_RUN_MS = 420
_QUEUE = 0.45  # of a portrait's width, between those who are level


@dataclass(eq=False)
class _Runner:
    along: float = 0  # 1 is at the flag
    behind: float = 0  # its place in the queue of those who are level with it
    goal: tuple[float, float] = (0, 0)  # of those two


class Track:
    """Draws each seat's progress as a portrait that runs towards the flag."""

    def __init__(self, looks: Sequence[Look], tweens: Tweens) -> None:
        self._looks, self._tweens = looks, tweens
        self._runners = [_Runner() for _look in looks]
        self._order = list(range(len(looks)))
        self._calm = False

    def arrange(
        self, sheet: Sheet, box: Box, steps: int, facings: Sequence[Facing], calm: bool
    ) -> None:
        """Lay the track out. `steps` are the pairs of a full table."""
        theme, self._calm = sheet.theme, calm
        sheet.panel(box, radius=box.h / 2 - 1)
        flag, lane = box.inset(NEAR, HAIR).right(BADGE, 0)
        sheet.icon("flag", flag.inset(TIGHT), theme.accent)
        others, side = max(1, len(self._looks) - 1), lane.h
        queue = min(side * _QUEUE, lane.w * 0.18 / others)
        start = lane.x + side / 2 + others * queue
        line = Box(start, lane.centre[1], lane.x + lane.w - side / 2 - start, 0)
        sheet.rule(line.inset(0, -HAIR / 2))
        dots = [Box(start + line.w * step / steps, line.y, 0, 0) for step in range(steps + 1)]
        for dot in (point.inset(-TIGHT) for point in dots):
            sheet.picture(dot, partial(shapes.panel, sheet.size(dot), sheet.px(GAP), theme.quiet))
        self._start = Vector2(sheet.rect(dots[0]).center)
        self._way = sheet.rect(dots[-1]).center - self._start
        self._queue = queue / line.w  # as a share of the way
        self._faces = [
            cache(partial(_face, look, sheet.px(side), facing))
            for look, facing in zip(self._looks, facings, strict=True)
        ]

    def show(self, shares: Sequence[float]) -> None:
        """Move each portrait to its share of the track. Of two level, the earlier is in front."""
        self._order.sort(key=lambda seat: -shares[seat])
        ahead: Counter[float] = Counter()
        for seat in self._order:
            runner, share, ms = self._runners[seat], shares[seat], 0 if self._calm else _RUN_MS
            if runner.goal != (share, ahead[share]):
                runner.goal = share, ahead[share]
                self._tweens.to(runner, ms, ease=SPRING, along=share, behind=ahead[share])
            ahead[share] += 1

    def draw(self, canvas: Canvas) -> None:
        for seat in reversed(self._order):
            runner = self._runners[seat]
            along = runner.along - self._queue * runner.behind
            if face := if_ready(self._faces[seat], canvas):
                x, y = self._start + self._way * along
                canvas.centre(face, (x, y))


def _face(look: Look, pixels: int, facing: Facing) -> Surface:
    return facing.turn(portraits.painted(look, pixels, Expression.CALM))

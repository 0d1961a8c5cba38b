"""The staging of a run's end: a score that counts up, a trophy with rays, and confetti."""

from game.engine.canvas import Canvas
from game.engine.tweens import LINEAR, SETTLE, SPRING
from game.modes.arcade.screens import art
from game.screens.page import Page
from game.table.effects import GOLD, Sunburst, outlined
from game.ui.confetti import LASTS_MS, Confetti
from game.ui.layout import Box
from game.ui.scales import GIANT
from game.ui.sheet import Sheet
from game.ui.widgets import Drawing, Widget
from game.ui.words import write_number

ROLL_MS = 1200
_ROLL_STEPS = 20


class Victory:
    """Gives a page its moving parts. They stand complete unless `play` is called."""

    def __init__(self, page: Page, score: int) -> None:
        self._page, self._score = page, score
        self.rolled = self.risen = 1.0
        self._sunburst, self._confetti = Sunburst(), Confetti()

    def play(self, sound: str, celebrates: bool = True) -> None:
        tweens, calm = self._page.tweens, self._page.context.settings.reduced_motion
        self._page.context.audio.play(sound)
        if celebrates:
            self._sunburst.play(tweens, None)
        if calm:
            return
        self.rolled = self.risen = 0
        tweens.to(self, ROLL_MS, ease=SETTLE, rolled=1)
        tweens.to(self, 600, ease=SPRING, risen=1)
        if celebrates:
            tweens.to(self._confetti, LASTS_MS, ease=LINEAR, age=1)

    def trophy(self, kind: str = "marks", name: str = "trophy") -> Widget:
        """A drawing that rises with rays behind it. It takes a column's spare height."""
        return Drawing(self._lay_trophy, kind, name, height=72, grow=1, max_height=220)

    def score(self) -> Widget:
        return Drawing(self._lay_score, height=GIANT.size)

    def draw_confetti(self, canvas: Canvas) -> None:
        self._confetti.draw(canvas, self._page.sheet.size(self._page.sheet.box))

    def _lay_trophy(self, sheet: Sheet, box: Box, kind: str, name: str) -> None:
        rect = sheet.rect(box)

        def draw(canvas: Canvas) -> None:
            self._sunburst.draw(canvas, rect.center, rect.h * 5 // 2)
            drawing = art.sprite(kind, name, min(rect.size))
            canvas.centre(drawing, rect.center, 3 * self.risen, scale=max(0.1, self.risen))

        sheet.animation(draw)

    def _lay_score(self, sheet: Sheet, box: Box) -> None:
        rect = sheet.rect(box)

        def draw(canvas: Canvas) -> None:
            shown = self._score * round(self.rolled * _ROLL_STEPS) // _ROLL_STEPS
            figure = outlined(write_number(shown), round(rect.h * 0.85), GOLD)
            canvas.centre(figure, rect.center, scale=min(1, rect.w / figure.width))

        sheet.animation(draw)

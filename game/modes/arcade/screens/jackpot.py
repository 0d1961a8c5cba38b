"""The staging of a table's last pair: the lights go down, and then it pays off."""

from functools import cache, partial

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.tweens import SPRING, Tweens
from game.language import _
from game.table.effects import GOLD, Sunburst, outlined
from game.text.typefaces import Typeface
from game.ui.scales import BRAND
from game.ui.sheet import Prepaint, Sheet

_VEIL, _VEIL_STEPS = "#000000a0", 3  # each step repaints the whole screen
_RAYS_MS = 1100  # they are gone before the lights come up
SHOUT_MS = 380  # the rays and the confetti come after it, which also spreads the painting


class Jackpot:
    def __init__(self, tweens: Tweens) -> None:
        self._tweens, self._sunburst = tweens, Sunburst()
        self.dimmed = self.shouted = 0.0

    def arrange(self, sheet: Sheet, whole: Rect, cards: Rect, calm: bool) -> None:
        self._whole, self._cards, self._calm = whole, cards, calm
        # Kept here, since it would not stay in the cache until the last pair.
        self._shout = cache(
            partial(outlined, _("Jackpot!"), sheet.px(BRAND.size), GOLD, Typeface.TITLE)
        )

    def prepaints(self) -> list[Prepaint]:
        return [self._shout, partial(self._sunburst.paint, min(self._cards.size))]

    def dim(self, ms: int) -> None:
        """Dim all but the cards, while the last one turns."""
        self._tweens.to(self, ms, dimmed=1)

    def pay_off(self) -> None:
        shine = partial(self._sunburst.play, self._tweens, _RAYS_MS)
        self._tweens.to(self, SHOUT_MS, ease=SPRING, shouted=1).call(shine)

    def end(self) -> None:
        self._tweens.to(self, 250, dimmed=0, shouted=0)

    def draw_behind(self, canvas: Canvas) -> None:
        canvas.fill(_VEIL, self._whole, round(self.dimmed * _VEIL_STEPS) / _VEIL_STEPS)
        self._sunburst.draw(canvas, self._cards.center, min(self._cards.size))

    def draw_in_front(self, canvas: Canvas) -> None:
        if self.shouted:
            area, shout = self._cards, self._shout()
            scale = min(1, area.w / shout.width) * (1 if self._calm else self.shouted)
            at = area.centerx, area.y + area.h / 9
            canvas.centre(shout, at, self.shouted, scale=scale, fleeting=self.shouted != 1)

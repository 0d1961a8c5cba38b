"""A table's twists, each shown in a small example before the deal."""

from game.engine.canvas import Canvas, faded
from game.engine.tweens import SETTLE, Tweens
from game.engine.view import Facing
from game.modes.arcade import words
from game.modes.arcade.play.stages import Twist
from game.modes.arcade.screens.examples import twist_example
from game.scenes.book.topic import FigureHost
from game.ui.cards import CardStyle
from game.ui.layout import Box
from game.ui.scales import BIG_BUTTON, BUTTON, GAP, HEADLINE, LARGE, PAD, TIGHT, TITLE
from game.ui.sheet import Sheet
from game.ui.text import Align


class Announcement:
    def __init__(self, twists: tuple[Twist, ...], tweens: Tweens) -> None:
        self._tweens = tweens
        self._examples = {twist: twist_example(twist) for twist in twists}
        self.shown = 0.0
        tweens.to(self, 240, ease=SETTLE, shown=1)

    def arrange(self, parent: Sheet, area: Box, style: CardStyle, calm: bool) -> None:
        self.sheet = sheet = parent.blank(area, Facing.BOTTOM)
        alone = len(self._examples) == 1
        whole = sheet.box.within(620, 560) if alone else sheet.box
        boxes = whole.split(len(self._examples), PAD)
        for (twist, example), box in zip(self._examples.items(), boxes, strict=True):
            sheet.panel(box, edge=sheet.theme.accent, line=2)
            inside = box.inset(PAD, GAP)
            if inside.h < 300:
                picture, text = inside.columns(2)
                title, rule = text.within(h=160).rows((1, 2), 0)
            else:
                title, rest = inside.top(BUTTON, TIGHT)
                rule, picture = rest.bottom(BIG_BUTTON if inside.w > 300 else 96, TIGHT)
            size = HEADLINE if alone else TITLE
            sheet.text(words.twist_name(twist), title, size, sheet.theme.accent, Align.CENTRE)
            sheet.text(words.twist_rule(twist), rule, LARGE, align=Align.CENTRE)
            example.open(FigureHost(self._tweens, calm, _nothing, _nothing, _nothing))
            example.build(sheet, picture, style)

    def close(self) -> None:
        for example in self._examples.values():
            example.close()

    def draw(self, canvas: Canvas) -> None:
        start = len(canvas.items)
        self.sheet.draw(canvas, {})
        for example in self._examples.values():
            example.draw(canvas)
        canvas.items[start:] = faded(canvas.items[start:], self.shown)


def _nothing(*_: object) -> None:
    """An example here is mute, and lays nothing out again."""

"""The words on a run's screen: a line above the cards, captions, and points that float up."""

from dataclasses import dataclass
from enum import Enum, auto

from game.engine.canvas import Canvas, faded
from game.engine.tweens import LINEAR, Tweens
from game.engine.view import Facing, Point
from game.modes.arcade.screens.gauges import HURT
from game.modes.arcade.screens.plan import RunPlan
from game.themes import INK
from game.ui.layout import Box
from game.ui.scales import BUTTON, HAIR, HEADING, LARGE, MARGIN, PAD, SCORE
from game.ui.sheet import Sheet
from game.ui.text import Align


class Tone(Enum):
    PLAIN = auto()
    GOOD = auto()
    BAD = auto()


@dataclass(eq=False)
class _Float:
    sheet: Sheet
    risen: float = 0


class Notes:
    def __init__(self, tweens: Tweens) -> None:
        self._tweens = tweens
        self.line, self.tone, self.caption = "", Tone.PLAIN, ""
        self.sheets: list[Sheet] = []

    def arrange(self, sheet: Sheet, plan: RunPlan, calm: bool) -> None:
        self._parent, self._plan, self._calm = sheet, plan, calm
        self._drawn: tuple[str, Tone, str] | None = None
        self._floats: list[_Float] = []

    def say(self, line: str, tone: Tone = Tone.PLAIN) -> None:
        self.line, self.tone = line, tone

    def float_up(self, text: str, at: Point) -> None:
        x, y = (value / self._parent.unit for value in at)
        sheet = self._parent.blank(Box(x - 80, y - BUTTON / 2, 160, BUTTON), Facing.BOTTOM)
        for shift, colour in (HAIR, INK), (0, sheet.theme.glow):
            sheet.text(text, sheet.box._replace(x=shift, y=shift), SCORE, colour, Align.CENTRE)
        floats, new = self._floats, _Float(sheet)
        floats.append(new)
        self._tweens.to(new, 1000, ease=LINEAR, risen=1).call(lambda: floats.remove(new))

    def draw(self, canvas: Canvas) -> None:
        if self._drawn != (self.line, self.tone, self.caption):
            self._drawn, self.sheets = (self.line, self.tone, self.caption), []
            if self.line:
                self._build(self._plan.note, self.line, self.tone)
            if self.caption and self._plan.caption:
                self._build(self._plan.caption, self.caption, Tone.PLAIN)
        for sheet in self.sheets:
            sheet.draw(canvas, {})

    def draw_floats(self, canvas: Canvas) -> None:
        for one in self._floats:
            own, rise = Canvas(), 0 if self._calm else self._parent.px(one.risen * MARGIN)
            one.sheet.draw(own, {})
            items = ((sprite, x, y - rise, opacity) for sprite, x, y, opacity in own.items)
            canvas.items += faded(items, min(1, 3 * (1 - one.risen)))

    def _build(self, box: Box, text: str, tone: Tone) -> None:
        self.sheets.append(sheet := self._parent.blank(box, Facing.BOTTOM))
        inside = sheet.box.inset(PAD, HAIR)
        if tone is Tone.PLAIN:
            sheet.panel(sheet.box)
            sheet.text(text, inside, LARGE, align=Align.CENTRE)
        else:
            theme = sheet.theme
            fill, ink = (theme.accent, theme.on_accent) if tone is Tone.GOOD else (HURT, INK)
            sheet.panel(sheet.box, fill, theme.gleam)
            sheet.text(text, inside, HEADING, ink, Align.CENTRE)

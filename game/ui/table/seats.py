"""Each seat's panel: who it is, whether it is their turn, and their pairs."""

from dataclasses import dataclass
from functools import partial

from pygame import Surface

from game.engine.canvas import Canvas, Item
from game.engine.view import Facing, Point
from game.text.fonts import Typeface
from game.ui import cards, shapes
from game.ui.cards import CardStyle
from game.ui.layout import Box
from game.ui.scales import BADGE, GAP, HAIR, LABEL, NEAR, PAD, SMALL, TAG, TOUCH
from game.ui.sheet import Sheet
from game.ui.sprites import cached, clear
from game.ui.table.plan import Spot
from game.ui.text import word

_TALL = 88  # from this height, the pairs won lie in the panel
_NUDGE = 5


@dataclass(eq=False)
class SeatPanel:
    index: int
    pairs: int = 0
    status: str = ""  # in place of the level, while it is this seat's turn
    lit: float = 0
    pop: float = 0

    def arrange(
        self, sheet: Sheet, spot: Spot, name: str, role: str, style: CardStyle, nudge: bool
    ) -> None:
        self._parent, self._spot, self._name, self._role = sheet, spot, name, role
        self._style = style
        self._pile_at: Point | None = None
        self._nudge = sheet.px(_NUDGE) * nudge
        self._rect = sheet.rect(spot.box)
        self._written: tuple[str, int] | None = None
        self._drawn: tuple[object, list[Item]] | None = None

    @property
    def home(self) -> Point:
        """Where its pairs land."""
        self._write()
        return self._pile_at or self._count_at

    @property
    def sheet(self) -> Sheet:
        self._write()
        return self._sheet

    def _write(self) -> None:
        if self._written == (self.status, self.pairs):
            return
        self._written = self.status, self.pairs
        self._sheet = sheet = self._parent.blank(*self._spot)
        theme, inside = sheet.theme, sheet.box.inset(GAP, HAIR)
        if sheet.box.h >= _TALL:
            head, foot = sheet.box.inset(PAD, GAP).top(TOUCH, HAIR)
            count, won = foot.right(42, GAP)
            self._lay_pairs(sheet, won.inset(0, HAIR))
        else:
            count, head = inside.right(BADGE, HAIR)
        badge, words = head.left(34 if sheet.box.w > 185 else 24, NEAR)
        sheet.badge(self.index, badge)
        second = self.status or self._role
        if second:
            words, below = words.within(h=TOUCH).rows((11, 10), 0)
            style = TAG if self.status else SMALL
            sheet.text(second, below, style, theme.accent if self.status else theme.quiet)
        sheet.text(self._name, words, LABEL)
        self._count_at = sheet.rect(count).center
        self._count_pixels = sheet.px(34 if sheet.box.h >= _TALL else 27)

    def _lay_pairs(self, sheet: Sheet, space: Box) -> None:
        size = cards.card_size(*sheet.size(space))
        width = size[0] / sheet.unit
        pitch = min(width + 4, (space.w - width) / max(1, self.pairs - 1))
        self._pile_at = sheet.rect(space.left(width * 3)[0]).center
        for index in range(self.pairs):
            box = space._replace(x=space.x + index * pitch, w=width)
            sheet.picture(box, partial(_pair, cards.back(size, self._style)))

    def items(self) -> list[Item]:
        """What it draws, which in most frames is what it drew before."""
        state = self.status, self.pairs, self.lit, self.pop
        if self._drawn is None or self._drawn[0] != state:
            canvas = Canvas()
            self._draw(canvas)
            self._drawn = state, canvas.items
        return self._drawn[1]

    def _draw(self, canvas: Canvas) -> None:
        sheet, rect, theme = self.sheet, self._rect, self.sheet.theme
        if self.lit < 1:
            plain = shapes.panel(
                rect.size, sheet.px(13), theme.panel, theme.line + "70", sheet.px(1)
            )
            canvas.draw(plain, rect.topleft)
        if self.lit:
            bright = shapes.panel(
                rect.size, sheet.px(13), theme.raised, theme.accent, sheet.px(2.5)
            )
            canvas.draw(bright, rect.topleft, self.lit)
        sheet.draw(canvas, {})
        colour = theme.accent if self.pop else theme.text
        count = word(str(self.pairs), Typeface.NUMBER, self._count_pixels, colour)
        count = _turned(count, self._spot.facing)
        canvas.centre(shapes.scaled(count, 1 + 0.6 * self.pop), self._count_at)
        if shift := round(self._nudge * self.lit):
            canvas.items = [(s, x + shift, y, a) for s, x, y, a in canvas.items]


@cached
def _turned(sprite: Surface, facing: Facing) -> Surface:
    return facing.turn(sprite)


@cached
def _pair(back: Surface) -> Surface:
    step = max(1, back.width // 9)
    sprite = clear((back.width + step, back.height + step))
    sprite.blit(back, (step, step))
    sprite.blit(back)
    return sprite

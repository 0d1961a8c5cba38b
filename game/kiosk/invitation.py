"""The words on the attract screen: the venue's title, and "Touch to play"."""

from collections.abc import Sequence
from math import cos, sin, tau

from pygame import Surface

from game.engine.canvas import Canvas, moved, turned
from game.engine.tweens import LINEAR, Tweens
from game.engine.view import Facing, View
from game.kiosk.config import KioskFile
from game.language import _, by_language, in_language, language_in_use, speaking
from game.screens import brand
from game.screens.policy import Policy
from game.themes import INK, PAPER, Colour
from game.ui import shapes, vector
from game.ui.layout import Box
from game.ui.scales import LINE, MARGIN, PAD, TAG, TIGHT, TITLE, TOUCH, WIDE
from game.ui.sheet import Sheet
from game.ui.sprites import cached
from game.ui.text import Align

_ROUND_MS, _TAPS_A_ROUND = 16_000, 10
_CALL_WIDTH, _CALL_HEIGHT = 350, 66
_WIDEST_CALL, _SHORT_CALL = 620, 22  # in units, and in letters
_MOST_DRIFT = 130
_RIPPLE_STEPS = 24
_HAND = (
    f'<path fill="{PAPER}" stroke="{INK}" stroke-width="1.3" stroke-linejoin="round" '
    'stroke-linecap="round" d="M8 14V3.2a1.9 1.9 0 0 1 3.8 0V11V9.4a1.7 1.7 0 0 1 3.4 0V11.6V10.4'
    "a1.6 1.6 0 0 1 3.2 0V12.4V11.8a1.5 1.5 0 0 1 3 0V16.5c0 3.8-2.6 6.3-6.3 6.3h-1.6"
    'c-2.4 0-3.8-1-5-2.7L3.7 14.6c-1.1-1.7 1.1-3.3 2.6-1.9L8 14.6Z"/>'
)
_FINGERTIP = (9.9 / 24, 2.6 / 24)


class Invitation:
    """Draws the title, and a call to play that drifts to and fro with a tapping hand."""

    def __init__(self, tweens: Tweens, calls: Sequence[str]) -> None:
        """Start the animation. `calls` is the call in each language, the main one first."""
        self._call, *self._translations = calls
        self.round = 0.0
        self._tweens = tweens
        self._go_round()

    @property
    def _height(self) -> float:
        return _CALL_HEIGHT + LINE * bool(self._translations)

    def _go_round(self) -> None:
        self.round = 0
        self._tweens.to(self, _ROUND_MS, ease=LINEAR, round=1).call(self._go_round)

    def build(self, sheet: Sheet, policy: Policy, tabletop: bool) -> Box:
        """Lay out the title and the call, and return the space that is left for the game."""
        page = sheet.box.inset(MARGIN, PAD)
        if tabletop:
            depth = 84 if page.wide else 180
            near, rest = page.bottom(depth, PAD)
            far, middle = rest.top(depth, PAD)
            for box, facing in ((far, Facing.TOP), (near, Facing.BOTTOM)):
                side = sheet.turned(box, facing)
                brand.masthead(side, _halves(side.box, page.wide)[0], policy)
            lane = _halves(near, page.wide)[1]
        else:
            name, rest = page.top((100 if page.wide else 150) if page.h < 800 else 260, MARGIN)
            lane, middle = rest.bottom(self._height + PAD, PAD)
            brand.masthead(sheet, name, policy)
        self._far_side = View(sheet.rect(sheet.box), Facing.TOP) if tabletop else None
        self._build_call(sheet, lane)
        return middle

    def _build_call(self, sheet: Sheet, lane: Box) -> None:
        wordy = self._translations or len(self._call) > _SHORT_CALL
        box = lane.within(_WIDEST_CALL if wordy else _CALL_WIDTH, self._height)
        self._place, self._drift = sheet.rect(box), sheet.px(min(box.x - lane.x, _MOST_DRIFT))
        self.sheet = call = sheet.blank(box, Facing.BOTTOM)
        call.panel(call.box, sheet.theme.accent, sheet.theme.gleam, box.h / 2)
        words = call.box.inset(WIDE, TIGHT).left(TOUCH, TIGHT)[1]
        colour = sheet.theme.on_accent
        if self._translations:
            words, below = words.rows((1, 1), 0)
            brand.translations(call, below, self._translations, TAG, colour)
        call.text(self._call, words, TITLE, colour, Align.CENTRE)

    def draw(self, canvas: Canvas) -> None:
        sheet, tap, call = self.sheet, self.round * _TAPS_A_ROUND % 1, Canvas()
        halo = shapes.glow(self._place.size, sheet.px(18), sheet.theme.glow)
        call.centre(halo, self._place.center, 0.4 + 0.25 * cos(tap * tau))
        sheet.draw(call, {})
        self._draw_hand(call, tap)
        shift = round(self._drift * sin(self.round * tau))
        items = moved(call.items, shift, 0)
        canvas.items += items
        if self._far_side:
            canvas.items += turned(items, self._far_side)

    def _draw_hand(self, canvas: Canvas, tap: float) -> None:
        px = self.sheet.px
        x, y, side = self._place.x + px(44), self._place.centery - px(12), px(44)
        canvas.centre(
            _ripple(px(40), int(tap * _RIPPLE_STEPS), self.sheet.theme.on_accent), (x, y), 1 - tap
        )
        lift = px(7) * (1 - cos(tap * tau)) / 2
        corner = x - side * _FINGERTIP[0] + lift / 2, y - side * _FINGERTIP[1] + lift
        canvas.draw(_hand(side), corner)


def _halves(box: Box, side_by_side: bool) -> list[Box]:
    return box.columns(2, MARGIN) if side_by_side else box.rows(2, PAD)


@cached
def _hand(pixels: int) -> Surface:
    return vector.rasterise(_HAND, (24, 24), (pixels, pixels))


@cached
def _ripple(pixels: int, step: int, ink: Colour) -> Surface:
    radius = 4 + 7 * step / _RIPPLE_STEPS
    ring = f'<circle cx="12" cy="12" r="{radius}" fill="none" stroke="{ink}" stroke-width="1.2"/>'
    return vector.rasterise(ring, (24, 24), (pixels, pixels))


def calls(file: KioskFile) -> list[str]:
    """Return the venue's call to play in each language, or else the game's own."""
    if written := by_language(file.invitation):
        return list(dict.fromkeys((in_language(written), *written.values())))
    own = []
    for code in (language_in_use(), *file.languages):
        with speaking(code):
            own.append(_("Touch to play"))
    return list(dict.fromkeys(own))

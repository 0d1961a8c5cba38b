"""What points at a card: a CPU's paw on its way there, and a hint."""

from dataclasses import dataclass
from math import pi, sin
from pathlib import Path

from pygame import Rect, Surface, Vector2

from game.assets import ASSETS
from game.engine.canvas import Canvas
from game.engine.tweens import LINEAR, Tweens
from game.engine.view import Point
from game.players.characters import CpuCharacter, Manner
from game.table.cues import PLAINEST, Hinted
from game.themes import Colour
from game.ui import cards, shapes, vector
from game.ui.sprites import cached

GLOVE = ASSETS / "art" / "hand.svg"
_FINGERTIP = Vector2(0.5, 0.08)  # in the drawing
_TAPS, _TAP_MS = 4, 700


@dataclass(eq=False)
class Paw:
    """A CPU's hand, on its way to a card."""

    character: CpuCharacter | None = None
    seat: int = 0
    start: int | None = None  # the slot of its first card, or None for its seat
    slot: int = 0
    sure: bool = True
    glide: float = 0
    shown: float = 0

    def draw(self, canvas: Canvas, rects: list[Rect], home: Point) -> None:
        assert self.character
        card, part = rects[self.slot], self.glide
        # It waits at the corner of its first card, which must stay in sight.
        start = Vector2(home if self.start is None else rects[self.start].bottomright)
        reach = min(card.w, card.unionall(rects).w // 4)  # a narrow table may have a neighbour
        at = start.lerp(card.center, part) + self._stray(reach) * sin(pi * part)
        point(canvas, self.character.drawing("hand"), card, at, self.shown)

    def _stray(self, width: int) -> Vector2:
        """How far it is off the straight way: its manner, and more when it is guessing."""
        assert self.character
        part = self.glide
        stray = {
            Manner.STEADY: Vector2(0, -0.1),
            Manner.EAGER: Vector2(0, -0.7),
            Manner.DREAMY: Vector2(sin(2 * pi * part) * 0.7, -0.3),
            Manner.FIDGETY: Vector2(sin(7 * pi * part), sin(5 * pi * part)) * 0.2,
        }[self.character.manner]
        if not self.sure:
            stray += Vector2(sin(3 * pi * part**2) * (0.9 if self.slot % 2 else -0.9), 0)
        return stray * width


class Hint:
    """Points out a card: with a glow, then a ring, and at last a hand that taps.

    Where any card will do, the hand wanders over several and none is marked, because a child would
    take a marked card for the answer.
    """

    def __init__(self, tweens: Tweens) -> None:
        self._tweens = tweens
        self.slot, self.any_card = 0, False
        self.plainness = self.taps = 0.0

    def show(self, cue: Hinted, calm: bool) -> None:
        self.slot, self.any_card, self.taps, plainness = cue.slot, cue.any_card, 0, cue.plainness
        self._tweens.to(self, 500, plainness=plainness)
        if plainness == PLAINEST and not calm:
            self._tweens.to(self, _TAPS * _TAP_MS, ease=LINEAR, taps=_TAPS)

    def hide(self) -> None:
        self._tweens.stop(self)
        self.plainness = 0

    def draw_under(self, canvas: Canvas, rect: Rect, colour: Colour) -> None:
        if self.any_card:
            return
        canvas.centre(
            shapes.glow(rect.size, min(rect.size) // 2, colour), rect.center, self.plainness
        )

    def draw_over(self, canvas: Canvas, rects: list[Rect], colour: Colour) -> None:
        rect = rects[self.slot]
        if self.any_card:
            way = Vector2(rects[0].unionall(rects).center) - rect.center
            at = rect.center + way * 0.6 * sin(pi * self.taps / 2) ** 2
            point(canvas, GLOVE, rect, at, self.plainness - (PLAINEST - 1))
            return
        line = max(3, min(rect.size) // (24 if self.plainness <= 1 else 18))
        ring = shapes.ring(rect.size, cards.corner(rect.size), colour, line)
        canvas.centre(ring, rect.center, self.plainness)
        raised = sin(pi * self.taps) ** 2 * rect.h * 0.14
        at = Vector2(rect.centerx + raised / 2, rect.centery + raised)
        point(canvas, GLOVE, rect, at, self.plainness - (PLAINEST - 1))


def point(canvas: Canvas, hand: Path, card: Rect, at: Vector2, opacity: float) -> None:
    if opacity > 0:
        pixels = min(card.size) * 3 // 4 + 12
        corner = at - _FINGERTIP * pixels
        canvas.draw(_hand(hand, pixels), (corner.x, corner.y), opacity)


@cached
def _hand(drawing: Path, pixels: int) -> Surface:
    return vector.rasterise(vector.drawing(drawing), (100, 100), (pixels, pixels))

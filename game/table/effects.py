"""The stars that fly from a pair. Each step of a streak has more, and throws them further."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from pygame import BLEND_RGB_MULT, Surface, Vector2

from game.engine.canvas import OPAQUE, Canvas, faded
from game.engine.view import Facing, Point, Size
from game.table.board import Board
from game.themes import INK, PAPER, SEAT_COLOURS, Colour
from game.ui import shapes
from game.ui.layout import Box
from game.ui.scales import BUTTON, HAIR, MARGIN, SCORE
from game.ui.sheet import Sheet
from game.ui.sprites import cached
from game.ui.text import Align
from game.ui.words import write_number

STRONGEST = 6


class _Star(NamedTuple):
    sprite: Surface
    start: Vector2  # from the card's middle
    flight: Vector2


@dataclass(eq=False)
class Sparks:
    slots: tuple[int, ...]
    strength: int  # from 0, for a CPU's plain pair, to STRONGEST
    colour: Colour
    flown: float = 0

    def draw(self, canvas: Canvas, board: Board) -> None:
        """They start at the card's edge and fly outward, so that none covers its face."""
        alpha = round(OPAQUE * min(1, (1 - self.flown) * 12))
        for index, slot in enumerate(self.slots):
            centre, scale = board.centre(slot), board.scale(slot)
            stars = _stars(board.rect(slot).size, self.strength, self.colour, index * 17)
            for sprite, start, flight in stars:
                x, y = centre + start * scale + flight * self.flown
                half = sprite.width // 2
                canvas.items.append((sprite, round(x) - half, round(y) - half, alpha))


class PointsBurst:
    """The points for a pair, which rise from it and fade. A calm burst only fades."""

    def __init__(self, parent: Sheet, points: int, at: Point, calm: bool) -> None:
        x, y = (value / parent.unit for value in at)
        self.sheet = sheet = parent.blank(Box(x - 80, y - BUTTON / 2, 160, BUTTON), Facing.BOTTOM)
        for shift, colour in (HAIR, INK), (0, sheet.theme.glow):
            box = sheet.box._replace(x=shift, y=shift)
            sheet.text(f"+{write_number(points)}", box, SCORE, colour, Align.CENTRE)
        self.risen, self._calm = 0.0, calm

    def draw(self, canvas: Canvas) -> None:
        own, rise = Canvas(), 0 if self._calm else self.sheet.px(self.risen * MARGIN)
        self.sheet.draw(own, {})
        items = ((sprite, x, y - rise, opacity) for sprite, x, y, opacity in own.items)
        canvas.items += faded(items, min(1, 3 * (1 - self.risen)))


@lru_cache(maxsize=32)
def _stars(card: Size, strength: int, colour: Colour, degrees: int) -> list[_Star]:
    count = 6 + 4 * strength
    colours = SEAT_COLOURS if strength > 3 else (colour, PAPER)
    side = min(*card, 60 + card[0] // 2)
    stars = []
    for index in range(count):
        way = Vector2(1, 0).rotate(index * 360 / count + degrees)
        edge = (way / max(abs(way.x), abs(way.y))).elementwise() * Vector2(card) / 1.8
        far = (0.3 + 0.2 * strength) * (1, 0.45, 0.72)[index % 3]
        pixels = round(side * (0.2 + 0.03 * strength) * (1, 0.6, 0.8)[index % 3])
        stars.append(_Star(_star(pixels, colours[index % len(colours)]), edge, way * side * far))
    return stars


@cached
def _star(pixels: int, colour: Colour) -> Surface:
    """Outlined, so that it shows on the pattern of a card's back."""
    sprite = shapes.icon("star", pixels, INK).copy()
    star = shapes.icon("star", pixels * 3 // 4, "#ffffff").copy()  # one drawing for all colours
    star.fill(colour, special_flags=BLEND_RGB_MULT)
    sprite.blit(star, star.get_rect(center=sprite.get_rect().center))
    return sprite

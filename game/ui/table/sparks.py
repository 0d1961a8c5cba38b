"""The stars that fly from a pair. Each step of a streak has more, and throws them further."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from pygame import BLEND_RGB_MULT, Surface, Vector2

from game.engine.canvas import OPAQUE, Canvas
from game.engine.view import Size
from game.themes import INK, PAPER, SEAT_COLOURS, Colour
from game.ui import shapes
from game.ui.sprites import cached
from game.ui.table.board import Board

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

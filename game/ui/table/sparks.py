"""The stars that fly from a pair. Each step of a streak has more, and throws them further."""

from dataclasses import dataclass

from pygame import Surface, Vector2

from game.engine.canvas import Canvas
from game.themes import INK, PAPER, SEAT_COLOURS, Colour
from game.ui import shapes
from game.ui.sprites import cached
from game.ui.table.board import Board

STRONGEST = 6


@dataclass(eq=False)
class Sparks:
    slots: tuple[int, ...]
    strength: int  # from 0, for a CPU's plain pair, to STRONGEST
    colour: Colour
    flown: float = 0

    def draw(self, canvas: Canvas, board: Board) -> None:
        """They start at the card's edge and fly outward, so that none covers its face."""
        count = 6 + 4 * self.strength
        colours = SEAT_COLOURS if self.strength > 3 else (self.colour, PAPER)
        for slot in self.slots:
            centre, card = board.centre(slot), Vector2(board.rects[slot].size) * board.scale(slot)
            side = min(*board.rects[slot].size, 60 + board.rects[slot].w // 2)
            for index in range(count):
                way = Vector2(1, 0).rotate(index * 360 / count + slot * 17)
                edge = (way / max(abs(way.x), abs(way.y))).elementwise() * card / 1.8
                far = (0.3 + 0.2 * self.strength) * (1, 0.45, 0.72)[index % 3]
                at = centre + edge + way * side * far * self.flown
                pixels = round(side * (0.2 + 0.03 * self.strength) * (1, 0.6, 0.8)[index % 3])
                star = _star(pixels, colours[index % len(colours)])
                canvas.centre(star, (at.x, at.y), (1 - self.flown) * 12)


@cached
def _star(pixels: int, colour: Colour) -> Surface:
    """Outlined, so that it shows on the pattern of a card's back."""
    sprite = shapes.icon("star", pixels, INK).copy()
    star = shapes.icon("star", pixels * 3 // 4, colour)
    sprite.blit(star, star.get_rect(center=sprite.get_rect().center))
    return sprite

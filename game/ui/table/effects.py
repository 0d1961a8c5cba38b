"""What floats over the cards: the CPU's marker, sparks, a hint and a card held up."""

from dataclasses import dataclass
from math import pi, sin

from pygame import Rect, Surface, Vector2

from game.engine.canvas import Canvas
from game.engine.view import Point
from game.rules.cards import Card
from game.themes import INK, PAPER, Colour, Theme
from game.ui import cards, shapes
from game.ui.cards import CardStyle
from game.ui.sprites import cached

_SPARKS = 10


@dataclass(eq=False)
class Marker:
    """A CPU's badge, on its way to the card that it will turn."""

    seat: int = 0
    start: int | None = None  # a slot, or None for its seat
    slot: int = 0
    glide: float = 0
    shown: float = 0

    def draw(self, canvas: Canvas, rects: list[Rect], home: Point) -> None:
        start = Vector2(home if self.start is None else rects[self.start].center)
        at = start.lerp(rects[self.slot].center, self.glide)
        arc = sin(pi * self.glide) * rects[0].h * 0.12
        canvas.centre(_token(self.seat, round(rects[0].w * 0.46)), (at.x, at.y - arc), self.shown)


@dataclass(eq=False)
class Sparks:
    slots: tuple[int, ...] = ()
    burst: float = 1

    def draw(self, canvas: Canvas, rects: list[Rect], theme: Theme) -> None:
        """They start at the card's edge and fly outward, so that none covers its face."""
        if self.burst >= 1:
            return
        for slot in self.slots:
            rect = rects[slot]
            for index in range(_SPARKS):
                way = Vector2(1, 0).rotate(index * 360 / _SPARKS + slot * 17)
                edge = way / max(abs(way.x), abs(way.y))
                reach = way * rect.w * self.burst * (0.6 if index % 2 else 0.34)
                at = rect.center + Vector2(edge.x * rect.w, edge.y * rect.h) / 1.9 + reach
                colour = theme.accent if index % 2 else PAPER
                star = _spark(min(rect.w // (3 if index % 2 else 4), rect.w // 6 + 24), colour)
                canvas.centre(star, (at.x, at.y), (1 - self.burst) * 9)


@dataclass(eq=False)
class Hint:
    slot: int = 0
    shown: float = 0

    def draw(self, canvas: Canvas, rects: list[Rect], theme: Theme) -> None:
        if self.shown:
            rect = rects[self.slot]
            halo = shapes.glow(rect.size, rect.w // 2, theme.accent)
            canvas.centre(halo, rect.center, self.shown)


@dataclass(eq=False)
class HeldUp:
    card: Card | None = None
    slot: int = 0
    shown: float = 0

    def draw(
        self, canvas: Canvas, rects: list[Rect], area: Rect, style: CardStyle, calm: bool
    ) -> None:
        """In the widest space beside the card itself, so that its place is seen as well."""
        if not self.shown or self.card is None:
            return
        rect = rects[self.slot]
        spaces = (
            Rect(area.left, area.top, rect.left - area.left, area.h),
            Rect(rect.right, area.top, area.right - rect.right, area.h),
            Rect(area.left, area.top, area.w, rect.top - area.top),
            Rect(area.left, rect.bottom, area.w, area.bottom - rect.bottom),
        )
        space = max(spaces, key=lambda space: cards.card_size(*space.size))
        size = cards.card_size(space.w * 0.9, space.h * 0.9)
        place = Rect((0, 0), size).move_to(center=area.center).inflate(size[0] // 10, size[1] // 10)
        sprite = cards.lying(cards.face(self.card.face, size, style))
        at = Vector2(place.clamp(space).center).lerp(
            rect.center, 0 if calm else (1 - self.shown) / 2
        )
        canvas.centre(sprite, (at.x, at.y), self.shown)


@cached
def _token(seat: int, pixels: int) -> Surface:
    rim = max(1, pixels // 14)
    sprite = shapes.plate((pixels + 4 * rim,) * 2, pixels, "#00000060")
    sprite.blit(shapes.plate((pixels + 2 * rim,) * 2, pixels, PAPER), (rim, rim))
    sprite.blit(shapes.badge(seat, pixels), (2 * rim, 2 * rim))
    return sprite


@cached
def _spark(pixels: int, colour: Colour) -> Surface:
    """Outlined, so that it shows on the pattern of a card's back."""
    sprite, star = (
        shapes.icon("star", pixels, INK).copy(),
        shapes.icon("star", pixels * 3 // 4, colour),
    )
    sprite.blit(star, star.get_rect(center=sprite.get_rect().center))
    return sprite

"""What any mode may celebrate with: sparks, outlined figures, rays and tinted edges."""

from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

from pygame import BLEND_RGB_MULT, BLEND_RGBA_MAX, Color, Rect, Surface, Vector2
from pygame.transform import smoothscale

from game.engine.canvas import OPAQUE, Canvas
from game.engine.slow_steps import slow_step
from game.engine.tweens import LINEAR, SETTLE, SPRING, Tween, Tweens
from game.engine.view import Point, Size
from game.table.board import Board
from game.text.typefaces import Typeface
from game.themes import INK, PAPER, SEAT_COLOURS, Colour
from game.ui import shapes, vector
from game.ui.sprites import cached, cached_art, clear, if_ready
from game.ui.text import word
from game.ui.words import write_number

STRONGEST = 6
GOLD = "#ffd45e"
_EDGE_STEPS, _SHARPEST_RAYS = 12, 600
_RAYS_IN_MS, _RAYS_OUT_MS = 80, 300


class _Star(NamedTuple):
    sprite: Surface
    start: Vector2  # from the card's middle
    flight: Vector2


@dataclass(eq=False)
class Sparks:
    """The stars that fly from a pair. A stronger pair has more, and throws them further."""

    slots: tuple[int, ...]
    strength: int  # from 0, for a CPU's plain pair, to STRONGEST
    colour: Colour
    flown: float = 0

    def draw(self, canvas: Canvas, board: Board) -> None:
        """Draw the stars. They start at each card's edge, so that none covers its face."""
        alpha = round(OPAQUE * min(1, (1 - self.flown) * 12))
        cards = [(board.centre(slot), board.scale(slot)) for slot in self.slots]
        size = board.rect(self.slots[0]).size
        bursts = (_stars(size, self.strength, self.colour, 17 * n) for n in range(len(cards)))
        for alike in zip(*bursts, strict=True):  # a GPU draws like sprites in one go
            for (sprite, start, flight), (centre, scale) in zip(alike, cards, strict=True):
                x, y = centre + start * scale + flight * self.flown
                half = sprite.width // 2
                canvas.items.append((sprite, round(x) - half, round(y) - half, alpha))


class PointsBurst:
    """A pair's points, which pop up over it and fly to a goal. With no goal they only fade."""

    STAY_MS, LONG_STAY_MS, FLIGHT_MS = 650, 1300, 300

    def __init__(
        self, points: int, pixels: int, start: Vector2, goal: Point | None, room: Rect
    ) -> None:
        self._sprite = outlined(f"+{write_number(points)}", pixels, GOLD)
        self._start = Vector2(self._sprite.get_rect(center=start).clamp(room).center)
        self._goal = goal
        self.grown = self.flown = 0.0

    def play(self, tweens: Tweens, long: bool) -> Tween:
        """Start it. Returns the flight, which ends as the points arrive."""
        tweens.to(self, 220, ease=SPRING, grown=1)
        stay = self.LONG_STAY_MS if long else self.STAY_MS
        return tweens.to(self, self.FLIGHT_MS, ease=LINEAR, delay=stay, flown=1)

    def draw(self, canvas: Canvas) -> None:
        if self._goal is None:
            canvas.centre(self._sprite, (self._start.x, self._start.y), self.grown - self.flown)
            return
        at = self._start.lerp(self._goal, self.flown**2)
        scale = (0.4 + 0.6 * self.grown) * (1 - 0.6 * self.flown)
        canvas.centre(self._sprite, (at.x, at.y), self.grown * 3, scale=scale, fleeting=True)


class Sunburst:
    """Rays that shine behind something to celebrate."""

    def __init__(self) -> None:
        self.shown = 0.0
        self.paint = lru_cache(1)(rays)  # they are too large to stay in the sprite cache

    def play(self, tweens: Tweens, ms: int | None) -> None:
        """Show it for so long, or with None from now on."""
        tweens.to(self, _RAYS_IN_MS, ease=SETTLE, shown=1)
        if ms:
            tweens.to(self, _RAYS_OUT_MS, delay=ms - _RAYS_OUT_MS, shown=0)

    def draw(self, canvas: Canvas, centre: Point, pixels: int) -> None:
        if self.shown and (sprite := if_ready(partial(self.paint, pixels), canvas)):
            canvas.centre(sprite, centre, self.shown)


def draw_edges(canvas: Canvas, screen: Rect, depth: int, colour: Colour, opacity: float) -> None:
    """Tint the edges of the screen. Four strips cost far less to repaint than all of it."""
    for side, (x, y) in enumerate(((0, 0), (screen.w - depth, 0), (0, 0), (0, screen.h - depth))):
        size = (depth, screen.h) if side < 2 else (screen.w, depth)
        canvas.draw(_edge(size, side, colour), (screen.x + x, screen.y + y), opacity)


@cached
def outlined(text: str, pixels: int, colour: Colour, face: Typeface = Typeface.NUMBER) -> Surface:
    """One line with a dark outline and a drop shadow, which can be read over anything."""
    line, letters = max(2, pixels // 13), word(text, face, pixels, colour)
    dark = word(text, face, pixels, INK)
    sprite = clear((letters.width + 2 * line, letters.height + 3 * line))
    corner = Vector2(line, line)
    ring = [corner + Vector2(line, 0).rotate(degrees) for degrees in range(0, 360, 30)]
    shadow = Vector2(0.5, 2.8) * line, Vector2(1.5, 2.8) * line
    sprite.fblits([(dark, at) for at in (*ring, *shadow)], BLEND_RGBA_MAX)
    sprite.blit(letters, corner)
    return sprite


@cached_art
def rays(pixels: int) -> Surface:
    """Golden rays that fade outward."""
    return slow_step(smoothscale, _sharp_rays(min(pixels, _SHARPEST_RAYS)), (pixels, pixels))


@cached
def _sharp_rays(pixels: int) -> Surface:
    ray = '<path d="M100 100L87 0H113Z" fill="url(#fade)" transform="rotate({} 100 100)"/>'
    fade = (
        '<radialGradient id="fade" gradientUnits="userSpaceOnUse" cx="100" cy="100" r="100">'
        '<stop offset="0.1" stop-color="#fff3c4"/>'
        f'<stop offset="1" stop-color="{GOLD}" stop-opacity="0"/></radialGradient>'
    )
    markup = fade + "".join(ray.format(degrees) for degrees in range(0, 360, 30))
    return vector.rasterise(markup, (200, 200), (pixels, pixels))


@cached
def _edge(size: Size, side: int, colour: Colour) -> Surface:
    """A strip that fades inward from the left, right, top or bottom."""
    steps = clear((_EDGE_STEPS, 1) if side < 2 else (1, _EDGE_STEPS))
    for step in range(_EDGE_STEPS):
        shade = Color(colour)
        shade.a = round(OPAQUE * (1 - step / (_EDGE_STEPS - 1)) ** 2)
        along = _EDGE_STEPS - 1 - step if side % 2 else step
        steps.set_at((along, 0) if side < 2 else (0, along), shade)
    return smoothscale(steps, size)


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
    """A star with an outline, which shows on the pattern of a card's back."""
    sprite = shapes.icon("star", pixels, INK).copy()
    star = shapes.icon("star", pixels * 3 // 4, "#ffffff").copy()  # one drawing for all colours
    star.fill(colour, special_flags=BLEND_RGB_MULT)
    sprite.blit(star, star.get_rect(center=sprite.get_rect().center))
    return sprite

"""The cards on the felt, with dog-ears and angles, and the two ways in which they move."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from math import cos, pi, radians, sin

import pygame
from pygame import Rect, Surface, Vector2

from game.engine.canvas import OPAQUE, Canvas, Item, faded
from game.engine.tweens import LINEAR, Tweens
from game.modes.arcade.screens.places import Place
from game.play import pacing
from game.themes import INK, PAPER, Colour
from game.ui import cards, shapes, vector
from game.ui.cards import CardStyle
from game.ui.controls import Mood
from game.ui.sprites import cached, passing
from game.ui.table.board import Board, Still
from game.ui.table.piece import Piece

_EAR = 0.42  # of a card's short side
_BELOW_THE_FOLD = '<path d="M0 0L20 20H0Z" fill="#ffffff"/>'
_DOTS = 14


class RunBoard(Board):
    def __init__(self, places: Sequence[int], tweens: Tweens, turned: bool = False) -> None:
        super().__init__(len(places), tweens)
        self.pieces = [Piece(place, place) for place in places]
        self.turned = turned
        self.spin = self.marked = self.shake = 0.0
        self._dog_eared: set[Piece] = set()
        self._swapping: Sequence[int] = ()
        self._wrong: int | None = None

    def set_out(
        self, places: list[Place], room: Rect, home: Vector2, style: CardStyle, calm: bool
    ) -> None:
        """Matches fly to `home`."""
        self.places = places
        self.arrange([rect for rect, _ in places], room, lambda _: (home.x, home.y), style, calm)

    def paint_still(self) -> Still:
        still = super().paint_still()
        gaps = zip(still.gaps, self.places, strict=True)
        tilted = [_about(gap, Vector2(rect.center), degrees) for gap, (rect, degrees) in gaps]
        self._still = still._replace(gaps=tilted)
        return self._still

    def fold(self, slots: Iterable[int]) -> None:
        self._dog_eared.update(self.pieces[slot] for slot in slots)

    def is_dog_eared(self, slot: int) -> bool:
        return self.pieces[slot] in self._dog_eared

    def blame(self, slot: int, colour: Colour) -> None:
        """This card has cost a heart."""
        self._wrong, self.shake, self.pieces[slot].colour = slot, 0, colour
        if not self._calm:
            self._tweens.to(self, 420, ease=LINEAR, shake=1)

    def swap(self, slots: Sequence[int], ms: int) -> None:
        """Both cards are marked first, so that the eye is on them before they move."""
        one, other = (self.pieces[slot].place for slot in slots)
        places = dict(zip(slots, (other, one), strict=True))
        self._swapping = slots
        self._tweens.to(self, pacing.FLIP, marked=1).then(
            pacing.FLIP, delay=ms - 2 * pacing.FLIP, marked=0
        )
        self._tweens.after(
            ms * 3 // 10, lambda: self.move(places, 0 if self._calm else ms * 6 // 10)
        )

    def half_turn(self, ms: int) -> None:
        self._tweens.to(self, ms * 7 // 10, delay=ms // 4, spin=1).call(self._end_half_turn)

    def _end_half_turn(self) -> None:
        self.spin, self.turned = 0, not self.turned
        for piece in self.pieces:
            piece.place = piece.came_from = len(self.pieces) - 1 - piece.place

    def centre(self, slot: int) -> Vector2:
        at = super().centre(slot)
        piece = self.pieces[slot]
        if piece.moved < 1:
            # Neighbours swing wide too, so that neither ever hides the other.
            way = Vector2(self.rect(slot).center) - self.places[piece.came_from].rect.center
            wider = max(0, 0.55 * max(self._size) - 0.18 * way.length())
            at += way.normalize().rotate(90) * wider * sin(pi * piece.moved)
        if slot == self._wrong:
            at.x += sin(4 * pi * self.shake) * (1 - self.shake) * self._size[0] * 0.1
        return at

    def draw(self, canvas: Canvas, moods: Mapping[Hashable, Mood], between: list[Item]) -> None:
        if self.spin:
            canvas.items += between
            self._draw_spinning(canvas)
            return
        super().draw(canvas, moods, between)
        if self.marked:
            self._draw_marks(canvas)

    def _back(self, piece: Piece) -> Surface:
        back = super()._back(piece)
        return _dog_eared(back, self.turned) if piece in self._dog_eared else back

    def _resting(self, piece: Piece, still: Still) -> Item:
        _, x, y, _ = still.resting[piece.place]
        rect, degrees = self.places[piece.place]
        back = self._back(piece)
        lying = _lying_dog_eared(back, self.turned) if piece in self._dog_eared else still.lying
        return _about((lying, x, y, OPAQUE), Vector2(rect.center), degrees)

    def _draw_busy(self, canvas: Canvas, slot: int, mood: Mood | None) -> None:
        """A card straightens as it is turned up, so that its face is sharp and easy to read."""
        piece, start = self.pieces[slot], len(canvas.items)
        super()._draw_busy(canvas, slot, mood)
        raised = bool(piece.turn) if self._calm else piece.turn
        if degrees := round(self.places[piece.place].degrees * (1 - raised)):
            centre = self.centre(slot)
            canvas.items[start:] = [
                _about(item, centre, degrees, _tilting) for item in canvas.items[start:]
            ]

    def _draw_marks(self, canvas: Canvas) -> None:
        accent, line = self._style.theme.accent, max(3, min(self._size) // 18)
        one, other = (Vector2(self.rect(slot).center) for slot in self._swapping)
        dot = shapes.panel((2 * line, 2 * line), line, accent, INK, 1)
        for step in range(_DOTS + 1):
            canvas.centre(dot, _point(one.lerp(other, step / _DOTS)), self.marked)
        ring = shapes.ring(self._size, cards.corner(self._size), accent, line)
        for slot in self._swapping:
            canvas.centre(ring, _point(self.centre(slot)), self.marked)
            self._draw_sign(canvas, "swap", self.centre(slot), min(self._size) // 2, self.marked)

    def _draw_sign(self, canvas: Canvas, icon: str, at: Vector2, side: int, opacity: float) -> None:
        disc = shapes.panel((side, side), side // 2, self._style.theme.glow, INK, 1)
        canvas.centre(disc, _point(at), opacity)
        canvas.centre(shapes.icon(icon, side * 3 // 4, INK), _point(at), opacity)

    def _draw_spinning(self, canvas: Canvas) -> None:
        """It turns as one piece, and shrinks as far as it must. A calm table fades across."""
        area, middle = self._area, Vector2(self._area.center)
        if self._calm:
            for way, opacity in (0, 1 - self.spin), (180, self.spin):
                canvas.items += faded(self._whole_table(way, 1), opacity)
            self._draw_sign(canvas, "turntable", middle, min(self._size), 3 * sin(pi * self.spin))
            return
        degrees = -180 * self.spin
        across, down = abs(cos(radians(degrees))), abs(sin(radians(degrees)))
        width, height = area.w * across + area.h * down, area.w * down + area.h * across
        scale = min(1, self._room.w / width, self._room.h / height)
        canvas.items += self._whole_table(degrees, scale)

    def _whole_table(self, degrees: float, scale: float) -> list[Item]:
        canvas, middle = Canvas(), Vector2(self._area.center)
        gap = (self._still or self.paint_still()).gaps[0][0]
        sprites: dict[Surface, Surface] = {}  # most cards share theirs
        for piece, rect in zip(self.pieces, self.rects, strict=True):
            side = gap if piece.flown else self._side(piece, piece.turn > 0)
            if side not in sprites:
                sprites[side] = pygame.transform.rotozoom(side, degrees, scale)
            at = middle + (rect.center - middle).rotate(-degrees) * scale
            canvas.centre(sprites[side], _point(at))
        return canvas.items


def _point(at: Vector2) -> tuple[float, float]:
    return at.x, at.y


def _tilt(sprite: Surface, degrees: float) -> Surface:
    return pygame.transform.rotozoom(sprite, degrees, 1)


tilted, _tilting = cached(_tilt), passing(_tilt)


def _about(
    item: Item, pivot: Vector2, degrees: int, tilt: Callable[[Surface, float], Surface] = tilted
) -> Item:
    if not degrees:
        return item
    sprite, x, y, opacity = item
    turned = tilt(sprite, degrees)
    middle = pivot + (Vector2(x, y) + Vector2(sprite.size) / 2 - pivot).rotate(-degrees)
    return turned, round(middle.x - turned.width / 2), round(middle.y - turned.height / 2), opacity


@cached
def _dog_eared(back: Surface, upside_down: bool) -> Surface:
    """The top right corner is folded over, and shows its plain side."""
    side = max(2, round(min(back.size) * _EAR))
    kept = vector.rasterise(_BELOW_THE_FOLD, (20, 20), (side, side))
    flap = (
        '<path d="M0 0L20 20H2.5Q0 20 0 17.5Z" fill="#000000" fill-opacity="0.45"/>'
        f'<path d="M0.4 0.4L19.6 19.6L4 17.6Q2.6 17.4 2.4 16Z" fill="{PAPER}" stroke="{INK}" '
        'stroke-width="0.7" stroke-linejoin="round"/>'
    )
    sprite, corner = back.copy(), (back.width - side, 0)
    sprite.blit(kept, corner, special_flags=pygame.BLEND_RGBA_MULT)
    sprite.blit(vector.rasterise(flap, (20, 20), (side, side)), corner)
    return pygame.transform.flip(sprite, upside_down, upside_down)


@cached
def _lying_dog_eared(back: Surface, upside_down: bool) -> Surface:
    """The corner that is folded away casts no shadow."""
    margin, sprite = cards.shadow_margin(back.size), cards.lying(back).copy()
    side = round(min(back.size) * _EAR) + 2 * margin
    kept = vector.rasterise(_BELOW_THE_FOLD, (20, 20), (side, side))
    kept = pygame.transform.flip(kept, upside_down, upside_down)
    place = (0, back.height + 2 * margin - side) if upside_down else (sprite.width - side, 0)
    sprite.blit(kept, place, special_flags=pygame.BLEND_RGBA_MULT)
    return sprite

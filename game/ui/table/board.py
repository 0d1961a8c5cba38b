"""The cards on the felt.

A card's motion is kept as progress from 0 to 1, never as pixels, so it survives a resize.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from math import pi, sin
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from game.engine.canvas import OPAQUE, Canvas, Item, faded
from game.engine.view import Point
from game.rules.cards import Card
from game.themes import SEAT_COLOURS, Theme
from game.ui import cards, shapes
from game.ui.cards import CardStyle
from game.ui.controls import Mood
from game.ui.flip import lift, turning
from game.ui.sheet import Prepaint
from game.ui.sprites import cached

_DIP = 0.95
_FRAMES = 24  # of a flip. All backs share theirs, and a face uses its own again to turn back
_SHADOW_STEPS = 8

_turning = cached(turning)
_dipped = cached(partial(shapes.scaled, factor=_DIP))


@dataclass(eq=False, slots=True)
class Piece:
    card: Card
    dealt: float = 1
    turn: float = 0  # 1 is face up
    glow: float = 0
    flown: float = 0  # 1 is with its seat
    seat: int = 0  # who turned it
    partner: int | None = None  # the slot of the card that it meets on the way there


class _Still(NamedTuple):
    """What is the same in every frame."""

    back: Surface
    lying: Surface
    resting: list[Item]  # by slot
    gaps: list[Item]


class Board:
    def __init__(self, deal: Sequence[Card]) -> None:
        self.pieces = [Piece(card) for card in deal]
        self.rects: list[Rect] = []
        self.dimmed = 0.0

    def arrange(
        self,
        rects: list[Rect],
        home: Callable[[int], Point],
        style: CardStyle,
        theme: Theme,
        calm: bool,
    ) -> None:
        """`home` gives where a seat's pairs fly to. A calm board fades where it would move."""
        self.rects, self._home, self._style, self._theme = rects, home, style, theme
        self._calm = calm
        self._size = rects[0].size
        self._margin = cards.shadow_margin(self._size)
        self._still: _Still | None = None
        self._stock = rects[0].unionall(rects).midbottom - Vector2(0, self._size[1] / 2)
        self._faces: dict[Card, Surface] = {}

    def face(self, card: Card) -> Surface:
        if card not in self._faces:
            self._faces[card] = cards.face(card.face, self._size, self._style)
        return self._faces[card]

    def flip_prepaints(self) -> list[Prepaint]:
        """All that a flip needs, to be painted before the first one."""
        turns = (step / _FRAMES for step in range(1, _FRAMES // 2 + 1))
        faces = (partial(self.face, piece.card) for piece in self.pieces if piece.flown < 1)
        return [*(partial(self._turning, self.pieces[0].card, turn) for turn in turns), *faces]

    def _turning(self, card: Card, turn: float) -> Surface:
        turn = min(max(1, round(turn * _FRAMES)), _FRAMES - 1) / _FRAMES
        side = self.face(card) if turn > 0.5 else (self._still or self.paint_still()).back
        return _turning(side, turn)

    def paint_still(self) -> _Still:
        size, margin = self._size, self._margin
        back = cards.back(size, self._style)
        lying = cards.lying(back)
        gap = shapes.panel(size, cards.corner(size), "#00000018", "#ffffff20", margin / 5)
        resting = [(lying, rect.x - margin, rect.y - margin, OPAQUE) for rect in self.rects]
        self._still = _Still(back, lying, resting, [(gap, r.x, r.y, OPAQUE) for r in self.rects])
        return self._still

    def draw(self, canvas: Canvas, moods: dict[Hashable, Mood]) -> None:
        start, items = len(canvas.items), canvas.items
        back, lying, resting, gaps = self._still or self.paint_still()
        margin, busy = self._margin, []
        for slot, piece in enumerate(self.pieces):
            if piece.flown:
                items.append(gaps[slot])
                if piece.flown < 1:
                    busy.append(slot)
            elif not piece.turn and piece.dealt == 1 and slot not in moods:
                items.append(resting[slot])
            elif piece.dealt:
                busy.append(slot)
        if self.dimmed:
            items[start:] = faded(items[start:], 1 - self.dimmed * 0.6)
        if not self._calm and not self.pieces[-1].dealt:
            canvas.centre(lying, (self._stock.x, self._stock.y))
        # Whatever is highest above the table is drawn last.
        for slot in sorted(busy, key=lambda n: (self.pieces[n].flown, lift(self.pieces[n].turn))):
            piece, rect = self.pieces[slot], self.rects[slot]
            if piece.dealt < 1:
                self._draw_dealing(canvas, piece, rect, lying)
            elif piece.flown:
                self._draw_flying(canvas, piece, rect)
            elif piece.turn:
                self._draw_turned(canvas, piece, rect, back)
            elif moods[slot] is Mood.PRESSED:
                canvas.centre(_dipped(back), rect.center)
            else:
                canvas.centre(shapes.glow(self._size, margin * 2, "#fff6d870"), rect.center)
                canvas.draw(lying, (rect.x - margin, rect.y - margin * (1 if self._calm else 1.6)))

    def _draw_dealing(self, canvas: Canvas, piece: Piece, rect: Rect, lying: Surface) -> None:
        margin = self._margin
        at = Vector2(rect.center) if self._calm else self._stock.lerp(rect.center, piece.dealt)
        corner = (at.x - rect.w // 2 - margin, at.y - rect.h // 2 - margin)
        canvas.draw(lying, corner, piece.dealt if self._calm else 1)

    def _draw_flying(self, canvas: Canvas, piece: Piece, rect: Rect) -> None:
        face, part = self.face(piece.card), piece.flown
        if self._calm:
            canvas.draw(face, rect.topleft, 1 - part)
            return
        other = rect if piece.partner is None else self.rects[piece.partner]
        meeting = Vector2(rect.center).lerp(other.center, min(0.5, part * 0.9))
        at = meeting.lerp(self._home(piece.seat), part**2)
        sprite = shapes.scaled(face, 1 - 0.78 * part**2.5)
        canvas.centre(sprite, (at.x, at.y - sin(pi * part) * rect.h * 0.35), (1 - part) * 20)

    def _draw_turned(self, canvas: Canvas, piece: Piece, rect: Rect, back: Surface) -> None:
        face, margin = self.face(piece.card), self._margin
        if piece.turn < 1 and not self._calm:
            self._draw_turning(canvas, piece, rect)
            return
        if piece.glow:
            halo = shapes.glow(self._size, margin * 4, self._theme.accent)
            canvas.centre(halo, rect.center, piece.glow)
        canvas.draw(cards.shadow(self._size), (rect.x - margin, rect.y - margin + margin // 2))
        if piece.turn < 1:
            canvas.draw(back, rect.topleft)
        colour, line = SEAT_COLOURS[piece.seat], max(2, round(margin**0.6))
        size = (rect.w + 3 * line, rect.h + 3 * line)
        ring = shapes.panel(size, cards.corner(self._size) + line, None, colour, line)
        canvas.centre(ring, rect.center, piece.turn)
        # A card that is held up has left its place, or a child would see a pair.
        canvas.draw(face, rect.topleft, piece.turn * (1 - self.dimmed))

    def _draw_turning(self, canvas: Canvas, piece: Piece, rect: Rect) -> None:
        sprite = self._turning(piece.card, piece.turn)
        raised, margin = lift(piece.turn), self._margin
        step = round(_SHADOW_STEPS * min(1, sprite.width / rect.w))
        spread = margin * (2 * _SHADOW_STEPS - step) // _SHADOW_STEPS
        shadow = shapes.glow((rect.w * step // _SHADOW_STEPS, rect.h), spread, "#00000078")
        canvas.centre(shadow, (rect.centerx, rect.centery + margin * (0.5 + raised)))
        canvas.centre(sprite, (rect.centerx, rect.centery - margin * raised))

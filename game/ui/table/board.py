"""The cards on the felt."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from math import pi, sin
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from game.engine.canvas import OPAQUE, Canvas, Item
from game.engine.tweens import LINEAR, SETTLE, SPRING, Tween, Tweens
from game.engine.view import Point
from game.play import pacing
from game.rules.cards import Face
from game.themes import Colour
from game.ui import cards, flip, shapes
from game.ui.cards import CardStyle
from game.ui.controls import Mood
from game.ui.flip import lift
from game.ui.sheet import Prepaint
from game.ui.sprites import cached, if_ready
from game.ui.table.found import out_of_play
from game.ui.table.piece import Piece

_DIP = 0.95
_SHADOW_STEPS, _CHEER_STEPS = 8, 16
_DEAL_FLIGHT = 250
_GROWN = 1.3  # into the gaps round it, and hardly over a neighbour

_dipped = cached(partial(shapes.scaled, factor=_DIP))


class Still(NamedTuple):
    """What is the same in every frame."""

    back: Surface
    lying: Surface
    resting: list[Item]  # by place
    gaps: list[Item]


class Board:
    def __init__(self, count: int, tweens: Tweens) -> None:
        self.pieces = [Piece(slot, slot) for slot in range(count)]
        self.leaves_pairs = False  # face up, in place of gaps
        self._tweens = tweens

    def arrange(
        self,
        places: list[Rect],
        room: Rect,
        home: Callable[[int], Point],
        style: CardStyle,
        calm: bool,
    ) -> None:
        """A card grows no further than `room`, and `home` gives where a seat's pairs fly to.

        A calm board fades where it would move.
        """
        self._places, self._home, self._style, self._calm = places, home, style, calm
        self._size = places[0].size
        self._margin = cards.shadow_margin(self._size)
        self._area = places[0].unionall(places)
        self._room = room
        self._stock = self._area.midbottom - Vector2(0, self._size[1] / 2)
        self._still: Still | None = None
        self._faces: dict[Face, Surface] = {}

    @property
    def rects(self) -> list[Rect]:
        """By slot, where each card lies or is on its way to."""
        return [self._places[piece.place] for piece in self.pieces]

    def rect(self, slot: int) -> Rect:
        return self._places[self.pieces[slot].place]

    def face(self, face: Face) -> Surface:
        if face not in self._faces:
            self._faces[face] = cards.face(face, self._size, self._style)
        return self._faces[face]

    def flip_prepaints(self, faces: Iterable[Face]) -> list[Prepaint]:
        """All that a flip needs, to be painted before the first one."""
        turns = (step / flip.FRAMES for step in range(1, flip.FRAMES // 2 + 1))
        backs = (partial(self._paint_turning_back, turn) for turn in turns)
        return [*backs, *(partial(self.face, face) for face in faces)]

    def _paint_turning_back(self, turn: float) -> None:
        flip.frame(self._back(self.pieces[0]), turn)

    def paint_still(self) -> Still:
        size, margin, places = self._size, self._margin, self._places
        back = cards.back(size, self._style)
        lying = cards.lying(back)
        gap = shapes.panel(
            size, cards.corner(size), "#00000018", self._style.theme.text + "20", margin / 5
        )
        resting = [(lying, rect.x - margin, rect.y - margin, OPAQUE) for rect in places]
        self._still = Still(back, lying, resting, [(gap, r.x, r.y, OPAQUE) for r in places])
        return self._still

    # What happens to the cards.

    def lay(self, left: frozenset[int]) -> None:
        """At once, with every card that is left face down."""
        for slot, piece in enumerate(self.pieces):
            self._tweens.stop(piece)
            self.pieces[slot] = Piece(piece.place, piece.place, flown=slot not in left)

    def deal(self) -> None:
        pieces = [piece for piece in self.pieces if not piece.flown]
        for index, piece in enumerate(pieces):
            piece.dealt = 0
            delay = (pacing.DEAL - _DEAL_FLIGHT) * index // len(pieces)
            self._tweens.to(piece, _DEAL_FLIGHT, ease=SETTLE, delay=delay, dealt=1)

    def end_deal(self) -> None:
        for piece in self.pieces:
            self._tweens.stop(piece)
            piece.dealt = 1

    def reveal(self, faces: Mapping[int, Face]) -> None:
        for slot, piece in enumerate(self.pieces):
            if piece.revealed != (slot in faces):
                piece.face, piece.revealed = faces.get(slot, piece.face), slot in faces
                ripple = pacing.FLIP * piece.place // len(self.pieces)
                self._tweens.to(piece, pacing.FLIP, ease=LINEAR, delay=ripple, turn=piece.revealed)

    def move(self, places: Mapping[int, int], ms: int) -> None:
        for slot, place in places.items():
            piece = self.pieces[slot]
            piece.came_from, piece.place, piece.moved = piece.place, place, 0
            self._tweens.to(piece, ms, moved=1)

    def turn_up(self, slot: int, face: Face, colour: Colour, grown: float) -> None:
        piece = self.pieces[slot]
        piece.face, piece.colour = face, colour
        self._tweens.to(piece, pacing.FLIP, ease=LINEAR, turn=1, picked=1)
        if grown:
            self._tweens.to(
                piece, 0 if self._calm else 220, ease=SPRING, delay=pacing.FLIP, grown=grown
            )

    def turn_back(self, slots: Iterable[int]) -> None:
        for piece in map(self.pieces.__getitem__, slots):
            self._tweens.to(piece, pacing.FLIP, turn=piece.revealed, picked=0)
            self._tweens.to(piece, 0, grown=0)

    def light(self, slots: Iterable[int], glow: float) -> None:
        for slot in slots:
            self._tweens.to(self.pieces[slot], 160, ease=SETTLE, glow=glow)
            if not self._calm:
                self._tweens.to(self.pieces[slot], 450, ease=LINEAR, cheer=1)

    def join(self, slots: Sequence[int]) -> None:
        """The last cards have the table to themselves."""
        for piece in map(self.pieces.__getitem__, slots):
            piece.fellows = tuple(sorted(slots, key=lambda slot: self.rect(slot).x))
            if not self._calm:
                self._tweens.to(piece, 380, ease=SPRING, joined=1, grown=1)

    def collect(self, slots: tuple[int, ...], seat: int, delay: int) -> Tween:
        """Returns the flight, which ends as the cards land."""
        for piece in map(self.pieces.__getitem__, slots):
            piece.seat, piece.fellows = seat, piece.fellows or slots
            flight = self._tweens.to(piece, pacing.FLIGHT, ease=LINEAR, delay=delay, flown=1)
        return flight

    def centre(self, slot: int) -> Vector2:
        """Where the card is at this moment, short of flying to a seat."""
        piece = self.pieces[slot]
        at = Vector2(self._places[piece.place].center)
        if piece.moved < 1:
            way = at - self._places[piece.came_from].center
            # Two cards that trade places pass on either side of each other.
            at += way * (piece.moved - 1) + way.rotate(90) * 0.18 * sin(pi * piece.moved)
        if piece.joined:
            step = piece.fellows.index(slot) - (len(piece.fellows) - 1) / 2
            middle = self._area.center + Vector2(step * self._size[0] * _GROWN * 1.06, 0)
            at += (middle - at) * piece.joined
        return at

    def scale(self, slot: int) -> float:
        return 1 + (_GROWN - 1) * self.pieces[slot].grown

    # How they are drawn.

    def draw(self, canvas: Canvas, moods: Mapping[Hashable, Mood], between: list[Item]) -> None:
        """`between` lies over the cards at rest, and under those in play."""
        if not (self._still or if_ready(partial(cards.back, self._size, self._style), canvas)):
            canvas.items += between
            return
        still = self._still or self.paint_still()
        items, busy = canvas.items, []
        for slot, piece in enumerate(self.pieces):
            if piece.flown or piece.joined:
                items.append(still.gaps[piece.place])
                if self.leaves_pairs and piece.flown and piece.face:
                    found = out_of_play(self.face(piece.face), piece.colour)
                    canvas.draw(found, self._places[piece.place].topleft)
                if piece.flown < 1:
                    busy.append(slot)
            elif not piece.turn and piece.dealt == piece.moved == 1 and slot not in moods:
                items.append(self._resting(piece, still))
            elif piece.dealt:
                busy.append(slot)
        if not self._calm and any(not piece.dealt for piece in self.pieces):
            canvas.centre(still.lying, (self._stock.x, self._stock.y))
        items += between
        for slot in sorted(busy, key=self._height):
            self._draw_busy(canvas, slot, moods.get(slot))

    def _draw_busy(self, canvas: Canvas, slot: int, mood: Mood | None) -> None:
        piece, (x, y) = self.pieces[slot], self.centre(slot)
        rect = Rect((0, 0), self._size).move_to(center=(round(x), round(y)))
        if piece.dealt < 1:
            at = Vector2(x, y) if self._calm else self._stock.lerp((x, y), piece.dealt)
            lying = cards.lying(self._back(piece))
            self._lay(canvas, lying, rect.move_to(center=at), piece.dealt if self._calm else 1)
        elif piece.flown:
            self._draw_flying(canvas, slot)
        elif 0 < piece.turn < 1 and not self._calm:
            self._draw_turning(canvas, piece, rect)
        elif piece.turn and not (piece.revealed and mood):
            self._draw_turned(canvas, slot, rect)
        else:
            self._draw_touched(canvas, self._side(piece, piece.turn > 0), rect, mood or Mood.REST)

    def _height(self, slot: int) -> tuple[float, ...]:
        """Whatever is highest above the table is drawn last."""
        piece = self.pieces[slot]
        return piece.flown, lift(piece.turn), piece.moved < 1, piece.picked > 0

    def _resting(self, piece: Piece, still: Still) -> Item:
        return still.resting[piece.place]

    def _back(self, piece: Piece) -> Surface:
        return (self._still or self.paint_still()).back

    def _side(self, piece: Piece, up: bool) -> Surface:
        return self.face(piece.face) if up and piece.face else self._back(piece)

    def _lay(self, canvas: Canvas, lying: Surface, rect: Rect, opacity: float = 1) -> None:
        canvas.draw(lying, (rect.x - self._margin, rect.y - self._margin), opacity)

    def _draw_touched(self, canvas: Canvas, side: Surface, rect: Rect, mood: Mood) -> None:
        if mood is Mood.PRESSED:
            canvas.centre(_dipped(side), rect.center)
            return
        canvas.centre(shapes.glow(self._size, self._margin * 2, "#fff6d870"), rect.center)
        self._lay(canvas, cards.lying(side), rect.move(0, 0 if self._calm else -0.6 * self._margin))

    def _draw_flying(self, canvas: Canvas, slot: int) -> None:
        piece = self.pieces[slot]
        face, part, start = self._side(piece, up=True), piece.flown, self.centre(slot)
        if self._calm:
            canvas.centre(face, (start.x, start.y), 1 - part)
            return
        meeting = sum(map(self.centre, piece.fellows), Vector2()) / len(piece.fellows)
        at = start.lerp(meeting, min(1, part * 1.8)).lerp(self._home(piece.seat), part**2)
        sprite = shapes.scaled(face, self.scale(slot) * round(1 - 0.78 * part**2.5, 2))
        canvas.centre(sprite, (at.x, at.y - sin(pi * part) * self._size[1] * 0.35), (1 - part) * 20)

    def _draw_turned(self, canvas: Canvas, slot: int, rect: Rect) -> None:
        piece, margin = self.pieces[slot], self._margin
        assert piece.face
        size = self._style.size(rect.w * _GROWN, rect.h * _GROWN) if piece.grown else self._size
        face = self.face(piece.face)  # enlarged, until there is a sharp one
        if cheer := round(piece.cheer * _CHEER_STEPS) % _CHEER_STEPS:
            sharp = partial(cards.cheering, piece.face, size, self._style, cheer / _CHEER_STEPS)
            face = if_ready(sharp, canvas) or face
        elif piece.grown:
            face = if_ready(partial(cards.face, piece.face, size, self._style), canvas) or face
        if piece.grown:
            face = shapes.scaled(face, self.scale(slot) / _GROWN * size[0] / face.width)
            rect = face.get_rect(center=rect.center).clamp(self._room)
        if piece.glow:
            blur = round(margin * (2 + 2 * max(1, round(piece.glow * 2) / 2)))
            halo = shapes.glow(
                self._size, blur + margin * 3 * (piece.grown > 0), self._style.theme.accent
            )
            canvas.centre(halo, rect.center, piece.glow)
        canvas.centre(cards.shadow(self._size), (rect.centerx, rect.centery + margin // 2))
        if piece.turn < 1:
            canvas.draw(self._back(piece), rect.topleft)
        if piece.picked:
            line = max(2, round(margin**0.6)) * (2 if piece.revealed else 1)
            size, corner = (rect.w + 3 * line, rect.h + 3 * line), cards.corner(rect.size) + line
            canvas.centre(
                shapes.panel(size, corner, None, piece.colour, line), rect.center, piece.picked
            )
        canvas.draw(face, rect.topleft, piece.turn)

    def _draw_turning(self, canvas: Canvas, piece: Piece, rect: Rect) -> None:
        if piece.face and not flip.shows_face(piece.turn):
            if_ready(partial(self.face, piece.face), canvas)  # painted before it comes round
        sprite = flip.frame(self._side(piece, flip.shows_face(piece.turn)), piece.turn)
        raised, margin = lift(piece.turn), self._margin
        step = round(_SHADOW_STEPS * min(1, sprite.width / rect.w))
        spread = margin * (2 * _SHADOW_STEPS - step) // _SHADOW_STEPS
        shadow = shapes.glow((rect.w * step // _SHADOW_STEPS, rect.h), spread, "#00000078")
        canvas.centre(shadow, (rect.centerx, rect.centery + margin * (0.5 + raised)))
        canvas.centre(sprite, (rect.centerx, rect.centery - margin * raised))

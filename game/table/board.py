"""The cards on the felt: how each one moves, and how it is drawn."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import cos, pi, radians, sin
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from game.engine.canvas import OPAQUE, Canvas, Item, faded, transformed
from game.engine.pose import lift, outline
from game.engine.tweens import LINEAR, SETTLE, SPRING, Tween, Tweens
from game.engine.view import Point
from game.rules.cards import Face
from game.table import card_art, pacing
from game.table.cues import Mark
from game.table.placement import Placement
from game.themes import INK, PAPER, Colour
from game.ui import cards, shapes
from game.ui.cards import CardStyle
from game.ui.controls import Mood
from game.ui.sprites import if_ready

HURT, GOOD = "#ff5d5d", "#6fe07a"

_SHADOW_STEPS, _CHEER_STEPS = 8, 16
_DEAL_FLIGHT = 250
_PRESSED = 0.95  # of its size
_GROWN = 1.3  # into the gaps round it, and hardly over a neighbour
_SIDE_BY_SIDE = 1.12  # of a card's width, from one of the last cards to the next
_DOTS = 14  # along the path of a card that is about to move


@dataclass(eq=False, slots=True)
class Piece:
    """One card on the felt. Its motion is progress from 0 to 1, so it survives a resize."""

    place: int
    came_from: int
    face: Face | None = None  # the board learns it when everyone does
    moved: float = 1
    dealt: float = 1
    turn: float = 0  # 1 is face up
    revealed: bool = False  # it lies face up, picked or not
    picked: float = 0
    colour: Colour = PAPER  # of the seat that picked it
    dog_eared: bool = False
    mark: Mark | None = None
    shake: float = 0
    grown: float = 0
    glow: float = 0
    cheer: float = 0
    joined: float = 0  # 1 is beside its partner, in the middle of the table
    flown: float = 0  # 1 is with its seat
    seat: int = 0
    fellows: tuple[int, ...] = ()  # the slots of the cards that it flies with, and its own


class _Resting(NamedTuple):
    """The sprites that are the same in every frame."""

    back: Surface
    lying: Surface  # the back with its shadow
    gap: Surface
    cards: list[Item]  # by place
    gaps: list[Item]


class Board:
    """Moves and draws a table's cards, each known by its slot.

    With `leaves_pairs`, a found card stays face up and faded where there would be a gap.
    """

    def __init__(self, count: int, tweens: Tweens, leaves_pairs: bool = False) -> None:
        self.pieces = [Piece(slot, slot) for slot in range(count)]
        self.spin = 0.0  # how far it is through a half turn
        self.paths_shown = 0.0
        self.draws_gaps = True
        self.has_halos = True  # without, a card that is lit has a tick
        self._tweens, self._leaves_pairs = tweens, leaves_pairs
        self._upside_down = self._is_close_up = False
        self._paths: dict[int, tuple[int, int]] = {}  # by slot, the places that it moves between

    def arrange(
        self,
        placements: list[Placement],
        room: Rect,
        home: Callable[[int], Point],
        style: CardStyle,
        calm: bool,
    ) -> None:
        """Set where the places lie. A `calm` board fades where it would move.

        A card grows no further than `room`, and `home` gives where a seat's pairs fly to.
        """
        self.placements, self._home, self._style, self._calm = placements, home, style, calm
        self._places = places = [rect for rect, _degrees in placements]
        self._size = places[0].size
        self._margin = cards.shadow_margin(self._size)
        self._area = places[0].unionall(places)
        self._room = room
        self._stock = self._area.midbottom - Vector2(0, self._size[1] / 2)
        self._resting: _Resting | None = None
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

    def paint_resting(self) -> _Resting:
        back = cards.back(self._size, self._style)
        lying, gap = cards.lying(back), card_art.gap(self._size, self._style.theme)
        resting = [self._lying_at(lying, place) for place in range(len(self.placements))]
        gaps = [self._tilted((gap, r.x, r.y, OPAQUE), n) for n, r in enumerate(self._places)]
        self._resting = _Resting(back, lying, gap, resting, gaps)
        return self._resting

    def _lying_at(self, lying: Surface, place: int) -> Item:
        x, y = self._places[place].topleft
        return self._tilted((lying, x - self._margin, y - self._margin, OPAQUE), place)

    def _tilted(self, item: Item, place: int) -> Item:
        rect, degrees = self.placements[place]
        return transformed([item], rect.center, degrees=degrees)[0]

    # What happens to the cards.

    def lay(self, left: frozenset[int], places: Sequence[int], upside_down: bool) -> None:
        """Lay these cards face down at once. With no `places`, each lies at its own number."""
        self._upside_down = upside_down
        for slot, piece in enumerate(self.pieces):
            self._tweens.stop(piece)
            place = places[slot] if places else slot
            self.pieces[slot] = Piece(place, place, flown=slot not in left)

    def deal(self, slots: Collection[int]) -> None:
        """Fly these cards in from the stock. A slot that was taken gets a new card in its gap."""
        for index, slot in enumerate(sorted(slots)):
            piece = self.pieces[slot]
            if piece.flown:
                piece = self.pieces[slot] = Piece(piece.place, piece.place)
            piece.dealt = 0
            delay = (pacing.DEAL - _DEAL_FLIGHT) * index // len(slots)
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

    def mark(self, marks: Mapping[int, Mark]) -> None:
        for slot, mark in marks.items():
            self.pieces[slot].mark = mark

    def dog_ear(self, slots: Iterable[int]) -> None:
        for slot in slots:
            self.pieces[slot].dog_eared = True

    def blame(self, slot: int) -> None:
        """Ring a card in red, and shake it."""
        piece = self.pieces[slot]
        piece.colour, piece.shake = HURT, 0
        if not self._calm:
            self._tweens.to(piece, 420, ease=LINEAR, shake=1)

    def move(self, places: Mapping[int, int], ms: int) -> None:
        """Move cards, by slot, to new places. Their paths show first, to draw the eye to them."""

        def set_off() -> None:
            for slot, place in places.items():
                piece = self.pieces[slot]
                piece.came_from, piece.place, piece.moved = piece.place, place, 0
                self._tweens.to(piece, 0 if self._calm else ms * 6 // 10, moved=1)

        self._paths = {slot: (self.pieces[slot].place, place) for slot, place in places.items()}
        appear = self._tweens.to(self, pacing.FLIP, paths_shown=1)
        appear.then(pacing.FLIP, delay=ms - 2 * pacing.FLIP, paths_shown=0)
        self._tweens.after(ms * 3 // 10, set_off)

    def half_turn(self, ms: int) -> None:
        self._tweens.to(self, ms * 7 // 10, delay=ms // 4, spin=1).call(self._end_half_turn)

    def _end_half_turn(self) -> None:
        self.spin, self._upside_down = 0, not self._upside_down
        for piece in self.pieces:
            piece.place = piece.came_from = len(self.pieces) - 1 - piece.place

    def turn_up(
        self, slot: int, face: Face, colour: Colour, grown: float = 0, ms: int = pacing.FLIP
    ) -> None:
        piece = self.pieces[slot]
        piece.face, piece.colour = face, colour
        self._tweens.to(piece, ms, ease=LINEAR, turn=1, picked=1)
        if grown:
            delay = 0 if piece.revealed else pacing.FLIP
            self._tweens.to(piece, 0 if self._calm else 220, ease=SPRING, delay=delay, grown=grown)

    def turn_back(self, slots: Iterable[int]) -> None:
        for piece in map(self.pieces.__getitem__, slots):
            self._tweens.to(piece, pacing.FLIP, turn=piece.revealed, picked=0, glow=0)
            self._tweens.to(piece, 0, grown=0)

    def light(self, slots: Iterable[int], glow: float) -> None:
        for slot in slots:
            self._tweens.to(self.pieces[slot], 160, ease=SETTLE, glow=glow)
            if not self._calm:
                self._tweens.to(self.pieces[slot], 450, ease=LINEAR, cheer=1)

    def join(self, slots: Sequence[int], close_up: bool = False) -> None:
        """Bring the last cards together in the middle. In a `close_up`, small ones grow more."""
        self._is_close_up = close_up
        # On a narrow table they have no room to grow.
        grown = close_up or len(slots) * self._size[0] * _GROWN * _SIDE_BY_SIDE <= self._room.w
        for piece in map(self.pieces.__getitem__, slots):
            piece.fellows = tuple(sorted(slots, key=lambda slot: self.rect(slot).x))
            if not self._calm:
                self._tweens.to(piece, 380, ease=SPRING, joined=1, grown=grown)

    def collect(self, slots: tuple[int, ...], seat: int, delay: int) -> Tween:
        """Fly these cards to a seat. Returns the flight, which ends as they land."""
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
            # Cards that move in opposite ways swing apart, so that neither hides the other.
            swing = max(0.18 * way.length(), 0.55 * max(self._size)) * sin(pi * piece.moved)
            if len(self._paths) > 2:
                # A row slides straight, and only its end card swings round, over the table.
                is_low = at.y > self._area.centery
                swing = (way.x < 0) * self._size[1] * sin(pi * piece.moved) * (1 if is_low else -1)
            at += way * (piece.moved - 1) + way.normalize().rotate(90) * swing
            at = Vector2(self._places[0].move_to(center=_point(at)).clamp(self._room).center)
        if 0 < piece.shake < 1:
            at.x += sin(4 * pi * piece.shake) * (1 - piece.shake) * self._size[0] * 0.1
        if piece.joined:
            step = piece.fellows.index(slot) - (len(piece.fellows) - 1) / 2
            pitch = self._size[0] * self.scale(slot) * _SIDE_BY_SIDE
            middle = self._area.center + Vector2(step * pitch, 0)
            at += (middle - at) * piece.joined
        return at

    @property
    def _zoom(self) -> float:
        """How many times its size a card grows to."""
        if not self._is_close_up:
            return _GROWN
        fits = min(0.46 * self._room.h / self._size[1], 0.3 * self._room.w / self._size[0])
        return round(fits, 1)

    def scale(self, slot: int) -> float:
        return 1 + (self._zoom - 1) * self.pieces[slot].grown

    # How they are drawn.

    def draw(self, canvas: Canvas, moods: Mapping[int, Mood], between: list[Item]) -> None:
        """Draw the cards. `between` lies over those at rest, and under those in play."""
        if self.spin:
            canvas.items += between
            self._draw_spinning(canvas)
            return
        if not (self._resting or if_ready(partial(cards.back, self._size, self._style), canvas)):
            canvas.items += between
            return
        resting = self._resting or self.paint_resting()
        items, busy, has_stock = canvas.items, [], False
        for slot, piece in enumerate(self.pieces):
            if piece.flown or piece.joined:
                if self.draws_gaps and not self._is_close_up:
                    items.append(resting.gaps[piece.place])
                if self._leaves_pairs and piece.flown and piece.face:
                    found = card_art.found(self.face(piece.face), piece.colour)
                    canvas.draw(found, self._places[piece.place].topleft)
                if piece.flown < 1:
                    busy.append(slot)
            elif not piece.turn and piece.dealt == piece.moved == 1 and slot not in moods:
                items.append(
                    self._dog_eared(piece) if piece.dog_eared else resting.cards[piece.place]
                )
            elif piece.dealt:
                busy.append(slot)
            else:
                has_stock = True
        if has_stock and not self._calm:
            canvas.centre(resting.lying, (self._stock.x, self._stock.y))
        items += between
        for slot in sorted(busy, key=self._height):
            self._draw_busy(canvas, slot, moods.get(slot))
        if self.paths_shown:
            self._draw_paths(canvas)

    def _draw_busy(self, canvas: Canvas, slot: int, mood: Mood | None) -> None:
        """Draw a card that is not at rest. One at an angle straightens as it is turned up."""
        piece, start = self.pieces[slot], len(canvas.items)
        self._draw_straight(canvas, slot, mood)
        raised = bool(piece.turn) if self._calm else piece.turn
        if degrees := round(self.placements[piece.place].degrees * (1 - raised)):
            centre = _point(self.centre(slot))
            canvas.items[start:] = transformed(canvas.items[start:], centre, degrees=degrees)

    def _draw_straight(self, canvas: Canvas, slot: int, mood: Mood | None) -> None:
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
        """A key to sort cards by, so that the one highest above the table is drawn last."""
        piece = self.pieces[slot]
        moving = abs(piece.place - piece.came_from) if piece.moved < 1 else 0
        return piece.flown, lift(piece.turn), moving, piece.picked > 0

    def _dog_eared(self, piece: Piece) -> Item:
        lying = card_art.lying_dog_eared(self._back(piece), self._upside_down)
        return self._lying_at(lying, piece.place)

    def _back(self, piece: Piece) -> Surface:
        back = (self._resting or self.paint_resting()).back
        return card_art.dog_eared(back, self._upside_down) if piece.dog_eared else back

    def _marked(self, piece: Piece, face: Surface) -> Surface:
        if piece.mark is None:
            return face
        return card_art.marked(face, piece.mark.drawing)

    def _side(self, piece: Piece, up: bool) -> Surface:
        return (
            self._marked(piece, self.face(piece.face)) if up and piece.face else self._back(piece)
        )

    def _lay(self, canvas: Canvas, lying: Surface, rect: Rect, opacity: float = 1) -> None:
        canvas.draw(lying, (rect.x - self._margin, rect.y - self._margin), opacity)

    def _draw_touched(self, canvas: Canvas, side: Surface, rect: Rect, mood: Mood) -> None:
        if mood is Mood.PRESSED:
            canvas.centre(side, rect.center, scale=_PRESSED)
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
        gathered = 0 if piece.joined else min(1, part * 1.8)  # joined cards stay side by side
        at = start.lerp(meeting, gathered).lerp(self._home(piece.seat), part**2)
        at.y -= sin(pi * part) * self._size[1] * 0.35
        scale = self.scale(slot) * (1 - 0.78 * part ** (2 if piece.joined else 2.5))
        canvas.centre(face, _point(at), (1 - part) * 20, scale=scale, fleeting=True)

    def _draw_turned(self, canvas: Canvas, slot: int, rect: Rect) -> None:
        piece, margin = self.pieces[slot], self._margin
        assert piece.face
        size = (
            self._style.size(rect.w * self._zoom, rect.h * self._zoom)
            if piece.grown
            else self._size
        )
        face = self.face(piece.face)  # enlarged, until there is a sharp one
        if cheer := round(piece.cheer * _CHEER_STEPS) % _CHEER_STEPS:
            sharp = partial(cards.cheering, piece.face, size, self._style, cheer / _CHEER_STEPS)
            face = if_ready(sharp, canvas) or face
        elif piece.grown:
            face = if_ready(partial(cards.face, piece.face, size, self._style), canvas) or face
        face = self._marked(piece, face)
        zoom = self.scale(slot) / self._zoom if piece.grown else 1
        if piece.grown:
            rect = Rect((0, 0), Vector2(size) * zoom).move_to(center=rect.center).clamp(self._room)
        joining = piece.joined not in (0, 1)
        if self._is_close_up and piece.joined:
            canvas.stretch(face, rect, fleeting=joining)  # it would hide its halo and its shadow
            return
        if piece.glow and self.has_halos:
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
            outer = size[0] + 3 * line, size[1] + 3 * line
            ring = shapes.panel(outer, cards.corner(size) + line, None, piece.colour, line)
            canvas.centre(ring, rect.center, piece.picked, scale=zoom, fleeting=joining)
        canvas.stretch(face, rect, piece.turn, fleeting=joining)
        if piece.glow and not self.has_halos:
            tick = card_art.tick(min(self._size) // 2, GOOD)
            canvas.draw(tick, (rect.right - tick.width, rect.top), piece.glow)

    def _draw_turning(self, canvas: Canvas, piece: Piece, rect: Rect) -> None:
        if piece.face and piece.turn <= 0.5:
            if_ready(partial(self.face, piece.face), canvas)  # painted before it comes round
        side = self._side(piece, up=piece.turn > 0.5)
        raised, margin = lift(piece.turn), self._margin
        step = round(_SHADOW_STEPS * min(1, outline(rect.size, piece.turn).width / rect.w))
        spread = margin * (2 * _SHADOW_STEPS - step) // _SHADOW_STEPS
        shadow = shapes.glow((rect.w * step // _SHADOW_STEPS, rect.h), spread, "#00000078")
        canvas.centre(shadow, (rect.centerx, rect.centery + margin * (0.5 + raised)))
        canvas.centre(side, (rect.centerx, rect.centery - margin * raised), flip=piece.turn)

    def _draw_paths(self, canvas: Canvas) -> None:
        """Draw a dotted line for each move, and a ring and a sign on each card that makes one."""
        accent, line = self._style.theme.accent, max(3, min(self._size) // 18)
        dot = shapes.panel((2 * line, 2 * line), line, accent, INK, 1)
        for start, end in {tuple(sorted(path)) for path in self._paths.values()}:
            for step in range(_DOTS + 1):
                at = Vector2(self._places[start].center).lerp(
                    self._places[end].center, step / _DOTS
                )
                canvas.centre(dot, _point(at), self.paths_shown)
        ring = shapes.ring(self._size, cards.corner(self._size), accent, line)
        sign = "swap" if len(self._paths) == 2 else "next"
        for slot in (slot for slot in self._paths if not self.pieces[slot].flown):
            at = self.centre(slot)
            canvas.centre(ring, _point(at), self.paths_shown)
            if not self.pieces[slot].turn:
                self._draw_sign(canvas, sign, at, min(self._size) // 2, self.paths_shown)

    def _draw_sign(self, canvas: Canvas, icon: str, at: Vector2, side: int, opacity: float) -> None:
        disc = shapes.panel((side, side), side // 2, self._style.theme.glow, INK, 1)
        canvas.centre(disc, _point(at), opacity)
        canvas.centre(shapes.icon(icon, side * 3 // 4, INK), _point(at), opacity)

    def _draw_spinning(self, canvas: Canvas) -> None:
        """Draw the whole table turning, shrunk to stay in its room. A calm one fades instead."""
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
        canvas, gap = Canvas(), (self._resting or self.paint_resting()).gap
        for piece, rect in zip(self.pieces, self.rects, strict=True):
            canvas.draw(gap if piece.flown else self._side(piece, piece.turn > 0), rect.topleft)
        return transformed(
            canvas.items, self._area.center, scale=scale, degrees=degrees, fleeting=not self._calm
        )


def _point(at: Vector2) -> tuple[float, float]:
    return at.x, at.y

"""What the replay shows of the face-down cards: all of them, a CPU's memory, a moment's pair."""

from dataclasses import dataclass

from pygame import Surface

from game.engine.canvas import Canvas
from game.modes.classic.play.record import ClassicGame
from game.modes.classic.screens.review.steps import ReplayStep
from game.players.characters import Expression
from game.players.looks import looks
from game.table.board import Board
from game.text.typefaces import Typeface
from game.themes import INK, PAPER, Theme
from game.ui import cards, shapes
from game.ui.portraits import painted, seat_colour
from game.ui.sprites import cached
from game.ui.text import word

_VEIL = "4c"  # a card seen through its back is darker than one that is face up
_FADE = 4  # it is gone a quarter of the way into a flip


@dataclass
class MemoryOverlay:
    """Draws over a replay's cards either all their faces, or what one CPU remembers."""

    record: ClassicGame
    all_cards: bool = False
    cpu: int | None = None  # the seat whose memory shows

    def draw(
        self, canvas: Canvas, board: Board, step: ReplayStep, marked: tuple[int, ...], theme: Theme
    ) -> None:
        size = board.rect(0).size
        radius, line, token = cards.corner(size), max(2, size[0] // 22), round(size[0] * 0.38)
        veil = shapes.panel(size, radius, theme.panel + _VEIL)
        known = frozenset() if self.cpu is None else step.memories[self.cpu]
        signs = []
        for slot, (piece, rect) in enumerate(zip(board.pieces, board.rects, strict=True)):
            opacity = 0 if piece.flown else 1 - _FADE * piece.turn
            if opacity <= 0:
                continue
            # Beside a CPU's memory, a moment's pair would pass for more of it.
            if self.all_cards or slot in (marked if self.cpu is None else known):
                canvas.draw(board.face(self.record.deal[slot].face), rect.topleft, opacity)
            if self.cpu is not None and slot in known:
                rim = shapes.panel(
                    size, radius, None, seat_colour(self.record.setup, self.cpu), line
                )
                canvas.draw(rim, rect.topleft, opacity)
            elif slot not in marked and (marked or self.all_cards or self.cpu is not None):
                canvas.draw(veil, rect.topleft, opacity)
            if sign := self._sign(slot, step, slot in marked, token):
                signs.append((sign, (rect.right - token // 2, rect.top + token // 2), opacity))
        for slot in marked:
            canvas.centre(shapes.ring(size, radius, theme.accent, line), board.rect(slot).center)
        for sign, corner, opacity in signs:
            canvas.centre(sign, corner, opacity)

    def _sign(self, slot: int, step: ReplayStep, marked: bool, pixels: int) -> Surface | None:
        """The sign for a card's corner, if it has one."""
        if self.cpu is None:
            return eye(pixels) if marked else None
        if slot in step.memories[self.cpu]:
            return painted(looks(self.record.setup.seats)[self.cpu], pixels, Expression.CALM)
        return _forgotten(pixels) if slot in step.shown else None


@cached
def eye(pixels: int) -> Surface:
    sprite, icon = _disc(pixels), shapes.icon("eye", pixels * 3 // 4, PAPER)
    sprite.blit(icon, icon.get_rect(center=(pixels // 2, pixels // 2)))
    return sprite


@cached
def _forgotten(pixels: int) -> Surface:
    sprite = _disc(pixels)
    mark = word("?", Typeface.NUMBER, pixels * 3 // 4, PAPER)
    sprite.blit(mark, mark.get_rect(center=(pixels // 2, pixels * 0.53)))
    return sprite


def _disc(pixels: int) -> Surface:
    return shapes.plate((pixels, pixels), pixels // 2, INK, PAPER, max(1, pixels // 14))

"""The pairs that were won, laid out one by one as the score counts up."""

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from game.engine.canvas import Canvas, Item
from game.rules.cards import Card
from game.ui import cards, shapes
from game.ui.cards import CardStyle
from game.ui.layout import Box
from game.ui.sheet import Prepaint, Sheet
from game.ui.sprites import cached


class WonPairs:
    """`most` pairs would fill the box, so that rows of different lengths can be compared."""

    def __init__(
        self, sheet: Sheet, box: Box, won: Sequence[Card], most: int, style: CardStyle
    ) -> None:
        size = style.size(sheet.px(box.w / 3), sheet.px(box.h))
        rect = sheet.rect(box)
        pitch = min(size[0] * 1.08, (rect.w - size[0]) / max(1, most - 1))
        self._faces = [partial(cards.face, card.face, size, style) for card in won]
        self._places = [(rect.x + size[0] / 2 + n * pitch, rect.centery) for n in range(len(won))]
        self._laid = Canvas()

    def prepaints(self) -> list[Prepaint]:
        return [partial(self.items, count) for count in range(1, len(self._faces) + 1)]

    def items(self, count: int) -> list[Item]:
        for index in range(len(self._laid.items), min(count, len(self._faces))):
            self._laid.centre(_edged(self._faces[index]()), self._places[index])
        return self._laid.items[:count]


@cached
def _edged(face: Surface) -> Surface:
    """Paper on paper needs a line to part it."""
    sprite, line = face.copy(), max(1, face.width // 60)
    sprite.blit(shapes.panel(face.size, cards.corner(face.size), None, "#00000070", line))
    return sprite

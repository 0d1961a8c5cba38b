"""Where the pairs that were won lie, and how each looks."""

from functools import partial

from pygame import Surface

from game.engine.view import Size
from game.rules.cards import Card, Face
from game.ui import cards, shapes
from game.ui.cards import CardStyle
from game.ui.layout import Box
from game.ui.sheet import Sheet
from game.ui.sprites import cached, clear

_UNDER = 0.1  # how much of a pair's second card shows
_PITCH = 1.08  # from one pair to the next, in widths of a pair
_TIGHTEST = 0.5  # pairs may overlap to here, where that makes them much larger
_TALLEST = 104


def pair_places(box: Box, count: int, most: int, shape: float) -> list[Box]:
    """`most` pairs would fill the box, so that one seat's can be compared with another's."""

    def height(rows: int, pitch: float) -> float:
        widths = 1 + pitch * (-(-most // rows) - 1)
        return min(_TALLEST, box.h / (1 + _PITCH * (rows - 1)), box.w / widths / shape)

    rows = max(range(1, most + 1), key=lambda rows: height(rows, _PITCH))
    h = height(rows, _PITCH)
    if rows == 1 and h < box.h / 1.5:
        h = height(1, _TIGHTEST)
    w, columns = h * shape, -(-most // rows)
    pitch = min(w * _PITCH, (box.w - w) / max(1, columns - 1))
    used = box.within(w + pitch * (columns - 1), h + h * _PITCH * (rows - 1))
    return [
        Box(used.x + pitch * (n % columns), used.y + h * _PITCH * (n // columns), w, h)
        for n in range(count)
    ]


def won_pair(sheet: Sheet, box: Box, card: Card, style: CardStyle) -> None:
    width, height = sheet.size(box)
    size = style.size(width / (1 + _UNDER), height / (1 + _UNDER))
    sheet.picture(box, partial(_pair, card.face, size, style))


@cached
def _pair(shown: Face, size: Size, style: CardStyle) -> Surface:
    card, step = cards.face(shown, size, style).copy(), round(size[0] * _UNDER)
    # Paper on paper needs a line to part it.
    card.blit(shapes.panel(size, cards.corner(size), None, "#00000070", max(1, size[0] // 60)))
    sprite = clear((size[0] + step, size[1] + step))
    sprite.blit(card, (step, step))
    sprite.blit(card)
    return sprite

"""Small pictures of a deck and of its grid."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.engine.view import Size
from game.rules.cards import Face, PlayingCard
from game.rules.grid import Grid
from game.ui import cards
from game.ui.cards import CardStyle
from game.ui.layout import Box
from game.ui.sheet import Sheet
from game.ui.sprites import cached, clear
from game.ui.table.plan import card_rects

_TILT = 11


def samples(sheet: Sheet, box: Box, shown: Sequence[Face], style: CardStyle) -> None:
    size = style.size(sheet.px(box.w / 2.75), sheet.px(box.h * 0.82))
    # A playing card is known by its corner, and any other card by its middle.
    spread = 0.6 if all(isinstance(card, PlayingCard) for card in shown) else 0.8
    for index, card in enumerate(shown):
        step = index - (len(shown) - 1) / 2
        width = size[0] / sheet.unit
        place = box._replace(x=box.x + step * width * spread, y=box.y + abs(step) * width * 0.06)
        sheet.picture(place, partial(cards.laid, card, size, style, -step * _TILT))


@cached
def layout(grid: Grid, size: Size, style: CardStyle) -> Surface:
    sprite = clear(size)
    for rect in card_rects(grid, Rect((0, 0), size), style.shape):
        sprite.blit(cards.back(rect.size, style), rect)
    return sprite

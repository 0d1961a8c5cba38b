"""Small pictures of a deck and of its grid."""

from functools import partial

from pygame import Rect, Surface

from game.engine.view import Size
from game.rules.cards import Card
from game.rules.grid import Grid
from game.settings import ThemeName
from game.ui import cards
from game.ui.cards import CardStyle
from game.ui.layout import Box
from game.ui.sheet import Sheet
from game.ui.sprites import cached, clear
from game.ui.table.plan import card_rects

_TILT = 11


def samples(sheet: Sheet, box: Box, shown: tuple[Card, ...], style: CardStyle) -> None:
    size = cards.card_size(sheet.px(box.w / 2.45), sheet.px(box.h * 0.84))
    for step, card in enumerate(shown, -1):
        width = size[0] / sheet.unit
        place = box._replace(x=box.x + step * width * 0.56, y=box.y + abs(step) * width * 0.06)
        sheet.picture(place, partial(_sample, card, size, style, -step * _TILT))


def _sample(card: Card, size: Size, style: CardStyle, degrees: int) -> Surface:
    return cards.tilted(cards.face(card, size, style), degrees)


@cached
def layout(grid: Grid, size: Size, theme: ThemeName) -> Surface:
    sprite = clear(size)
    for rect in card_rects(grid, Rect((0, 0), size)):
        sprite.blit(cards.back(theme, rect.size), rect)
    return sprite

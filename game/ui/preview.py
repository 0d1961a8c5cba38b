"""Cards that lie still: one, a fan, or a whole grid in miniature."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from math import radians

from pygame import Rect, Surface

from game.engine.view import Size
from game.rules.cards import Face, PairCard, PlayingCard
from game.rules.grid import Grid
from game.rules.setup import SIZES
from game.themes import Colour
from game.ui import cards
from game.ui.cards import CardStyle
from game.ui.layout import Box
from game.ui.sheet import Sheet
from game.ui.sprites import cached, clear
from game.ui.table_plan import card_rects

_TILT = 15  # degrees for each card's width from the middle
# How much of a card's width shows. A playing card is known by its corner, and others by the middle.
_SHOWS = {type(None): 0.4, PlayingCard: 0.56, PairCard: 0.94}


def lay_card(sheet: Sheet, box: Box, card: Face | None, style: CardStyle) -> None:
    """Draw a card as large as the box allows. None is a card face down."""
    sheet.picture(box, partial(cards.laid, card, style.size(*sheet.size(box)), style))


def samples(sheet: Sheet, box: Box, shown: Sequence[Face | None], style: CardStyle) -> None:
    """A fan of cards, as large as the box allows. None is a card face down."""
    lefts = list(accumulate((_SHOWS[type(card)] for card in shown[:-1]), initial=0.0))
    size = style.size(sheet.px(box.w / (lefts[-1] + 1.3)), sheet.px(box.h * 0.82))
    width, height = (side / sheet.unit for side in size)
    tilt = _TILT / 2 if any(isinstance(card, PairCard) for card in shown) else _TILT
    for card, left in zip(shown, lefts, strict=False):
        across = left - lefts[-1] / 2
        drop = across**2 * radians(tilt) / 2 * width - height * 0.02
        place = box._replace(x=box.x + across * width, y=box.y + drop)
        sheet.picture(place, partial(cards.laid, card, size, style, -across * tilt))


def dealt(sheet: Sheet, box: Box, grid: Grid, style: CardStyle) -> None:
    """Draw a whole grid of cards, face down."""
    sheet.picture(box, partial(_dealt, grid, sheet.size(box), style))


@cached
def _dealt(grid: Grid, size: Size, style: CardStyle) -> Surface:
    sprite = clear(size)
    for rect in card_rects(grid, Rect((0, 0), size), style.shape):
        sprite.blit(cards.back(rect.size, style), rect)
    return sprite


@cached
def amount(grid: Grid, shape: float, size: Size, colour: Colour) -> Surface:
    """Tiny cards as they would be dealt: a size, for someone who cannot read its number."""
    # More cards are smaller, and still cover more.
    share = (grid.cards / max(SIZES)) ** 0.15
    pitch = min(size[0] / grid.columns, size[1] / grid.rows * shape) * share
    across, down = max(2, int(pitch)), max(2, int(pitch / shape))
    gap = max(1, round(pitch / 6))
    sprite = clear((grid.columns * across - gap, grid.rows * down - gap))
    for column, row in grid.cells:
        sprite.fill(colour, (column * across, row * down, across - gap, down - gap))
    return sprite

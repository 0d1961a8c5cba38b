"""Where the pairs that were won lie, and how each looks."""

from functools import partial

from pygame import Surface

from game.engine.view import Size
from game.rules.cards import Card, Face, PairCard
from game.ui import cards, playing_cards, shapes
from game.ui.cards import CardStyle
from game.ui.layout import Box
from game.ui.sheet import Sheet
from game.ui.sprites import cached, clear

_UNDER = 0.1  # how much of a pair's second card shows
_PITCH = 1.08  # from one pair to the next, in widths of a pair
_TIGHTEST = 0.5  # pairs may overlap to here, where that makes them much larger
_APART = 0.12  # the room beside two cards that lie side by side, in widths of a card
TALLEST = 104


def pair_places(box: Box, count: int, most: int, style: CardStyle) -> list[Box]:
    """Return a place for each pair, of a size at which `most` pairs would fill the box."""
    both = _shows_both(style)
    shape = style.shape * (2 + _APART if both else 1)

    def height(rows: int, pitch: float) -> float:
        widths = 1 + pitch * (-(-most // rows) - 1)
        return min(TALLEST, box.h / (1 + _PITCH * (rows - 1)), box.w / widths / shape)

    rows = max(range(1, most + 1), key=lambda rows: height(rows, _PITCH))
    h = height(rows, _PITCH)
    if rows == 1 and h < box.h / 1.5 and not both:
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
    if isinstance(card.face, PairCard) and _shows_both(style):
        size = style.size(width / (2 + _APART), height)
        sheet.picture(box, partial(_side_by_side, card.face.pair, size, style))
    else:
        size = style.size(width / (1 + _UNDER), height / (1 + _UNDER))
        sheet.picture(box, partial(_stacked, card.face, size, style))


def _shows_both(style: CardStyle) -> bool:
    return bool(style.deck and style.deck.has_unlike_pairs)


@cached
def _side_by_side(pair: str, size: Size, style: CardStyle) -> Surface:
    sprite = clear((2 * size[0], size[1]))
    for is_partner in (False, True):
        sprite.blit(cards.face(PairCard(pair, is_partner), size, style), (size[0] * is_partner, 0))
    return sprite


@cached
def _stacked(shown: Face, size: Size, style: CardStyle) -> Surface:
    """Paint a card on a bare one. An index on the lower card would show beside the upper's."""
    step = round(size[0] * _UNDER)
    # Paper on paper needs a line to part it.
    edge = shapes.panel(size, cards.corner(size), None, "#00000070", max(1, size[0] // 60))
    sprite = clear((size[0] + step, size[1] + step))
    for card, at in (playing_cards.blank(size), step), (cards.face(shown, size, style), 0):
        sprite.blit(card, (at, at))
        sprite.blit(edge, (at, at))
    return sprite

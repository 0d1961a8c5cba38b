"""Whether a deck reads better on cards that lie on their long side."""

import re
from collections.abc import Iterable, Sequence

from game.decks.deck import Pair
from game.rules.grid import CARD_SHAPE

_LONG = re.compile(r"\S{9}|^.{20}")  # a long word, or a long text
_MANY_LONG = 0.1  # of the cards that bear text. Short words lose nothing on a wide card


def is_wide(pairs: Iterable[Pair], photo_shapes: Sequence[float] = ()) -> bool:
    """A shape is a width over a height. Text fits itself to a card, so photos decide first."""
    if photo_shapes:
        return _covered(photo_shapes, 1 / CARD_SHAPE) > _covered(photo_shapes, CARD_SHAPE)
    sides = (side for pair in pairs for side in (pair.card, pair.partner) if not side.picture)
    long = [any(map(_LONG.search, side.text.values())) for side in sides]
    return sum(long) > _MANY_LONG * len(long)


def _covered(photos: Sequence[float], card: float) -> float:
    """How many cards' worth of picture shows. It is rounded, so that a tie is a tie."""
    return round(sum(min(photo / card, card / photo) for photo in photos), 3)

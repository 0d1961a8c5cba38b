"""Whether a deck reads better on cards that lie on their long side."""

from collections.abc import Iterable, Sequence

from game.decks.deck import Pair

_WIDE_PHOTO = 1.1
_LONG_WORD, _LONG_TEXT = 9, 20


def is_wide(pairs: Iterable[Pair], photo_shapes: Sequence[float] = ()) -> bool:
    """A shape is a width over a height. Text fits itself to a card, so photos decide first."""
    if photo_shapes:
        return 2 * sum(shape > _WIDE_PHOTO for shape in photo_shapes) > len(photo_shapes)
    sides = (side for pair in pairs for side in (pair.card, pair.partner))
    long = [_is_long(next(iter(side.text.values()), "")) for side in sides]
    return 3 * sum(long) > len(long)


def _is_long(text: str) -> bool:
    return len(text) >= _LONG_TEXT or any(len(word) >= _LONG_WORD for word in text.split())

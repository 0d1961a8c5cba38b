"""How many turns a solo game should take, and the stars for coming close."""

from collections.abc import Iterator
from functools import cache

from game.rules.setup import Setup

# Par needs a perfect memory, so even three stars leave room to forget.
_THREE_STARS = 1.35
_TWO_STARS = 2.0
_MISSES_AFTER_FIRST_LOOK = 0.5  # of the usual ones: nobody keeps a whole table from one look

# How many ranks have four, three, two and one of their cards still unseen.
_Ranks = tuple[int, int, int, int]


def par(setup: Setup) -> float:
    """The mean turns of a perfect memory that takes every pair as soon as it knows of it.

    With the cards face up, no turn need miss.
    """
    pairs = setup.cards // 2
    if setup.rules.face_up:
        return pairs
    fours = setup.cards // 4 if setup.of_a_kind == 4 else 0
    opening = (fours, 0, setup.kinds - fours, 0)
    share = _MISSES_AFTER_FIRST_LOOK if setup.rules.first_look else 1
    return pairs + share * _mean_misses(opening, setup.cards)


def target(setup: Setup) -> int:
    """The most turns that earn three stars: the one figure that a solo player is shown."""
    return round(par(setup) * _THREE_STARS)


def stars(turns: int, setup: Setup) -> int:
    """The stars, from one to three, that a solo game of this many turns earns."""
    return 1 + sum(turns <= most for most in star_limits(setup))


def star_limits(setup: Setup) -> tuple[int, int]:
    """The most turns that earn two stars, and three."""
    return round(par(setup) * _TWO_STARS), target(setup)


@cache
def _mean_misses(opening: _Ranks, cards: int) -> float:
    @cache
    def misses(ranks: _Ranks, unseen: int) -> float:
        total = 0.0
        for ways, partners, rest in _draws(ranks):
            if partners % 2 == 0:  # the odd one out has been seen, and is matched
                total += ways * misses(rest, unseen - 1)
            else:  # a second card is drawn, which misses unless it is a partner
                later = sum(n * misses(after, unseen - 2) for n, _, after in _draws(rest))
                total += ways * (1 + (later - partners) / (unseen - 1))
        return total / unseen if unseen else 0.0

    return misses(opening, cards)


def _draws(ranks: _Ranks) -> Iterator[tuple[int, int, _Ranks]]:
    """Each sort of unseen card: how many there are, its unseen partners, and what it leaves."""
    four, three, two, one = ranks
    if four:
        yield 4 * four, 3, (four - 1, three + 1, two, one)
    if three:
        yield 3 * three, 2, (four, three - 1, two + 1, one)
    if two:
        yield 2 * two, 1, (four, three, two - 1, one + 1)
    if one:
        yield one, 0, (four, three, two, one - 1)
